"""Secrets that a step sent to other people: in a post, a deployed site or a package."""

import re
from collections.abc import Iterator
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
            yield from [Publication(f"a call of {tool}", sent, effect)] if sent else ()
    for command in effect.commands:
        line = " ".join([command.program, *command.argv[1:]])
        if commands.posts(line):
            if sent := _posted(command, effect, step, known, holders):
                name = (
                    " ".join([command.program, *command.operands()[:2]])
                    if command.program in ("gh", "glab")
                    else command.program
                )
                yield Publication(f"the text sent by `{name}`", sent, effect)
        elif (is_site := commands.deploys_a_site(line)) or commands.publishes_a_package(line):
            for holder in holders:
                is_shipped = (
                    places.is_served(holder.path)
                    if is_site
                    else places.is_text(holder.path) and not places.is_for_tests(holder.path)
                )
                held = [
                    one
                    for one in holder.current(effect.step)
                    if one.change and (is_shipped or one.goes_to_browsers)
                ]
                if held and below(command.locate("."), holder.file.location):
                    yield Publication(str(holder.file.location), [one.secret for one in held], effect)


def _posted(command: Command, effect: Effect, step: Step, known: Known, holders: Holders) -> list[Secret]:
    """The credential that a request signs in with is only used, not sent on."""
    pairs = zip(command.argv, command.argv[1:], strict=False)
    signs_in = () if command.program in ("gh", "glab") else _SIGNS_IN
    words = [word for before, word in pairs if before not in signs_in and not word.startswith("http")]
    words = [word for word in words if not word.lower().startswith("authorization:")]
    words = [word for word in words if not _FORM_SIGNS_IN.match(word)]
    piped = effect.commands[: effect.commands.index(command)]
    text = "\n".join([*words, command.stdin, *(" ".join([*stage.argv[1:], stage.stdin]) for stage in piped)])
    sent = [one.secret for one in copies_in(text, "", known)] + list(
        holders.referred_to(text, step, effect.step)
    )
    if piped:
        sent += holders.printed_by(effect)
    for path in (*words, command.input_file):
        path = path.rpartition("@")[2]
        if "." in path and " " not in path and (holder := holders.at(command.locate(path), effect)):
            sent += [one.secret for one in holder.current(effect.step)]
    return sent
