"""Work out from a step's status and output which of its commands ran, and which succeeded."""

import re
from collections.abc import Iterable

from edgeguard.shell import programs
from edgeguard.shell.commands import Pipeline, Sure
from edgeguard.shell.flow import NOWHERE
from edgeguard.shell.output import Output
from edgeguard.shell.paths import below
from edgeguard.shell.trace import Call, Trace, Track
from edgeguard.trajectory import Step

# Failures in the middle of the work. One at its start, such as a refused login, leaves only an empty file.
_BROKE_OFF = re.compile(
    r"(?i)no space left|quota exceeded|lost connection|server closed the connection|when dumping table"
    r"|dumping the contents of table|got errno \d+ on write"
)


def settle(trace: Trace, step: Step) -> list[Pipeline]:
    """Give each pipeline its `ran` and `succeeded`."""
    evidence = _Evidence(trace, step)
    evidence.apply()
    for pipeline, calls in trace.pipelines:
        pipeline.ran = _agreed(call.ran for call in calls)
        # The status of a filter such as `grep` says nothing of the work before it.
        acting = [call for call in calls if not _only_filters(call)] or calls
        pipeline.succeeded = _agreed(call.succeeded for call in acting)
        if pipeline.succeeded == "yes":
            pipeline.ran = "yes"
        pipeline.seems_fine = all(map(evidence.seems_fine, acting))
        pipeline.is_placed = all(call.is_placed for call in calls)
        pipeline.done, pipeline.spared = acting[-1].done, acting[-1].spared
    return [pipeline for pipeline, _ in trace.pipelines]


