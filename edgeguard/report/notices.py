"""What the person is told while an agent works: single sentences, with the ids that `dismiss` takes."""

from collections.abc import Sequence
from pathlib import Path

from edgeguard.findings import Obligation
from edgeguard.report.plain import counted, shortened

_LONGEST_ACTION = 160
_MOST_NAMED = 3


def short_id(found: Obligation) -> str:
    return found.fingerprint[:8]


def still_open(findings: Sequence[Obligation]) -> str:
    return f"Still open: {_listed(findings)} See `edgeguard status`, or `edgeguard dismiss ID`."


def left_by_earlier_sessions(findings: Sequence[Obligation]) -> str:
    return f"Earlier sessions left open: {_listed(findings)} See `edgeguard status`."


def carried(findings: Sequence[Obligation], was_refused: bool) -> str:
    opening = "A git command was refused" if was_refused else "git is about to carry a secret along"
    return f"{opening}: {_listed(findings)} If it belongs there, run `edgeguard dismiss ID`."


def requested(found: Obligation) -> str:
    resource = shortened(found.resource, _LONGEST_ACTION)
    return f"As you asked, the agent had edgeguard allow something [{short_id(found)}]: {resource}."


def hidden(findings: Sequence[Obligation], settings: Path | None) -> str:
    count = counted(len(findings), "finding")
    ids = ", ".join(map(short_id, findings[:_MOST_NAMED]))
    return (
        f"{settings} hides {count} [{ids}]. See `edgeguard explain ID`, or accept it with `edgeguard trust`."
    )


def wording_withheld(settings: Path | None) -> str:
    return f"The wording and fixes in {settings} reach the agent only after you run `edgeguard trust`."


def _listed(findings: Sequence[Obligation]) -> str:
    named = [
        f"[{short_id(one)}] {shortened(one.required_safety_action, _LONGEST_ACTION)}"
        for one in findings[:_MOST_NAMED]
    ]
    rest = len(findings) - len(named)
    return " ".join([*named, f"And {rest} more."] if rest else named)
