"""The resident process, as a hook starts it: in the folder of its socket, which is its standard input."""

import os
import socket
from pathlib import Path

import click

from edgeguard.cli.hook import answer, hook
from edgeguard.hooks.advance import ReadingAhead
from edgeguard.hooks.resident import Request, serve


def main() -> None:
    listener = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # So that git does not inherit it.
    reading_ahead = ReadingAhead()

    def answer_request(request: Request) -> tuple[str, str]:
        context = click.Context(hook)
        # A usage error is raised, and the hook's own process then words it.
        click.Command.parse_args(hook, context, request.arguments)
        return answer(lambda: request.event, Path(request.folder), reading_ahead.add, **context.params)

    serve(listener, answer_request)
    os._exit(0)  # The model may still be at work, and an orderly exit would take it down noisily.


if __name__ == "__main__":
    main()
