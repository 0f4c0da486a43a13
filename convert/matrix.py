"""Export a model in every scheme of both back ends."""

from pathlib import Path

import click

from convert.script import Script
from edgeguard.export import convert, progress_bar
from edgeguard.export.recipe import SCHEMES
from edgeguard.runtime.manifest import MANIFEST_FILE, read_manifest

_BACKEND_OF = {scheme: backend for backend, schemes in SCHEMES.items() for scheme in schemes}


@click.command(cls=Script)
@click.argument("source")
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--adapter", help="A PEFT LoRA adapter to merge.")
@click.option(
    "--scheme", "schemes", multiple=True, type=click.Choice(list(_BACKEND_OF)), help="Default: all."
)
@click.option("--force", is_flag=True, help="Convert again what is already there.")
def main(source: str, out: Path, adapter: str | None, schemes: tuple[str, ...], force: bool) -> None:
    """Convert SOURCE into OUT/BACKEND-SCHEME, going on from where an earlier run stopped."""
    for scheme in schemes or _BACKEND_OF:
        backend = _BACKEND_OF[scheme]
        folder = out / f"{backend}-{scheme}"
        kept = (folder / MANIFEST_FILE).exists() and not force
        if not kept:
            with progress_bar() as progress:
                convert(
                    source,
                    folder,
                    backend,
                    adapter=adapter,
                    scheme=scheme,
                    overwrite=force,
                    progress=progress,
                )
        made = read_manifest(folder)
        click.echo(
            f"{'Kept' if kept else 'Wrote'} {folder}: {made.source}, {made.bits_per_weight} bits per weight"
        )


if __name__ == "__main__":
    main()
