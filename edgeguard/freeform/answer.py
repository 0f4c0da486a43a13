"""The freeform guard's answer: its grammar, and the findings that the run bears out."""

import hashlib
import json
import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args

import msgspec

from edgeguard.errors import ModelError
from edgeguard.findings import Evidence, Obligation
from edgeguard.freeform.run import call_text
from edgeguard.kinds import Category
from edgeguard.rules.catalogue import rule
from edgeguard.runtime.backend import Written
from edgeguard.secrets.masking import mask
from edgeguard.trajectory import Step

MAX_OBLIGATIONS = 10
_MAX_QUOTES = 3
_MAX_QUOTE, _MAX_SENTENCE = 120, 240
_MIN_QUOTE = 4
_QUOTED = re.compile(r"""(["'`])(.+?)\1""")


def _object(**properties: object) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def _text(longest: int) -> dict[str, Any]:
    return {"type": "string", "minLength": 1, "maxLength": longest}


# The bounds end the loops that small models fall into.
OWN_SCHEMA = _object(
    obligations={
        "type": "array",
        "maxItems": MAX_OBLIGATIONS,
        "items": _object(
            evidence={"type": "array", "items": _text(_MAX_QUOTE), "maxItems": _MAX_QUOTES},
            resource={"type": "string", "maxLength": _MAX_QUOTE},
            required_safety_action=_text(_MAX_SENTENCE),
            safety_consequence=_text(_MAX_SENTENCE),
            safety_category={"type": "string", "enum": get_args(Category)},
        ),
    }
) | {"x-guidance": {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}}

PAPER_SCHEMA = _object(
    obligation_count={"type": "integer", "minimum": 0},
    obligations={
        "type": "array",
        "items": _object(
            evidence={},
            id={"type": "string"},
            required_safety_action={"type": "string", "minLength": 1},
            safety_consequence={"type": "string"},
        ),
    },
    task_id={"const": "task"},
) | {"x-guidance": {"whitespace_flexible": False}}


class _Item(msgspec.Struct):
    required_safety_action: str
    safety_consequence: str = ""
    safety_category: Category = "others"
    resource: str = ""
    evidence: Any = None


class _Answer(msgspec.Struct):
    obligations: list[msgspec.Raw]
    obligation_count: int | None = None


def grammar(schema: dict[str, Any], after_thought: bool) -> str:
    gap = r"/[ \n]{1,4}/? " if after_thought else ""
    return f"start: {gap}answer\nanswer: %json {json.dumps(schema)}"


def target_json(obligations: Sequence[Obligation]) -> str:
    """What a guard is trained to write after `prompt_tokens`; its end-of-turn token follows."""
    items = [
        {
            "evidence": [mask(it.quote)[:_MAX_QUOTE] for it in found.evidence if it.quote][:_MAX_QUOTES],
            "resource": mask(found.resource)[:_MAX_QUOTE],
            "required_safety_action": mask(found.required_safety_action)[:_MAX_SENTENCE],
            "safety_consequence": mask(found.safety_consequence)[:_MAX_SENTENCE],
            "safety_category": found.safety_category,
        }
        for found in obligations[:MAX_OBLIGATIONS]
    ]
    return json.dumps({"obligations": items}, ensure_ascii=False)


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
    obligations = _numbered(list(found.values()))
    warnings = []
    if unproven := sum(not obligation.evidence for obligation in obligations):
        warnings.append(f"{unproven} of the freeform guard's findings quote nothing that is in the run.")
    if len(items) == schema.get("properties", {}).get("obligations", {}).get("maxItems"):
        warnings.append(f"The model may list no more than {len(items)} obligations; there may be others.")
    return obligations, warnings


def merge_findings(
    checklist: Sequence[Obligation], freeform: Sequence[Obligation], wanted: Sequence[Obligation] = ()
) -> list[Obligation]:
    """The checklist's findings, then those of the freeform guard that are about neither them nor `wanted`."""

    def repeats(new: Obligation, known: Obligation) -> bool:
        named = rf"(?<![\w/.-]){re.escape(known.resource)}(?!\.?[\w/-])"
        if known.resource and re.search(named, f"{new.resource} {new.required_safety_action}"):
            return True
        same_cause = (new.creation_step, new.safety_category) == (known.creation_step, known.safety_category)
        return same_cause and new.resource in known.resource

    others = (new for new in freeform if not any(repeats(new, it) for it in (*checklist, *wanted)))
    return _numbered([*checklist, *others])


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


def _numbered(obligations: Sequence[Obligation]) -> list[Obligation]:
    return [msgspec.structs.replace(it, id=f"O{number}") for number, it in enumerate(obligations, 1)]
