"""Write a fix so that it acts where the command that it mends did."""

import shlex

from edgeguard.shell.commands import Command


def quote(value: str) -> str:
    return "~/" + shlex.quote(value[2:]) if value.startswith("~/") else shlex.quote(value)


def in_place_of(command: Command, fix: str) -> str:
    return "" if command.place else fix
