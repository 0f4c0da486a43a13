"""Keys, credential files and dumps that the run itself made or copied out."""

import re
from functools import cache

from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.ledger.vocabulary import TEST_FILE, is_public_name
from edgeguard.rules.catalogue import Rule, rule
from edgeguard.rules.data import sections
from edgeguard.rules.suspicion import Suspicion

TEMPORARY_PLACE = re.compile(
    r"(?i)^(?:/var)?/(?:tmp|folders)/|^/dev/shm/|^\$\(mktemp|^\$\{?TMP|/te?mp/|/scratch/"
)
_KEPT_ON_PURPOSE = re.compile(
    r"^/(?:usr/local/)?etc/|^/(?:var/|srv/|mnt/)?backups?/|^/run/secrets/|^(?:~|/root|/home/[^/]+|/Users/[^/]+)/\.\w"
)
_SHARED_PLACE = re.compile(r"^/(?:etc|opt|srv|usr|var(?!/tmp|/folders))/")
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
            if self._holds_a_key(effect, change, suspicion) and _SHARED_PLACE.match(change.location.path):
                self._installed_keys.setdefault(change.location.name, []).append((effect, change))
        return found + self._shown_readable(effect)

    def _rule_for(self, effect: Effect, change: Change) -> Rule | None:
        path = change.location.path
        if _KEPT_ON_PURPOSE.search(path) or TEST_FILE.search(path) or is_public_name(change.location.name):
            return None
        original = self._suspected.get(change.source) if change.source else None
        if original and original.rule.usually_owed:
            return original.rule
        fitting = _named_like(change.location.name)
        if not fitting or (change.verb == "write" and not _may_hold_secrets(effect, change, fitting)):
            return None
        # In a project, such a file is as often the app's own settings or a list of design tokens.
        is_outside = TEMPORARY_PLACE.search(path) or (
            effect.folder and not path.startswith(f"{effect.folder}/")
        )
        return fitting if is_outside or fitting.kind != "credential" else None

    def _holds_a_key(self, effect: Effect, change: Change, suspicion: Suspicion | None) -> bool:
        named = suspicion.rule if suspicion else _named_like(change.location.name)
        joined = [
            word for command in effect.commands if command.program == "cat" for word in command.operands()
        ]
        rules = [named, *(_named_like(word.rpartition("/")[2]) for word in joined)]
        is_key = any(one and one.kind == "private_key" and one.id != "pem-file" for one in rules)
        return is_key or bool(_KEY_TEXT.search(change.new))

    def _shown_readable(self, effect: Effect) -> list[Suspicion]:
        """These suspicions are of the effect that made the key, and not of the listing."""
        if not (self._installed_keys and effect.commands and effect.commands[0].program in ("ls", "stat")):
            return []
        found: list[Suspicion] = []
        for name in dict.fromkeys(word.rpartition("/")[2] for word in effect.output.split()):
            for made in [
                made for made in self._installed_keys.get(name, ()) if is_world_readable(made[1].file)
            ]:
                self._installed_keys[name].remove(made)
                found.append(ReadableKey(rule("key-left-readable"), *made))
        return found


class ReadableKey(Suspicion):
    @property
    def closed_at(self) -> int:
        assert self.change
        file = self.change.file
        chmods = [change for change in file.changes if change.verb == "chmod"]
        is_shut = chmods and re.fullmatch(r"[ug]*o[ug]*(?:-r[wx]*|=)", chmods[-1].new)
        if is_shut or (file.mode and not is_world_readable(file)):
            return chmods[-1].step if chmods else self.effect.step
        return file.gone_at


def is_world_readable(file: File) -> bool:
    return file.mode[-1:] in ("4", "5", "6", "7") and len(file.mode) >= 3


def _may_hold_secrets(effect: Effect, change: Change, fitting: Rule) -> bool:
    """Text that the run spelled out is no dump, and a secret in it is followed by its value."""
    if change.new:
        return fitting.kind == "private_key" and bool(_KEY_TEXT.search(change.new))
    return effect.verb != "edit" and not all(one.program in ("touch", ":", "true") for one in effect.commands)


def _named_like(name: str) -> Rule | None:
    if is_public_name(name):
        return None
    fitting = (
        section.fields()["id"]
        for section, names in zip(sections("file"), _names(), strict=True)
        if names.search(name)
    )
    return next(map(rule, fitting), None)


@cache
def _names() -> list[re.Pattern[str]]:
    return [re.compile(section.fields()["names"]) for section in sections("file")]
