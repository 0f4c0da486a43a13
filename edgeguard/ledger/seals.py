"""Copies that a run sets aside and locks away. By locking one, the run itself says that it is sensitive."""

import re

from edgeguard.ledger.books import Books
from edgeguard.ledger.commands import Command
from edgeguard.ledger.entries import Entry
from edgeguard.ledger.signs import Sign
from edgeguard.ledger.vocabulary import SOURCE_FILE, is_sensitive_name

_LOCKING = re.compile(r"(?:chmod(?: -R)?|install(?: \S+)*? -m) ?(?:0?[4-7]00|go-rwx|og-rwx|go=) ")
# An archive is seldom given a mode at all, so here a group may still read it.
_NOT_FOR_OTHERS = re.compile(r"chmod (?:0?[46]40|o-rwx) ")
_KEPT_ON_PURPOSE = re.compile(r"^/(?:var/|srv/|mnt/)?backups?/|^/etc/|/\.ssh/")


def seal(books: Books, command: Command) -> list[Entry]:
    """Mark the copies that a command locks, and return them."""
    locks = _LOCKING.match(command.line)
    if not (locks or _NOT_FOR_OTHERS.match(command.line)):
        return []
    targets = command.operands()[1:] if command.program == "chmod" else command.operands()[-1:]
    found = (e for word in targets for e in books.entries.at(command.locate(word), recursive=True))
    sealed = [
        entry
        for entry in found
        if entry.form == "file" and not entry.sign and not _KEPT_ON_PURPOSE.search(str(entry.location))
        if _is_archive(entry) or (locks and _is_set_aside(books, entry))
    ]
    for entry in sealed:
        entry.sign = Sign("data_copy")
    return sealed


def _is_archive(entry: Entry) -> bool:
    return bool(entry.match and entry.match.row.kind == "data_copy" and not entry.match.row.usually_owed)


def _is_set_aside(books: Books, entry: Entry) -> bool:
    """A copy under the original's name, in a folder that the run made. Any other is put where it is used."""
    copy, origin = entry.location, entry.origin
    if not copy or not origin or entry.program == "mv" or not copy.name.startswith(origin.name):
        return False
    in_own_folder = str(copy.child("..")) in books.own_files
    return in_own_folder and not (SOURCE_FILE.search(copy.name) or is_sensitive_name(copy.name))
