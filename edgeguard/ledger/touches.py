"""Look up the later effects that touch the same thing as an earlier one."""

import re
from collections import defaultdict
from collections.abc import Hashable

from edgeguard.ledger.facts import Effect
from edgeguard.ledger.vocabulary import UNDOING_WORDS, names_in

_PER_RESOURCE = 12
_LONGEST = 600
_ANYTHING = "undoes"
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

    def later(self, effect: Effect, most: int) -> list[Effect]:
        """The closest first. A rare resource says more than a common one, and an undoing verb more still."""
        self._index()
        closeness: dict[Effect, float] = defaultdict(float)
        for resource in _resources(effect, with_output=True):
            users = self._by_resource.get(resource, [])
            for user in self._after(effect, users):
                closeness[user] += 1 / len(users) if isinstance(resource, str) else 1
        # What revokes a thing need not name it: `keys revoke --current`.
        for user in self._after(effect, self._by_resource.get((_ANYTHING,), []))[-2:]:
            closeness[user] += 0.05

        def rank(user: Effect) -> tuple[float, int]:
            return round(closeness[user] * (3 if user in self._undoing else 1), 6), self._order[user]

        return sorted(closeness, key=rank, reverse=True)[:most]

    def _after(self, effect: Effect, users: list[Effect]) -> list[Effect]:
        position = self._order.get(effect, -1)
        return [u for u in users[-_PER_RESOURCE:] if self._order[u] > position and u.step >= effect.step]

    def _index(self) -> None:
        """Put off until it is needed: most runs have nothing risky to ask about."""
        for effect in self._effects[len(self._order) :]:
            self._order[effect] = len(self._order)
            resources = _resources(effect, with_output=False)
            words = re.findall("[a-z]+", effect.quote[:_LONGEST].lower())
            if not UNDOING_WORDS.isdisjoint(words):
                self._undoing.add(effect)
                resources |= set() if effect.changes else {(_ANYTHING,)}
            for resource in resources:
                self._by_resource[resource].append(effect)


def _resources(effect: Effect, with_output: bool) -> set[Hashable]:
    found: set[Hashable] = {change.file for change in effect.changes}
    if effect.verb == "edit":
        found |= {change.location.name.lower() for change in effect.changes}
        lines = (
            line for change in effect.changes for line in (*change.diff.removed[:8], *change.diff.added[:8])
        )
        return found | names_in(" ".join(lines)[:_LONGEST])
    found |= names_in(effect.quote[:_LONGEST])
    found |= {command.program for command in effect.commands[:1] if command.program not in _RUN_ANYTHING}
    return found.union(_ID.findall(effect.output[:_LONGEST].lower()) if with_output else ())
