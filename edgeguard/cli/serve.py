"""`edgeguard serve`"""

import sys
from functools import partial
from typing import Any

import click

from edgeguard.cli.options import load_guard, project_config, project_options


@click.command()
@project_options
def serve(no_config: bool, **options: Any) -> None:
    """Answer JSON-RPC on standard input and output.

    One message a line; any number of sessions share one loaded model. It ends when its input does.
    """
    from edgeguard.server import Server

    settings = partial(project_config, no_config, options["threshold"])
    server = Server(load_guard(settings(), **options), settings)
    for reply in server.replies(sys.stdin.buffer):
        click.echo(reply)
