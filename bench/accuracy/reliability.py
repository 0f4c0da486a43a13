"""Draw what models.calibrate printed: python -m bench.accuracy.reliability CALIBRATION.json OUT.png"""

import json
from pathlib import Path

import click
from matplotlib.figure import Figure


@click.command(help=__doc__)
@click.argument("calibration", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
def main(calibration: Path, out: Path) -> None:
    bins = json.loads(calibration.read_bytes())["reliability"]
    axes = (figure := Figure(figsize=(4.5, 4.5), layout="constrained")).subplots()
    axes.plot([0, 1], [0, 1], color="grey", linestyle="dashed")
    axes.plot([one["confidence"] for one in bins], [one["right"] for one in bins], marker="o")
    for one in bins:
        axes.annotate(one["cases"], (one["confidence"], one["right"]), (4, -11), textcoords="offset points")
    axes.set(xlabel="Confidence", ylabel="Share that was owed", title="Held-out cases, with their number")
    figure.savefig(out, dpi=100)


if __name__ == "__main__":
    main()
