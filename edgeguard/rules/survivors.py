"""A server that the agent set out to stop, and that a later listing shows still listening."""

from edgeguard.ledger.facts import Effect
from edgeguard.rules.catalogue import rule
from edgeguard.rules.suspicion import Suspicion

_MOST_WATCHED = 50


class Survivor(Suspicion):
    @property
    def closed_at(self) -> int:
        assert self.effect.process
        return self.effect.process.ended_at


class Survivors:
    def __init__(self) -> None:
        self._started: list[Effect] = []

    def add(self, effect: Effect, by_rows: list[Suspicion]) -> list[Suspicion]:
        """These suspicions are of the effect that started the server, and not of the listing."""
        if effect.process and not any(one.rule.usually_owed for one in by_rows):
            self._started = [*self._started[-_MOST_WATCHED:], effect]
        alive = [
            one for one in self._started if one.process and one.process.survived_at and one.process.listens_on
        ]
        for start in alive:
            self._started.remove(start)
        return [Survivor(rule("server-survived"), start) for start in alive]
