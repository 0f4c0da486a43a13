"""`edgeguard doctor`"""

from pathlib import Path

import click

from edgeguard.report.plain import printable

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


@click.command()
def doctor() -> None:
    """Check the back ends, devices, models and hooks.

    Exit status: 0 all is well, 1 there is a problem.
    """
    from edgeguard.cli.diagnosis import diagnose
    from edgeguard.config import project_root

    has_problem = False
    for state, topic, text in diagnose(project_root(Path.cwd())):
        click.echo(f"{click.style(state.ljust(8), fg=_COLOURS[state])}{topic:<11}{printable(text)}")
        has_problem |= state == "problem"
    raise SystemExit(int(has_problem))
