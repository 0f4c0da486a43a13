"""Every rule, by its stable id. The TOML files are cut into tables, so that a hook parses only a few."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from edgeguard.findings import Severity

_FOLDER = Path(__file__).parent
_HEADER = re.compile(r"^(?=\[+[a-z]+\]+$)", re.MULTILINE)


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


class Section(NamedTuple):
    file: str
    name: str
    body: str

    def fields(self) -> dict[str, Any]:
        return _parsed(self.body)


@cache
def sections(*names: str) -> list[Section]:
    return [section for section in _all_sections() if section.name in names]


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


@cache
def _all_sections() -> list[Section]:
    found = []
    for file in [*sorted(_FOLDER.glob("*.toml")), *sorted(_FOLDER.glob("commands/*.toml"))]:
        for text in _HEADER.split(file.read_text("utf-8"))[1:]:
            head, body = text.split("\n", 1)
            found.append(Section(file.stem, head.strip("[]"), body))
    return found


@cache
def _parsed(body: str) -> dict[str, Any]:
    return msgspec.toml.decode(body, type=dict[str, Any])
