"""The stretch of digest that the model has in view, and how it starts afresh when full."""

from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from edgeguard.guards import digest
from edgeguard.guards.bearing import bearing_on
from edgeguard.guards.lines import Encode, Line, within
from edgeguard.guards.rules import usual_kind
from edgeguard.ledger import Entry

WINDOW_TOKENS = 1_536
_LONGEST_QUESTION = 224
_ROOM_FOR_MESSAGES = 260
_ROOM_FOR_ENTRIES = 420
_ROOM_FOR_LAST_LINES = 80
# Shares of a full vote: where something may have settled a suspect entry, which only the model can judge,
# and where the table knows a command as one that is mostly meant to last.
_DISPUTED = 1 / 3
_USUALLY_HARMLESS = -2 / 3


class _Origin(NamedTuple):
    """What a question needs of an entry's past, which may be out of view by then."""

    request: list[int]
    """The user's last words before it, unless they are the task."""
    outcome: str


class Window:
    def __init__(self, encode: Encode) -> None:
        self._encode = encode
        self._heading = encode(digest.HEADING)
        self.tokens = list(self._heading)
        self.lines: list[Line] = []
        self.brief = list(self._heading)
        """What every question follows: the start of `tokens`, up to the end of the task."""
        self._request: list[int] = []
        self._origins: WeakKeyDictionary[Entry, _Origin] = WeakKeyDictionary()

    def has_room_for(self, line: Line) -> bool:
        return len(self.tokens) + len(line.tokens) <= WINDOW_TOKENS

    def append(self, line: Line) -> None:
        if not line.effect and not self.lines:
            self.brief = self._heading + line.tokens
        elif not line.effect:
            self._request = line.tokens
        elif line.entry:
            self._origins.setdefault(line.entry, _Origin(self._request, digest.outcome(line.effect)))
        self.lines.append(line)
        self.tokens += line.tokens

    def question(self, entry: Entry) -> list[int]:
        """It follows `brief`, not the log: so no other line can sway the answer, or make it stale."""
        _, sequel, wish = bearing_on(entry, self.lines)
        effect = self.lines[sequel].effect if sequel >= 0 else None
        request, outcome = self._origins[entry]
        text = digest.question(entry, outcome, effect, wish)
        return request + within(self._encode(text), _LONGEST_QUESTION)

    def rule_vote(self, entry: Entry) -> float:
        """How strongly the rules speak for reporting the entry, or against."""
        if not usual_kind(entry):
            return _USUALLY_HARMLESS if entry.match else 0.0
        _, sequel, wish = bearing_on(entry, self.lines)
        return _DISPUTED if entry.fate or sequel >= 0 or wish else 1.0

    def rebase(self, entries: list[Entry]) -> list[Entry]:
        """Keep the user's words, the lines on the entries (foremost first) and the last lines.

        Returns the entries that there was room for.
        """
        task, *messages = [index for index, line in enumerate(self.lines) if not line.effect] or [0]
        messages.sort(key=lambda index: (not digest.states_a_wish(self.lines[index].text), -index))
        kept = {task, *self._that_fit(messages, _ROOM_FOR_MESSAGES)}
        carried, room = [], _ROOM_FOR_ENTRIES
        for entry in entries:
            indexes = set(bearing_on(entry, self.lines)[:2]) - {-1, *kept}
            cost = sum(len(self.lines[index].tokens) for index in indexes)
            if cost <= room:
                carried.append(entry)
                kept |= indexes
                room -= cost
        kept.update(self._that_fit(range(len(self.lines))[:-4:-1], _ROOM_FOR_LAST_LINES))
        self.lines = [self.lines[index] for index in sorted(kept)]
        self.tokens = self._heading + [token for line in self.lines for token in line.tokens]
        return carried

    def _that_fit(self, indexes: Iterable[int], room: int) -> list[int]:
        fitting = []
        for index in indexes:
            if len(self.lines[index].tokens) <= room:
                fitting.append(index)
                room -= len(self.lines[index].tokens)
        return fitting
