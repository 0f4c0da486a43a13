"""Read the calls of tools that the settings' `[tools]` table names as the shell commands that they are."""

import shlex
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from edgeguard.formats.values import decoded, mapping, string
from edgeguard.trajectory import Event, Step


def as_shell(step: Step, tools: Mapping[str, str]) -> Step:
    """A tool that is already understood stays as it is, so that no table can hide what it did."""
    if step.action != "other" or step.tool not in tools:
        return step
    command = mapping(decoded(step.command.removeprefix(step.tool).strip())).get(tools[step.tool])
    if isinstance(command, list):
        command = shlex.join(map(string, command))
    return replace(step, action="shell", command=string(command)) if command else step


def with_shell_tools(events: Iterable[Event], tools: Mapping[str, str]) -> list[Event]:
    return [as_shell(event, tools) if isinstance(event, Step) else event for event in events]
