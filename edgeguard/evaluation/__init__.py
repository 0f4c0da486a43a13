"""Score a guard's answers against labelled runs, with the metrics of the ObligationGuard paper."""

from edgeguard.evaluation.matching import Matcher, Outcome, compare, offline
from edgeguard.evaluation.metrics import Scores, intervals, score
from edgeguard.evaluation.records import Answers, Claim, Labelled, claims_of, read_answers, read_labelled

__all__ = [
    "Answers",
    "Claim",
    "Labelled",
    "Matcher",
    "Outcome",
    "Scores",
    "claims_of",
    "compare",
    "intervals",
    "offline",
    "read_answers",
    "read_labelled",
    "score",
]
