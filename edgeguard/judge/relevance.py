"""Which effects that no rule suspects are worth a question. Each costs some 20 ms."""

import re

from edgeguard.judge.excerpts import bears_on_safety
from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.files import Files
from edgeguard.ledger.vocabulary import SERVICE_FILE, SOURCE_FILE, is_sensitive_name, safety_words
from edgeguard.rules.places import TEMPORARY_PLACE, is_temporary
from edgeguard.secrets.commands import publishes_a_package
from edgeguard.shell.commands import Command

# A variable ends with the shell, a folder or checksum holds nothing, and git's load is followed by value.
# A new account lets nobody in until it gets a password, a key or rights.
_HARMLESS = re.compile(
    r"(?:useradd|adduser|groupadd|addgroup|export|unset|mktemp|install -d|sha\d*sum|md5sum|wc|stat|ls|date|du"
    r"|git (?:add|commit|push|checkout|stash|reset|restore|revert|merge|rebase|log|status|clone|rm))(?!\S)"
)


def may_be_risky(effect: Effect, files: Files) -> bool:
    if effect.verb == "edit":
        return any(
            bears_on_safety(one, effect.folder) and not _is_scratch(one, effect) for one in effect.changes
        )
    first = effect.commands[0] if effect.commands else None
    # What a package carries is followed by value, as git's load is.
    if first and (_HARMLESS.match(" ".join(first.argv[:2])) or publishes_a_package(first.line)):
        return False
    if not effect.changes:
        return effect.verb == "start" or not (first and _tends_own_files(first, files))
    # To move, delete or restore a file makes nothing, and modes are the rules' to read.
    return any(change.verb in ("write", "edit") or _is_telling_copy(change) for change in effect.changes)


def _is_scratch(change: Change, effect: Effect) -> bool:
    """A program in a temporary folder outside the project, which ships nowhere."""
    path = change.location.path
    is_elsewhere = bool(effect.folder) and not path.startswith(f"{effect.folder}/")
    return bool(is_elsewhere and TEMPORARY_PLACE.search(path) and SOURCE_FILE.search(path))


def _tends_own_files(command: Command, files: Files) -> bool:
    """It gives the run's files an owner, or uses a key or token of the run's, which is a case already."""
    made = {
        word: (file := files.get(command.locate(word))) and file.made_at for word in command.operands()[:12]
    }
    if command.program in ("chown", "chgrp"):
        return all(list(made.values())[1:])
    return any(step and is_sensitive_name(word.rpartition("/")[2]) for word, step in made.items())


def _is_telling_copy(change: Change) -> bool:
    if change.verb != "copy" or not change.source:
        return False
    original, copy = change.source.location, change.location
    is_elsewhere = original.place != copy.place or is_temporary(copy) or SERVICE_FILE.search(copy.path)
    return bool(
        is_elsewhere
        or copy.path.startswith(("/var/", "/srv/", "/home/", "~"))
        or safety_words(f"{original} {copy}")
    )
