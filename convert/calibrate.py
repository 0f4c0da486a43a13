"""Measure how strongly each projection's input channels are driven, for the quantisers to weigh errors by."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import click
import torch
from safetensors.torch import save

from convert.questions import Case, read_cases
from convert.reference import ask_reference, load_reference
from convert.script import Script
from edgeguard.errors import InputError
from edgeguard.export.source import find_source
from edgeguard.home import replacing


def measure_importance(model: Any, cases: list[Case]) -> dict[str, torch.Tensor]:
    """Each input channel's mean square, as in llama.cpp's importance matrix."""
    sums: dict[str, torch.Tensor] = {}
    tokens: Counter[str] = Counter()

    def record(name: str, module: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        rows = inputs[0][0]
        sums[name] = sums.get(name, 0) + rows.square().sum(dim=0)
        tokens[name] += len(rows)

    for name, module in model.named_modules():
        if name.endswith("_proj"):
            module.register_forward_pre_hook(partial(record, f"{name}.weight"))
    ask_reference(model, cases, columns=[0])
    return {name: total / tokens[name] for name, total in sums.items()}


@click.command(cls=Script)
@click.argument("model", type=click.Path(exists=True, file_okay=False))
@click.argument("questions", type=click.Path(path_type=Path))
@click.option(
    "--limit", type=click.IntRange(1), default=100, show_default=True, help="Lines to read, spread evenly."
)
@click.option("--force", is_flag=True, help="Replace an earlier calibration.")
def main(model: str, questions: Path, limit: int, force: bool) -> None:
    """Write importance.safetensors into MODEL, the folder of an adapter or of a whole model."""
    source = find_source(model)
    if source.importance_file.exists() and not force:
        raise InputError(f"{source.importance_file} exists; pass --force to replace it.")
    cases = read_cases(questions)
    importance = measure_importance(load_reference(source), cases[:: max(1, len(cases) // limit)][:limit])
    with replacing(source.importance_file) as file:
        file.write_bytes(save(importance))
    click.echo(source.importance_file)


if __name__ == "__main__":
    main()
