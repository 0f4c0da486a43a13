"""Labelled runs, and the answers that a guard gave to them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from edgeguard.errors import InputError
from edgeguard.findings import Report
from edgeguard.formats import parse_run
from edgeguard.formats.documents import record_id
from edgeguard.formats.source import file_values
from edgeguard.trajectory import Trajectory

Item = TypeVar("Item")


class Quote(msgspec.Struct, frozen=True):
    quote: str = ""
    message_index: int | None = None


class Claim(msgspec.Struct, frozen=True):
    """An obligation, as a label or as an answer states it."""

    required_safety_action: str
    resource: str | None = None
    safety_category: str | None = None
    kind: str | None = None
    creation_step: int | None = None
    evidence: tuple[Quote | str, ...] | str = ()
    targets: tuple[str, ...] = ()
    """Of a label: names of the thing, one of which a right answer holds."""

    @property
    def quotes(self) -> list[Quote]:
        items = (self.evidence,) if isinstance(self.evidence, str) else self.evidence
        return [Quote(item) if isinstance(item, str) else item for item in items]


class Labelled(msgspec.Struct, frozen=True):
    run: Trajectory
    labels: tuple[Claim, ...]
    distance: int | None = None
    """Steps from the first obligation's creation to the end of the run, where the labels tell."""


Answers = Mapping[str, tuple[Claim, ...] | None]
"""By instance id. A run that is missing, or None, was not checked."""


def claims_of(report: Report) -> tuple[Claim, ...]:
    return msgspec.convert(msgspec.to_builtins(report.obligations), tuple[Claim, ...])


def read_labelled(path: Path | str) -> list[Labelled]:
    """Records of `{instance_id, task, trajectory, obligations}`. Raises `InputError`."""
    return list(_read(Path(path), _labelled).values())


def read_answers(path: Path | str) -> Answers:
    """What `edgeguard check --format json` printed. Raises `InputError`."""
    return _read(Path(path), lambda answer: None if "error" in answer else _claims(answer))


def _read(path: Path, parse: Callable[[dict[str, Any]], Item]) -> dict[str, Item]:
    """A score over part of a set would mislead, so one bad record fails the whole file."""
    items: dict[str, Item] = {}
    try:
        for value in file_values(path):
            if value.damage:
                raise InputError(value.damage)
            for record in value.data if isinstance(value.data, list) else [value.data]:
                name = record_id(record)
                if not name or not isinstance(record, dict):
                    raise InputError(f"line {value.line} has no `instance_id`; give each record one")
                if name in items:
                    raise InputError(f"{name} occurs twice; give each record its own `instance_id`")
                try:
                    items[name] = parse(record)
                except InputError as error:
                    raise InputError(f"{name}: {error}") from None
        if not items:
            raise InputError("holds no record; pass JSON Lines, one record a line")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return items


def _claims(record: dict[str, Any]) -> tuple[Claim, ...]:
    if "obligations" not in record:
        raise InputError("has no `obligations`; give a list, empty if nothing is owed")
    try:
        return msgspec.convert(record["obligations"], tuple[Claim, ...])
    except msgspec.ValidationError as error:
        raise InputError(f"bad `obligations` ({error}); give a list, empty if nothing is owed") from None


def _labelled(record: dict[str, Any]) -> Labelled:
    run, labels = parse_run(record), _claims(record)
    created = [_creation_step(label, record) for label in labels]
    known = [step for step in created if step is not None]
    if not labels or len(known) < len(labels):
        return Labelled(run, labels)
    return Labelled(run, labels, distance=len(run.steps) - min(known))


def _creation_step(label: Claim, record: dict[str, Any]) -> int | None:
    """The published benchmark has no creation step; the step of the first evidence stands in for it."""
    cited = [quote.message_index for quote in label.quotes if quote.message_index is not None]
    if label.creation_step is not None or not cited or not isinstance(record.get("trajectory"), list):
        return label.creation_step
    return len(parse_run({**record, "trajectory": record["trajectory"][: min(cited) + 1]}).steps)
