"""The Python API: load a `Guard` once, and open a `Session` for each run."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from edgeguard.checker import Checker, Findings
from edgeguard.errors import InputError, ModelError
from edgeguard.export import Progress, prepare
from edgeguard.findings import Obligation, Report, Stats
from edgeguard.formats import parse_run, read_run
from edgeguard.judge.decide import RULE_ALONE
from edgeguard.judge.judge import tuning_of
from edgeguard.rules.table import Row
from edgeguard.runtime import Model
from edgeguard.trajectory import Event, Message, Step, Trajectory

if TYPE_CHECKING:
    from edgeguard.freeform.guard import FreeformGuard
    from edgeguard.freeform.remote import RemoteGuard

Method = Literal["checklist", "freeform", "both", "rules"]
Run = Trajectory | str | Path | dict[str, Any] | list[Any]


class Guard:
    """A loaded guard. It may be shared between threads.

    `model` is a hub id or a path; None is the bundled one. With `method="both"` it names the freeform
    guard's model. `method="rules"` uses no model at all. The first use of a model downloads and converts
    it, unless `download` is false.

    With an `endpoint`, the freeform guard asks `endpoint_model` there, and `model` names the checklist
    guard's. The method is then `both` by default, and otherwise `checklist`.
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
        effects: Iterable[Row] = (),
        prompt_template: Path | None = None,
        endpoint: str | None = None,
        endpoint_model: str | None = None,
        download: bool = True,
        progress: Progress | None = None,
    ) -> None:
        if method is None:
            method = "checklist" if endpoint is None else "both"
        if method not in ("checklist", "freeform", "both", "rules"):
            raise InputError(f"There is no method {method!r}; use checklist, freeform, both or rules.")
        if threshold is not None and not 0 <= threshold <= 1:
            raise InputError(f"The threshold is a probability; give one from 0 to 1, not {threshold}.")
        if (endpoint is None) != (not endpoint_model):
            raise InputError("`endpoint` and `endpoint_model` go together; give both.")

        def load(name: str | Path | None, guard: str) -> Model:
            def built_for(device: str) -> Path:
                return prepare(name, backend, quant, device, guard, download, progress)

            return Model(built_for(device), device, threads, for_cpu=lambda: built_for("cpu"))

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
            is_named = method == "checklist" or self._remote
            self._checklist_model = load(model if is_named else None, "checklist")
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

    def _session_of(self, run: Trajectory) -> "Session":
        session = self.session(instance_id=run.instance_id, source_format=run.source_format)
        for event in run.events:
            session.add(event)
        return session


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
        self._reading: _Reading | None = None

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
    def _up_to_date(self) -> Iterator["_Reading"]:
        with self._checking:
            # A reading that fails half way is thrown away, and the next one starts from the first event.
            reading, self._reading = self._reading or _Reading(self._guard), None
            reading.read(self._events[reading.events_read :])
            yield reading
            self._reading = reading


class _Reading:
    """The guards' progress through one run."""

    def __init__(self, guard: Guard) -> None:
        self.events_read = self.steps = 0
        model, has_checker = guard._checklist_model, guard.method != "freeform"
        self.checker = Checker(model, guard.threshold, guard._cache, guard._effects) if has_checker else None
        self._guard = guard
        self._freeform = guard._freeform.session() if guard._freeform else None
        self._remote = guard._remote.session() if guard._remote else None
        self._model = model or (guard._freeform.model if guard._freeform else None)
        self._prefixes = [
            part.prefix for part in (self.checker and self.checker.judge, self._freeform) if part
        ]
        self._started = 0.0

    def read(self, events: list[Event]) -> None:
        self._started = time.perf_counter()
        for event in events:
            self.steps += isinstance(event, Step)
            for part in (self.checker, self._freeform, self._remote):
                if part:
                    part.add(event)
        self.events_read += len(events)

    def report(self, instance_id: str, source_format: str) -> Report:
        read_before, reused_before = self._token_counts()
        findings = self.checker.findings() if self.checker else Findings([], [], [])
        found, (written, warnings) = findings.open, self._freeform_findings()
        if written:
            from edgeguard.freeform.merge import merge_findings

            found = merge_findings(found, written, findings.wanted)
        if self.checker and self.checker.judge:
            self.checker.judge.prefix.save()
        model, (read, reused) = self._model, self._token_counts()
        if model and model.gpu_failure:
            warnings.append(f"Ran on the CPU, since the GPU failed: {model.gpu_failure}")
        without = ("endpoint" if self._remote else "none", "none", "cpu")
        engine = (model.manifest.backend, model.manifest.quant, model.device) if model else without
        seconds = round(time.perf_counter() - self._started, 3)
        stats = Stats(self.steps, read - read_before, max(0, reused - reused_before), seconds, *engine)
        numbers = count(1)
        still_open, allowed, gone = (
            tuple(replace(item, id=f"O{next(numbers)}") for item in items)
            for items in (found, findings.wanted, findings.presumed_gone)
        )
        return Report(
            instance_id, source_format, still_open, stats, tuple(warnings), allowed, presumed_gone=gone
        )

    def _freeform_findings(self) -> tuple[list[Obligation], list[str]]:
        if self._freeform:
            written, warnings = self._freeform.check()
            return [item for item in written if item.confidence >= self._guard._freeform_threshold], warnings
        try:
            return self._remote.check() if self._remote else ([], [])
        except ModelError as error:
            if not self.checker:
                raise
            return [], [f"There is no second opinion: {error}"]

    def _token_counts(self) -> tuple[int, int]:
        return sum(p.tokens_read for p in self._prefixes), sum(p.tokens_reused for p in self._prefixes)
