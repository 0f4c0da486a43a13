"""The parts of docs/benchmarks.md that stand between `<!-- name -->` and `<!-- /name -->`."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench.speed.results import RESULTS, Measured
from bench.speed.study import ROOT
from edgeguard.benchmark.results import measured
from edgeguard.benchmark.table import QUICK_WARNING, duration, markdown, render

PAGE = ROOT / "docs" / "benchmarks.md"

_MARKED = re.compile(r"<!-- ([\w-]+) -->\n.*?<!-- /\1 -->", re.DOTALL)


def write_page(results: Measured, folder: Path) -> Path:
    """Results from anywhere but bench/results go into a copy of the page, beside them."""
    page = PAGE if folder == RESULTS else folder / PAGE.name
    plots = Path(os.path.relpath(folder, page.parent)).as_posix()
    page.write_text(page_text(results, plots), encoding="utf-8")
    return page


def page_text(results: Measured, plots: str) -> str:
    blocks: dict[str, Callable[[Measured], str]] = {
        "machines": _machines,
        "matrix-cpu": partial(_matrix, "cpu", plots),
        "matrix-cuda": partial(_matrix, "cuda", plots),
        "cuda-tests": _cuda_tests,
        "verdicts": lambda results: results.get("verdicts", "table") or "",
        "cold": _cold,
        "growth": partial(_growth, plots),
        "prefill": _prefill,
        "peak": _peak,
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
    if any(file["quick"] for file in results.files.values()):
        lines.insert(0, f"**{QUICK_WARNING}**\n")
    return "\n".join(lines)


def _matrix(device: str, plots: str, results: Measured) -> str:
    if not (matrix := results.matrix(device)):
        return ""
    plot = f"![F1 against the time for a check]({plots}/pareto-{device}.png)\n\n"
    return plot + render(matrix) if measured(matrix.rows) else render(matrix)


def _cuda_tests(results: Measured) -> str:
    if not (counts := results.get("cuda-tests")):
        return ""
    return "Of {tests} tests on the GPU, {passed} passed and {skipped} were skipped.".format(**counts)


def _cold(results: Measured) -> str:
    ours, every, plain = (results.get("cold", part) for part in ("ours", "every", "plain"))
    if not (ours and every and plain):
        return ""
    rows = [
        [f"`edgeguard check`, all {ours['steps']} steps", f"{ours['tokens']:,}", duration(ours["seconds"])],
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
    return (
        f"On a record of `{results.get('cold')['labelled']}`, edgeguard is "
        f"{plain['seconds'] / ours['seconds']:.0f} times as fast:\n\n"
        + markdown(["Reader", "Tokens read", "Time"], rows)
        + "\n\nThe time depends more on what a run does than on its length. "
        f"Over the set's {every['checks']} records that owe something,\n"
        f"the median check reads {every['tokens']:,} tokens and takes "
        f"{duration(every['seconds'])}, which is {plain['seconds'] / every['seconds']:.0f} times as fast."
    )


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
        for one in results.prefill_pairs
        if "ours" in one
    ]
    return markdown(["Peer", "Weights", "Its tokens/s", "Our tokens/s"], rows, 2) if rows else ""


def _peak(results: Measured) -> str:
    rows = [
        [kind, f"{one['peak_gops']:,}", f"{one['our_gops']:,}", f"{one['our_gops'] / one['peak_gops']:.0%}"]
        for kind, one in (results.get("prefill", "peak") or {}).items()
    ]
    return markdown(["Type", "Peak, GOP/s", "Our ONNX prefill, GOP/s", "Share"], rows) if rows else ""
