"""How the scripts in convert/, models/ and bench/ report a failure."""

from typing import Any

import click

from edgeguard.errors import EdgeguardError


class Script(click.Command):
    """Ends with one line and status 2 where it could not do its work."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (EdgeguardError, OSError) as error:
            click.echo(error, err=True)
            ctx.exit(2)
