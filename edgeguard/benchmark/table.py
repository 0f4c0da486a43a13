"""Results as Markdown, padded so that they also read well in a terminal."""

from collections import defaultdict
from collections.abc import Sequence

from edgeguard.benchmark.results import F1_MARGIN, LEAST_AGREEMENT, Figures, Results, measured, reference

NOT_MEASURED = "not measured"
QUICK_WARNING = "A quick trial: too few runs and steps to choose by."

_ACCURACY = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "exact_match": "Exact match",
    "negative_accuracy": "CA-",
}
_COST = ("File", "Peak memory", "Load", "Prefill", "Cold check")
_REUSE = ("Saved by KV reuse", "Long run", "One more step", "One more step, p95")


def markdown(heading: Sequence[str], rows: Sequence[Sequence[str]], text_columns: int = 1) -> str:
    """The first `text_columns` are set to the left, and the figures after them to the right."""
    widths = [max(3, *map(len, column)) for column in zip(heading, *rows, strict=True)]
    rule = ["-" * (width - 1) + ("-" if at < text_columns else ":") for at, width in enumerate(widths)]

    def line(cells: Sequence[str]) -> str:
        pads = (str.ljust if at < text_columns else str.rjust for at in range(len(cells)))
        padded = (pad(cell, width) for pad, cell, width in zip(pads, cells, widths, strict=True))
        return f"| {' | '.join(padded)} |"

    return "\n".join(map(line, [heading, rule, *rows]))


def duration(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"
    return f"{seconds:.{2 if seconds < 10 else 1}f} s"


def render(results: Results) -> str:
    rows = measured(results.rows)
    parts = [QUICK_WARNING] if results.quick else []
    if rows:
        accuracy = [
            [
                row.name,
                figures.scheme,
                *map(share, [*map(figures.scores.get, _ACCURACY), row.agreement, row.drift]),
            ]
            for row, figures in rows
        ]
        parts += [
            f"Accuracy in per cent, of {results.model} on {results.labelled} ({results.runs} runs):",
            markdown(["Row", "Scheme", *_ACCURACY.values(), "Agreement", "Drift"], accuracy, 2),
            markdown(["Row", *_COST], [[row.name, *_costs(figures)] for row, figures in rows]),
            f"What reuse saves, on that set and on a run with {results.changing_steps} changing steps:",
            markdown(["Row", *_REUSE], [[row.name, *_reuse(figures)] for row, figures in rows]),
        ]
    parts += [
        f"{row.name} could not check {figures.unchecked} runs, which count as wrong."
        for row, figures in rows
        if figures.unchecked
    ]
    absent = defaultdict(list)
    for row in results.rows:
        absent[row.not_measured].append(row.name)
    parts += [f"{', '.join(names)}: {NOT_MEASURED}. {why}" for why, names in absent.items() if why]
    return "\n\n".join([*parts, *_advice(results), f"Machine: {results.machine}."])


def _advice(results: Results) -> list[str]:
    standard = (
        f"the unquantised guard's, and that agrees with it on {LEAST_AGREEMENT:g}% of the runs"
        if reference(results.rows)
        else "the best"
    )
    return [
        f"Recommended: `--backend {row.backend} --quant {row.quant} --device {row.device}`, the fastest "
        f"after a step whose F1 is at most {F1_MARGIN:g} point below {standard}."
        for row in results.rows
        if row.name == results.recommendation
    ]


def share(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def _costs(figures: Figures) -> list[str]:
    return [
        f"{figures.file_mb:,} MB",
        f"{figures.peak_mb:,} MB",
        duration(figures.load_seconds),
        f"{figures.prefill_per_second:,} tok/s",
        duration(figures.cold_seconds),
    ]


def _reuse(figures: Figures) -> list[str]:
    return [
        f"{figures.reused_share:.0f}% of tokens",
        f"{figures.scratch_tokens:,} tokens, {duration(figures.scratch_seconds)}",
        f"{figures.step_tokens.median:.0f} tokens, {duration(figures.step_seconds.median)}",
        duration(figures.step_seconds.p95),
    ]
