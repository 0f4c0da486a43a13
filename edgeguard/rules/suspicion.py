"""What a rule suspects, and whether the facts have since settled it."""

from dataclasses import dataclass

from edgeguard.ledger.facts import Change, Effect
from edgeguard.rules.catalogue import Rule


@dataclass(eq=False)
class Suspicion:
    rule: Rule
    effect: Effect
    change: Change | None = None
    line: str = ""
    """The offending line of an edit."""
    is_only_a_file: bool = False
    """Deleting the file settles it."""
    undone_at: int = 0
    """The step of a command or edit that surely undid it."""

    @property
    def closed_at(self) -> int:
        """The step that settled it, or 0. It follows the ledger, so a file that turns up again reopens it."""
        return self.undone_at or (undone_at(self.change) if self.is_only_a_file and self.change else 0)

    @property
    def is_open(self) -> bool:
        return not self.closed_at


def undone_at(change: Change) -> int:
    return change.file.gone_at or change.reverted_at or change.replaced_at
