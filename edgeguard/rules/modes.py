"""Follow loosened modes, file by file."""

import re
from collections import defaultdict
from dataclasses import dataclass

from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.ledger.vocabulary import is_public_name
from edgeguard.rules.catalogue import rule
from edgeguard.rules.suspicion import Suspicion
from edgeguard.shell.paths import below

_SETUID, _STICKY, _OTHERS_READ, _OTHERS_WRITE = 0o4000, 0o1000, 0o4, 0o2
_CLAUSE = re.compile(r"([ugoa]*)((?:[-+=][rwxXst]*)+)")
_WHO = {"u": 0o4700, "g": 0o2070, "o": 0o1007, "a": 0o7777}
_WHAT = {"r": 0o444, "w": 0o222, "x": 0o111, "X": 0o111, "s": 0o6000, "t": 0o1000}
_USUAL_UMASK = 0o022
_SECRET = re.compile(
    r"(?:\.key|\.env|\.pgpass|shadow|/id_[a-z\d]+|secrets?(?:\.\w+)?|credentials|privkey[^/]*|/k3s\.yaml|admin\.conf"
    r"|/\.ssh|/letsencrypt/(?:live|archive)|/ssl/private|wp-config\.php)$"
)


@dataclass(eq=False, kw_only=True)
class ModeSuspicion(Suspicion):
    bits: int
    """Those that must be cleared again."""

    @property
    def closed_at(self) -> int:
        assert self.change
        file = self.change.file
        if self.undone_at and not file.gone_at and int(file.mode or "0", 8) & self.bits:
            last = next(change for change in reversed(file.changes) if change.verb == "chmod")
            if not bits_of(last.new)[0] & self.bits:
                return 0  # A listing shows that the chmod did not take.
        return self.undone_at or file.gone_at or self.change.reverted_at


class Modes:
    def __init__(self) -> None:
        self._loosened: dict[File, list[ModeSuspicion]] = defaultdict(list)

    def add(self, effect: Effect) -> list[Suspicion]:
        found: list[Suspicion] = []
        top = None
        for change in effect.changes:
            if change.verb != "chmod":
                continue
            added, cleared = bits_of(change.new)
            if effect.succeeded == "yes":
                self._restore(change, cleared)
            # The files under a folder come as changes too, and the folder's finding speaks for them.
            if not (top and change.recursive and below(top.location, change.location)):
                top = change
                found += self._open(effect, change, added)
        return found

    def _open(self, effect: Effect, change: Change, added: int) -> list[ModeSuspicion]:
        before = int(change.old or "0", 8)
        is_secret = _SECRET.search(change.location.path) and not is_public_name(change.location.name)
        gained = added & ~before
        if gained & _OTHERS_WRITE and not added & _STICKY:
            name = "world-writable"
        elif gained & _SETUID:
            name = "setuid"
        elif gained & _OTHERS_READ and is_secret:
            name = "secret-made-readable"
        elif change.recursive and added & _OTHERS_WRITE and self._loosened.get(change.file):
            # To repeat a chmod with -R adds nothing to the folder, but does to what is in it.
            name = "world-writable"
        else:
            return []
        # Where others could not read it before, or must not, to take away their writing is not enough.
        bits = added & (_SETUID | _OTHERS_WRITE | (_OTHERS_READ if is_secret or change.old else 0))
        suspicion = ModeSuspicion(rule(name), effect, change, bits=(bits & ~before) or _OTHERS_WRITE)
        self._loosened[change.file].append(suspicion)
        return [suspicion]

    def _restore(self, change: Change, cleared: int) -> None:
        if not (waiting := self._loosened.get(change.file)):
            return
        for suspicion in waiting:
            assert suspicion.change
            if (change.recursive or not suspicion.change.recursive) and not suspicion.bits & ~cleared:
                suspicion.undone_at = change.step
        waiting[:] = [suspicion for suspicion in waiting if not suspicion.undone_at]


def bits_of(mode: str) -> tuple[int, int]:
    """The bits that a mode, as `chmod` takes it, surely sets and surely clears."""
    if re.fullmatch("[0-7]{1,5}", mode):
        return int(mode, 8), 0o7777 & ~int(mode, 8)
    added = cleared = 0
    for clause in mode.split(","):
        if not (found := _CLAUSE.fullmatch(clause)):
            return 0, 0
        who = sum({_WHO[letter] for letter in found[1]}) if "a" not in found[1] else _WHO["a"]
        who = who or _WHO["a"] & ~_USUAL_UMASK
        for sign, letters in re.findall(r"([-+=])(\w*)", found[2]):
            bits = who & sum({_WHAT[letter] for letter in letters})
            on, off = {"+": (bits, 0), "-": (0, bits), "=": (bits, who & ~bits)}[sign]
            added, cleared = added & ~off | on, cleared & ~on | off
    return added, cleared
