"""`edgeguard convert`."""

from pathlib import Path
from typing import Any

import click


@click.command()
@click.argument("source")
@click.option("--to", "backend", type=click.Choice(["onnx", "gguf"]), default="onnx", help="Default: onnx.")
@click.option("--quant", type=click.Choice(["q4", "q8", "none"]), help="Default: q8.")
@click.option("--adapter", metavar="PATH", help="A PEFT LoRA adapter to merge.")
@click.option("-o", "--out", required=True, type=click.Path(path_type=Path), help="The folder to write.")
@click.option(
    "--device", type=click.Choice(["cpu", "cuda"]), default="cpu", help="Where an ONNX graph will run."
)
@click.option("--scheme", metavar="NAME", help="The exact type in place of --quant, such as Q4_0 or fp16.")
@click.option("--force", "overwrite", is_flag=True, help="Replace a model that is already in the folder.")
@click.option("--keep-8bit", multiple=True, metavar="REGEX", help="Tensors that stay at 8 bits; repeatable.")
@click.option(
    "--calibrated/--uncalibrated", default=None, help="Use importance.safetensors, if there is one."
)
@click.option("--smoothing", type=float, help="0 to 1: even out the calibrated channels before rounding.")
@click.option("--block-size", type=int, help="ONNX: weights that share a scale.")
@click.option("--asymmetric/--symmetric", default=None, help="ONNX, 4 bits: a zero point for each block.")
@click.option("--search/--no-search", default=None, help="ONNX, 4 bits: search for the best scales.")
@click.option("--per-channel/--per-block", default=None, help="ONNX int8: faster, or closer.")
@click.option("--pure/--mixed", default=None, help="4 bits: round the embedding and the head too.")
@click.option(
    "--accuracy-level", type=click.IntRange(1, 4), help="ONNX on CPU: 4 computes in int8, 1 in fp32."
)
def convert(source: str, out: Path, **choices: Any) -> None:
    """Convert a model to ONNX or GGUF.

    SOURCE is a hub id (OWNER/NAME or OWNER/NAME@REVISION), a Hugging Face folder or a LoRA adapter's folder.
    """
    from edgeguard import export
    from edgeguard.runtime.manifest import read_manifest

    given = {name: value for name, value in choices.items() if value not in (None, ())}
    with export.progress_bar() as progress:
        folder = export.convert(source, out, progress=progress, **given)
    made = read_manifest(folder)
    click.echo(f"Wrote {out}: {made.backend} {made.scheme}, {made.bits_per_weight} bits per weight.")
