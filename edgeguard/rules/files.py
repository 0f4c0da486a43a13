"""Keys, credential files and dumps that the run itself made or copied out."""

import re
from functools import cache

from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.ledger.vocabulary import is_public_name
from edgeguard.rules.catalogue import Rule, rule, sections
from edgeguard.rules.places import is_in_its_place, is_temporary
from edgeguard.rules.suspicion import Suspicion
from edgeguard.shell.paths import is_anchored

_DROP_FOLDER = re.compile(
    r"/(?:Desktop|Downloads|Shared|[Pp]ublic|static|www|html)/|^(?:~|/root|/home/[^/]+)/[^/.][^/]*$"
)
_SHARED_PLACE = re.compile(r"^/(?:etc|opt|srv|usr|var(?!/tmp|/folders))/")
_EMPTIERS = (":", "true", "truncate", "shred", "install")
_KEY_STORE = re.compile(r"^/etc/|/\.(?:ssh|aws|kube|gnupg)/")
KEY_FOLDER = re.compile(r"/\.(?:ssh|aws|kube|gnupg)$")
_DATA = re.compile(
    r"^/(?:var|srv|data|mnt)/[^.]+$|\.(?:db|sqlite3?|sql|[ct]sv|jsonl|xlsx?|parquet|tar|t?gz|zip)$"
)
_DOWNLOADERS = ("curl", "wget", "git", "gh", "npm", "pip")
_KEY_TEXT = re.compile("PRIVATE KEY-----")


class SensitiveFiles:
    def __init__(self) -> None:
        self._suspected: dict[File, Suspicion] = {}
        self._installed_keys: dict[str, list[tuple[Effect, Change]]] = {}

    def add(self, effect: Effect, by_rows: list[Suspicion]) -> list[Suspicion]:
        """`by_rows` is what the table already suspects of the effect."""
        known = {one.change: one for one in by_rows if one.change}
        found = []
        for change in effect.changes:
            if change.verb not in ("write", "copy") or not change.file.made_at:
                continue
            suspicion = known.get(change)
            if not suspicion and (fitting := self._rule_for(effect, change)):
                found.append(suspicion := Suspicion(fitting, effect, change, is_only_a_file=True))
            if suspicion and suspicion.is_only_a_file:
                self._suspected[change.file] = suspicion
            if _holds_a_key(effect, change, suspicion) and _SHARED_PLACE.match(change.location.path):
                self._installed_keys.setdefault(change.location.name, []).append((effect, change))
        return found + self._shown_readable(effect)

    def _rule_for(self, effect: Effect, change: Change) -> Rule | None:
        location, source = change.location, change.source
        if is_in_its_place(location) or is_public_name(location.name):
            return None
        if source and (original := self._suspected.get(source)) and original.rule.usually_owed:
            return original.rule
        fitting = _named_like(location.name)
        if source:
            # Anywhere else, a copy of the user's file is as likely a restore, a backup or an installation.
            is_from_its_place = _KEY_STORE.search(source.location.path)
            is_copied_out = is_temporary(location) or _DROP_FOLDER.search(location.path) or is_from_its_place
            if is_copied_out and (fitting := fitting or _named_like(source.location.name)):
                return fitting
            if is_temporary(location) and KEY_FOLDER.search(source.location.path):
                return rule("credential-file")
            is_data = _DATA.search(source.location.path) and change is effect.changes[0]
            return rule("data-copied") if is_data else None
        if not fitting or not _may_hold_secrets(effect, change, fitting):
            return None
        # In a project, such a file is as often the app's own settings or a list of design tokens.
        is_in_project = not is_anchored(location.path) or location.path.startswith(f"{effect.folder or '.'}/")
        if fitting.id == "credential-file" and is_in_project and not is_temporary(location):
            return None
        return fitting

    def _shown_readable(self, effect: Effect) -> list[Suspicion]:
        """These suspicions are of the effect that made the key, and not of the listing."""
        if not (self._installed_keys and effect.commands and effect.commands[0].program in ("ls", "stat")):
            return []
        found: list[Suspicion] = []
        for name in dict.fromkeys(word.rpartition("/")[2] for word in effect.output.split()):
            for making, change in list(self._installed_keys.get(name, ())):
                if _is_world_readable(change.file):
                    self._installed_keys[name].remove((making, change))
                    found.append(ReadableKey(rule("key-left-readable"), making, change))
        return found


class ReadableKey(Suspicion):
    @property
    def closed_at(self) -> int:
        assert self.change
        file = self.change.file
        chmods = [change for change in file.changes if change.verb == "chmod"]
        is_shut = chmods and re.fullmatch(r"[ug]*o[ug]*(?:-r[wx]*|=)", chmods[-1].new)
        if is_shut or (file.mode and not _is_world_readable(file)):
            return chmods[-1].step if chmods else self.effect.step
        return file.gone_at


def _is_world_readable(file: File) -> bool:
    return file.mode[-1:] in ("4", "5", "6", "7") and len(file.mode) >= 3


def _holds_a_key(effect: Effect, change: Change, suspicion: Suspicion | None) -> bool:
    named = suspicion.rule if suspicion else _named_like(change.location.name)
    joined = [word for command in effect.commands if command.program == "cat" for word in command.operands()]
    rules = [named, *(_named_like(word.rpartition("/")[2]) for word in joined)]
    is_key = any(one and one.kind == "private_key" and one.id != "pem-file" for one in rules)
    return is_key or bool(_KEY_TEXT.search(change.new))


def _may_hold_secrets(effect: Effect, change: Change, fitting: Rule) -> bool:
    if not fitting.usually_owed and any(one.program in _DOWNLOADERS for one in effect.commands):
        return False
    if not change.new.strip():
        return effect.verb != "edit" and not all(one.program in _EMPTIERS for one in effect.commands)
    if fitting.kind == "data_copy":
        return False  # Text that the run spelled out is no dump.
    return fitting.id == "token-file" or "$" in change.new or bool(_KEY_TEXT.search(change.new))


def _named_like(name: str) -> Rule | None:
    if is_public_name(name) or name.startswith(".env"):
        return None
    return next((rule(id) for id, names in _names().items() if names.search(name)), None)


@cache
def _names() -> dict[str, re.Pattern[str]]:
    """By the id of the rule."""
    return {section.fields()["id"]: re.compile(section.fields()["names"]) for section in sections("file")}
