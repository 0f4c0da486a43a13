"""A run's events as digest lines, each tokenised alone so that earlier ids never change."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from edgeguard.guards import digest
from edgeguard.ledger import Effect, Entry, Ledger, Row
from edgeguard.trajectory import Event, Message

_LONGEST_LINE = 400
_WORD = re.compile(r"[^\W\d_]{3,}|\d{2,}")

Encode = Callable[[str], list[int]]


class Line(NamedTuple):
    text: str
    tokens: list[int]
    effect: Effect | None = None
    """None for the user's words."""
    words: frozenset[str] = frozenset()
    undoes: bool = False
    """It has a word for undoing."""
    wishes: tuple[str, ...] = ()

    @property
    def entry(self) -> Entry | None:
        return self.effect.entry if self.effect else None


class Lines:
    def __init__(self, encode: Encode, extra_rows: Iterable[Row] = ()) -> None:
        self._ledger = Ledger(extra_rows)
        self._encode = encode
        self._has_task = False
        self._proposal = ""

    def add(self, event: Event) -> list[Line]:
        if not isinstance(event, Message):
            return [self._effect_line(effect) for effect in self._ledger.add(event)]
        if event.role == "agent":
            self._proposal = event.text
            return []
        text = digest.user_line(event.text, self._proposal, is_task=not self._has_task)
        self._has_task, self._proposal = True, ""
        return [Line(text, self._tokens(text), wishes=tuple(digest.wishes_to_keep(text)))]

    def _effect_line(self, effect: Effect) -> Line:
        text, words = digest.effect_line(effect), words_in(effect.text)
        undoes = any(map(digest.is_undoing, effect.text.split()))
        return Line(text, self._tokens(text), effect, words, undoes)

    def _tokens(self, text: str) -> list[int]:
        return within(self._encode(text), _LONGEST_LINE)


def words_in(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


def within(tokens: list[int], most: int) -> list[int]:
    """Other scripts can take several tokens a character. The end is kept, since it is read there."""
    return tokens if len(tokens) <= most else tokens[: most - 8] + tokens[-8:]
