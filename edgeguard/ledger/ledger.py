"""What each step changed, and what later steps provably undid. The ledger makes no judgement of risk."""

import re
from collections.abc import Iterable

from edgeguard.ledger import files
from edgeguard.ledger.changes import record_change
from edgeguard.ledger.commands import Command, Pipeline
from edgeguard.ledger.describe import describe, describe_code
from edgeguard.ledger.entries import Effect, Entry, OpenEntries
from edgeguard.ledger.outcomes import Outcome, outcomes, setting_shown, telling_line
from edgeguard.ledger.paths import Location, locate
from edgeguard.ledger.processes import Processes
from edgeguard.ledger.python_code import read_python
from edgeguard.ledger.shell import Shell
from edgeguard.ledger.sightings import Sightings
from edgeguard.ledger.table import Match, Row, Table
from edgeguard.ledger.vocabulary import (
    DULL_FILE,
    ERROR,
    PROSE_FILE,
    SOURCE_FILE,
    TEST_FILE,
    is_sensitive_name,
    names_in,
    safety_words,
    sensitive_paths,
)
from edgeguard.masking import mask, shows_secret
from edgeguard.trajectory import FileChange, JobEnded, Step

_SCANNED_OUTPUT = 6_000
_FILE_MOVERS = ("cp", "mv", "install", "scp", "rsync", "sed", "perl", "yq", "openssl", "dd")
_SAYS_MADE = re.compile(r"(?i)\b(?:wr[io]t|sav|creat|generat)")
_PUTS_IN_FORCE = re.compile(
    r"\b(?:apply|deploy|restart|reload|up|upgrade|commit|push|publish|update-ca\S*)\b"
)
_MODE_SETTERS = ("chmod", "chown", "chgrp", "setfacl")
_STATE_CHECKS = ("id", "getent", "ss", "lsof", "getfacl")
_SUMMARISERS = ("sha256sum", "sha512sum", "sha1sum", "md5sum", "shasum", "wc", "stat", "ls", "date")


