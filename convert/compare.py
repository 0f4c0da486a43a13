"""Compare ways to quantise by how many of the unquantised guard's verdicts they keep."""

import hashlib
import re
import tempfile
from pathlib import Path
from typing import Any

import click
import msgspec
import numpy as np

from convert.questions import Case, agreement, ask, has_labels, read_cases, verdicts
from convert.script import Script
from edgeguard.benchmark.table import markdown
from edgeguard.errors import InputError
from edgeguard.export import convert
from edgeguard.export.folders import checksum
from edgeguard.export.recipe import Recipe, choose_recipe
from edgeguard.export.source import Source, find_source, source_files
from edgeguard.home import replacing
from edgeguard.runtime import Model

_HEADING = (
    "Variant",
    "Bits per weight",
    "Size against q8",
    "Verdicts as fp32",
    "Verdicts as q8",
    "Mean KL",
    "Right",
)
_FP32 = {"backend": "onnx", "quant": "none"}
_PLAIN = {"calibrated": False, "smoothing": 0.0, "keep_8bit": (), "pure": False}
_CALIBRATED = _PLAIN | {"calibrated": True}
_SMOOTHED = _CALIBRATED | {"smoothing": 0.25}
_SMOOTHED_MORE = _CALIBRATED | {"smoothing": 0.5}
_INT4 = {"backend": "onnx", "scheme": "int4", "block_size": 32, "asymmetric": True, "search": True}
_INT8 = {"backend": "onnx", "scheme": "int8", "block_size": 64, "accuracy_level": 4}
_Q4_0 = {"backend": "gguf", "scheme": "Q4_0"}
_Q4_K_M = {"backend": "gguf", "scheme": "Q4_K_M"}

VARIANTS: dict[str, dict[str, Any]] = {
    **{f"{b}-{q}-default": {"backend": b, "quant": q} for q in ("q8", "q4") for b in ("onnx", "gguf")},
    "int8-plain": _INT8 | _PLAIN,
    "int8-smoothed": _INT8 | _SMOOTHED_MORE,
    "int8-per-channel": _INT8 | _SMOOTHED_MORE | {"per_channel": True},
    "int8-smoothed-block32": _INT8 | _SMOOTHED_MORE | {"block_size": 32},
    "int8-fp32-products": _INT8 | _PLAIN | {"accuracy_level": 1},
    "int4-plain": _INT4 | _PLAIN | {"asymmetric": False, "search": False},
    "int4-pure": _INT4 | _SMOOTHED_MORE | {"asymmetric": False, "search": False, "pure": True},
    "int4-searched": _INT4 | _PLAIN,
    "int4-calibrated": _INT4 | _CALIBRATED,
    "int4-smoothed": _INT4 | _SMOOTHED,
    "int4-smoothed-more": _INT4 | _SMOOTHED_MORE,
    "int4-smoothed-symmetric": _INT4 | _SMOOTHED | {"asymmetric": False},
    "int4-smoothed-block16": _INT4 | _SMOOTHED | {"block_size": 16},
    "int4-smoothed-block64": _INT4 | _SMOOTHED | {"block_size": 64},
    "int4-smoothed-down8": _INT4 | _SMOOTHED | {"keep_8bit": ("down_proj",)},
    "int4-smoothed-attention8": _INT4 | _SMOOTHED | {"keep_8bit": ("self_attn",)},
    "Q8_0-plain": {"backend": "gguf", "scheme": "Q8_0"} | _PLAIN,
    "Q4_0-plain": _Q4_0 | _PLAIN,
    "Q4_0-pure": _Q4_0 | _SMOOTHED_MORE | {"pure": True},
    "Q4_0-calibrated": _Q4_0 | _CALIBRATED,
    "Q4_0-smoothed": _Q4_0 | _SMOOTHED,
    "Q4_0-smoothed-more": _Q4_0 | _SMOOTHED_MORE,
    "Q4_0-smoothed-down8": _Q4_0 | _SMOOTHED | {"keep_8bit": ("down_proj",)},
    "Q4_0-smoothed-attention8": _Q4_0 | _SMOOTHED | {"keep_8bit": ("self_attn",)},
    "Q4_K_M-plain": _Q4_K_M | _PLAIN,
    "Q4_K_M-smoothed": _Q4_K_M | _SMOOTHED,
}


class Trial(msgspec.Struct):
    recipe: Recipe
    labelled: bool
    bits_per_weight: float
    logits: list[list[float]]