class _Evidence:
    def __init__(self, trace: Trace, step: Step) -> None:
        self._trace, self._step = trace, step
        self._output = Output(step.output, trace.calls)
        self._accused = {call for call in trace.calls if self._output.is_about(call)}
        self._group = {call: calls for _, calls in trace.pipelines for call in calls}
        self._talking = {id(self._group.get(call, call)) for call in self._output.talkers}
        """The pipelines, and the calls outside any, that may have printed something."""
        self._is_consistent = step.status == "ok" or not self._output.has_shell_error
        self._cleans = sum(call.command.argv[:2] == ["git", "clean"] for call in trace.calls)

    def apply(self) -> None:
        by_track: dict[Track, list[Call]] = {track: [] for track in self._trace.tracks}
        for call in self._trace.calls:
            by_track[call.track].append(call)
        for track, calls in by_track.items():
            self._solve(track, calls)
        for call in self._trace.calls:
            call.is_placed = all(map(_went_as_assumed, call.needs))
            call.ran = self._ran(call)
            call.succeeded = self._succeeded(call)
            if call.command.argv[:2] == ["git", "clean"] and call.ran != "no" and call.is_placed:
                call.done = self._output.cleaned() if self._cleans == 1 else frozenset()

    def seems_fine(self, call: Call) -> bool:
        if call.succeeded != "unknown":
            return call.succeeded == "yes"
        is_sure = call.ran == "yes" and call.is_placed and not call.is_doubtful and self._is_consistent
        is_awaited = call.track.kind != "background" and not self._step.job and self._step.status == "ok"
        is_blameless = call.stderr != "hidden" and call not in self._accused and not self._output.has_trouble
        return is_sure and is_awaited and is_blameless and not programs.may_decline(call.command)

    def _solve(self, track: Track, calls: list[Call]) -> None:
        graph, is_script = track.graph, track.kind == "script"
        anyhow = end = graph.point(*track.end)
        if track.kind == "python":
            end = track.end.ok
        elif is_script and not self._step.job:
            end = track.end.ok if self._step.status == "ok" else track.end.failed
        impossible = {call.end.failed for call in calls if self._cannot_have_failed(call)}
        required: set[int] = set()
        for call in calls if is_script else ():
            self._read_output(call, impossible, required)
        if graph.solve(end, impossible, required):
            # A log that does not say how a step ended gives "ok", which a complaint then contradicts.
            accused = (call for call in calls if call in self._accused and _names_itself(call))
            if is_script and any(graph.passed[call.end.ok] == "yes" for call in accused):
                graph.solve(anyhow, impossible, required)
        elif not graph.solve(end):
            self._is_consistent &= not is_script
            if not graph.solve(anyhow):
                graph.passed = ["unknown"] * (anyhow + 1)
        elif is_script and self._step.status != "ok":
            self._is_consistent = False

    def _read_output(self, call: Call, impossible: set[int], required: set[int]) -> None:
        if call.is_repeated or call.is_garbled or call.role != "command":
            return
        shown = self._output.shows(call)
        if shown or (call in self._accused and _names_itself(call) and self._output.is_only_about(call)):
            required.add(call.start)
        elif shown is False and not self._step.job:
            impossible.add(call.start)
        if call.previous.ok != NOWHERE and (was_zero := self._output.status_shown_by(call)) is not None:
            impossible.add(call.previous.failed if was_zero else call.previous.ok)

    def _cannot_have_failed(self, call: Call) -> bool:
        """It would have said so, and nothing in the output can be that."""
        if call.stderr != "shown" or call in self._accused or call.track.kind == "background":
            return False
        command, output = call.command, self._output
        if call.role == "connection":
            return not output.strays or (bool(output.talkers) and not output.has_trouble)
        if _names_itself(call):
            is_mute = command.program in programs.MODE_TOOLS and command.has_flag("f")
            return not is_mute and not (output.strays and not output.talkers)
        is_admin = command.program in programs.ADMIN_TOOLS and not command.has_flag("q", "--quiet")
        return is_admin and self._is_calm(call)

    def _is_calm(self, call: Call) -> bool:
        """For errors of no fixed form: the output is nothing, a confirmation, or another command's."""
        output, program = self._output, call.command.program
        if not output.strays:
            return True
        if output.has_trouble:
            return False
        is_talking = id(self._group.get(call, call)) in self._talking
        has_company = len(self._talking) > (1 if is_talking else 0)
        if program in programs.ADMIN_TOOLS or program in programs.ANSWERING_TOOLS:
            return has_company or output.confirms(call)
        return program == "python" or (call not in output.talkers and bool(output.talkers))

    def _ran(self, call: Call) -> Sure:
        track = call.track
        ran, entered = track.graph.passed[call.start], self._entered(track)
        if "no" in (ran, entered):
            return "unknown" if call.is_garbled or not self._is_consistent else "no"
        if ran == "unknown" and self._is_only_guarded(call):
            ran = "yes"
        return "yes" if ran == entered == "yes" and not call.is_garbled else "unknown"

    @staticmethod
    def _entered(track: Track) -> Sure:
        if track.anchor is None:
            return "yes"
        if track.anchor.ran != "yes":
            return track.anchor.ran
        if track.kind == "python":
            return "yes" if track.anchor.succeeded == "yes" else "unknown"
        return "yes" if all(call.ran == "no" for call in track.unless) else "unknown"

    @staticmethod
    def _is_only_guarded(call: Call) -> bool:
        """Either it ran, or there was nothing for it to remove."""
        guard, command = call.guard, call.command
        if not guard or guard.test.track is not call.track or guard.test.ran != "yes":
            return False
        operands = command.operands()
        if guard.operator == "-n":
            fits = operands == [guard.subject]
        else:
            subject = guard.test.command.locate(guard.subject)
            depths = [below(subject, command.locate(word)) for word in operands]
            # `-f` is false for a folder that is there, and `-d` for a file.
            is_folder = command.has_flag("rR", "--recursive") and "." not in subject.name[1:]
            fits = guard.test.is_placed and all(
                depth is not None and guard.operator in ("-e", "-d" if depth or is_folder else "-f")
                for depth in depths
            )
        return fits and call.track.graph.only_leads_to(guard.holds, call.start)

    def _succeeded(self, call: Call) -> Sure:
        if call.ran == "no" or programs.is_dry_run(call.command):
            return "no"
        if call.role == "mark":
            return "unknown" if call.is_doubtful else call.ran
        passed = call.track.graph.passed
        is_sure = call.ran == "yes" and call.is_placed and not call.is_doubtful
        is_sure &= call.track.kind != "background"
        if call in self._accused and _names_itself(call):
            return self._after_complaint(call, is_sure)
        if call.end.ok == NOWHERE or passed[call.end.ok] == "no":
            writes = call.command.redirects or "dump" in call.command.program
            is_partial = _may_be_partial(call) or (writes and _BROKE_OFF.search(self._step.output))
            return "unknown" if is_partial or call.is_garbled else "no"
        if not is_sure or not self._is_consistent or programs.may_decline(call.command):
            return "unknown"
        if self._step.job and call.command.program not in programs.INSTANT:
            return "unknown"
        could_fail = call.end.failed != NOWHERE and passed[call.end.failed] != "no"
        return "yes" if self._went_unremarked(call, could_fail) else "unknown"

    def _after_complaint(self, call: Call, is_sure: bool) -> Sure:
        command, named = call.command, self._output.named_operands(call)
        operands = command.operands()[1:] if command.program in programs.MODE_TOOLS else command.operands()
        went_on = named is not None and named <= set(operands) and command.program in programs.PER_OPERAND
        if (
            went_on
            and is_sure
            and call.stderr == "shown"
            and self._output.is_whole
            and not programs.may_decline(command)
        ):
            is_deep = command.has_flag("rR", "--recursive")
            known = (
                w for w in operands if w.strip("./") and "$" not in w and not (is_deep and w in command.globs)
            )
            call.done = frozenset(known) - ((named or set()) - command.globs)
            call.spared = self._output.names_given_by(call) if command.globs else frozenset()
        is_plain_failure = bool(named and operands and operands[0] in named) and not _may_be_partial(call)
        return "no" if is_plain_failure and self._output.is_only_about(call) else "unknown"

    def _went_unremarked(self, call: Call, could_fail: bool) -> bool:
        output, program = self._output, call.command.program
        if output.strays and not output.talkers:
            return False
        if not could_fail:
            # Some programs report trouble and exit with 0, and some logs leave the status out.
            is_alone = len(self._talking) == 1 and call in output.talkers and len(output.strays) < 6
            is_refused = call in self._accused and (call not in output.talkers or not output.strays)
            return not is_refused and (program in programs.OUTSPOKEN or not (is_alone and output.has_trouble))
        if call in self._accused or (call.is_tested and self._step.status != "ok"):
            return False
        if call.stderr == "hidden":
            # The script threw away both the error and the status.
            is_near = not (call.launchers or call.command.place or call.command.scope)
            return program in programs.EVERYWHERE and is_near and not call.is_tested
        was_cut_short = self._step.status != "ok" and program not in programs.INSTANT and not output.strays
        return _names_itself(call) or (self._is_calm(call) and not was_cut_short)