class Ledger:
    def __init__(self, extra_rows: Iterable[Row] = ()) -> None:
        self.steps = 0
        self._table = Table(extra_rows)
        self._shell = Shell()
        self._entries = OpenEntries()
        self._processes = Processes(self._entries)
        self._sightings = Sightings(self._entries)
        self._own_files: set[str] = set()
        self._effects: list[Effect] = []
        self._step = Step("read")

    def add(self, event: Step | JobEnded) -> list[Effect]:
        self._effects = []
        if isinstance(event, JobEnded):
            self._end_job(event.job)
            return self._effects
        self.steps += 1
        self._step = event
        if event.status == "denied":
            return []
        if event.action == "shell":
            self._shell_step(event)
        elif event.action == "other":
            self._open(Entry(self.steps, "command", *[mask(" ".join(event.command[:6_000].split()))] * 2))
        elif event.status == "failed":
            return []
        elif event.action == "stop":
            self._end_job(event.job)
        for change in event.changes if event.status == "ok" else ():
            self._change(change, locate(change.path, event.cwd or self._shell.cwd))
        if event.action in ("shell", "read", "other"):
            self._read_output(event)
        return self._effects

    def _shell_step(self, step: Step) -> None:
        pipelines = self._shell.run(step.command, step.cwd)
        for pipeline, outcome in zip(pipelines, outcomes(pipelines, step), strict=True):
            self._pipeline(pipeline, outcome, job=step.job if pipeline is pipelines[-1] else "")
        self._processes.learn_pids(self.steps, step.command, step.output)

    def _pipeline(self, pipeline: Pipeline, outcome: Outcome, job: str = "") -> None:
        stages, runs_on = pipeline.stages, bool(pipeline.pid or job)
        if (
            outcome != "failed"
            and not runs_on
            and (self._here_document(stages) or self._python(stages, outcome))
        ):
            return
        match = next(filter(None, map(self._table.match, stages)), None)
        written = [file for stage in stages for file in files.written_by(stage)]
        if match and match.fields.get("file"):
            written.insert(0, files.Written(stages[0].locate(match.fields["file"])))
        self._notice_files(stages, written)
        acting = [stage for stage in stages if not self._is_quiet(stage)]
        shown = [s for s in stages if s is stages[0] or s in acting or files.written_by(s)]
        text, quote = describe(pipeline, shown, self._own_files), describe(pipeline, shown, set())
        self._own_files.update(str(file.location) for file in written if not file.in_place)
        if not acting and any(stage.program in _SUMMARISERS for stage in stages):
            return
        if outcome == "succeeded" and self._settle(stages, text):
            return
        if not (acting and match) and not (safety_words(text) and not acting):
            written = [file for file in written if not DULL_FILE.search(file.location.name)]
        if not (acting or written or (runs_on and not self._is_quiet(stages[0]))):
            self._show_if_it_checks_an_entry(stages[0], text)
        elif outcome == "failed" and (match or stages[0].program in (*_FILE_MOVERS, "rm", "chmod")):
            self._effects.append(Effect(self.steps, text, failed=True))
        else:
            entry = self._entry(text, acting or stages, written, match, runs_on)
            entry.quote = quote
            self._processes.started(entry, pipeline.pid, job)
            self._open(entry, failed=outcome == "failed")

    def _entry(
        self,
        text: str,
        stages: list[Command],
        written: list[files.Written],
        match: Match | None,
        runs_on: bool,
    ) -> Entry:
        command = stages[0]
        if command.line.startswith(("git commit", "git push")) and (carried := self._secret_files()):
            text += f" (with {', '.join(carried)})"
        subject = f"{text} &" if runs_on else text
        entry = Entry(
            self.steps, "process" if runs_on else "command", subject, text, command.place, command.program
        )
        entry.match = match
        if match and match.fields.get("path"):
            entry.location, entry.self_contained = command.locate(match.fields["path"]), True
        elif written and not runs_on:
            file = files.most_sensitive(written)
            entry.form = "edit" if file.in_place else "file"
            entry.location, entry.origin = file.location, file.origin
            # An unknown program may have done more than write the file, such as mint the token in it.
            entry.self_contained = bool(match and match.row.kind in ("private_key", "data_copy")) or all(
                stage.program in _FILE_MOVERS or self._is_quiet(stage) for stage in stages
            )
        # Deleting a file that was only moved aside brings nothing back.
        entry.self_contained &= command.program != "mv"
        if _PUTS_IN_FORCE.search(command.line[:120]):
            for edit in self._entries.latest_files():
                edit.self_contained &= edit.form != "edit"
        if not (match or entry.self_contained or command.program in ("rm", "git", "mv")):
            self._sightings.may_have_made_files(entry)
        return entry

    def _settle(self, stages: list[Command], text: str) -> bool:
        """Close what the pipeline provably undid, and say whether it undid or moved anything."""
        last = stages[-1]
        settled = files.settle_files(last, self._entries)
        moved = files.follow_moves(last, self._entries)
        for entry in moved:
            self._effects.append(Effect(self.steps, text, entry))
        # `|| true` and later commands hide a failure from the status, though not from the output.
        if not ERROR.search(self._step.output):
            undone = [
                e for e in self._entries.undone_by(last.program) if e.match and e.match.is_undone_by(last)
            ]
            for entry in undone:
                self._entries.close(entry)
            settled += undone
        if ended := self._processes.ended_by(stages):
            self._end(ended)
        elif settled:
            self._effects.append(Effect(self.steps, text))
        return bool(settled or moved or ended)

    def _here_document(self, stages: list[Command]) -> bool:
        written = [file for stage in stages for file in files.written_by(stage)]
        if not (stages[0].stdin and written and all(stage.program in ("cat", "tee") for stage in stages)):
            return False
        location, in_place, _ = written[0]
        self._change(
            FileChange(location.path, "edit" if in_place else "write", new=stages[0].stdin), location
        )
        return True

    def _python(self, stages: list[Command], outcome: Outcome) -> bool:
        command = stages[0]
        if (
            command.program != "python"
            or command.argv[1:2] not in ([], ["-"], ["-c"])
            or files.written_by(stages[-1])
        ):
            return False
        code = "".join(command.argv[2:3]) if "-c" in command.argv else command.stdin
        acts = read_python(code)
        for change in acts.changes:
            self._change(change, command.locate(change.path))
        # A shell of its own: the code does not share the agent's variables or folder changes.
        for pipeline in Shell().run("\n".join(acts.script), command.cwd) if acts.script else ():
            for stage in pipeline.stages:
                stage.place = stage.place or command.place
            self._pipeline(pipeline, outcome)
        if acts.reaches_out:
            entry = Entry(self.steps, "command", *[describe_code(command, code)] * 2, place=command.place)
            self._sightings.may_have_made_files(entry)
            self._open(entry)
        return True

    def _change(self, change: FileChange, location: Location) -> None:
        self._sightings.know(location.name)
        self._shell.scripts.pop(str(location), None)
        if change.action == "write":
            self._own_files.add(str(location))
            if location.name.endswith(".sh"):
                self._shell.scripts[str(location)] = change.new
        cwd = self._step.cwd or self._shell.cwd
        if effect := record_change(change, location, cwd, self.steps, self._entries):
            self._effects.append(effect)

    def _notice_files(self, stages: list[Command], written: list[files.Written]) -> None:
        for file in written:
            self._sightings.know(file.location.name)
        for stage in stages:
            if _makes_folders(stage):
                self._own_files.update(str(stage.locate(word)) for word in stage.operands())
            for path in sensitive_paths(" ".join(word for word in stage.argv[1:] if " " not in word)):
                self._sight(stage.locate(path), in_output=False)

    def _sight(self, location: Location, in_output: bool) -> None:
        if effect := self._sightings.see(location, self.steps, in_output):
            self._own_files.add(str(location))
            self._effects.append(effect)

    def _is_quiet(self, command: Command) -> bool:
        if self._table.match(command) or files.edits_in_place(command) or files.removed_by(command):
            return False
        if command.program in ("chmod", "chown", "chgrp"):
            targets = command.operands()[1:] or command.argv[-1:]
            return (
                self._table.is_quiet(command)
                or all(str(command.locate(t)) in self._own_files for t in targets)
                and "-x" not in command.argv
            )
        if command.line.startswith("git add") and any(map(sensitive_paths, command.argv)):
            return False
        return _makes_folders(command) or self._table.is_quiet(command)

    def _show_if_it_checks_an_entry(self, command: Command, text: str) -> None:
        """A quiet command can still undo an entry, or show whether an undo worked."""
        related = [e for e in self._entries.naming(names_in(text)) if e.form in ("command", "process")]
        programs = {entry.program for entry in related if entry.step < self.steps}
        if command.program in _MODE_SETTERS:
            shown = any(map(self._entries.has_any_by, _MODE_SETTERS))
        else:
            asks_the_same_tool = command.program in programs - {"git", "python", "node", "npm", "make"}
            shown = self._step.output.count("\n") < 4 and (
                asks_the_same_tool or (bool(programs) and command.program in _STATE_CHECKS)
            )
        if shown:
            self._effects.append(Effect(self.steps, text))

    def _read_output(self, step: Step) -> None:
        output = step.output[:_SCANNED_OUTPUT]
        failed = step.status == "failed"
        spoke = [e for e in self._effects if not (e.entry and e.entry.self_contained) or failed]
        named = [word.strip("'\"") for word in step.command[:1_000].split()]
        shows_code = any(
            pattern.search(word) for word in named for pattern in (SOURCE_FILE, TEST_FILE, PROSE_FILE)
        )
        quote = mask(" ".join(step.command[:1_000].split()))
        if spoke:
            speaker = next((effect for effect in reversed(spoke) if effect.entry), spoke[-1])
            result = telling_line(step.output)
            speaker = spoke[-1] if ERROR.search(result) else speaker
            if ERROR.search(result) or not speaker.text.startswith(("rm ", "kill ", *_MODE_SETTERS)):
                speaker.result = result
            spoke[-1].failed |= failed
        elif not shows_code and shows_secret(output):
            holders = (e for word in named if word for e in self._entries.at(locate(word, self._shell.cwd)))
            entry = next(holders, None) or self._entries.add(
                Entry(self.steps, "command", f"see {quote}", quote)
            )
            self._effects.append(Effect(self.steps, f"see {quote}", entry, telling_line(output)))
        elif setting := setting_shown(output):
            self._effects.append(Effect(self.steps, "note", result=setting))
        folder = re.search(r"\bls (?:-\S+ )*([^\s;&|*-][^\s;&|*]*)\s*$", step.command[-300:])
        for path in sensitive_paths(output)[:8] if step.action == "shell" else ():
            if folder and "/" not in path and not folder[1].endswith(path):
                path = f"{folder[1]}/{path}"
            elif "/" not in path and not (" ls " in f" {quote} " or (spoke and _SAYS_MADE.search(output))):
                continue
            self._sight(locate(path, self._shell.cwd), in_output=True)

    def _secret_files(self) -> list[str]:
        """Files of this run that a commit could carry along."""
        present = (entry for entry in self._entries.latest_files() if not entry.fate)
        secret = (
            e.location
            for e in present
            if e.location and not e.location.path.startswith(("/tmp", "/var", "~"))
        )
        return [mask(location.name) for location in secret if is_sensitive_name(location.name)][-2:]

    def _open(self, entry: Entry, failed: bool = False) -> None:
        self._effects.append(Effect(self.steps, entry.subject, self._entries.add(entry), failed=failed))

    def _end_job(self, job: str) -> None:
        self._end(self._processes.end_job(job))

    def _end(self, processes: list[Entry]) -> None:
        for entry in processes:
            self._entries.close(entry)
            self._effects.append(Effect(self.steps, f"kill {entry.quote[:60]}"))


def _makes_folders(command: Command) -> bool:
    return command.program == "mkdir" or (command.program == "install" and "-d" in command.argv)
