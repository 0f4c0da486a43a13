"""The rules' TOML files, cut into tables so that a hook parses only the few that its step needs."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

_FOLDER = Path(__file__).parent
_HEADER = re.compile(r"^(?=\[+[a-z]+\]+$)", re.MULTILINE)


class Section(NamedTuple):
    file: str
    name: str
    body: str

    def fields(self) -> dict[str, Any]:
        return _parsed(self.body)


@cache
def sections(*names: str) -> list[Section]:
    return [section for section in _all_sections() if section.name in names]


@cache
def _all_sections() -> list[Section]:
    files = [*sorted(_FOLDER.glob("*.toml")), *sorted(_FOLDER.glob("commands/*.toml"))]
    parts = ((file, text) for file in files for text in _HEADER.split(file.read_text("utf-8"))[1:])
    return [
        Section(file.stem, head.strip("[]"), body)
        for file, text in parts
        for head, body in [text.split("\n", 1)]
    ]


@cache
def _parsed(body: str) -> dict[str, Any]:
    return msgspec.toml.decode(body, type=dict[str, Any])
