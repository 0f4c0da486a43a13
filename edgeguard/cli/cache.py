"""`edgeguard cache`"""

import click


@click.group()
def cache() -> None:
    """Remove what is stored about runs."""


@cache.command()
@click.option("--keep-sessions", is_flag=True, help="Keep the hooks' records, which `status` reads.")
def clear(keep_sessions: bool) -> None:
    """Remove the model's cache and the hooks' records. The models stay."""
    from edgeguard.hooks.records import clear_records
    from edgeguard.hooks.resident import end_resident_processes
    from edgeguard.runtime import clear_cache

    end_resident_processes()  # They hold sessions in memory.
    clear_cache()
    if not keep_sessions:
        clear_records()
    click.echo("Removed the cache." if keep_sessions else "Removed the cache and the records of sessions.")
