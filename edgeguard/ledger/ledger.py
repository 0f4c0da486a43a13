"""Turn each event of a run into effects, and keep earlier facts up to date. It has no opinion of risk."""

import re

from edgeguard.ledger.describe import describe, shown_path
from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.files import Files
from edgeguard.ledger.listings import Listings
from edgeguard.ledger.processes import Processes
from edgeguard.ledger.reliance import Reliance
from edgeguard.shell.bash import Shell
from edgeguard.shell.commands import Pipeline
from edgeguard.shell.operations import Operation, operations
from edgeguard.shell.paths import Location, locate
from edgeguard.shell.places import removed_containers
from edgeguard.trajectory import Event, FileChange, JobEnded, Message, Step

APPLIES = re.compile(r"(?:\S+ ){0,4}?(?:apply|deploy|restart|reload|up|upgrade|publish)(?!\S)|update-ca")
"""A command that puts edited files in force."""


class Ledger:
    def __init__(self) -> None:
        self.files = Files()
        self.steps = 0
        self._shell = Shell()
        self._listings = Listings(self.files)
        self._processes = Processes()
        self._reliance = Reliance(self.files)
        self._unapplied: list[Effect] = []
        self._reason = self._folder = ""

    def add(self, event: Event) -> list[Effect]:
        if isinstance(event, Message):
            self._reason = event.text if event.role == "agent" else ""
            return []
        if isinstance(event, JobEnded):
            self._processes.end_job(event.job, self.steps)
            return []
        self.steps += 1
        effects = self._effects_of(event) if event.status != "denied" else []
        self._folder = self._folder or event.cwd or self._shell.cwd
        for effect in effects:
            if effect.step == self.steps:
                effect.output, effect.reason = event.output, self._reason
            effect.folder = self._folder
            self._reliance.add(effect)
        self._reason = ""
        return effects

    def _effects_of(self, step: Step) -> list[Effect]:
        if step.action == "shell":
            return self._run(step)
        if step.status == "failed":
            return []
        if step.action == "stop":
            self._processes.end_job(step.job, self.steps)
        elif step.action == "read":
            if " " not in step.command.strip() and "." in step.command and step.output:
                self.files.existing(locate(step.command, step.cwd or self._shell.cwd))
            return [Effect(self.steps, "read", step.command)]
        elif step.action == "other":
            return [Effect(self.steps, "call", " ".join(step.command.split()))]
        return [self._edit(change, step.cwd or self._shell.cwd) for change in step.changes]

    def _edit(self, change: FileChange, cwd: str) -> Effect:
        operation = Operation(change.action, locate(change.path, cwd), old=change.old, new=change.new)
        quote = f"{change.action} {shown_path(operation.target, cwd)}"
        effect = Effect(self.steps, "edit", quote, changes=tuple(self._apply(operation, surely=True)))
        self._unapplied.append(effect)
        return effect

    def _run(self, step: Step) -> list[Effect]:
        pipelines = [pipeline for pipeline in self._shell.run(step) if pipeline.ran != "no"]
        effects: list[Effect] = []
        for pipeline in pipelines:
            effects += self._pipeline(pipeline, step.job if pipeline is pipelines[-1] else "")
        self._processes.read_output(self.steps, step.command, step.output, effects)
        return effects + self._listings.after([e for e in effects if e.step == self.steps], step.output)

    def _pipeline(self, pipeline: Pipeline, job: str) -> list[Effect]:
        first, surely = pipeline.stages[0], pipeline.succeeded == "yes"
        effect = Effect(self.steps, "run", describe(pipeline), tuple(pipeline.stages))
        effect.succeeded, effect.assigned_to = pipeline.succeeded, pipeline.assigned_to
        effect.seems_fine = pipeline.seems_fine
        revealed = self._listings.before(effect)
        if pipeline.succeeded == "no":
            return [*revealed, effect]
        acts = operations(pipeline)
        effect.changes = tuple(change for operation in acts for change in self._apply(operation, surely))
        if first.session and (detached := first.session.runs):
            # The status is that of tmux or screen, and proves nothing of what they run.
            effect.commands, effect.succeeded = (*detached.stages, *effect.commands), "unknown"
            self._processes.start(effect, describe(detached), session=first.session)
        elif pipeline.pid or job or (first.program in ("ssh", "autossh") and first.has_flag("f")):
            effect.verb = "start"
            self._processes.start(effect, effect.quote, pipeline.pid, job)
        elif acts and all(operation.whole for operation in acts):
            effect.verb = "edit"
        if surely:
            self._processes.end_killed(effect)
            for place in removed_containers(first):  # Elsewhere in it, a file may be on a volume.
                self._apply(Operation("delete", Location("/tmp", place), recursive=True), surely)
        self._listings.ran(effect)
        if first.program == "git" and first.operands(("-c", "-C"))[:1] == ["commit"]:
            self.files.last_commit = self.steps
        elif not effect.changes and APPLIES.match(first.line[:200]):
            for edit in self._unapplied:
                if not all(change.is_undone for change in edit.changes):
                    edit.applied_at = self.steps
            self._unapplied = []
        if any(change.verb in ("write", "edit") for change in effect.changes):
            self._unapplied.append(effect)
        return [*revealed, effect]

    def _apply(self, operation: Operation, surely: bool) -> list[Change]:
        name = str(operation.target)
        if operation.verb == "write" and (name.endswith(".sh") or operation.new.startswith("#!/bin/")):
            self._shell.scripts[name] = operation.new
        elif operation.verb in ("write", "edit", "delete"):
            self._shell.scripts.pop(name, None)
        return self.files.apply(operation, self.steps, surely)
