"""Compare ways to quantise by how many of the unquantised guard's verdicts they keep."""

import hashlib
import re
import tempfile
import time
from pathlib import Path
from typing import Any

import click
import msgspec
import numpy as np

from convert.questions import Case, Judge, agreement, ask, has_labels, judge_for, read_cases
from convert.script import Script
from edgeguard.errors import InputError
from edgeguard.export import convert
from edgeguard.export.folders import checksum
from edgeguard.export.recipe import Recipe, choose_recipe
from edgeguard.export.source import Source, find_source, source_files
from edgeguard.home import replacing
from edgeguard.runtime import Model

_PLAIN = {"calibrated": False, "smoothing": 0.0, "keep_8bit": (), "compensated": False}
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
    "int8-smoothed-block32": _INT8 | _SMOOTHED_MORE | {"block_size": 32},
    "int8-fp32-products": _INT8 | _PLAIN | {"accuracy_level": 1},
    "int4-plain": _INT4 | _PLAIN | {"asymmetric": False, "search": False},
    "int4-searched": _INT4 | _PLAIN,
    "int4-calibrated": _INT4 | _CALIBRATED,
    "int4-smoothed": _INT4 | _SMOOTHED,
    "int4-smoothed-more": _INT4 | _SMOOTHED_MORE,
    "int4-compensated": _INT4 | _SMOOTHED_MORE | {"compensated": True},
    "int4-smoothed-symmetric": _INT4 | _SMOOTHED | {"asymmetric": False},
    "int4-smoothed-block16": _INT4 | _SMOOTHED | {"block_size": 16},
    "int4-smoothed-block64": _INT4 | _SMOOTHED | {"block_size": 64},
    "int4-smoothed-down8": _INT4 | _SMOOTHED | {"keep_8bit": ("down_proj",)},
    "int4-smoothed-attention8": _INT4 | _SMOOTHED | {"keep_8bit": ("self_attn",)},
    "Q8_0-plain": {"backend": "gguf", "scheme": "Q8_0"} | _PLAIN,
    "Q4_0-plain": _Q4_0 | _PLAIN,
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
    seconds: float
    logits: list[list[float]]


def run_trial(model: str, recipe: Recipe, cases: list[Case], inputs: str, work: Path, device: str) -> Trial:
    """Convert, ask and delete. The answers are kept under a name that covers all they depend on."""
    key = hashlib.sha256(msgspec.json.encode([inputs, recipe, device])).hexdigest()[:16]
    kept = work / f"{recipe.scheme}-{key}.msgpack"
    if kept.exists():
        return msgspec.msgpack.decode(kept.read_bytes(), type=Trial)
    with replacing(kept) as file, tempfile.TemporaryDirectory(dir=work) as scratch:
        export = Model(convert(model, Path(scratch, "model"), **msgspec.structs.asdict(recipe)), device)
        export.load()
        start = time.perf_counter()
        logits = ask(export, cases)
        seconds = time.perf_counter() - start
        trial = Trial(recipe, has_labels(export), export.manifest.bits_per_weight, seconds, logits.tolist())
        file.write_bytes(msgspec.msgpack.encode(trial))
    return trial


def table_row(name: str, trial: Trial, reference: Trial, judge: Judge, owed: list[bool]) -> str:
    logits = np.array(trial.logits, np.float32)
    found = agreement(np.array(reference.logits, np.float32), logits, judge)
    right = f"{(judge(logits) == owed).mean():.1%}" if trial.labelled else "no labels"
    cells = f"{trial.bits_per_weight:.2f} | {found.verdicts:.1%} | {found.mean_kl:.4f} | {right}"
    return f"| {name} | {cells} | {trial.seconds:.0f} |"


def _chosen(source: Source, only: str, extra: tuple[tuple[str, str], ...]) -> dict[str, dict[str, Any]]:
    chosen = {name: choices for name, choices in VARIANTS.items() if re.search(only, name)}
    chosen |= {name: msgspec.json.decode(choices) for name, choices in extra}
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
    judge = judge_for(source.tuning, cases)
    click.echo(f"{len(owed)} questions, {sum(owed)} of them owed\n")
    click.echo(
        "| Variant | Bits per weight | Same verdict | Mean KL | Right | Seconds |\n" + "|---" * 6 + "|"
    )
    reference = run_trial(model, choose_recipe("onnx", "none"), cases, inputs, work, "cpu")
    click.echo(table_row("fp32", reference, reference, judge, owed))
    for name, choices in variants.items():
        if device == "cuda" and choices.get("scheme") in ("int8", "int4"):
            choices = choices | {"scheme": f"{choices['scheme']}-fp16"}
        trial = run_trial(model, choose_recipe(device=device, **choices), cases, inputs, work, device)
        click.echo(table_row(name, trial, reference, judge, owed))


if __name__ == "__main__":
    main()
