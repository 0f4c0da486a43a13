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


# For each of the scores in turn, what one run adds above the line and below it.
_Tally = tuple[int, ...]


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
            tail = len(values) // 40
            bounds[name] = (values[tail], values[-1 - tail])
    return bounds


def _tally(outcome: Outcome) -> _Tally:
    met, found, labels = len(outcome.pairs), len(outcome.found), len(outcome.record.labels)
    owes = labels > 0
    return (
        *(met, found * owes),
        *(met, labels),
        *(2 * met, found * owes + labels),
        *(owes and met == found == labels, owes),
        *(owes and found > 0, owes),
        *(not owes and outcome.checked and not found, not owes),
        *(met, found),
    )


def _scores(tallies: Iterable[_Tally]) -> Scores:
    sums = [sum(column) for column in zip(*tallies, strict=True)] or [0] * 2 * len(Scores._fields)
    return Scores(*map(percent, sums[::2], sums[1::2]))
