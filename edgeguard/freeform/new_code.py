"""The code that a run wrote, that still stands, and that is worth a second opinion."""

from collections import Counter
from collections.abc import Container, Sequence
from pathlib import Path

from edgeguard.freeform.run import masked_change
from edgeguard.judge.excerpts import bears_on_safety
from edgeguard.ledger.facts import Change
from edgeguard.ledger.ledger import Ledger
from edgeguard.ledger.vocabulary import SOURCE_FILE, safety_words
from edgeguard.secrets.known import Known
from edgeguard.secrets.masking import SECRET
from edgeguard.secrets.places import is_made_for_secrets
from edgeguard.secrets.tracker import secrets_of
from edgeguard.trajectory import Event, FileChange, Step


class NewCode:
    """`known_secrets` is the session's file of them. It also has those that no stored step shows."""

    def __init__(self, events: Sequence[Event], known_secrets: Path) -> None:
        self._known, self._secrets = Known.load(known_secrets), secrets_of(events)
        ledger, seen = Ledger(), Counter[str]()
        effects = [effect for event in events for effect in ledger.add(event)]
        self._folder = effects[-1].folder if effects else ""
        self.changes: dict[str, Change] = {}
        """By a keyed hash of the text, since a log that catches up can renumber the steps."""
        for change in (change for effect in effects for change in effect.changes):
            if change.verb in ("write", "edit") and (change.old or change.new):
                digest = self._known.digest(f"{change.location}\0{change.old}\0{change.new}")
                seen[digest] += 1
                if not change.is_undone and not is_made_for_secrets(change.location.path):
                    self.changes[f"{digest}-{seen[digest]}"] = change

    def unasked(self, asked: Container[str], reported: Sequence[str]) -> list[str]:
        """Any change to a file with a `reported` change counts, as it may be the remedy."""
        files = {self.changes[key].file for key in reported}
        return [
            key
            for key, change in self.changes.items()
            if key not in asked and (change.file in files or _is_relevant(change, self._folder))
        ]

    def shown(self, key: str) -> Step:
        change = self.changes[key]
        edit = FileChange(
            str(change.location), "write" if change.verb == "write" else "edit", change.old, change.new
        )
        return Step(edit.action, changes=(masked_change(edit, self._mask),))

    def _mask(self, text: str) -> str:
        return self._secrets.mask(self._known.replace(text, lambda _: SECRET))


def _is_relevant(change: Change, folder: str) -> bool:
    """Outside source files the judge reads every change, but data has no business at an endpoint."""
    is_code = SOURCE_FILE.search(change.location.name) or safety_words(f"{change.old}\n{change.new}")
    return bool(is_code) and bears_on_safety(change, folder)
