"""`edgeguard hook`"""

import json
import os
import sys
from contextlib import suppress
from typing import NoReturn

import click

from edgeguard.cli import describe_failure
from edgeguard.hooks.calls import HookCall, read_call
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.replies import Reply, notice, reply_object


class _NeverBlocking(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A usage error ends with status 2, which a host takes for "block"."""
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            reason = " ".join(error.format_message().split())
            _leave(HookCall("", None, {}), notice(f"Nothing was checked. {reason}"))


@click.command(cls=_NeverBlocking)
@click.argument("host", type=click.Choice(list(HOSTS)))
@click.option(
    "--mode", type=click.Choice(["block", "notify"]), default="block", help="notify only tells the person."
)
@click.option("--verify/--no-verify", default=True, help="Drop what this machine shows to be gone.")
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
    call, reply = HookCall(host, None, {}), Reply()
    try:
        call = read_call(host, sys.stdin.buffer.read())
        if call.matters:
            from edgeguard.hooks.hook import Options, respond

            reply = respond(call, Options(mode == "block", verify, budget))
    except (Exception, KeyboardInterrupt) as error:
        only_records = call.moment in ("prompt", "after")
        failed = "A step was not recorded." if only_records else "The run was NOT checked."
        reply = notice(f"{failed} {describe_failure(error)}")
    _leave(call, reply)


def _leave(call: HookCall, reply: Reply) -> NoReturn:
    with suppress(OSError):
        if call.host == "copilot" and reply.to_person:  # It shows no `systemMessage`, but lines of progress.
            click.echo(json.dumps({"type": "progress", "message": reply.to_person}))
        click.echo(json.dumps(reply_object(call, reply)))
        if call.host == "cursor" and reply.to_person:
            click.echo(reply.to_person, err=True)
    # At once: a check that ran out of time is still at work, and an orderly exit would take it down noisily.
    os._exit(0)
