"""`edgeguard trust`"""

from pathlib import Path

import click

from edgeguard.cli.asking import confirmed
from edgeguard.errors import InputError
from edgeguard.report.plain import printable


@click.command()
@click.option("--yes", is_flag=True, help="Do not ask.")
@click.option("--revoke", is_flag=True, help="Withdraw the trust.")
def trust(yes: bool, revoke: bool) -> None:
    """Accept this project's settings as they are now.

    Until then, the wording and fixes of their rules do not reach the agent, and the hooks tell you
    of the findings that the settings hide.
    """
    from edgeguard import trust as store
    from edgeguard.config import load_config

    settings = load_config(Path.cwd()).project
    if settings.path is None:
        raise InputError("This project has no settings, so there is nothing to trust.")
    if revoke:
        store.distrust(settings)
        click.echo(printable(f"No longer trusted: {settings.path}"))
        return
    click.secho(printable(str(settings.path)), underline=True)
    click.echo("\n".join(map(printable, store.shown(settings).split("\n"))))
    if store.is_trusted(settings):
        click.echo("These settings are already trusted; `edgeguard trust --revoke` withdraws that.")
        return
    if not yes and not confirmed("Trust these settings?"):
        raise InputError("The settings stay untrusted; answer y or pass --yes to accept them.")
    store.trust(settings)
    click.echo(printable(f"Trusted until it changes: {settings.path}"))
