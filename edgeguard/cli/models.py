"""`edgeguard models`."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from edgeguard.cli.asking import confirmed
from edgeguard.errors import EdgeguardError, InputError, ModelError

Command = Callable[..., None]


def _naming_a_model(command: Command) -> Command:
    """The options with which `check` chooses its model."""
    options = [
        click.option("--model", metavar="HUB_ID|PATH", help="Default: the bundled guard."),
        click.option(
            "--backend", type=click.Choice(["auto", "onnx", "gguf"]), default="auto", help="`auto` is ONNX."
        ),
        click.option("--quant", type=click.Choice(["q4", "q8", "none"]), help="Default: q8."),
        click.option(
            "--device", type=click.Choice(["auto", "cpu", "cuda"]), default="auto", help="Where it will run."
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.group()
def models() -> None:
    """List, build and remove the stored models."""


@models.command("list")
def list_models() -> None:
    """Show the stored models, and which of them a check in this folder uses."""
    states = _states()
    if not states:
        click.echo("No models are stored; `edgeguard models pull` builds the bundled guard.")
        return
    heading = ("NAME", "BACKEND", "SCHEME", "BITS", "MB", "STATE", "SOURCE")
    rows = [heading, *(_row(folder, state) for folder, state in states.items())]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
    if "outdated" in states.values():
        click.echo("`edgeguard models remove --outdated` clears the builds of other versions.", err=True)


def _states() -> dict[Path, str]:
    from edgeguard.config import load_config
    from edgeguard.export.store import is_outdated, stored_models

    states = {folder: "outdated" if is_outdated(folder) else "-" for folder in stored_models()}
    with suppress(EdgeguardError):  # A check here would fail, so none is in use.
        in_use = {
            folder.resolve() for folder in load_config(Path.cwd()).load_guard(download=False).model_folders
        }
        states |= {folder: "in use" for folder in states if folder.resolve() in in_use}
    return states


def _row(folder: Path, state: str) -> tuple[str, ...]:
    from edgeguard.runtime.manifest import read_manifest

    size = f"{sum(file.stat().st_size for file in folder.iterdir()) / 1e6:.0f}"
    try:
        found = read_manifest(folder)
    except ModelError:
        return folder.name, "-", "-", "-", size, state, "unreadable"
    return folder.name, found.backend, found.scheme, f"{found.bits_per_weight:.1f}", size, state, found.source


@models.command()
@_naming_a_model
def pull(**choices: Any) -> None:
    """Download and build a model now, and print its folder.

    For a machine that is never online, copy that folder into the one that `edgeguard models path --store`
    prints there, or anywhere else and pass it to --model.
    """
    from edgeguard.export import prepare, progress_bar

    with progress_bar() as progress:
        folder = prepare(progress=progress, **choices)
    click.echo(folder)


@models.command()
@_naming_a_model
@click.option("--store", is_flag=True, help="Print the folder that holds all stored models instead.")
def path(store: bool, **choices: Any) -> None:
    """Print the folder of a model that is already built."""
    from edgeguard.export import prepare
    from edgeguard.home import models_folder

    click.echo(models_folder() if store else prepare(download=False, **choices))


@models.command()
@click.argument("names", nargs=-1)
@click.option("--outdated", is_flag=True, help="Those that `list` marks so, in place of names.")
@click.option("--yes", is_flag=True, help="Do not ask before deleting the outdated ones.")
def remove(names: tuple[str, ...], outdated: bool, yes: bool) -> None:
    """Delete stored models, by the names that `list` shows. A GGUF file of your own is left alone."""
    from edgeguard.export.store import remove_models

    if bool(names) == outdated:
        raise click.UsageError("Name the models to delete, or use --outdated.")
    if outdated:
        names = tuple(folder.name for folder, state in _states().items() if state == "outdated")
        if not names:
            click.echo("No model is outdated.")
            return
        question = "If another version of edgeguard is installed, it may be using these. Delete them?"
        if not yes and not confirmed("\n".join([*names, question])):
            raise InputError("Nothing was removed; answer y or pass --yes to remove them.")
    remove_models(names)
    click.echo(f"Removed {', '.join(names)}.")
