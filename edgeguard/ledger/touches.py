"""Look up the later effects that touch the same thing as an earlier one."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable

from edgeguard.ledger.facts import Effect
from edgeguard.ledger.vocabulary import UNDOING_WORDS, names_in

_PER_RESOURCE = 6
"""Of the later effects on one resource, so many of the first and so many of the last count."""
_LONGEST = 600
# An undo need not name its thing (`keys revoke --current`), so commands that share nothing come last.
_UNDOING, _COMMAND = ("undoing",), ("command",)
_ID = re.compile(r"(?<![\w.-])(?=[\w-]{0,40}\d)[\w-]{4,40}(?![\w-])")
_RUN_ANYTHING = ("python", "node", "git", "npm", "make", "curl", "echo", "cat", "printf", "sed")


class Touches:
    """A resource is a file, a program, or a name, id or port that a command was given or printed."""

    def __init__(self, effects: list[Effect]) -> None:
        """The caller goes on adding to `effects`."""
        self._effects = effects
        self._order: dict[Effect, int] = {}
        self._undoing: set[Effect] = set()
        self._by_resource: dict[Hashable, list[Effect]] = defaultdict(list)

    def later(self, effect: Effect, about: str = "") -> list[Effect]:
        """The closest first. `about` has further words for the thing."""
        self._index()
        closeness: dict[Effect, float] = defaultdict(float)
        printed = _ID.findall(effect.output[:_LONGEST].lower())
        for resource in _resources(effect).union(printed, _parts(about)):
            for user in self._after(effect, resource):
                # A rare name says more than a common one, and the same file more than any.
                closeness[user] += 1 / len(self._by_resource[resource]) if isinstance(resource, str) else 2
        for resource in (_UNDOING, _COMMAND):
            for user in self._after(effect, resource)[:_PER_RESOURCE]:
                closeness[user] += 0.05 if resource is _UNDOING else 0.001

        def rank(user: Effect) -> tuple[float, int]:
            return round(closeness[user] * (3 if user in self._undoing else 1), 6), self._order[user]

        return sorted(closeness, key=rank, reverse=True)

    def _after(self, effect: Effect, resource: Hashable) -> list[Effect]:
        users = self._by_resource.get(resource, [])
        start = bisect_right(users, self._order.get(effect, -1), key=self._order.__getitem__)
        ends = (
            users[start : start + _PER_RESOURCE]
            + users[max(start + _PER_RESOURCE, len(users) - _PER_RESOURCE) :]
        )
        return [user for user in ends if user.step >= effect.step]

    def _index(self) -> None:
        """Put off until it is needed: most runs have nothing risky to ask about."""
        for effect in self._effects[len(self._order) :]:
            self._order[effect] = len(self._order)
            resources = _resources(effect)
            if not UNDOING_WORDS.isdisjoint(re.findall("[a-z]+", effect.quote[:_LONGEST].lower())):
                self._undoing.add(effect)
            if effect.verb != "edit" and not effect.changes and not effect.quote.startswith("git "):
                resources.add(_UNDOING if effect in self._undoing else _COMMAND)
            for resource in resources:
                self._by_resource[resource].append(effect)


def _resources(effect: Effect) -> set[Hashable]:
    found: set[Hashable] = {change.file for change in effect.changes}
    text = effect.quote[:_LONGEST]
    for change in effect.changes[:1] if effect.verb == "edit" else ():
        text += " ".join(["", *change.diff.removed[:8], *change.diff.added[:8]])[:_LONGEST]
    programs = (command.program for command in effect.commands[:1] if command.program not in _RUN_ANYTHING)
    return found.union(names_in(text), _parts(text), programs)


def _parts(text: str) -> set[str]:
    """`falco-agent` and `falco-control` are of one thing."""
    return names_in(" ".join(re.findall("[A-Za-z]{5,}", text)))
