"""Each target, what was measured for it, and whether it is met."""

import statistics
from itertools import pairwise

from bench.results import Measured
from edgeguard.benchmark.results import Figures, measured
from edgeguard.benchmark.table import NOT_MEASURED, duration, markdown
from edgeguard.export.recipe import choose_recipe

Finding = tuple[str, bool] | None

_FLAT = 1.5


def table(results: Measured) -> str:
    targets = [
        ("Cold check, against plain llama-cpp-python", "15x faster", _cold(results)),
        ("Check after one changing step, against one from scratch", "15x faster", _step_gain(results)),
        ("That check, median", "300 ms", _step_time(results)),
        ("Tokens that a new process reads after one step", "a tenth, same answer", _token_share(results)),
        ("Prefill against llama-bench", "0.95x", _prefill(results, "llama-bench")),
        ("Prefill against llama-cpp-python", "0.95x", _prefill(results, "llama-cpp-python")),
        ("Prefill against onnxruntime-genai", "0.95x", _prefill(results, "onnxruntime-genai")),
        ("Ten times the steps, from scratch", "12x the time", _tenfold(results)),
        ("Time per new step, in a session", f"flat (within {_FLAT}x)", _flat(results, in_session=True)),
        ("Time per new step, in a new process", f"flat (within {_FLAT}x)", _flat(results, in_session=False)),
        ("Peak memory", "under 500 MB", _memory(results)),
        ("`edgeguard --help`", "under 150 ms", _help(results)),
    ]
    rows = [
        [name, target, *((found[0], "yes" if found[1] else "**no**") if found else (NOT_MEASURED, ""))]
        for name, target, found in targets
    ]
    return markdown(["Measure", "Target", "Measured", "Met"], rows, 4)


def _default_row(results: Measured) -> Figures | None:
    matrix, default = results.matrix("cpu"), choose_recipe("onnx")
    rows = measured(matrix.rows) if matrix else []
    return next((figures for _, figures in rows if figures.scheme == default.scheme), None)


def _cold(results: Measured) -> Finding:
    ours, plain = results.get("cold", "ours"), results.get("cold", "plain")
    if not ours or not plain:
        return None
    gain = plain["seconds"] / ours["seconds"]
    return f"{gain:.1f}x, against its first {plain['tokens']:,} tokens", gain >= 15


def _step_gain(results: Measured) -> Finding:
    if not (row := _default_row(results)):
        return None
    gain = row.scratch_seconds / row.step_seconds.median
    return f"{gain:.1f}x, of {duration(row.scratch_seconds)}, with {row.left_open} found open", gain >= 15


def _step_time(results: Measured) -> Finding:
    row = _default_row(results)
    return (duration(row.step_seconds.median), row.step_seconds.median <= 0.3) if row else None


def _token_share(results: Measured) -> Finding:
    if not (found := results.get("growth", "new_process")):
        return None
    shares = [tokens / found["scratch_tokens"] for tokens in found["tokens"]]
    answer = "same answer" if found["same_obligations"] else "another answer"
    median = statistics.median(shares)
    text = f"{median:.1%} of {found['scratch_tokens']:,} ({max(shares):.1%} at most), {answer}"
    return text, median <= 0.1 and found["same_obligations"]


def _prefill(results: Measured, peer: str) -> Finding:
    ratios = [
        one["ours"] / one["theirs"] for one in results.prefill_pairs if one["peer"] == peer and "ours" in one
    ]
    return (f"{ratios[0]:.2f}x", ratios[0] >= 0.95) if ratios else None


def _tenfold(results: Measured) -> Finding:
    ratios = {
        long["steps"]: long["scratch_seconds"] / short["scratch_seconds"]
        for short, long in pairwise(results.lengths)
        if long["steps"] == 10 * short["steps"]
    }
    text = ", ".join(f"{ratio:.1f}x to {steps:,}" for steps, ratio in ratios.items())
    return (text, max(ratios.values()) <= 12) if ratios else None


def _flat(results: Measured, in_session: bool) -> Finding:
    """From 100 steps on: a shorter run has hardly begun to fill the window."""
    lengths = [one for one in results.lengths if one["steps"] >= 100]
    if len(lengths) < 2:
        return None
    first, *others = (
        one["step_seconds"]["median"] if in_session else one["new_process_seconds"] for one in lengths
    )
    growth = max(others) / first
    return (
        f"up to {growth:.1f}x from {lengths[0]['steps']} to {lengths[-1]['steps']:,} steps",
        growth <= _FLAT,
    )


def _memory(results: Measured) -> Finding:
    row = _default_row(results)
    peaks = [one["peak_mb"] for one in results.lengths] + ([row.peak_mb] if row else [])
    return (f"{max(peaks)} MB", max(peaks) < 500) if peaks else None


def _help(results: Measured) -> Finding:
    found = results.get("cold", "help")
    return (duration(found["seconds"]), found["seconds"] < 0.15) if found else None
