"""Convert a checkpoint into a model folder."""

from pathlib import Path
from typing import Any

from edgeguard.errors import ModelError
from edgeguard.export.folders import build_folder
from edgeguard.export.progress import Progress, silent
from edgeguard.export.recipe import choose_recipe
from edgeguard.export.source import find_source
from edgeguard.runtime.manifest import MANIFEST_FILE


def convert(
    source: str | Path,
    out: str | Path,
    backend: str = "onnx",
    quant: str | None = None,
    adapter: str | Path | None = None,
    scheme: str | None = None,
    *,
    device: str = "cpu",
    overwrite: bool = False,
    progress: Progress | None = None,
    **options: Any,
) -> Path:
    """Convert a hub id (`OWNER/NAME[@REVISION]`), a Hugging Face folder or an adapter, and return `out`.

    `quant` is q8 unless it or `scheme` says otherwise. `options` are fields of `recipe.Recipe`.
    """
    from edgeguard.export.exporter import export

    choose_recipe(backend, quant, scheme, device, **options)  # Refuses bad choices before any download.
    folder = Path(out).expanduser().resolve()
    _may_write(folder, overwrite)
    found = find_source(source, adapter, progress or silent)
    recipe = choose_recipe(backend, quant, scheme, device, found.tuning, **options)
    build_folder(
        folder,
        fill=lambda partial: export(found, recipe, partial, progress or silent),
        wanted=lambda: _may_write(folder, overwrite),
    )
    return folder


def _may_write(out: Path, overwrite: bool) -> bool:
    if (out / MANIFEST_FILE).exists():
        if not overwrite:
            raise ModelError(f"{out} already holds a model; choose another folder, or pass --force.")
    elif out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise ModelError(f"{out} exists and is not a converted model; choose a new or empty folder.")
    return True
