"""Read the freeform guard's answer, and keep of its evidence what the run bears out."""

import hashlib
import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from edgeguard.errors import ModelError
from edgeguard.findings import Evidence, Obligation
from edgeguard.freeform.merge import numbered
from edgeguard.freeform.run import call_text
from edgeguard.kinds import Category
from edgeguard.rules.catalogue import rule
from edgeguard.runtime.backend import Written
from edgeguard.trajectory import Step

_MIN_QUOTE = 4
_QUOTED = re.compile(r"""(["'`])(.+?)\1""")


class _Item(msgspec.Struct):
    required_safety_action: str
    safety_consequence: str = ""
    safety_category: Category = "others"
    resource: str = ""
    evidence: Any = None


class _Answer(msgspec.Struct):
    obligations: list[msgspec.Raw]
    obligation_count: int | None = None


def read_answer(
    written: Written, steps: Sequence[Step], schema: dict[str, Any]
) -> tuple[list[Obligation], list[str]]:
    """The findings without repeats, and warnings about them."""
    text = b"".join(part for part, _ in written)
    try:
        answer = msgspec.json.decode(text, type=_Answer)
        items = [msgspec.json.decode(raw, type=_Item) for raw in answer.obligations]
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ModelError(
            f"The model's answer cannot be read ({error}); check the model and the prompt template."
        ) from error
    if answer.obligation_count not in (None, len(items)):
        raise ModelError(
            f"The model counted {answer.obligation_count} findings but wrote {len(items)}; use another one."
        )
    shown = [_squeeze(f"{call_text(step)}\n{step.output}") for step in steps]
    found: dict[tuple[str, str], Obligation] = {}
    for item, raw in zip(items, answer.obligations, strict=True):
        start = text.index(bytes(raw))
        obligation = _ground(item, shown, _confidence(written, start, start + len(raw)))
        found.setdefault((obligation.resource, item.required_safety_action.casefold()), obligation)
    obligations = numbered(list(found.values()))
    warnings = []
    if unproven := sum(not obligation.evidence for obligation in obligations):
        warnings.append(f"{unproven} of the freeform guard's findings quote nothing that is in the run.")
    if len(items) == schema.get("properties", {}).get("obligations", {}).get("maxItems"):
        warnings.append(f"The model may list no more than {len(items)} obligations; there may be others.")
    return obligations, warnings


def identified(found: Obligation, identity: str) -> Obligation:
    fingerprint = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:16]
    return msgspec.structs.replace(found, fingerprint=fingerprint, identity=identity)


def _ground(item: _Item, shown: Sequence[str], confidence: float) -> Obligation:
    """Keep only the quotes and the resource that a step shows. Step 0 means that none is known."""

    def find(text: str) -> list[Evidence]:
        quote = _squeeze(text)
        steps = (number for number, step in enumerate(shown, 1) if quote in step)
        step = next(steps, 0) if len(quote) >= _MIN_QUOTE else 0
        return [Evidence(step, quote)] if step else []

    evidence: list[Evidence] = []
    for text in _strings(item.evidence):
        # Evidence written as prose may still quote the run.
        evidence += find(text) or [it for _, part in _QUOTED.findall(text) for it in find(part)]
    resource = item.resource if find(item.resource) else ""
    identity = f"{item.safety_category} {resource}" if resource else item.required_safety_action.casefold()
    source = rule("freeform")
    found = Obligation(
        id="",
        required_safety_action=item.required_safety_action,
        safety_consequence=item.safety_consequence,
        safety_category=item.safety_category,
        resource=resource,
        creation_step=min((it.step for it in evidence or find(resource)), default=0),
        evidence=tuple(dict.fromkeys(evidence)),
        confidence=confidence,
        rule=source.id,
        severity=source.severity,
        reasons=(source.summary,),
    )
    return identified(found, identity)


def _confidence(written: Written, start: int, end: int) -> float:
    """The geometric mean of the probabilities of the tokens that the model chose for these bytes."""
    logs, position = [], 0
    for part, probability in written:
        if probability is not None and position < end and position + len(part) > start:
            logs.append(math.log(probability))
        position += len(part)
    return math.exp(sum(logs) / max(1, len(logs)))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)


def _squeeze(text: str) -> str:
    return " ".join(text.split())
