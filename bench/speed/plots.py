"""The plots of docs/benchmarks.md."""

from pathlib import Path

from matplotlib.figure import Figure

from bench.speed.results import Measured
from bench.speed.study import Json
from edgeguard.benchmark.plot import plot_pareto
from edgeguard.benchmark.results import measured
from edgeguard.benchmark.table import duration


def draw(results: Measured, folder: Path) -> None:
    for device in ("cpu", "cuda"):
        if (matrix := results.matrix(device)) and measured(matrix.rows):
            plot_pareto(matrix, folder / f"pareto-{device}.png")
    if results.lengths:
        hardware = results.files["growth"]["machine"].partition(";")[0]
        _plot_growth(results.lengths, hardware, folder / "growth.png")


def _plot_growth(lengths: list[Json], hardware: str, path: Path) -> None:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes, steps = figure.subplots(), [one["steps"] for one in lengths]
    lines = (
        ("No cache: the whole run, model loaded", "#d55e00", [one["scratch_seconds"] for one in lengths]),
        ("Cache on disk: one step, new process", "#009e73", [one["new_process_seconds"] for one in lengths]),
        ("Cache in memory: one step", "#0072b2", [one["step_seconds"]["median"] for one in lengths]),
    )
    for label, colour, seconds in lines:
        axes.loglog(steps, seconds, marker="o", color=colour, label=label)
        last = (steps[-1], seconds[-1])
        axes.annotate(
            duration(seconds[-1]), last, (8, 0), textcoords="offset points", va="center", color=colour
        )
    axes.set_xticks(steps, [f"{count:,}" for count in steps])
    axes.set_xlim(steps[0] / 1.3, steps[-1] * 2)
    axes.yaxis.set_major_formatter(lambda seconds, _: f"{seconds:g} s")
    axes.minorticks_off()
    axes.set(xlabel="Steps in the run", ylabel="Time for a check")
    axes.set_title(f"Time for a check against the length of the run\n{hardware}", fontsize=11)
    axes.legend(frameon=False)
    axes.grid(alpha=0.2)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=130)