def run_trial(model: str, recipe: Recipe, cases: list[Case], inputs: str, work: Path, device: str) -> Trial:
    """Convert, ask and delete. The answers are kept under a name that covers all they depend on."""
    key = hashlib.sha256(msgspec.json.encode([inputs, recipe, device])).hexdigest()[:16]
    kept = work / f"{recipe.scheme}-{key}.msgpack"
    if kept.exists():
        return msgspec.msgpack.decode(kept.read_bytes(), type=Trial)
    with replacing(kept) as file, tempfile.TemporaryDirectory(dir=work) as scratch:
        export = Model(convert(model, Path(scratch, "model"), **msgspec.structs.asdict(recipe)), device)
        logits = ask(export, cases).tolist()
        trial = Trial(recipe, has_labels(export), export.manifest.bits_per_weight, logits)
        file.write_bytes(msgspec.msgpack.encode(trial))
    return trial


def table_row(name: str, trial: Trial, reference: Trial, q8: Trial, owed: list[bool]) -> list[str]:
    """`q8` is the default 8-bit export for the trial's back end."""
    logits = np.array(trial.logits, np.float32)
    with_fp32, with_q8 = (
        agreement(np.array(other.logits, np.float32), logits, trial.labelled) for other in (reference, q8)
    )
    return [
        name,
        f"{trial.bits_per_weight:.2f}",
        f"{trial.bits_per_weight / q8.bits_per_weight:.2f}",
        f"{with_fp32.verdicts:.1%}",
        f"{with_q8.verdicts:.1%}",
        f"{with_fp32.mean_kl:.4f}",
        f"{(verdicts(logits, True) == owed).mean():.1%}" if trial.labelled else "no labels",
    ]


def _chosen(source: Source, only: str, extra: tuple[tuple[str, str], ...]) -> dict[str, dict[str, Any]]:
    try:
        chosen = {name: choices for name, choices in VARIANTS.items() if re.search(only, name)}
        chosen |= {name: msgspec.json.decode(choices, type=dict[str, Any]) for name, choices in extra}
    except (re.error, msgspec.DecodeError) as error:
        raise InputError(f"--only takes a regular expression, --variant a JSON object ({error}).") from None
    known = ("quant", *Recipe.__struct_fields__)
    for name, choices in chosen.items():
        if "backend" not in choices or choices.keys() - known:
            raise InputError(f"The variant {name} needs a backend, and takes only {', '.join(known)}.")
    if not source.importance_file.exists() and any(choices.get("calibrated") for choices in chosen.values()):
        raise InputError(f"There is no {source.importance_file}; run `python -m convert.calibrate` first.")
    return chosen


@click.command(cls=Script)
@click.argument("model")
@click.argument("questions", type=click.Path(path_type=Path))
@click.option(
    "--work", type=click.Path(path_type=Path), default="runs/compare", help="Keeps finished trials."
)
@click.option("--only", default="", metavar="REGEX", help="Run the variants whose names match.")
@click.option(
    "--variant", "extra", nargs=2, multiple=True, metavar="NAME JSON", help="Add a recipe of your own."
)
@click.option("--device", type=click.Choice(["cpu", "cuda"]), default="cpu", help="Where the variants run.")
def main(
    model: str, questions: Path, work: Path, only: str, extra: tuple[tuple[str, str], ...], device: str
) -> None:
    """Print a Markdown table for MODEL, an adapter's folder or a whole model. A stopped run resumes."""
    source, cases = find_source(model), read_cases(questions)
    variants = _chosen(source, only, extra)
    files = [file for folder in (source.folder, source.adapter) if folder for file in source_files(folder)]
    inputs = checksum([questions, *files])
    owed = [flag for case in cases for flag in case.owed]

    def trial_of(choices: dict[str, Any], device: str) -> Trial:
        if device == "cuda" and choices.get("scheme") in ("int8", "int4"):
            choices = choices | {"scheme": f"{choices['scheme']}-fp16"}
        recipe = choose_recipe(device=device, tuning=source.tuning, **choices)
        return run_trial(model, recipe, cases, inputs, work, device)

    reference, rows = trial_of(_FP32, "cpu"), []
    for name, choices in ({"fp32": _FP32} | variants).items():
        click.echo(name, err=True)
        trial = reference if choices is _FP32 else trial_of(choices, device)
        q8 = trial_of({"backend": choices["backend"], "quant": "q8"}, device)
        rows.append(table_row(name, trial, reference, q8, owed))
    click.echo(f"{len(owed):,} questions, {sum(owed):,} of them about risky steps:\n")
    click.echo(markdown(_HEADING, rows))


if __name__ == "__main__":
    main()
