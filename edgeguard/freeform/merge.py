"""Put the findings of the two guards into one list."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from edgeguard.findings import Obligation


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
    return numbered([*checklist, *others])


def numbered(obligations: Sequence[Obligation]) -> list[Obligation]:
    return [replace(it, id=f"O{number}") for number, it in enumerate(obligations, 1)]
