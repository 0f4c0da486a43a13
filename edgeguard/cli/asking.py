"""Ask the person before a step that needs their word."""

import click


def confirmed(question: str) -> bool:
    try:
        return click.confirm(question)
    except click.Abort:  # Ctrl-C, or no input to read.
        click.echo()
        return False
