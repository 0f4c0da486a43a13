"""`edgeguard install` and `edgeguard uninstall`"""

from pathlib import Path

import click

from edgeguard.hooks.hosts import HOSTS, project_root
from edgeguard.hooks.settings import Edit, hook_command, installing, settings_file, uninstalling

_host = click.argument("host", type=click.Choice(list(HOSTS)))
_user = click.option("--user", is_flag=True, help="In your own settings, not those of this project.")
_dry_run = click.option("--dry-run", is_flag=True, help="Show the change, and make none.")


@click.command()
@_host
@_user
@click.option(
    "--mode", type=click.Choice(["block", "notify"]), default="block", help="notify only tells the person."
)
@click.option("--verify/--no-verify", default=True, help="Drop what this machine shows to be gone.")
@_dry_run
def install(host: str, user: bool, mode: str, verify: bool, dry_run: bool) -> None:
    """Add the guard to an agent, and prepare its model."""
    path, command = _settings(host, user), hook_command(host, mode, verify)
    installing(host, path, command)  # Settings that cannot be read should fail before a download does.
    if not dry_run:
        _prepare_model(Path.home() if user else Path.cwd())
    _make(installing(host, path, command), dry_run, "The hooks are already in")
    if not dry_run:
        click.echo(HOSTS[host].next_step)


@click.command()
@_host
@_user
@_dry_run
def uninstall(host: str, user: bool, dry_run: bool) -> None:
    """Take the guard out of an agent."""
    _make(uninstalling(host, _settings(host, user)), dry_run, "There are no edgeguard hooks in")


def _settings(host: str, user: bool) -> Path:
    return settings_file(host, None if user else project_root(Path.cwd()))


def _prepare_model(folder: Path) -> None:
    """A hook never downloads."""
    from edgeguard.config import load_config
    from edgeguard.export import progress_bar

    with progress_bar() as progress:
        load_config(folder).load_guard(progress=progress)


def _make(edit: Edit, dry_run: bool, if_unchanged: str) -> None:
    if edit.before == edit.after:
        click.echo(f"{if_unchanged} {edit.path}.")
        return
    for line in edit.diff():
        click.secho(line, fg={"+": "green", "-": "red"}.get(line[:1]))
    if not dry_run:
        edit.apply()
    click.echo(f"{'Would change' if dry_run else 'Changed'} {edit.path}.")
