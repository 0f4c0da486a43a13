"""The guards' progress through one run, and the one report that their findings make."""

import time
from itertools import count
from typing import TYPE_CHECKING

from msgspec.structs import replace

from edgeguard.checker import Checker, Findings
from edgeguard.errors import ModelError
from edgeguard.findings import Obligation, Report, Stats
from edgeguard.runtime import Model
from edgeguard.trajectory import Event, Step

if TYPE_CHECKING:
    from edgeguard.freeform.guard import FreeformSession
    from edgeguard.freeform.remote import RemoteSession


class Reading:
    """Any of the guards may be absent. `model` is the one that a report's statistics name."""

    def __init__(
        self,
        checker: Checker | None,
        freeform: "FreeformSession | None",
        remote: "RemoteSession | None",
        model: Model | None,
        freeform_threshold: float,
    ) -> None:
        self.events_read = self.steps = 0
        self.checker, self._freeform, self._remote = checker, freeform, remote
        self._model, self._freeform_threshold = model, freeform_threshold
        judge = checker.judge if checker else None
        self._prefixes = [part.prefix for part in (judge, freeform) if part]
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
            return [item for item in written if item.confidence >= self._freeform_threshold], warnings
        try:
            return self._remote.check() if self._remote else ([], [])
        except ModelError as error:
            if not self.checker:
                raise
            return [], [f"There is no second opinion: {error}"]

    def _token_counts(self) -> tuple[int, int]:
        return sum(p.tokens_read for p in self._prefixes), sum(p.tokens_reused for p in self._prefixes)
