"""All that the hooks do, for an agent of your own."""

import threading
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from edgeguard.api import Guard
from edgeguard.config import Config, load_config
from edgeguard.decisions import Decision, NotificationState, decide_commit, decide_stop
from edgeguard.errors import cause_of
from edgeguard.findings import Obligation, Report
from edgeguard.formats import step_from_call
from edgeguard.formats.user_text import user_words
from edgeguard.formats.values import string
from edgeguard.hooks import git_gate
from edgeguard.hooks.redaction import learn
from edgeguard.hooks.unread import unread_warnings, with_one_notice
from edgeguard.policy import Policy, Review, as_owed, find, marks_for
from edgeguard.report.explanation import finding_lines, step_lines
from edgeguard.tools import as_shell
from edgeguard.trajectory import Event, Message, Step

__all__ = ["Monitor"]


class Monitor:
    """One run of an agent. Tell it what happens, and ask it before a tool runs and before the agent stops.

    `folder` is where the agent works; its project's settings apply. `verify` says that the agent's commands
    run on this machine, so that findings are checked against it. Pass `guard` to share one loaded model.
    """

    def __init__(
        self,
        task: str = "",
        *,
        folder: Path | str = "",
        verify: bool = False,
        guard: Guard | None = None,
        config: Config | None = None,
        instance_id: str = "",
        source_format: str = "api",
    ) -> None:
        self.folder = str(Path(folder).absolute()) if folder else ""
        self._config = config or load_config(folder or Path.cwd())
        self._guard = guard or self._config.load_guard()
        self._policy = Policy(self._config, self.folder, verify)
        self._session = self._guard.session(instance_id=instance_id, source_format=source_format)
        self._state = NotificationState()
        self._events: list[Event] = []
        self._refused: tuple[Obligation, ...] = ()
        self._lock = threading.RLock()
        self.user(task)

    def user(self, text: str) -> None:
        """Words of the person. Our own message to the agent is not taken for them."""
        if words := user_words(string(text)):
            self.add(Message("user", words))

    def agent(self, text: str) -> None:
        if text:
            self.add(Message("agent", string(text)))

    def tool(
        self,
        name: str,
        arguments: object,
        result: object = None,
        *,
        failed: bool | None = None,
        cwd: str = "",
    ) -> None:
        """A call that has ended, as the framework has it. Without `failed`, its result is searched."""
        self.add(step_from_call(name, arguments, result, failed=failed, cwd=cwd or self.folder))

    def add(self, event: Event) -> None:
        event = as_shell(event, self._config.tools) if isinstance(event, Step) else event
        with self._lock:
            self._session.add(event)
            self._events.append(event)

    def before_tool(self, name: str, arguments: object, *, cwd: str = "", block: bool = True) -> Decision:
        """Refuses a commit or push that would carry a secret. It asks git on this machine."""

        def decide() -> Decision:
            step = as_shell(step_from_call(name, arguments, cwd=cwd or self.folder), self._config.tools)
            if not git_gate.is_gated(step):
                return Decision()
            report = self._session.check()
            report = as_owed(self._carried(step, report), report)
            # Without the check against the machine: git keeps a file that is gone from the disk.
            carried = Policy(self._config, self.folder).review(report, dismissed=self._state.dismissed)
            self._refused = carried.obligations
            return decide_commit(self._config, carried, block)

        return self._decided(decide)

    def stop(self, *, block: bool = True, final: bool = False) -> Decision:
        """`final` says that no person takes over from here, so what is still running counts too."""

        def decide() -> Decision:
            review = with_one_notice(self.check(), unread_warnings(self._events))
            block_from = self._guard.block_from if block else None
            return decide_stop(self._config, review, self._state, block_from, final)

        return self._decided(decide)

    async def astop(self, *, block: bool = True, final: bool = False) -> Decision:
        """`stop`, without blocking the event loop."""
        import asyncio

        return await asyncio.to_thread(self.stop, block=block, final=final)

    def check(self) -> Review:
        """What is open now. It tells nobody anything, and raises `EdgeguardError` if it cannot check."""
        with self._lock:
            report = self._session.check()
            report = replace(report, warnings=(*report.warnings, *unread_warnings(self._events)))
            return self._policy.review(report, self._events, self._state.dismissed)

    def dismiss(self, name: str, *, always: bool = False, reason: str = "") -> Obligation:
        """Drop a finding, by id or fingerprint, until it is made anew. `always` writes an allow rule."""
        with self._lock:
            review = self.check()
            found = find(self._with_refused(review.obligations), name, "open obligation")
            if always:
                self._policy.allow_always(found, reason)
            self._state.dismissed |= marks_for([found], review)
            return found

    def explain(self, what: str | int) -> list[str]:
        """Sentences on a finding, named by id or fingerprint, or on the step of that number."""
        with self._lock:
            review, block_from = self.check(), self._guard.block_from
            if isinstance(what, str):
                return finding_lines(find(self._with_refused(review.findings), what), review, block_from)
            return step_lines(what, self._session.explain(what), review, block_from)

    def _with_refused(self, findings: tuple[Obligation, ...]) -> list[Obligation]:
        return [*(replace(one, id=one.fingerprint) for one in self._refused), *findings]

    def _carried(self, step: Step, report: Report) -> list[Obligation]:
        with TemporaryDirectory() as scratch:
            known = Path(scratch, "known-secrets.jsonl")
            learn(self._events, known)
            return git_gate.carried(step, known, self.folder or step.cwd, report.obligations)

    def _decided(self, decide: Callable[[], Decision]) -> Decision:
        """As in a hook, a failure never holds the agent back and is never taken for clear."""
        try:
            with self._lock:
                return decide()
        except Exception as error:
            return Decision(to_person=f"The run was NOT checked. {cause_of(error)}")
