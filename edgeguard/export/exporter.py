"""Fill a folder with a model's weights, its companions and its manifest."""

from importlib.util import find_spec
from pathlib import Path

import msgspec

from edgeguard.errors import ModelError, how_to_install
from edgeguard.export.checkpoint import Checkpoint
from edgeguard.export.companions import copy_companions, label_ids
from edgeguard.export.folders import checksum
from edgeguard.export.progress import Progress
from edgeguard.export.recipe import RECIPE_FILE, Recipe
from edgeguard.export.source import ADAPTER_WEIGHTS, Source, read_json, write_json
from edgeguard.runtime.manifest import MANIFEST_FILE, NATIVE_ARCHITECTURES, Manifest


class _Config(msgspec.Struct):
    model_type: str
    max_position_embeddings: int = 0
    n_positions: int = 2048


def export(source: Source, recipe: Recipe, folder: Path, progress: Progress) -> None:
    if not (source.folder / "config.json").exists():
        raise ModelError(f"{source.name} has no config.json; give a Hugging Face model or a LoRA adapter.")
    config = read_json(source.folder / "config.json", _Config)
    copy_companions(source, folder)
    labels = label_ids(source, folder)
    if config.model_type in NATIVE_ARCHITECTURES:
        files, parameters = _write_natively(source, recipe, labels, folder, progress)
    else:
        # Optimum's graphs run on CUDA as they are, in fp32.
        scheme = "fp32" if recipe.quant == "none" else recipe.scheme.removesuffix("-fp16")
        recipe = msgspec.structs.replace(recipe, scheme=scheme)
        files, parameters = _write_other(source, recipe, config.model_type, folder, progress)
    manifest = Manifest(
        backend=recipe.backend,
        quant=recipe.quant,
        scheme=recipe.scheme,
        weights=files[0].name,
        sha256=checksum(files),
        bits_per_weight=round(8 * sum(file.stat().st_size for file in files) / parameters, 2),
        source=source.name,
        revision=source.revision,
        architecture=config.model_type,
        context_length=config.max_position_embeddings or config.n_positions,
        adapter_sha256=checksum([source.adapter / ADAPTER_WEIGHTS]) if source.adapter else "",
        tuning=source.tuning,
    )
    write_json(folder / RECIPE_FILE, recipe)
    write_json(folder / MANIFEST_FILE, manifest)


def _write_natively(
    source: Source, recipe: Recipe, labels: list[int], folder: Path, progress: Progress
) -> tuple[list[Path], int]:
    checkpoint = Checkpoint(source, recipe, progress)
    if recipe.backend == "gguf":
        from edgeguard.export.gguf_decoder import write_gguf

        return write_gguf(checkpoint, recipe, folder, progress), checkpoint.parameters
    from edgeguard.export.onnx_decoder import write_onnx

    return write_onnx(checkpoint, recipe, labels, folder), checkpoint.parameters


def _write_other(
    source: Source, recipe: Recipe, architecture: str, folder: Path, progress: Progress
) -> tuple[list[Path], int]:
    if recipe.backend == "gguf":
        raise ModelError(
            f"Only Llama and Qwen3 convert to GGUF here, not {architecture}; "
            "convert to ONNX, or pass a GGUF file of the model to --model."
        )
    if find_spec("optimum") is None:
        raise ModelError(
            f"The architecture {architecture} is exported through Optimum, which pins an old transformers; "
            f"in a new environment, {how_to_install('optimum')}, and use `edgeguard convert` there."
        )
    from edgeguard.export.optimum_export import write_with_optimum

    progress("Exporting with Optimum", 0, 0)
    return write_with_optimum(source, recipe, folder)
