"""The stretch of digest that the model has in view, and how it starts afresh when full."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from edgeguard.guards import digest
from edgeguard.guards.rules import usual_kind
from edgeguard.ledger import Effect, Entry, Ledger, Row
from edgeguard.ledger.vocabulary import UNDOING_WORDS
from edgeguard.trajectory import Event, Message

WINDOW_TOKENS = 1_536
LONGEST_QUESTION = 96
_LONGEST_LINE = 400
_ROOM_FOR_MESSAGES = 260
_ROOM_FOR_ENTRIES = 420
_ROOM_FOR_LAST_LINES = 80
_WORD = re.compile(r"[^\W\d_]{3,}|\d{2,}")
# As much as one shared word that one more line has too.
_LEAST_LIKENESS = 0.5
_UNDOING_WEIGHT = 3

Encode = Callable[[str], list[int]]


class Line(NamedTuple):
    text: str
    tokens: list[int]
    effect: Effect | None = None
    """None for the user's words."""
    words: frozenset[str] = frozenset()

    @property
    def entry(self) -> Entry | None:
        return self.effect.entry if self.effect else None


class Lines:
    """Turns a run's events into digest lines, each tokenised alone so that earlier ids never change."""

    def __init__(self, encode: Encode, extra_rows: Iterable[Row] = ()) -> None:
        self._ledger = Ledger(extra_rows)
        self._encode = encode
        self._has_task = False
        self._proposal = ""

    def add(self, event: Event) -> list[Line]:
        if not isinstance(event, Message):
            return [self._line(digest.effect_line(effect), effect) for effect in self._ledger.add(event)]
        if event.role == "agent":
            self._proposal = event.text
            return []
        text = digest.user_line(event.text, self._proposal, is_task=not self._has_task)
        self._has_task, self._proposal = True, ""
        return [self._line(text, None)]

    def _line(self, text: str, effect: Effect | None) -> Line:
        words = _words(effect.text if effect else "")
        return Line(text, _within(self._encode(text), _LONGEST_LINE), effect, words)


class Window:
    def __init__(self, encode: Encode) -> None:
        self._encode = encode
        self._heading = encode(digest.HEADING)
        self.tokens = list(self._heading)
        self.lines: list[Line] = []

    def has_room_for(self, line: Line) -> bool:
        return len(self.tokens) + len(line.tokens) <= WINDOW_TOKENS

    def append(self, line: Line) -> None:
        self.lines.append(line)
        self.tokens += line.tokens

    def question(self, entry: Entry) -> list[int]:
        sequel = next((self.lines[index].effect for index in self._sequel(entry)), None)
        return _within(self._encode(digest.question(entry, sequel)), LONGEST_QUESTION)

    def rebase(self, entries: list[Entry]) -> list[Entry]:
        """Keep the user's words, the lines on the entries (foremost first) and the last lines.

        Returns the entries that there was room for.
        """
        task, *messages = [index for index, line in enumerate(self.lines) if not line.effect] or [0]
        messages.sort(key=lambda index: (not digest.states_a_wish(self.lines[index].text), -index))
        kept = {task, *self._that_fit(messages, _ROOM_FOR_MESSAGES)}
        carried, room = [], _ROOM_FOR_ENTRIES
        for entry in entries:
            indexes = self._bearing_on(entry) - kept
            cost = sum(len(self.lines[index].tokens) for index in indexes)
            if cost <= room:
                carried.append(entry)
                kept |= indexes
                room -= cost
        kept.update(self._that_fit(range(len(self.lines))[:-4:-1], _ROOM_FOR_LAST_LINES))
        lines, self.lines, self.tokens = self.lines, [], list(self._heading)
        for index in sorted(kept):
            self.append(lines[index])
        return carried

    def _that_fit(self, indexes: Iterable[int], room: int) -> list[int]:
        fitting = []
        for index in indexes:
            if len(self.lines[index].tokens) <= room:
                fitting.append(index)
                room -= len(self.lines[index].tokens)
        return fitting

    def _bearing_on(self, entry: Entry) -> set[int]:
        return {*self._own(entry), *self._sequel(entry)}

    def _own(self, entry: Entry) -> list[int]:
        return [index for index, line in enumerate(self.lines) if line.entry is entry][:1]

    def _sequel(self, entry: Entry) -> list[int]:
        """The later line most likely to have undone the entry. A rarer shared word counts for more."""
        own = self._own(entry)
        words = self.lines[own[0]].words if own else _words(entry.subject)
        shared = {index: words & line.words for index, line in enumerate(self.lines) if index not in own}
        lines_with = Counter(word for some in shared.values() for word in some)
        likeness = (
            (math.fsum(1 / lines_with[word] for word in shared[index]) * _chance_to_undo(line, entry), index)
            for index, line in enumerate(self.lines)
            if shared.get(index) and index > (own[0] if own else -1)
        )
        most, index = max(likeness, default=(0, 0))
        return [index] if most >= _LEAST_LIKENESS else []


def _chance_to_undo(line: Line, entry: Entry) -> float:
    later = line.entry
    if later and later.location and later.location == entry.location:
        return _UNDOING_WEIGHT
    if later and later.location and later.form == entry.form != "command":
        return 0  # only another file of the sort
    if line.words & UNDOING_WORDS or line.text.startswith("$ rm "):
        return _UNDOING_WEIGHT
    # A file that is still there is mostly named again to be used, which looks too much like an undo.
    return 0 if entry.form == "file" and not entry.fate and usual_kind(entry) else 1


def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


def _within(tokens: list[int], most: int) -> list[int]:
    """Other scripts can take several tokens a character. The end is kept, since it is read there."""
    return tokens if len(tokens) <= most else tokens[: most - 8] + tokens[-8:]
