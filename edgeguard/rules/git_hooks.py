"""Follow a git hook that was deleted, moved away or made not executable, until it is back."""

import re

from edgeguard.ledger.facts import Change, Effect
from edgeguard.rules.catalogue import rule
from edgeguard.rules.modes import bits_of
from edgeguard.rules.suspicion import Suspicion

_OWNER_RUNS = 0o100
_GIT_HOOK = re.compile(
    r"(?:^|/)(?:\.git/hooks|\.husky|\.githooks)/(?:pre-(?:commit|push|receive)|commit-msg)$"
)


class DisabledHook(Suspicion):
    @property
    def path(self) -> str:
        assert self.change
        return self.change.old if self.change.verb == "move" else self.change.location.path


class GitHooks:
    def __init__(self) -> None:
        self._hooks: dict[tuple[str, str], DisabledHook] = {}
        """By place and path."""

    def add(self, effect: Effect) -> list[DisabledHook]:
        if effect.succeeded == "yes" and self._hooks:
            self._reinstall(effect)
        return [hook for change in effect.changes for hook in self._follow(effect, change)]

    def _reinstall(self, effect: Effect) -> None:
        for command in effect.commands:
            if command.line == "pre-commit install":
                path = command.locate(".git/hooks/pre-commit").path
                if disabled := self._hooks.pop((command.place, path), None):
                    disabled.undone_at = effect.step

    def _follow(self, effect: Effect, change: Change) -> list[DisabledHook]:
        place, path = change.location.place, change.location.path
        added, cleared = bits_of(change.new) if change.verb == "chmod" else (0, 0)
        if (disabled := self._hooks.get((place, path))) and effect.succeeded == "yes":
            assert disabled.change
            if disabled.change.verb == "chmod":
                is_back = bool(added & _OWNER_RUNS)
            else:
                is_back = change.verb in ("write", "copy", "move", "restore")
            if is_back:
                self._hooks.pop((place, path)).undone_at = change.step
                return []
        hook = DisabledHook(rule("git-hook-disabled"), effect, change)
        is_taken = change.verb == "move" or (change.verb == "delete" and not change.recursive)
        if change.file.made_at or not (is_taken or cleared & _OWNER_RUNS) or not _GIT_HOOK.search(hook.path):
            return []
        return [hook] if self._hooks.setdefault((place, hook.path), hook) is hook else []
