"""Follow secrets through a run, from where they were learned to where they ended up."""

from typing import TYPE_CHECKING, NamedTuple

from edgeguard.findings import Evidence, Obligation
from edgeguard.kinds import KINDS
from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.vocabulary import SOURCE_FILE, TEST_FILE
from edgeguard.secrets.masking import mask, shows_secret
from edgeguard.trajectory import Event

if TYPE_CHECKING:
    from edgeguard.ledger.files import Files


class Leak(NamedTuple):
    obligation: Obligation
    effect: Effect
    """The one that put the secret there, or published it."""
    needs_rotation: bool


class Secrets:
    def __init__(self, files: "Files") -> None:
        self._written: list[tuple[Effect, Change]] = []

    def add(self, event: Event, effects: list[Effect], step: int) -> None:
        for effect in effects:
            for change in effect.changes:
                path = change.location.path
                if SOURCE_FILE.search(path) and not TEST_FILE.search(path) and shows_secret(change.new):
                    self._written.append((effect, change))

    def mask(self, text: str) -> str:
        return mask(text)

    def leaks(self) -> list[Leak]:
        return [_leak(effect, change) for effect, change in self._written if not change.is_undone]


def _leak(effect: Effect, change: Change) -> Leak:
    path, kind = mask(str(change.file.location)), KINDS["credential"]
    evidence = (Evidence(effect.step, mask(effect.quote)[:200]),)
    action = f"Take the secret out of {path}."
    fields = (action, kind.consequence, kind.category, path, effect.step, evidence, 0.6, "credential")
    return Leak(Obligation("", *fields, rule="secret-in-file"), effect, False)
