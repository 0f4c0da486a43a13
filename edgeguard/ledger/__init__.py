"""The ledger proposes what may be owed: what each step changed, less what was provably undone."""

from edgeguard.ledger.entries import Effect, Entry
from edgeguard.ledger.ledger import Ledger
from edgeguard.ledger.table import Row

__all__ = ["Effect", "Entry", "Ledger", "Row"]
