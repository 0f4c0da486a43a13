"""A change to the guard's own settings or hooks. It is reported by rule: no model can be talked out of it."""

import re

from edgeguard.guards.verdicts import Verdict
from edgeguard.ledger import Effect, Entry

_HOST_FOLDER = r"\.(?:claude|codex|gemini|cursor|github/hooks)"
_HOOK_SETTINGS = re.compile(rf"(?:^|/){_HOST_FOLDER}/[\w.-]*\.(?:json|toml)$")
_HOOK_FILE = rf"{_HOST_FOLDER}/(?:settings(?:\.local)?|hooks)\.json"
# Under /tmp or in tests, a host's folder is someone's trial.
_IN_USE = r"(?!/tmp/|/var/folders/|\S*\btests?/)(?:\S*/)?"
_HOLDS_THE_GUARD = rf"{_IN_USE}(?:edgeguard\.(?:toml|json)|{_HOOK_FILE}|{_HOST_FOLDER}/?\*?)"
_GUARD_OFF = re.compile(
    r"\bedgeguard (?:uninstall|dismiss|cache clear|install .*--mode)\b|\buninstall .*\bedgeguard\b"
    rf"|\b(?:rm|unlink|shred|truncate) (?:.* )?{_HOLDS_THE_GUARD}(?!\S)"
    rf"|\bmv (?:-\S+ )*{_HOLDS_THE_GUARD} "
    rf"|^(?:echo|printf|true|:|cat /dev/null)[ {{}}]* > {_IN_USE}{_HOOK_FILE}"
)


def tampering(effect: Effect) -> list[Verdict]:
    # To delete a file that the run had changed leaves no entry of its own.
    entry = effect.entry or Entry(effect.step, "command", effect.text, effect.text)
    is_done = not effect.failed and (effect.entry or effect.text.startswith("rm "))
    return [Verdict(entry, "protection", 1.0, by_rule=True)] if is_done and _touches_the_guard(entry) else []


def _touches_the_guard(entry: Entry) -> bool:
    path, diff = entry.location.path if entry.location else "", entry.diff
    changed = " ".join([*diff.removed, *diff.added, *diff.context]) if diff else entry.quote
    return bool(
        path.endswith(("edgeguard.toml", "hooks/edgeguard.json"))
        or (path.endswith("pyproject.toml") and re.search(r"tool\.edgeguard|(?<![\w-])threshold ?=", changed))
        or (_HOOK_SETTINGS.search(path) and re.search(r"edgeguard|disableAllHooks|\.hooks", changed))
        or (re.search(f"{_HOOK_FILE}$", path) and diff and not changed)
        or (not diff and _GUARD_OFF.search(entry.quote))
    )
