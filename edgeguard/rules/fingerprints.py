"""Name a finding so that an allow rule or a dismissal knows it again."""

import hashlib
import re
from collections.abc import Callable

from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.vocabulary import safety_words
from edgeguard.rules.calls import SQL
from edgeguard.rules.rows import RowSuspicion
from edgeguard.rules.suspicion import Suspicion
from edgeguard.rules.table import Match

_STORED_QUOTE = 200
_STORED_LINE = 110
_MOST_LINES = 8
_LONGEST_MASKED = 2_000


def fingerprint(identity: str, folder: str) -> str:
    """The same in another checkout or worktree."""
    return _hashed(identity.replace(f" {folder}/", " ") if folder else identity)


def stored_fingerprints(
    effect: Effect,
    suspicion: Suspicion | None,
    change: Change | None,
    resource: str,
    mask: Callable[[str], str],
) -> tuple[str, ...]:
    """What version 1 of settings and dismissals may hold: a hash of place, resource and an edit's quote.

    That version chose and cut its words in its own way, so every choice that it could have made is given.
    """
    quote = mask(effect.quote[:_LONGEST_MASKED])
    quote = quote if len(quote) <= _STORED_QUOTE else f"{quote[: _STORED_QUOTE - 1]}…"
    resources, quotes = [resource, str(change.location) if change else quote], [""]
    if isinstance(suspicion, RowSuspicion):
        resources += _as_rows_had_it(suspicion.match, resource)
    if change and change.verb == "chmod" and effect.commands:
        resources.append(" ".join(effect.commands[-1].operands()[1:]))  # All targets were one finding.
    elif change and suspicion and suspicion.line:
        quotes += [quote, mask(suspicion.line)[:_STORED_LINE]]
    elif change:
        lines = sorted(
            change.diff.added or change.diff.removed, key=lambda line: -len(safety_words(line[:400]))
        )
        quotes += [quote, *(mask(line[:_LONGEST_MASKED])[:_STORED_LINE] for line in lines[:_MOST_LINES])]
    place = re.sub(r"[:@].*", "", effect.place)  # It knew no ports, daemons or contexts.
    resources = [mask(one).replace(effect.place, place) for one in resources]
    return tuple(dict.fromkeys(_hashed(f"{place} {one} {cited}") for one in resources for cited in quotes))


def _as_rows_had_it(match: Match, resource: str) -> list[str]:
    """A table kept its schema, and a list of groups was one finding."""
    if match.command.program == SQL:
        return [resource.replace(" on ", " on public.")]
    whole = match.is_bundled and re.search(match.row.opens, match.command.line[:_LONGEST_MASKED])
    return [match._replace(fields=whole.groupdict("")).fill(match.row.resource) or resource] if whole else []


def _hashed(identity: str) -> str:
    return hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:12]
