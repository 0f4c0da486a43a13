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
from edgeguard.export.importance import DIRECTIONS_SUFFIX, first_reader
from edgeguard.export.source import find_source
from edgeguard.home import replacing

_DIRECTIONS = 32


def measure_importance(model: Any, cases: list[Case]) -> dict[str, torch.Tensor]:
    """Each input channel's mean square, as in llama.cpp's importance matrix, and the main directions."""
    sums: dict[str, torch.Tensor] = {}
    tokens: Counter[str] = Counter()

    def record(name: str, module: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        rows = inputs[0][0]
        if name in sums:
            sums[name].addmm_(rows.T, rows)
        else:
            sums[name] = rows.T @ rows
        tokens[name] += len(rows)

    projections = {f"{name}.weight": it for name, it in model.named_modules() if name.endswith("_proj")}
    for name in set(map(first_reader, projections)):
        projections[name].register_forward_pre_hook(partial(record, name))
    ask_reference(model, cases, columns=[0])
    squares = {name: sums[first_reader(name)].diagonal() / tokens[first_reader(name)] for name in projections}
    return squares | {name + DIRECTIONS_SUFFIX: _directions(sums[name] / tokens[name]) for name in sums}


def _directions(moments: torch.Tensor) -> torch.Tensor:
    """Found among correlations, so that a few loud channels do not use them all up."""
    spread = moments.diagonal().sqrt() + 1e-12
    values, vectors = torch.linalg.eigh(moments / spread / spread[:, None])
    main: torch.Tensor = (vectors * values.clamp(min=0).sqrt()).T[-_DIRECTIONS:] * spread
    return main.half().contiguous()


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
