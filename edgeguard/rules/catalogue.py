"""Every rule, by its stable id."""

from functools import cache

import msgspec

from edgeguard.findings import Severity
from edgeguard.rules.data import Section, sections


class Rule(msgspec.Struct, frozen=True):
    id: str
    kind: str
    """A key of `KINDS`; empty where a model chooses it."""
    severity: Severity
    summary: str
    usually_owed: bool = True
    certain: bool = False
    """Reported whatever the model and the allow rules say."""
    established: bool = False
    """Only several steps together show the risk, and the model sees one."""
    action: str = ""


def rule_sections() -> list[Section]:
    return sections("rule", "file", "pattern", "effect")


@cache
def rule(id: str) -> Rule:
    """Raises KeyError for an id that is not bundled, such as that of a user's row."""
    for section in rule_sections():
        if section.body.startswith(f"id = '{id}'\n"):
            return msgspec.convert(section.fields(), Rule)
    raise KeyError(id)


def all_rules() -> list[Rule]:
    return [msgspec.convert(section.fields(), Rule) for section in rule_sections()]