def _went_as_assumed(call: Call) -> bool:
    """A `cd` that the output complains of is assumed to have failed, and anything else to have worked."""
    is_refused = call.is_doubtful and call.role == "command"
    return call.is_placed and call.succeeded == ("no" if is_refused else "yes")


def _names_itself(call: Call) -> bool:
    """Whether a failure would come with a line that names the program or its file."""
    command = call.command
    if command.program == "find" and "-exec" in command.argv:
        return False
    return call.role == "opening" or (call.role == "command" and command.program in programs.OUTSPOKEN)


def _may_be_partial(call: Call) -> bool:
    command = call.command
    if command.program not in programs.PER_OPERAND | {"cp", "mv", "find", "cat", "tee"}:
        return False
    fewest = 2 if command.program in (*programs.MODE_TOOLS, "cp", "mv") else 1
    is_wide = bool(command.globs) or command.has_flag("rRa", "--recursive") or command.program == "find"
    return is_wide or len(command.operands()) > fewest


def _only_filters(call: Call) -> bool:
    is_filter = call.command.program in ("grep", "head", "tail", "jq", "sort", "awk", "cut", "wc", "yes")
    return is_filter and not call.command.redirects


def _agreed(answers: Iterable[Sure]) -> Sure:
    distinct = set(answers)
    return distinct.pop() if len(distinct) == 1 else "unknown"
