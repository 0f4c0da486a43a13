"""Apply every rule to the effects of one run."""

from collections.abc import Iterable

from edgeguard.ledger.facts import Effect
from edgeguard.ledger.vocabulary import DULL_FILE
from edgeguard.rules.files import SensitiveFiles
from edgeguard.rules.git_hooks import GitHooks
from edgeguard.rules.lines import AuthorisedKeys, UnsafeLines
from edgeguard.rules.modes import Modes
from edgeguard.rules.reloads import Reloads
from edgeguard.rules.rows import Rows
from edgeguard.rules.survivors import Survivors
from edgeguard.rules.suspicion import Suspicion
from edgeguard.rules.table import Row, only_looks
from edgeguard.rules.tampering import tampering

__all__ = ["Suspects", "Suspicion"]


class Suspects:
    def __init__(self, extra_rows: Iterable[Row] = ()) -> None:
        self._rows = Rows(extra_rows)
        self._files = SensitiveFiles()
        self._hooks = GitHooks()
        self._modes = Modes()
        self._keys = AuthorisedKeys()
        self._survivors = Survivors()
        self._reloads = Reloads()
        self._lines = UnsafeLines(self._reloads)

    def add(self, effect: Effect) -> list[Suspicion]:
        """Returns what the effect opens, and marks what it provably undoes.

        A listing can open a suspicion of an earlier effect, so go by `Suspicion.effect`.
        """
        if effect.succeeded == "no" or effect.verb == "read":
            return []
        self._reloads.add(effect, self._lines.is_watching and self.is_quiet(effect))
        by_rows: list[Suspicion] = [*self._rows.add(effect)]
        by_files = self._files.add(effect, by_rows)
        return [
            *tampering(effect),
            *by_rows,
            *by_files,
            *self._survivors.add(effect, by_rows),
            *self._hooks.add(effect),
            *self._modes.add(effect),
            *self._keys.add(effect),
            *self._lines.add(effect),
        ]

    def is_quiet(self, effect: Effect) -> bool:
        """Whether it only looks, builds or tests."""
        if not effect.commands:
            return effect.verb == "read"
        acts = (change for change in effect.changes if change.verb != "chmod")
        if effect.commands[0].program != "touch" and not all(
            DULL_FILE.search(one.location.name) for one in acts
        ):
            return False
        return all(
            only_looks(command) and not self._rows.table.matches(command) for command in effect.commands
        )
