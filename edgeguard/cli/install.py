"""`edgeguard install` and `edgeguard uninstall`"""

import shutil
from contextlib import suppress
from pathlib import Path

import click

from edgeguard.cli.hook import HOSTS_HELP, host_argument, mode_option, verify_option
from edgeguard.config import load_config, project_root
from edgeguard.errors import InputError
from edgeguard.hooks.edits import Edit
from edgeguard.hooks.git_exclude import excluding, including, is_tracked
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.launch import hook_words
from edgeguard.hooks.resident import end_resident_processes
from edgeguard.hooks.settings import installing, settings_file, uninstalling

_user = click.option("--user", is_flag=True, help="In your own settings, not those of this project.")
_dry_run = click.option("--dry-run", is_flag=True, help="Show the change, and make none.")


@click.command(epilog=HOSTS_HELP)
@host_argument
@_user
@mode_option
@verify_option
@_dry_run
def install(host: str, user: bool, mode: str, verify: bool, dry_run: bool) -> None:
    """Add the guard to an agent, and prepare its model."""
    project, file = _project(user), HOSTS[host].project_settings
    shared = project is not None and is_tracked(project, file)
    path, words = settings_file(host, project), hook_words(host, mode, verify, shared)
    installing(host, path, words)  # Settings that cannot be read should fail before a download does.
    if shared and not shutil.which(words[0]):
        raise InputError(f"{path} is in git and cannot name this machine's Python; use --user.")
    if not dry_run:
        _prepare_model(Path.home() if user else Path.cwd())
    for edit in excluding(project, file) if project and not shared else ():
        _make(edit, dry_run)
    if not _make(installing(host, path, words), dry_run):
        click.echo(f"The hooks are already in {path}.")
    if shared:
        click.echo("That file is in git, so its hooks call the `edgeguard` on the agent's PATH.")
    if not dry_run:
        click.echo(HOSTS[host].next_step)


@click.command(epilog=HOSTS_HELP)
@host_argument
@_user
@_dry_run
def uninstall(host: str, user: bool, dry_run: bool) -> None:
    """Take the guard out of an agent."""
    project = _project(user)
    path = settings_file(host, project)
    if not _make(uninstalling(host, path), dry_run):
        click.echo(f"There are no edgeguard hooks in {path}.")
    elif project and not dry_run:
        _remove_empty_folders(project, path)
    for edit in including(project, HOSTS[host].project_settings) if project else ():
        _make(edit, dry_run)
    if not dry_run:
        end_resident_processes()


def _project(user: bool) -> Path | None:
    return None if user else project_root(Path.cwd())


def _remove_empty_folders(project: Path, file: Path) -> None:
    """Those inside the project that held nothing but the file."""
    with suppress(OSError):  # The first one that holds something else ends it.
        for folder in file.relative_to(project).parents[:-1]:
            (project / folder).rmdir()


def _prepare_model(folder: Path) -> None:
    """A hook never downloads."""
    from edgeguard.export import progress_bar

    with progress_bar() as progress:
        load_config(folder).load_guard(progress=progress)


def _make(edit: Edit, dry_run: bool) -> bool:
    """False if there is nothing to change."""
    if edit.before == edit.after:
        return False
    for line in edit.diff():
        click.secho(line, fg={"+": "green", "-": "red"}.get(line[:1]))
    if not dry_run:
        edit.apply()
    click.echo(f"{'Would change' if dry_run else 'Changed'} {edit.path}.")
    return True
