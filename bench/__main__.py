"""Measure, then write the tables of docs/benchmarks.md and the plots: python -m bench [SECTION]...

With no section, the timings on the CPU are measured; with --device cuda, the tests and the rows on the GPU.
`verdicts` compares the quantisations, and needs no idle machine. `report` only writes, from the JSON that is
there. An interrupted run goes on where it stopped. Exit status 1 means that a measurement failed.
"""

import json
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from bench.speed.results import RESULTS, Measured
from bench.speed.sections import BY_DEFAULT, SECTIONS
from bench.speed.study import ROOT, Study
from bench.speed.tables import write_page
from convert.script import Script
from edgeguard.benchmark.machine import this_machine
from edgeguard.benchmark.timing import timed
from edgeguard.errors import EdgeguardError

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(cls=Script, help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice([*SECTIONS, "report"]))
@click.option("--device", type=click.Choice(["cpu", "cuda"]), default="cpu")
@click.option("--labelled", type=_FILE, help="A labelled set of real length, for `cold`.")
@click.option("--llama-bench", metavar="PROGRAM")
@click.option("--genai-python", metavar="PROGRAM", help="The Python that has onnxruntime-genai.")
@click.option("--optimum-python", metavar="PROGRAM", help="The Python that has optimum-onnx.")
@click.option("--quick", is_flag=True, help="A short trial, written to runs/bench.")
@click.option("--fresh", is_flag=True, help="Measure again what an earlier run has finished.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Write all here, the page too.")
def main(names: tuple[str, ...], out: Path | None, **options: Any) -> None:
    study = Study(**options)
    if study.device == "cuda" and set(names) - {*BY_DEFAULT["cuda"], "report"}:
        raise click.UsageError("Only `cuda-tests` and `matrix` run on CUDA.")
    names = names or BY_DEFAULT[study.device]
    folder = (out or (ROOT / "runs" / "bench" if study.quick else RESULTS)).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    succeeded = [_run(name, study, folder) for name in names if name != "report"]
    results = Measured(folder)
    if find_spec("matplotlib"):
        from bench.speed.plots import draw

        draw(results, folder)
    else:
        click.echo("No plots: run `python -m bench report` where matplotlib is installed.", err=True)
    click.echo(f"Wrote {write_page(results, folder)}", err=True)
    sys.exit(not all(succeeded))


def _run(name: str, study: Study, folder: Path) -> bool:
    click.echo(name, err=True)
    try:
        seconds, figures = timed(lambda: SECTIONS[name](study))
    except EdgeguardError as error:  # The other sections go on, and this one's earlier figures stay.
        click.echo(f"  failed: {error}", err=True)
        return False
    click.echo(f"  {seconds:.0f} s", err=True)
    result = {"format": 1, "quick": study.quick, "machine": str(this_machine()), "figures": figures}
    text = json.dumps(result, indent=1)
    file = folder / (f"matrix-{study.device}.json" if name == "matrix" else f"{name}.json")
    file.write_text(f"{text}\n", encoding="utf-8")
    if name == "matrix":
        return all(row["figures"] for row in figures["rows"])
    return '"failed": true' not in text  # Any part, at any depth, may say so.


if __name__ == "__main__":
    main()
