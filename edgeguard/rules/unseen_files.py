"""Files that only a row knows a command to write. The ledger has no record of them, so they go by path."""

from collections import defaultdict

from edgeguard.ledger.facts import Change, Effect
from edgeguard.rules.suspicion import Suspicion
from edgeguard.shell.paths import Location, below, is_glob


class UnseenFiles:
    def __init__(self) -> None:
        self._by_name: dict[str, dict[Suspicion, Location]] = defaultdict(dict)
        """Under each name in the path, so that the deletion of a folder finds them too."""

    def watch(self, location: Location, suspicion: Suspicion) -> None:
        for name in {"", *location.path.split("/")}:
            self._by_name[name][suspicion] = location

    def follow(self, effect: Effect) -> None:
        for change in effect.changes if effect.succeeded == "yes" and self._by_name else ():
            if change.verb in ("delete", "move"):
                self._follow(change)

    def _follow(self, change: Change) -> None:
        taken = change.location._replace(path=change.old) if change.verb == "move" else change.location
        name = "" if is_glob(taken.name) else taken.name
        for suspicion, location in list(self._by_name.get(name, {}).items()):
            rest = below(taken, location)
            if rest is None or (rest and change.verb == "delete" and not change.recursive):
                continue
            for part in {"", *location.path.split("/")}:
                del self._by_name[part][suspicion]
            if change.verb == "delete":
                suspicion.undone_at = change.step
                continue
            self.watch(moved := change.location.child("/".join(rest)), suspicion)
            if suspicion.change:
                suspicion.change.file.location = moved
