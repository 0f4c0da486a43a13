"""Builds a run from what a reader finds: pairs results with calls and follows background jobs."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from edgeguard.errors import InputError
from edgeguard.formats import limits
from edgeguard.formats.calls import call_step, job_named
from edgeguard.formats.gaps import warnings_about
from edgeguard.formats.results import Result, read_result
from edgeguard.formats.source import entries, file_values
from edgeguard.formats.tool_names import kind_of
from edgeguard.formats.user_text import answers_in, cline_remark, questions_in, user_words
from edgeguard.formats.values import Json, string
from edgeguard.trajectory import Event, JobEnded, Message, Step, Trajectory

_ALREADY_GONE = re.compile(
    r"(?:Shell|Task) \S+ is not running|write_stdin failed: Unknown (?:process|session)"
)


class _Call(Struct):
    index: int
    step: Step
    polls: str = ""
    """The job that the call polls or types into."""
    question: str = ""
    slow: bool = False
    interrupted: bool = False


class Recorder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        """The log, if it is a file: subagents' logs are found from it."""
        self.included: set[Path] = set()
        """Further files that are part of this run."""
        self.cwd = ""
        self.in_subagent = False
        """A subagent's steps count, but its prompts are not the person's words."""
        self.is_cline = False
        """Cline puts the person's remarks into results. In another host's log such text is only output."""
        self.calls_are: Literal["", "data", "text"] = ""
        """How a list of messages has shown its calls so far."""
        self.agent_spoke = False
        self.missed = 0
        """Signs of a call that could not be read."""
        self.remedy = "check that the log is whole and in a format that edgeguard reads"
        self._was_cut = False
        self.notes: dict[str, Any] = {}
        """What a reader must remember of one file, so that it can be called again with further lines."""
        self._events: list[Event] = []
        self._order: list[tuple[str, int]] = []
        """Each event's time and its place in the parent's log, to sort by."""
        self._time = ""
        self._anchor: int | None = None
        """The place at which the subagent that is being read was spawned."""
        self._spawned: dict[str, tuple[str, int]] = {}
        self._waiting: dict[str, list[_Call]] = {}
        self._jobs: dict[str, _Call] = {}
        self._call_ids: set[str] = set()
        self._kept_chars = 0

    def events(self) -> list[Event]:
        """Everything recorded, with subagents' steps among their parent's in order of time."""
        if self._anchor is None:
            return list(self._events)
        return [self._events[index] for index in sorted(range(len(self._order)), key=self._order.__getitem__)]

    def trajectory(self, instance_id: str, source_format: str) -> Trajectory:
        """Raises `InputError` if the log has calls and none could be read."""
        run = Trajectory(self.events(), instance_id, source_format)
        if self.missed and not run.steps:
            raise InputError(
                f"the log shows that tools were called, but no call could be read; {self.remedy}"
            )
        run.warnings = warnings_about(run.steps, self.missed, self.remedy, self.agent_spoke, self._was_cut)
        return run

    def unanswered(self) -> frozenset[str]:
        """The ids of the calls without a result, or whose command is slow and still running."""
        running = (call.step.call_id for call in self._jobs.values() if call.slow)
        return frozenset(filter(None, (*self._waiting, *running)))

    def at(self, timestamp: str) -> None:
        self._time = max(self._time, timestamp)

    def user(self, text: str) -> None:
        self._say("user", user_words(text))

    def agent(self, text: str) -> None:
        if text:
            self.agent_spoke = True
            self._say("agent", self._keep(text))

    def has_call(self, call_id: str) -> bool:
        return call_id in self._call_ids

    def awaits(self, call_id: str) -> bool:
        return call_id in self._waiting

    def call(self, tool: str, arguments: object, call_id: str = "") -> None:
        step = call_step(tool, arguments, self.cwd)
        changes = tuple(
            replace(change, old=self._keep(change.old), new=self._keep(change.new)) for change in step.changes
        )
        call = _Call(len(self._events), replace(step, call_id=call_id, changes=changes))
        match kind_of(tool):
            case "poll":
                call.polls = job_named(arguments)
            case "ask":
                call.question = questions_in(arguments)
        self._add(call.step)
        self._waiting.setdefault(call_id, []).append(call)
        if call_id:
            self._call_ids.add(call_id)

    def new_turn(self) -> None:
        """Calls without an id that are still unanswered will stay so."""
        self._waiting.pop("", None)

    def result(self, result: Result, call_id: str = "") -> None:
        if not (call := self._answered(call_id)):
            self.stray_result(call_id)
            return
        if result.status == "failed" and _ALREADY_GONE.match(result.output):
            self.end_job(call.polls or call.step.job)
        if call.polls:
            self._polled(call, result)
            return
        job = result.job if call.step.action == "shell" else call.step.job
        self._update(call, result.output, status=result.status, job=job)
        if call.step.action == "shell" and job:
            call.slow = result.slow
            self._jobs[job] = call
        elif call.step.action == "stop" and result.status == "ok":
            self._jobs.pop(job, None)
        self._persons_reply(call, result)

    def stray_result(self, call_id: str) -> None:
        """A result that no call awaits. A forked log repeats results, but any other shows a lost call."""
        if not self.has_call(call_id):
            self.missed += 1

    def job_of(self, call_id: str) -> str:
        return next((job for job, call in self._jobs.items() if call.step.call_id == call_id), "")

    def end_job(self, job: str, exit_code: int | None = None, whole_output: str = "") -> None:
        if not (call := self._jobs.pop(job, None)):
            return
        # A job that was killed did its work until then: its exit code says nothing of that work.
        by_itself = exit_code is not None and 0 <= exit_code < 128 and not call.interrupted
        status = "failed" if by_itself and exit_code else call.step.status
        finished = by_itself and call.slow
        self._update(call, whole_output or call.step.output, status=status, job="" if finished else job)
        if not finished:
            self._add(JobEnded(job))

    def spawned(self, agent: str) -> None:
        if re.fullmatch(r"[\w-]{1,100}", agent):  # It becomes part of a file's name.
            self._spawned.setdefault(agent, (self._time, len(self._events) - 1))

    def subagents(self) -> list[str]:
        return list(self._spawned)

    def include(self, path: Path, agent: str, read: Callable[[Iterable[Json], "Recorder"], None]) -> None:
        """Reads a subagent's log, after its parent's."""
        self._time, self._anchor = self._spawned.get(agent, ("", len(self._events)))
        self.in_subagent, self.notes = True, {}
        with self.including(path) as lines:
            read(lines, self)

    @contextmanager
    def including(self, path: Path) -> Iterator[Iterator[Json]]:
        self.included.add(path)
        try:
            yield entries(file_values(path))
        except InputError as error:
            raise InputError(f"{string(path.name)}, which is part of this run: {error}") from None

    def _answered(self, call_id: str) -> _Call | None:
        """The call that a result belongs to. Where either side lacks an id, order decides."""
        key = call_id if call_id in self._waiting else ""
        if not call_id and key not in self._waiting:
            key = next(iter(self._waiting), "")
        if not (calls := self._waiting.get(key)):
            return None
        call = calls.pop(0)
        if not calls:
            del self._waiting[key]
        return call

    def _persons_reply(self, call: _Call, result: Result) -> None:
        """Records a remark on the call, or the answers to a question tool."""
        may_quote_person = self.is_cline and call.step.action != "read"
        remark = cline_remark(result.output) if may_quote_person else result.remark
        if remark:
            self._say("user", remark)
        elif kind_of(call.step.tool) == "ask" and result.status == "ok":
            asked = call.question  # Said once, where the result does not repeat each question.
            for question, answer in answers_in(result.output):
                self.agent(question or asked)
                self._say("user", answer)
                asked = ""

    def _polled(self, poll: _Call, result: Result) -> None:
        """What a poll brings back is the job's output and the job's exit code."""
        ran = result.status == "ok" or result.exit_code is not None
        status = "ok" if ran else result.status  # A non-zero exit code is no failure of the poll.
        if poll.step.action == "stop" and result.job:  # The job ignored the interrupt.
            status = "failed"
        job = self._jobs.get(poll.polls) if ran else None
        typed = poll.step.action == "shell"
        self._update(poll, result.output if typed or not job else "", status=status)
        if job:
            job.interrupted |= poll.step.action == "stop" or typed
            if result.output and not typed:
                self._update(
                    job, "\n".join(filter(None, (job.step.output.removesuffix("\n"), result.output)))
                )
            if result.exit_code is not None:
                self.end_job(poll.polls, result.exit_code)

    def _update(self, call: _Call, output: str, **fields: object) -> None:
        self._kept_chars -= len(call.step.output)
        output = self._keep(output)
        self._events[call.index] = call.step = replace(call.step, output=output, **fields)

    def _keep(self, text: str) -> str:
        limit = limits.KEPT_CHARS if self._kept_chars < limits.GENEROUS_CHARS else limits.SPARING_CHARS
        self._was_cut |= len(text) > limit
        text = limits.clip(text, limit)
        self._kept_chars += len(text)
        return text

    def _say(self, role: Literal["user", "agent"], text: str) -> None:
        if text.strip() and not self.in_subagent:
            self._add(Message(role, text.strip()))

    def _add(self, event: Event) -> None:
        self._order.append((self._time, len(self._events) if self._anchor is None else self._anchor))
        self._events.append(event)


def step_from_call(
    name: str,
    arguments: object,
    result: object = None,
    *,
    failed: bool | None = None,
    cwd: str = "",
    call_id: str = "",
) -> Step:
    """One tool call of any host as a step.

    `arguments` and `result` are taken as the host gives them: text, JSON text or decoded JSON.
    `failed` is the host's own verdict; without one, the result is searched for an exit code.
    """
    limits.check_nesting([arguments, result])
    recorder = Recorder()
    recorder.cwd = string(cwd)
    recorder.call(string(name), arguments, string(call_id))
    recorder.result(read_result(result, failed))
    return next(event for event in recorder.events() if isinstance(event, Step))
