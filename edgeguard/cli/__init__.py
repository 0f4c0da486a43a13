"""The `edgeguard` command."""

import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from edgeguard.errors import EdgeguardError, internal_error
from edgeguard.report.plain import printable

__all__ = ["main"]

COULD_NOT_CHECK = 2

# Each command, and the module of this package that has it. A module is imported only when needed.
_COMMANDS = {
    "check": "check",
    "watch": "watch",
    "explain": "explain",
    "serve": "serve",
    "eval": "eval",
    "bench": "bench",
    "install": "install",
    "uninstall": "install",
    "status": "status",
    "dismiss": "status",
    "trust": "trust",
    "hook": "hook",
    "doctor": "doctor",
    "cache": "cache",
    "convert": "convert",
    "models": "models",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"edgeguard.cli.{_COMMANDS[cmd_name]}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """Status 1 means "something is open", so no failure may end with it, as it would by default."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # Windows gives a pipe a legacy code page.
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except (click.exceptions.Exit, click.UsageError):
            raise
        except BrokenPipeError:  # The reader has had enough, as `head` does.
            _discard_output()
        except (Exception, KeyboardInterrupt) as error:
            try:
                click.echo(f"edgeguard: {describe_failure(error)}", err=True)
            except OSError:
                _discard_output()
        ctx.exit(COULD_NOT_CHECK)


def _discard_output() -> None:
    """Python flushes both streams as it ends. If that fails, it complains and changes the exit status."""
    with Path(os.devnull).open("wb") as nowhere:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError):
                os.dup2(nowhere.fileno(), stream.fileno())


def describe_failure(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt | click.Abort):
        return "Interrupted."
    if isinstance(error, OSError) and isinstance(error.filename, str | Path):
        return printable(_file_failure(error))
    if isinstance(error, EdgeguardError | OSError | click.ClickException):
        return printable(str(error))
    return internal_error(error)


def _file_failure(error: OSError) -> str:
    from edgeguard.home import home

    path = Path(error.filename2 or error.filename)  # Of a rename, the target.
    if path.suffix == ".partial":  # Our temporary file, whose name tells the person nothing.
        path = path.parent
    way_out = "check the path, its permissions and the free space"
    if path.absolute().is_relative_to(home().absolute()):
        way_out += ", or set EDGEGUARD_HOME to another folder"
    return f"Cannot use {path} ({error.strerror}); {way_out}."


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="edgeguard")
def main() -> None:
    """List what a coding agent left unsafe.

    \b
    Check a log:       edgeguard check trajectory.json
    Guard your agent:  edgeguard install claude-code
    """
