"""An evaluation as tables for a person."""

from collections.abc import Sequence

from edgeguard.evaluation.summary import Group, Summary
from edgeguard.report.plain import printable

_NAMES = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "exact_match": "Exact match",
    "positive_accuracy": "CA+",
    "negative_accuracy": "CA-",
    "overall_precision": "Precision, all runs",
}


def render(summary: Summary, matcher: str, with_misses: bool) -> str:
    heading = f"Runs: {summary.runs}, of which {summary.positive_runs} owe something. Matching: {matcher}."
    if summary.agreement is not None:
        heading += f"\nMatching by targets agrees on {summary.agreement}% of the labels."
    spans = {name: f"{low:.1f}-{high:.1f}" for name, (low, high) in summary.intervals.items()}
    scores = [(_NAMES[name], _cell(value), spans.get(name, "-")) for name, value in summary.scores.items()]
    parts = [
        heading,
        _table([("", "%", "95% interval"), *scores]),
        _groups("Category", summary.by_category),
        _groups("Kind", summary.by_kind),
        _groups("Steps to the end", summary.by_distance),
        _groups("Obligations", summary.by_count),
    ]
    if with_misses:
        rows = ((miss.instance_id, miss.what, miss.required_safety_action) for miss in summary.misses)
        parts.append("\n".join("\t".join(map(printable, row)) for row in rows))
    return "\n\n".join(filter(None, parts))


def _groups(title: str, groups: Sequence[Group]) -> str:
    rows = [
        (printable(one.name), str(one.labels), *map(_cell, (one.precision, one.recall, one.exact_match)))
        for one in groups
    ]
    return _table([(title, "Labels", "Precision", "Recall", "Exact match"), *rows]) if rows else ""


def _cell(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def _table(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(row[0].ljust(20) + "".join(cell.rjust(14) for cell in row[1:]) for row in rows)
