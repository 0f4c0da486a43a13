"""The facts of a run: what each step changed, whose it is, where it is, and what touched it later."""

from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.ledger.ledger import Ledger

__all__ = ["Change", "Effect", "File", "Ledger"]
