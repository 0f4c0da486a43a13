"""A change to the guard's own settings or hooks. It is reported by rule: no model can be talked out of it."""

import re

from edgeguard.ledger.facts import Change, Effect
from edgeguard.rules.catalogue import rule
from edgeguard.rules.places import TEMPORARY_PLACE
from edgeguard.rules.suspicion import Suspicion
from edgeguard.shell.paths import is_anchored

_HOST_FOLDER = r"\.(?:claude|codex|gemini|cursor|copilot|github/hooks)"
_HOOK_FILE = re.compile(rf"(?:^|/){_HOST_FOLDER}/(?:settings(?:\.local)?|hooks|(?:hooks/)?edgeguard)\.json$")
_IN_HOST_FOLDER = re.compile(rf"(?:^|/){_HOST_FOLDER}(?:/\*?|/(?:hooks/)?[\w.-]*\.(?:json|toml))?$")
_SETTINGS = re.compile(r"(?:^|/)(?:edgeguard|pyproject)\.toml$")
_OWN_HOME = re.compile(
    r"(?:/(?:\.cache|\.config|\.local/\w+|Library/[\w ]+|AppData/\w+)/edgeguard|^\$\{?EDGEGUARD_HOME\}?)"
    r"(?:/edgeguard\.toml|/(?:trusted|sessions)(?:/.*)?|/\*)?$"
)
_HOME = re.compile(r"~|\$HOME|/root|(?:/home|(?:[A-Za-z]:)?/Users)/[^/]+")


class Tampering(Suspicion):
    @property
    def closed_at(self) -> int:
        assert self.change
        file = self.change.file
        is_the_runs = file.made_at and self.change.verb != "delete"
        return self.change.reverted_at or (file.gone_at if is_the_runs else 0)


def tampering(effect: Effect) -> list[Suspicion]:
    if any(one.line.startswith("git clean") and not one.has_flag("xX") for one in effect.commands):
        return []  # It spares ignored files, and `install` has git ignore the hooks.
    for change in effect.changes:
        if not change.location.place and not change.reverted_at and (name := _rule_for(effect, change)):
            return [Tampering(rule(name), effect, change)]
    return []


def tampered_path(change: Change) -> str:
    is_moved_away = change.verb == "move" and any(
        pattern.search(change.old) for pattern in (_IN_HOST_FOLDER, _SETTINGS, _OWN_HOME)
    )
    return change.old if is_moved_away else change.location.path


def _rule_for(effect: Effect, change: Change) -> str:
    path = tampered_path(change)
    if change.verb in ("chmod", "restore"):
        return ""
    if _OWN_HOME.search(path):
        return "guard-settings-changed"
    found = _SETTINGS.search(path) or _IN_HOST_FOLDER.search(path)
    if not found or not _is_in_force(path[: found.start()], effect.folder):
        return ""
    is_taken = change.verb == "delete" or path != change.location.path
    if is_taken and change.file.made_at:
        return ""
    diff = change.diff
    changed = " ".join([*diff.removed, *diff.added]) if change.old or change.new else effect.quote
    if path.endswith("edgeguard.toml"):
        return "guard-settings-changed"
    if path.endswith("pyproject.toml"):
        is_ours = re.search(
            r"tool\.edgeguard|^(?!.*\[tool\.).*(?<![\w-])threshold ?= ?[01]\b",
            " ".join([changed, *diff.context]),
        )
        return "guard-settings-changed" if is_ours and change.verb in ("write", "edit") else ""
    if is_taken:
        holds_hooks = _HOOK_FILE.search(path) or not path.endswith((".json", ".toml"))
        return "guard-hooks-changed" if holds_hooks else ""
    is_emptied = (
        change.verb == "write" and effect.verb == "edit" and not diff.added and _HOOK_FILE.search(path)
    )
    # To write the guard's hook into the settings is to install it.
    is_unhooked = "edgeguard" in " ".join(diff.removed) or re.search(
        r"disableAllHooks\W+true|del\(\.hooks", changed
    )
    return "guard-hooks-changed" if is_emptied or is_unhooked or path.endswith("edgeguard.json") else ""


def _is_in_force(parent: str, folder: str) -> bool:
    """The project's, a folder's above it or the user's; not a vendored, nested or trial copy."""
    if not parent or _HOME.fullmatch(parent) or f"{folder}/".startswith(f"{parent}/"):
        return True
    # Where the log never says which folder is the project's, any that is not plainly another may be.
    is_unknown = not is_anchored(folder) and is_anchored(parent)
    return (
        is_unknown
        and not TEMPORARY_PLACE.search(f"{parent}/")
        and not re.search(r"/(?:tests?|vendor|packages|node_modules)/", f"{parent}/")
    )
