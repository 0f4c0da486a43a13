"""`edgeguard bench`"""

from functools import partial
from pathlib import Path
from typing import Any

import click

from edgeguard.errors import ModelError, how_to_install


@click.command()
@click.argument("labelled", required=False, type=click.Path(path_type=Path), metavar="[LABELLED.jsonl]")
@click.option("--model", metavar="HUB_ID|PATH", help="Default: the bundled guard.")
@click.option("--guard", "method", type=click.Choice(["checklist", "freeform"]), help="Default: checklist.")
@click.option(
    "--backend", "backends", multiple=True, type=click.Choice(["onnx", "gguf"]), help="Default: all."
)
@click.option(
    "--quant", "quants", multiple=True, type=click.Choice(["none", "q8", "q4"]), help="Default: all."
)
@click.option("--device", "devices", multiple=True, type=click.Choice(["cpu", "cuda"]), help="Default: all.")
@click.option("--threads", type=click.IntRange(1), metavar="N", help="Default: the CPUs that may be used.")
@click.option("--quick", is_flag=True, help="A short trial, to see that every row works.")
@click.option("--fresh", is_flag=True, help="Measure again what an earlier run has finished.")
@click.option(
    "-o",
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for results.json and pareto.png. Default: bench/ in edgeguard's home.",
)
def bench(out: Path | None, **options: Any) -> None:
    """Measure accuracy against latency on this machine.

    Each back end, quantisation and device is a row. If interrupted, it goes on from the last finished row.
    Exit status: 0 measured, 2 no row could be measured.
    """
    from importlib.util import find_spec

    import msgspec

    from edgeguard.benchmark.matrix import Plan, run_matrix
    from edgeguard.benchmark.results import measured
    from edgeguard.benchmark.table import render
    from edgeguard.home import home, make_private_folder, replacing

    say = partial(click.echo, err=True)
    folder = make_private_folder(out or home() / "bench")
    results = run_matrix(Plan(**{name: value for name, value in options.items() if value}), say)
    click.echo(render(results))
    if not measured(results.rows):
        raise ModelError(f"No row could be measured. {results.rows[0].not_measured}")
    with replacing(folder / "results.json") as file:
        file.write_bytes(msgspec.json.format(msgspec.json.encode(results)))
    say(f"Wrote {folder / 'results.json'}")
    if find_spec("matplotlib"):
        from edgeguard.benchmark.plot import plot_pareto

        plot_pareto(results, folder / "pareto.png")
        say(f"Wrote {folder / 'pareto.png'}")
    else:
        (folder / "pareto.png").unlink(missing_ok=True)  # It would show other results.
        say(f"For a plot, {how_to_install('plot')}, and then this again.")
