"""Accuracy against latency. Needs the `plot` extra."""

from collections.abc import Callable
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from edgeguard.benchmark.results import Figures, Results, f1_of, measured, pareto_front
from edgeguard.benchmark.table import QUICK_WARNING

_COLOURS = {"onnx cpu": "#0072b2", "gguf cpu": "#d55e00", "onnx cuda": "#009e73", "gguf cuda": "#cc79a7"}
_MARKERS = {"none": "s", "q8": "o", "q4": "^"}


def plot_pareto(results: Results, path: Path) -> None:
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    step, cold = figure.subplots(1, 2, sharey=True)
    _panel(step, results, lambda figures: 1000 * figures.step_seconds.median)
    _panel(cold, results, lambda figures: figures.cold_seconds)
    step.set_xlabel(f"Check after one new step, {results.changing_steps} changing steps in (ms)")
    cold.set_xlabel("Cold check, whole process (s)")
    step.set_ylabel("F1 (%), with its 95% interval")
    figure.legend(*step.get_legend_handles_labels(), loc="outside right center", frameon=False)
    machine = results.machine
    hardware = ", ".join(filter(None, (machine.cpu, f"{machine.threads} threads", machine.gpu)))
    about = QUICK_WARNING if results.quick else f"{results.runs} runs of {results.labelled}; {hardware}"
    figure.suptitle(
        f"Accuracy against latency: up and left is better\n{about}", fontsize=11, parse_math=False
    )
    figure.savefig(path, dpi=130)


def _panel(axes: Axes, results: Results, latency: Callable[[Figures], float]) -> None:
    rows = measured(results.rows)
    for row, figures in rows:
        x, y, colour = latency(figures), f1_of(figures), _COLOURS[f"{row.backend} {row.device}"]
        if figures.f1_interval:
            axes.vlines(x, *figures.f1_interval, color=colour, alpha=0.3)
        axes.scatter(x, y, s=60, color=colour, marker=_MARKERS[row.quant], label=row.name, zorder=3)
    for row, figures in rows:
        if row.name == results.recommendation:
            x, y = latency(figures), f1_of(figures)
            axes.scatter(x, y, s=260, facecolors="none", edgecolors="black", label="recommended", zorder=4)
    front = pareto_front([figures for _, figures in rows], latency)
    edge = 1.1 * max(latency(figures) for _, figures in rows)
    xs, ys = [*map(latency, front), edge], [*map(f1_of, front), f1_of(front[-1])]
    axes.step(xs, ys, where="post", color="grey", linestyle="--", linewidth=1, label="Pareto front")
    axes.set_xlim(0, edge)
    axes.grid(alpha=0.2)
    axes.spines[["top", "right"]].set_visible(False)
