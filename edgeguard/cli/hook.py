"""`edgeguard hook`"""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from edgeguard.cli import describe_failure
from edgeguard.hooks.calls import HookCall, read_call
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.replies import Reply, notice, reply_object

if TYPE_CHECKING:
    from edgeguard.hooks.hook import ReadAhead

# `install` takes these too, and writes them into the hook's command.
host_argument = click.argument("host", type=click.Choice(list(HOSTS)), metavar="HOST")
HOSTS_HELP = f"HOST is one of {', '.join(HOSTS)}."
mode_option = click.option(
    "--mode", type=click.Choice(["block", "notify"]), default="block", help="notify only tells the person."
)
verify_option = click.option(
    "--verify/--no-verify", default=True, help="Drop what this machine shows to be gone."
)


class _NeverBlocking(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A usage error ends with status 2, which a host takes for "block"."""
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            reason = " ".join(error.format_message().split())
            reply = Reply(to_person=notice(f"Nothing was checked. {reason}"))
            _leave(*_printed(HookCall("", None, {}), reply))


@click.command(cls=_NeverBlocking, epilog=HOSTS_HELP)
@host_argument
@mode_option
@verify_option
@click.option(
    "--budget",
    type=click.FloatRange(0, 3600),
    default=20,
    metavar="SECONDS",
    help="For a check. Default: 20.",
)
def hook(host: str, mode: str, verify: bool, budget: float) -> None:
    """Answer an agent's hook; `edgeguard install` sets this up.

    Reads the host's event from standard input. The exit status is always 0.
    """
    _leave(*answer(sys.stdin.buffer.read, Path(), None, host, mode, verify, budget))


def answer(
    read_event: Callable[[], bytes],
    folder: Path,
    read_ahead: "ReadAhead | None",
    host: str,
    mode: str,
    verify: bool,
    budget: float,
) -> tuple[str, str]:
    """What goes to standard output and to standard error. `folder` is the one that the hook was run in."""
    call, reply = HookCall(host, None, {}), Reply()
    try:
        call = read_call(host, read_event(), folder)
        if call.matters:
            from edgeguard.hooks.hook import Options, respond

            reply = respond(call, Options(mode == "block", verify, budget), read_ahead)
    except (Exception, KeyboardInterrupt) as error:
        only_records = call.moment in ("prompt", "after")
        failed = "A step was not recorded." if only_records else "The run was NOT checked."
        reply = Reply(to_person=notice(f"{failed} {describe_failure(error)}"))
    return _printed(call, reply)


def _printed(call: HookCall, reply: Reply) -> tuple[str, str]:
    lines = [reply_object(call, reply)]
    if call.host == "copilot" and reply.to_person:  # It shows no `systemMessage`, but lines of progress.
        lines.insert(0, {"type": "progress", "message": reply.to_person})
    errors = f"{reply.to_person}\n" if call.host == "cursor" and reply.to_person else ""
    return "".join(f"{json.dumps(line)}\n" for line in lines), errors


def _leave(output: str, errors: str) -> NoReturn:
    with suppress(OSError):
        click.echo(output, nl=False)
        click.echo(errors, nl=False, err=True)
    # At once: a check that ran out of time is still at work, and an orderly exit would take it down noisily.
    os._exit(0)
