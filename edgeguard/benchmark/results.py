"""What `edgeguard bench` finds, and which row it recommends."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from edgeguard.benchmark.machine import Machine
from edgeguard.benchmark.timing import Spread
from edgeguard.evaluation.metrics import percent

F1_MARGIN = 1.0
LEAST_AGREEMENT = 90.0


class Figures(Struct):
    scheme: str
    scores: dict[str, float | None]
    f1_interval: tuple[float, float] | None
    unchecked: int
    answers: list[dict[str, float] | None]
    """For each run, the confidence of each obligation by a hash; None where the check failed."""
    reused_share: float
    """Per cent of the labelled set's tokens that were not read, since their KV state was at hand."""
    file_mb: int
    peak_mb: int
    load_seconds: float
    prefill_per_second: int
    cold_seconds: float
    """A whole process with an empty cache, on the labelled run of median length."""
    scratch_seconds: float
    """The first check of the long run, with the model loaded."""
    scratch_tokens: int
    step_seconds: Spread
    """Each later check of it, after one more changing step."""
    step_tokens: Spread
    left_open: int
    """How many obligations the guard found in the long run."""


class Row(Struct):
    backend: str
    quant: str
    device: str
    figures: Figures | None = None
    agreement: float | None = None
    """Per cent of runs with the very same obligations as the reference row."""
    drift: float | None = None
    """How far, in points, the confidences of the obligations that both report lie apart on average."""
    not_measured: str = ""

    @property
    def name(self) -> str:
        return f"{self.backend} {self.quant} {self.device}"


class Results(Struct):
    machine: Machine
    model: str
    labelled: str
    runs: int
    changing_steps: int
    quick: bool
    rows: list[Row]
    recommendation: str = ""
    """The name of a row."""
    format: int = 1


def measured(rows: Sequence[Row]) -> list[tuple[Row, Figures]]:
    return [(row, row.figures) for row in rows if row.figures]


def f1_of(figures: Figures) -> float:
    return figures.scores["f1"] or 0.0


def reference(rows: Sequence[Row]) -> Figures | None:
    """The first unquantised row."""
    return next((figures for row, figures in measured(rows) if row.quant == "none"), None)


def compare_with_reference(rows: Sequence[Row]) -> None:
    """Fill in each row's agreement and drift."""
    if not (standard := reference(rows)):
        return
    for row, figures in measured(rows):
        pairs = zip(figures.answers, standard.answers, strict=True)
        both = [(one, other) for one, other in pairs if one is not None and other is not None]
        row.agreement = percent(sum(one.keys() == other.keys() for one, other in both), len(figures.answers))
        gaps = [abs(one[key] - other[key]) for one, other in both for key in one.keys() & other.keys()]
        row.drift = round(100 * sum(gaps) / len(gaps), 2) if gaps else None


def recommend(rows: Sequence[Row]) -> Row | None:
    """The fastest after a step, of those as good as the reference, or failing that as the most accurate."""
    candidates = measured(rows)
    if not candidates:
        return None
    standard = reference(rows) or max((figures for _, figures in candidates), key=f1_of)
    good = [
        (row, figures)
        for row, figures in candidates
        if round(f1_of(standard) - f1_of(figures), 1) <= F1_MARGIN
        and (row.agreement is None or row.agreement >= LEAST_AGREEMENT)
    ]
    return min(good, key=lambda pair: pair[1].step_seconds.median)[0] if good else None


def pareto_front(all_figures: Sequence[Figures], seconds: Callable[[Figures], float]) -> list[Figures]:
    """Those that no other beats in both time and F1, fastest first."""
    front: list[Figures] = []
    for figures in sorted(all_figures, key=lambda one: (seconds(one), -f1_of(one))):
        if not front or f1_of(figures) > f1_of(front[-1]):
            front.append(figures)
    return front
