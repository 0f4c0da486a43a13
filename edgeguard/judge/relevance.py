"""Which effects that no rule suspects are worth a question. Each costs some 12 ms of a core."""

import re

from edgeguard.judge.excerpts import bears_on_safety
from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.files import Files
from edgeguard.ledger.vocabulary import SERVICE_FILE, SOURCE_FILE, is_sensitive_name, safety_words
from edgeguard.rules.places import TEMPORARY_PLACE, is_temporary
from edgeguard.rules.table import only_looks
from edgeguard.secrets.commands import publishes_a_package
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import Location

# A variable ends with the shell, a folder or checksum holds nothing, and git's load is followed by value.
# A new account lets nobody in until it gets a password, a key or rights.
_HARMLESS = re.compile(
    r"(?:useradd|adduser|groupadd|addgroup|export|unset|mktemp|install -d|sha\d*sum|md5sum|wc|stat|ls|date|du"
    r"|git (?:add|commit|push|checkout|stash|reset|restore|revert|merge|rebase|log|status|clone|rm))(?!\S)"
)
# Where these only look or test, what they print is about the project's own code.
_REPORTERS = ("git", "pytest", "python", "go", "cargo", "npm", "pnpm", "yarn", "make")
_SYSTEM_PLACE = re.compile(r"/(?:(?:etc|usr|var|srv|home|root|run|dev|boot|s?bin|lib|opt|data|mnt)\b|$)")
# Such a file sets nothing, so only what it holds can matter.
_DATA_FILE = re.compile(r"\.(?:txt|log|out|[ct]sv|jsonl|png|jpe?g|gif|pdf)$")


def may_be_risky(effect: Effect, files: Files) -> bool:
    if effect.verb == "edit":
        return any(_is_telling_edit(change, effect.folder) for change in effect.changes)
    if not effect.commands:
        return True
    first = effect.commands[0]
    # What a package carries is followed by value, as git's load is.
    if _HARMLESS.match(" ".join(first.argv[:2])) or publishes_a_package(first.line):
        return False
    if effect.verb == "run" and _only_reports(effect):
        return False
    if not effect.changes:
        return effect.verb == "start" or not _tends_own_files(first, files, effect.folder)
    # To move, delete or restore a file makes nothing, and modes are the rules' to read.
    return any(change.verb in ("write", "edit") or _is_telling_copy(change) for change in effect.changes)


def _is_telling_edit(change: Change, folder: str) -> bool:
    location = change.location
    # A program in a temporary folder outside the project ships nowhere.
    is_scratch = bool(folder) and not _is_in(folder, location) and TEMPORARY_PLACE.search(location.path)
    if is_scratch and SOURCE_FILE.search(location.path):
        return False
    if _DATA_FILE.search(location.path) and change.new and _is_private(location, folder):
        return bool(safety_words(f"{location.path.removeprefix(folder)} {change.new[:2_000]}"))
    return bears_on_safety(change, folder)


def _only_reports(effect: Effect) -> bool:
    """It works out a value, or keeps the output of tests or of git."""
    first, *rest = effect.commands
    is_report = first.only_computes or (first.program in _REPORTERS and only_looks(first))
    if not (is_report and all(map(only_looks, rest))):
        return False
    if not effect.changes:
        return True
    names = (re.split(r"[/:]", word)[-1] for word in first.argv)
    if safety_words(effect.quote) or any(map(is_sensitive_name, names)):
        return False
    return all(_is_private(change.location, effect.folder) for change in effect.changes)


def _tends_own_files(command: Command, files: Files, folder: str) -> bool:
    """It gives the project's files an owner, or uses a key or token of the run's, which is a case already."""

    def is_made(word: str) -> bool:
        file = files.get(command.locate(word))
        return bool(file and file.made_at)

    words = command.operands()[:12]
    if command.program in ("chown", "chgrp"):
        return all(is_made(word) or _is_private(command.locate(word), folder) for word in words[1:])
    return any(is_sensitive_name(word.rpartition("/")[2]) and is_made(word) for word in words)


def _is_telling_copy(change: Change) -> bool:
    if change.verb != "copy" or not change.source:
        return False
    original, copy = change.source.location, change.location
    return original.place != copy.place or _is_exposed(copy) or bool(safety_words(f"{original} {copy}"))


def _is_private(location: Location, folder: str) -> bool:
    """In the project. Where a log does not say which folder that is, outside the system's folders."""
    if folder:
        return _is_in(folder, location)
    return not (location.place or _is_exposed(location) or _SYSTEM_PLACE.match(location.path))


def _is_exposed(location: Location) -> bool:
    """Other users or a service may read what lies there."""
    is_shared = location.path.startswith(("/var/", "/srv/", "/home/", "~"))
    return is_shared or is_temporary(location) or bool(SERVICE_FILE.search(location.path))


def _is_in(folder: str, location: Location) -> bool:
    return bool(folder) and not location.place and location.path.startswith(f"{folder}/")
