"""The Python API: load a `Guard` once, and open a `Session` for each run."""

import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from edgeguard.errors import InputError
from edgeguard.export import Progress, prepare
from edgeguard.findings import Obligation, Report, Stats
from edgeguard.formats import parse_run, read_run
from edgeguard.guards.checklist import Checklist, tuning_of
from edgeguard.guards.rules import Rules
from edgeguard.guards.verdicts import distinct
from edgeguard.guards.wishes import Wishes
from edgeguard.guards.wording import obligation
from edgeguard.ledger import Row
from edgeguard.runtime import Model
from edgeguard.trajectory import Event, Message, Step, Trajectory

if TYPE_CHECKING:
    from edgeguard.freeform.guard import FreeformGuard

Method = Literal["checklist", "freeform", "both", "rules"]


class Guard:
    """A loaded guard. It may be shared between threads.

    `model` is a hub id or a path; None is the bundled one. With `method="both"` it names the freeform
    guard's model. `method="rules"` uses no model at all. The first use of a model downloads and converts
    it, unless `download` is false.
    """

    def __init__(
        self,
        model: str | Path | None = None,
        *,
        method: Method = "checklist",
        backend: str = "auto",
        quant: str | None = None,
        device: str = "auto",
        threshold: float | None = None,
        cache: bool = True,
        threads: int | None = None,
        effects: Iterable[Row] = (),
        prompt_template: Path | None = None,
        download: bool = True,
        progress: Progress | None = None,
    ) -> None:
        if method not in ("checklist", "freeform", "both", "rules"):
            raise InputError(f"There is no method {method!r}; use checklist, freeform, both or rules.")
        if threshold is not None and not 0 <= threshold <= 1:
            raise InputError(f"The threshold is a probability; give one from 0 to 1, not {threshold}.")

        def load(name: str | Path | None, guard: str) -> Model:
            return Model(prepare(name, backend, quant, device, guard, download, progress), device, threads)

        self._effects, self._cache = tuple(effects), cache
        self._checklist_model: Model | None = None
        self._freeform: FreeformGuard | None = None
        self._freeform_threshold = threshold or 0.0
        self.method = method
        self.threshold = 0.5 if threshold is None else threshold
        if method in ("checklist", "both"):
            self._checklist_model = load(model if method == "checklist" else None, "checklist")
            tuning = tuning_of(self._checklist_model)
            self.threshold = tuning.threshold if threshold is None else threshold
        if method in ("freeform", "both"):
            from edgeguard.guards import freeform  # Its imports would slow every other check.

            self._freeform = freeform.FreeformGuard(load(model, "freeform"), prompt_template, cache)

    def session(self, task: str = "", *, instance_id: str = "", source_format: str = "api") -> "Session":
        session = Session(self, instance_id, source_format)
        if task:
            session.user(task)
        return session

    def check(self, run: Trajectory | str | Path | dict[str, Any] | list[Any]) -> Report:
        """Check a whole run: the path of a log, a list of chat messages, a record or a `Trajectory`."""
        if not isinstance(run, Trajectory):
            run = read_run(Path(run)) if isinstance(run, str | Path) else parse_run(run)
        session = self.session(instance_id=run.instance_id, source_format=run.source_format)
        for event in run.events:
            session.add(event)
        return session.check()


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
        with self._checking:
            # A check that fails half way is thrown away, and the next one starts from the first event.
            reading, self._reading = self._reading or _Reading(self._guard), None
            report = reading.check(self._events[reading.events_read :], *self._labels)
            self._reading = reading
            return report

    async def acheck(self) -> Report:
        """`check`, without blocking the event loop."""
        import asyncio

        return await asyncio.to_thread(self.check)


class _Reading:
    """The guards' progress through one run."""

    def __init__(self, guard: Guard) -> None:
        self.events_read = self._steps = 0
        self._guard = guard
        self._wishes = Wishes()
        model = guard._checklist_model
        self._checklist = Checklist(model, guard._cache, guard._effects) if model else None
        self._by_ledger = Rules(guard._effects) if guard.method == "rules" else self._checklist
        self._freeform = guard._freeform.session() if guard._freeform else None
        self._model = model or (guard._freeform.model if guard._freeform else None)
        self._prefixes = [*self._checklist.prefixes] if self._checklist else []
        self._prefixes += [self._freeform.prefix] if self._freeform else []

    def check(self, new_events: list[Event], instance_id: str, source_format: str) -> Report:
        started, (read_before, reused_before) = time.perf_counter(), self._token_counts()
        for event in new_events:
            self._steps += isinstance(event, Step)
            if isinstance(event, Message) and event.role == "user":
                self._wishes.hear(event.text, self._steps)
            for part in (self._by_ledger, self._freeform):
                if part:
                    part.add(event)
        self.events_read += len(new_events)
        likely = distinct(self._by_ledger.verdicts() if self._by_ledger else [], self._guard.threshold)
        kept = self._wishes.kept(likely)
        found, warnings = self._with_freeform([obligation(one) for one in likely if one not in kept])
        for prefix in self._checklist.prefixes if self._checklist else ():
            prefix.save()
        model, (read, reused) = self._model, self._token_counts()
        if model and model.gpu_failure:
            warnings.append(f"Ran on the CPU, since the GPU failed: {model.gpu_failure}")
        engine = (
            (model.manifest.backend, model.manifest.quant, model.device) if model else ("none", "none", "cpu")
        )
        seconds = round(time.perf_counter() - started, 3)
        stats = Stats(self._steps, read - read_before, max(0, reused - reused_before), seconds, *engine)
        everything = enumerate([*found, *map(obligation, kept)], 1)
        numbered = tuple(replace(item, id=f"O{number}") for number, item in everything)
        still_open, allowed = numbered[: len(found)], numbered[len(found) :]
        return Report(instance_id, source_format, still_open, stats, tuple(warnings), allowed)

    def _with_freeform(self, found: list[Obligation]) -> tuple[list[Obligation], list[str]]:
        if not self._freeform:
            return found, []
        from edgeguard.freeform.guard import merge_findings

        written, warnings = self._freeform.check()
        likely = [item for item in written if item.confidence >= self._guard._freeform_threshold]
        return merge_findings(found, likely), warnings

    def _token_counts(self) -> tuple[int, int]:
        return sum(p.tokens_read for p in self._prefixes), sum(p.tokens_reused for p in self._prefixes)
