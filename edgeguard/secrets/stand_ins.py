"""The word that takes a secret's place in a stored step.

It is a plain word, since in a shell `<secret>` would be two redirections. It holds a keyed hash of the
value, so that the same value has the same stand-in in every step.
"""

import re
from typing import Literal, NamedTuple

PREFIX = "egsecret"
STAND_IN = re.compile(rf"{PREFIX}([sptmdh])([\da-f]{{4}})([\da-f]{{3}})([\da-f]{{3}})([\da-f]{{16}})")
OLD_RANDOM_WORD = "X0x0X0x0X0x0"
OLD_TOKEN = f"ghp_{OLD_RANDOM_WORD}"
"""Records of format 1 have these two for every secret, the second where it surely was one."""

Kind = Literal["s", "p", "t", "m", "d", "h"]
SURE: Kind = "s"
"""The run shows where it came from."""
PLAIN: Kind = "p"
"""The same, but it could be something else too, so it counts only in a credential's position."""
SHAPED: Kind = "t"
"""Only its shape says that it is a secret."""
MASKED: Kind = "m"
DUMMY: Kind = "d"
HEX: Kind = "h"


class Anchor(NamedTuple):
    """How to find a value in a text without knowing it: by a short hash of how its longest word ends."""

    tag: int = 0
    end: int = 0
    """Where that word ends within the value."""
    length: int = 0


def stand_in(kind: str, digest: str, anchor: Anchor | None = None) -> str:
    tag, end, length = anchor or Anchor()
    return f"{PREFIX}{kind}{tag:04x}{end:03x}{length:03x}{digest}"


def parts_of(found: re.Match[str]) -> tuple[str, str, Anchor]:
    return found[1], found[5], Anchor(*(int(number, 16) for number in found.group(2, 3, 4)))
