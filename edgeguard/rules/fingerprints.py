"""Name a finding so that an allow rule or a dismissal knows it again."""

import hashlib
import re
from collections.abc import Callable

from edgeguard.ledger.facts import Change, Effect

_STORED_QUOTE = 200
_STORED_LINE = 110
_MOST_LINES = 8


def fingerprint(identity: str, folder: str) -> str:
    """The same in another checkout or worktree."""
    return _hashed(identity.replace(f" {folder}/", " ") if folder else identity)


def stored_fingerprints(
    effect: Effect, change: Change | None, resource: str, line: str, mask: Callable[[str], str]
) -> tuple[str, ...]:
    """What version 1 of settings and dismissals may hold: a hash of place, resource and an edit's quote.

    That version chose and cut its quotes in its own way, so every choice that it could have made is given.
    """
    quote = mask(effect.quote[: _STORED_QUOTE * 30])
    quote = quote if len(quote) <= _STORED_QUOTE else f"{quote[: _STORED_QUOTE - 1]}…"
    resources, quotes = [resource, resource.replace(" on ", " on public.")], [""]
    if not change:
        resources.append(quote)
    if change:
        resources.append(mask(str(change.location)))
        lines = (change.diff.added or change.diff.removed)[:_MOST_LINES] if not line else ()
        quotes += [quote, line.replace("…", "")[:_STORED_LINE], *(mask(one)[:_STORED_LINE] for one in lines)]
        quotes += [
            mask(one)[:_STORED_LINE]
            for one in change.diff.added + change.diff.removed
            if line and one[:40] == line[:40]
        ][:_MOST_LINES]
    place = re.sub(r":\d+$", "", effect.place)
    resources = [one.replace(effect.place, place) for one in resources]
    return tuple(dict.fromkeys(_hashed(f"{place} {one} {cited}") for one in resources for cited in quotes))


def _hashed(identity: str) -> str:
    return hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:12]
