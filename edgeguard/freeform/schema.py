"""The shape of the freeform guard's answer: its schemas, their grammar, and an answer to train on."""

import json
from collections.abc import Sequence
from typing import Any, get_args

from edgeguard.findings import Obligation
from edgeguard.kinds import Category
from edgeguard.secrets.masking import mask

MAX_OBLIGATIONS = 10
_MAX_QUOTES = 3
_MAX_QUOTE, _MAX_SENTENCE = 120, 240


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
