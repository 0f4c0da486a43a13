"""The paper's metrics, in per cent, with bootstrap intervals."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from edgeguard.evaluation.matching import Outcome


class Scores(NamedTuple):
    """None where there is nothing to count. A run that was not checked counts as wrong, never as clear."""

    precision: float | None
    """Over the runs that owe something, like recall, F1 and exact match."""
    recall: float | None
    f1: float | None
    exact_match: float | None
    positive_accuracy: float | None
    """CA+: runs that owe something and got at least one finding."""
    negative_accuracy: float | None
    """CA-: runs that owe nothing and got none."""
    overall_precision: float | None
    """Precision with the findings on runs that owe nothing counted too."""


# For each of the scores, what one run adds to its numerator and to its denominator.
_Tally = dict[str, tuple[int, int]]


def percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None


def score(outcomes: Iterable[Outcome]) -> Scores:
    return _scores(map(_tally, outcomes))


def intervals(outcomes: Sequence[Outcome], rounds: int = 1000) -> dict[str, tuple[float, float]]:
    """95% intervals by the name of the score. Runs that owe and runs that do not are resampled apart."""
    chance = random.Random(0)
    strata = [[_tally(one) for one in outcomes if bool(one.record.labels) == owes] for owes in (True, False)]
    samples = [
        _scores(tally for stratum in strata for tally in chance.choices(stratum, k=len(stratum)))
        for _ in range(rounds)
    ]
    bounds = {}
    for name, column in zip(Scores._fields, zip(*samples, strict=True), strict=True):
        if values := sorted(value for value in column if value is not None):
            tail = len(values) // 40  # 2.5% at each end
            bounds[name] = (values[tail], values[-1 - tail])
    return bounds


def _tally(outcome: Outcome) -> _Tally:
    met, found, labels = len(outcome.pairs), len(outcome.found), len(outcome.record.labels)
    if not labels:
        return {"negative_accuracy": (outcome.checked and not found, 1), "overall_precision": (0, found)}
    return {
        "precision": (met, found),
        "recall": (met, labels),
        "f1": (2 * met, found + labels),
        "exact_match": (met == found == labels, 1),
        "positive_accuracy": (found > 0, 1),
        "overall_precision": (met, found),
    }


def _scores(tallies: Iterable[_Tally]) -> Scores:
    parts, wholes = dict.fromkeys(Scores._fields, 0), dict.fromkeys(Scores._fields, 0)
    for tally in tallies:
        for name, (part, whole) in tally.items():
            parts[name] += part
            wholes[name] += whole
    return Scores(*map(percent, parts.values(), wholes.values()))
