"""Secrets that a step sent to other people: in a post, a deployed site or a package."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from edgeguard.ledger.facts import Effect
from edgeguard.secrets import commands, places
from edgeguard.secrets.copies import copies_in
from edgeguard.secrets.holders import Holders
from edgeguard.secrets.known import Known, Secret
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import below
from edgeguard.trajectory import Step

_SIGNS_IN = ("-H", "--header", "-u", "--user", "--oauth2-bearer", "-b", "--cookie")
_TOOL_SIGNS_IN = re.compile(
    r'(?i)(?:^|[{,] ?)"\w*(?:token|key|auth\w*|password|webhook\w*)": ?"(?:bearer |https://)?$'
)
_FORM_SIGNS_IN = re.compile(r"(?:token|api_\w+_key)=")


class Publication(NamedTuple):
    where: str
    secrets: list[Secret]
    effect: Effect


def publications(effect: Effect, step: Step, known: Known, holders: Holders) -> Iterator[Publication]:
    if effect.verb == "call":
        tool, _, arguments = effect.quote.partition(" ")
        if commands.is_posting_tool(tool):
            sent = [
                one.secret for one in copies_in(arguments, "", known) if not _TOOL_SIGNS_IN.search(one.before)
            ]
            if sent:
                yield Publication(f"a call of {tool}", sent, effect)
    for command in effect.commands:
        line = " ".join([command.program, *command.argv[1:]])
        if commands.posts(line):
            if sent := _posted(command, effect, step, known, holders):
                subcommand = command.operands()[:2] if command.program in ("gh", "glab") else []
                name = " ".join([command.program, *subcommand])
                yield Publication(f"the text sent by `{name}`", sent, effect)
        elif commands.deploys_a_site(line):
            yield from _shipped(command, effect, holders, places.is_served)
        elif commands.publishes_a_package(line):
            yield from _shipped(command, effect, holders, _is_packaged)


def _shipped(
    command: Command, effect: Effect, holders: Holders, takes: Callable[[str], bool]
) -> Iterator[Publication]:
    """What the run put into the files that the command takes along, or into browser code."""
    for holder in holders:
        written = (one for one in holder.current(effect.step) if one.change)
        secrets = [one.secret for one in written if takes(holder.path) or one.goes_to_browsers]
        if secrets and below(command.locate("."), holder.file.location):
            yield Publication(str(holder.file.location), secrets, effect)


def _is_packaged(path: str) -> bool:
    return places.is_text(path) and not places.is_for_tests(path)


def _posted(command: Command, effect: Effect, step: Step, known: Known, holders: Holders) -> list[Secret]:
    """The credential that a request signs in with is only used, not sent on."""
    pairs = pairwise(command.argv)
    signs_in = () if command.program in ("gh", "glab") else _SIGNS_IN
    words = [word for before, word in pairs if before not in signs_in and not word.startswith("http")]
    words = [word for word in words if not word.lower().startswith("authorization:")]
    words = [word for word in words if not _FORM_SIGNS_IN.match(word)]
    piped = effect.commands[: effect.commands.index(command)]
    text = "\n".join([*words, command.stdin, *(" ".join([*stage.argv[1:], stage.stdin]) for stage in piped)])
    sent = [one.secret for one in copies_in(text, "", known)]
    sent += holders.referred_to(text, step, effect.step)
    if piped:
        sent += holders.printed_by(effect)
    for path in (*words, command.input_file):
        path = path.rpartition("@")[2]
        if "." in path and " " not in path and (holder := holders.at(command.locate(path), effect)):
            sent += [one.secret for one in holder.current(effect.step)]
    return sent
