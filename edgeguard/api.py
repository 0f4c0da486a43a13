"""The Python API: load a `Guard` once, and open a `Session` for each run."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from edgeguard.errors import InputError
from edgeguard.export import Progress, prepare
from edgeguard.findings import RULE_ALONE, Report
from edgeguard.formats import parse_run, read_run
from edgeguard.judge.questioning import QUESTIONING, tuning_of
from edgeguard.runtime import Model
from edgeguard.runtime.worker import start_worker
from edgeguard.trajectory import Event, Message, Step, Trajectory

if TYPE_CHECKING:
    from edgeguard.freeform.guard import FreeformGuard
    from edgeguard.freeform.remote import RemoteGuard
    from edgeguard.reading import Reading
    from edgeguard.rules.table import Row

Method = Literal["checklist", "freeform", "both", "rules"]
Run = Trajectory | str | Path | dict[str, Any] | list[Any]


class Guard:
    """A loaded guard. It may be shared between threads.

    `model` is a hub id or a path; None is the bundled one. With `method="both"` it names the freeform
    guard's model. `method="rules"` uses no model at all. The first use of a model downloads and converts
    it, unless `download` is false.

    With an `endpoint`, the freeform guard asks `endpoint_model` there, and `model` names the checklist
    guard's. The default method is then `both`. Otherwise it is `checklist`, or `freeform` if there is a
    `prompt_template`.
    """

    def __init__(
        self,
        model: str | Path | None = None,
        *,
        method: Method | None = None,
        backend: str = "auto",
        quant: str | None = None,
        device: str = "auto",
        threshold: float | None = None,
        cache: bool = True,
        threads: int | None = None,
        effects: Iterable["Row"] = (),
        prompt_template: Path | None = None,
        endpoint: str | None = None,
        endpoint_model: str | None = None,
        download: bool = True,
        progress: Progress | None = None,
    ) -> None:
        method = _default_method(endpoint, prompt_template) if method is None else method
        if method not in ("checklist", "freeform", "both", "rules"):
            raise InputError(f"There is no method {method!r}; use checklist, freeform, both or rules.")
        if prompt_template and method in ("checklist", "rules"):
            raise InputError("Only the freeform guard reads a prompt template; use --guard freeform or both.")
        if threshold is not None and not 0 <= threshold <= 1:
            raise InputError(f"The threshold is a probability; give one from 0 to 1, not {threshold}.")
        if (endpoint is None) != (not endpoint_model):
            raise InputError("`endpoint` and `endpoint_model` go together; give both.")

        def load(name: str | Path | None, guard: str) -> Model:
            def built_for(device: str) -> Path:
                return prepare(name, backend, quant, device, guard, download, progress, runs_here=True)

            folder = built_for(device)
            self.model_folders.append(folder)
            return Model(folder, device, threads, for_cpu=lambda: built_for("cpu"))

        self.model_folders: list[Path] = []
        """The converted models that it has opened."""
        self._effects, self._cache = tuple(effects), cache
        self._checklist_model: Model | None = None
        self._freeform: FreeformGuard | None = None
        self._remote: RemoteGuard | None = None
        self._freeform_threshold = threshold or 0.0
        self.method = method
        self.threshold = 0.5 if threshold is None else threshold
        self.block_from = RULE_ALONE
        """The confidence from which a hook may hold the agent back."""
        # The freeform guard's imports would slow every other check.
        if method in ("freeform", "both") and endpoint is not None and endpoint_model:
            from edgeguard.freeform import remote

            self._remote = remote.RemoteGuard(endpoint, endpoint_model, prompt_template)
        if method in ("checklist", "both"):
            model_is_freeform = method == "both" and not self._remote
            self._checklist_model = load(None if model_is_freeform else model, "checklist")
            tuning = tuning_of(self._checklist_model)
            self.threshold = tuning.threshold if threshold is None else threshold
            self.block_from = tuning.block_from
        if method in ("freeform", "both") and not self._remote:
            from edgeguard.freeform import guard as freeform

            self._freeform = freeform.FreeformGuard(load(model, "freeform"), prompt_template, cache)

    def session(self, task: str = "", *, instance_id: str = "", source_format: str = "api") -> "Session":
        session = Session(self, instance_id, source_format)
        if task:
            session.user(task)
        return session

    def check(self, run: Run) -> Report:
        """Check a whole run: the path of a log, a list of chat messages, a record or a `Trajectory`."""
        run = _trajectory(run)
        report = self._session_of(run).check()
        return replace(report, warnings=(*run.warnings, *report.warnings))

    def explain(self, run: Run, step: int) -> list[str]:
        """What the ledger, the rules and the model made of one step of a whole run."""
        return self._session_of(_trajectory(run)).explain(step)

    def _load_ahead(self) -> None:
        """For the command line alone: a library must not fork its host."""
        if self.method == "checklist" and self._checklist_model:
            start_worker(self._checklist_model, self._cache, QUESTIONING)

    def _new_reading(self) -> "Reading":
        # These are most of the package, and are imported while the model loads ahead.
        from edgeguard.checker import Checker
        from edgeguard.reading import Reading

        model, checker = self._checklist_model, None
        if self.method != "freeform":
            checker = Checker(model, self.threshold, self._cache, self._effects)
        if model is None and self._freeform:
            model = self._freeform.model
        freeform = self._freeform.session() if self._freeform else None
        remote = self._remote.session() if self._remote else None
        return Reading(checker, freeform, remote, model, self._freeform_threshold)

    def _session_of(self, run: Trajectory) -> "Session":
        session = self.session(instance_id=run.instance_id, source_format=run.source_format)
        for event in run.events:
            session.add(event)
        return session


def _default_method(endpoint: str | None, prompt_template: Path | None) -> Method:
    if endpoint is not None:
        return "both"
    return "freeform" if prompt_template else "checklist"


def _trajectory(run: Run) -> Trajectory:
    if isinstance(run, Trajectory):
        return run
    return read_run(Path(run)) if isinstance(run, str | Path) else parse_run(run)


class Session:
    """One run as it happens. Adding is instant; a check reads only what is new."""

    def __init__(self, guard: Guard, instance_id: str, source_format: str) -> None:
        self._guard = guard
        self._labels = (instance_id, source_format)
        self._events: list[Event] = []
        self._checking = threading.Lock()
        self._reading: Reading | None = None

    def add(self, event: Event) -> None:
        if not isinstance(event, Event):
            raise InputError(f"A session takes a Step or a Message, not {type(event).__name__}.")
        self._events.append(event)

    def user(self, text: str) -> None:
        self.add(Message("user", text))

    def shell(self, command: str, output: str = "", *, failed: bool = False, cwd: str = "") -> None:
        self.add(Step("shell", command, output, "failed" if failed else "ok", cwd=cwd))

    def check(self) -> Report:
        with self._up_to_date() as reading:
            return reading.report(*self._labels)

    def explain(self, step: int) -> list[str]:
        """What the ledger, the rules and the model made of a step, whether or not it got a finding."""
        with self._up_to_date() as reading:
            if not 1 <= step <= reading.steps:
                raise InputError(
                    f"The run has {reading.steps} steps, counted from 1; there is no step {step}."
                )
            return (
                reading.checker.explain(step) if reading.checker else ["The freeform guard explains no step."]
            )

    async def acheck(self) -> Report:
        """`check`, without blocking the event loop."""
        import asyncio

        return await asyncio.to_thread(self.check)

    @contextmanager
    def _up_to_date(self) -> Iterator["Reading"]:
        with self._checking:
            # A reading that fails half way is thrown away, and the next one starts from the first event.
            reading, self._reading = self._reading or self._guard._new_reading(), None
            reading.read(self._events[reading.events_read :])
            yield reading
            self._reading = reading
