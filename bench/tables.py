"""The parts of docs/benchmarks.md that stand between `<!-- name -->` and `<!-- /name -->`."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench import targets
from bench.results import RESULTS, Measured
from bench.study import BENCH
from edgeguard.benchmark.results import measured
from edgeguard.benchmark.table import NOT_MEASURED, QUICK_WARNING, duration, markdown, render, share

PAGE = BENCH.parent / "docs" / "benchmarks.md"

_MARKED = re.compile(r"<!-- ([\w-]+) -->\n.*?<!-- /\1 -->", re.DOTALL)
_HOOKS = {"after_tool": "After a tool call", "stop": "At a stop", "stop_with_nothing_new": "At a second stop"}


def write_page(results: Measured, folder: Path) -> Path:
    """Results from anywhere but bench/results go into a copy of the page, beside them."""
    page = PAGE if folder == RESULTS else folder / PAGE.name
    plots = Path(os.path.relpath(folder, page.parent)).as_posix()
    page.write_text(page_text(results, plots), encoding="utf-8")
    return page


def page_text(results: Measured, plots: str) -> str:
    blocks: dict[str, Callable[[Measured], str]] = {
        "machines": _machines,
        "targets": targets.table,
        "matrix-cpu": partial(_matrix, "cpu", plots),
        "matrix-cuda": partial(_matrix, "cuda", plots),
        "accuracy": _accuracy,
        "cold": _cold,
        "growth": partial(_growth, plots),
        "prefill": _prefill,
        "peak": _peak,
        "hooks": _hooks,
        "suites": _suites,
    }

    def filled(match: re.Match[str]) -> str:
        return (
            f"<!-- {match[1]} -->\n\n{blocks[match[1]](results) or 'Not measured.'}\n\n<!-- /{match[1]} -->"
        )

    return _MARKED.sub(filled, PAGE.read_text(encoding="utf-8"))


def _machines(results: Measured) -> str:
    sections: dict[str, list[str]] = {}
    for name, file in results.files.items():
        sections.setdefault(file["machine"], []).append(f"`{name}`")
    lines = [f"- {', '.join(names)}: {machine}" for machine, names in sections.items()]
    trial = any(file["quick"] for file in results.files.values())
    return "\n".join([f"**{QUICK_WARNING}**\n"] * trial + lines)


def _matrix(device: str, plots: str, results: Measured) -> str:
    if not (matrix := results.matrix(device)):
        return ""
    plot = f"![F1 against the time for a check]({plots}/pareto-{device}.png)\n\n"
    return plot * bool(measured(matrix.rows)) + render(matrix)


def _accuracy(results: Measured) -> str:
    names = ("precision", "recall", "f1", "exact_match", "positive_accuracy", "negative_accuracy")
    rows = [
        [title, str(one["runs"]), *(share(one["scores"][name]) for name in names), duration(one["seconds"])]
        for method, title in (("checklist", "Default"), ("rules", "`--no-model`"))
        if (one := results.get("accuracy", "guards", method))
    ]
    heading = ["Guard", "Runs", "Precision", "Recall", "F1", "Exact match", "CA+", "CA-", "Median check"]
    return f"On `{results.get('accuracy')['labelled']}`:\n\n{markdown(heading, rows)}" if rows else ""


def _cold(results: Measured) -> str:
    rows = []
    if ours := results.get("cold", "ours"):
        rows.append(
            [
                f"`edgeguard check`, all {ours['steps']} steps",
                f"{ours['tokens']:,}",
                duration(ours["seconds"]),
            ]
        )
    if plain := results.get("cold", "plain"):
        rows += [
            [
                "llama-cpp-python",
                f"{plain['tokens']:,} of {plain['record_tokens']:,}",
                duration(plain["seconds"]),
            ],
            [
                "The same, one step later, in that process",
                str(plain["step_tokens"]),
                duration(plain["step_seconds"]),
            ],
        ]
    heading = ["Reader", "Tokens read", "Time"]
    return f"From `{results.get('cold')['labelled']}`:\n\n{markdown(heading, rows)}" if rows else ""


def _growth(plots: str, results: Measured) -> str:
    rows = [
        [
            *(f"{one[name]:,.0f}" for name in ("steps", "changing", "left_open", "scratch_tokens")),
            duration(one["scratch_seconds"]),
            f"{one['step_tokens']:.0f}",
            *map(
                duration,
                (one["step_seconds"]["median"], one["step_seconds"]["p95"], one["new_process_seconds"]),
            ),
            f"{one['peak_mb']} MB",
        ]
        for one in results.lengths
    ]
    heading = ["Steps", "Changing", "Found open", "Tokens", "From scratch"]
    heading += ["Tokens, one step", "One step", "One step, p95", "One step, new process", "Peak memory"]
    plot = f"![Time for a check against the length of the run]({plots}/growth.png)"
    return f"{plot}\n\n{markdown(heading, rows, 0)}" if rows else ""


def _prefill(results: Measured) -> str:
    rows = [
        [f"{one['peer']} {one['version']}", one["scheme"], f"{one['theirs']:,}", f"{one['ours']:,}"]
        if "ours" in one
        else [one["peer"], "", NOT_MEASURED, ""]
        for one in results.prefill_pairs
    ]
    return markdown(["Peer", "Weights", "Its tokens/s", "Our tokens/s"], rows, 2) if rows else ""


def _peak(results: Measured) -> str:
    rows = [
        [kind, f"{one['peak_gops']:,}", f"{one['our_gops']:,}", f"{one['our_gops'] / one['peak_gops']:.0%}"]
        for kind, one in (results.get("prefill", "peak") or {}).items()
    ]
    return markdown(["Type", "Peak, GOP/s", "Our ONNX prefill, GOP/s", "Share"], rows) if rows else ""


def _hooks(results: Measured) -> str:
    if not (found := results.get("hooks")):
        return ""
    rows = [
        [_HOOKS.get(name, name), str(one["count"]), *(duration(one[key]) for key in ("median", "p95", "max"))]
        for name, one in found["seconds"].items()
    ]
    rate = found["false_blocks_per_100_stops"]
    return (
        f"Logs replayed: {found['logs']} of {found['of']}. "
        f"Blocks: {found['blocks']} in {found['stops']} stops, or {rate:g} in 100.\n\n"
        + markdown(["Hook", "Calls", "Median", "p95", "Longest"], rows)
    )


def _suites(results: Measured) -> str:
    rows = [
        [name.removeprefix("test_").replace("_", " ").replace("[", " (").replace("]", ")"), duration(seconds)]
        for name, seconds in (results.get("suites", "seconds") or {}).items()
    ]
    return markdown(["Case", "Median"], rows) if rows else ""
