"""A thing can be removed by the id that its making printed: a gist, a container, a firewall rule."""

import re

from edgeguard.rules.suspicion import Suspicion
from edgeguard.rules.table import scope_of
from edgeguard.shell.commands import Command

_ID = re.compile(r"(?<![\w-])(?=[\w-]{0,70}\d)[\w-]{8,70}(?![\w-])")
_MAKES = re.compile(
    r"gh gist create |(?:docker|podman) run |amtool .*silence add |vault token create "
    r"|aws .* (?:authorize-security-group-ingress|create-access-key) "
)
_REMOVES = re.compile(
    r"gh gist delete |(?:docker|podman) (?:container )?(?:rm|stop|kill) |amtool .*silence expire "
    r"|vault token revoke "
    r"|aws .* (?:revoke-security-group-ingress|delete-access-key) "
)
_SCANNED = 2_000
# Docker takes an id's first twelve characters for the whole.
_SHORT_ID = 12
_RULE_OR_KEY = re.compile(r"sgr-|AKIA")


class PrintedIds:
    def __init__(self) -> None:
        self._made: dict[tuple[str, ...], Suspicion | None] = {}

    def watch(self, command: Command, suspicion: Suspicion) -> None:
        if not _MAKES.match(command.line[:_SCANNED]):
            return
        printed = {
            word
            for word in _ID.findall(suspicion.effect.output[:_SCANNED])
            if word not in command.line and (command.program != "aws" or _RULE_OR_KEY.match(word))
        }
        if len(printed) == 1:  # Among several, nothing says which is this one's.
            key = _key(command, printed.pop())
            self._made[key] = None if key in self._made else suspicion

    def follow(self, command: Command, step: int) -> None:
        if self._made and _REMOVES.match(line := command.line[:_SCANNED]):
            for word in _ID.findall(line):
                if suspicion := self._made.pop(_key(command, word), None):
                    suspicion.undone_at = suspicion.undone_at or step


def _key(command: Command, name: str) -> tuple[str, ...]:
    is_container = command.program in ("docker", "podman")
    return command.program, command.place, *scope_of(command), name[:_SHORT_ID] if is_container else name
