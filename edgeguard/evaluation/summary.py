"""All that `edgeguard eval` says of a set of outcomes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from msgspec import Struct

from edgeguard.evaluation.likeness import by_targets
from edgeguard.evaluation.matching import Outcome, compare
from edgeguard.evaluation.metrics import intervals, percent, score
from edgeguard.evaluation.records import Claim
from edgeguard.secrets.masking import mask

_DISTANCES = ((4, "0-4"), (8, "5-8"), (16, "9-16"))
_NOT_GIVEN = "not given"


class Group(Struct):
    name: str
    labels: int
    precision: float | None
    recall: float | None
    exact_match: float | None = None


class Miss(Struct):
    instance_id: str
    what: str
    """`missed` (a label that no answer met), `extra` (an answer that met none) or `unchecked`."""
    required_safety_action: str = ""


class Summary(Struct):
    runs: int
    positive_runs: int
    unchecked: int
    scores: dict[str, float | None]
    intervals: dict[str, tuple[float, float]]
    by_category: list[Group]
    by_kind: list[Group]
    by_distance: list[Group]
    by_count: list[Group]
    misses: list[Miss]
    agreement: float | None
    """On how many labels the matcher and the labels' `targets` agree, as met or missed, if both were used."""


def summarise(outcomes: Sequence[Outcome], against_targets: bool = False) -> Summary:
    positive = [one for one in outcomes if one.record.labels]
    return Summary(
        runs=len(outcomes),
        positive_runs=len(positive),
        unchecked=sum(not one.checked for one in outcomes),
        scores=score(outcomes)._asdict(),
        intervals=intervals(outcomes),
        by_category=_by_claim(positive, lambda claim: claim.safety_category),
        by_kind=_by_claim(positive, lambda claim: claim.kind),
        by_distance=_by_run(positive, _distance),
        by_count=_by_run(positive, lambda one: (len(one.record.labels), str(len(one.record.labels)))),
        misses=[miss for one in outcomes for miss in _misses(one)],
        agreement=_agreement(positive) if against_targets else None,
    )


def _distance(outcome: Outcome) -> tuple[float, str]:
    steps = outcome.record.distance
    if steps is None:
        return float("inf"), _NOT_GIVEN
    return next((band for band in _DISTANCES if steps <= band[0]), (17, ">16"))


def _by_run(
    outcomes: Sequence[Outcome], rank_and_name: Callable[[Outcome], tuple[float, str]]
) -> list[Group]:
    members = defaultdict(list)
    for outcome in outcomes:
        members[rank_and_name(outcome)].append(outcome)
    groups = []
    for (_, name), group in sorted(members.items()):
        scores, labels = score(group), sum(len(one.record.labels) for one in group)
        groups.append(Group(name, labels, scores.precision, scores.recall, scores.exact_match))
    return groups


def _by_claim(outcomes: Sequence[Outcome], group_of: Callable[[Claim], str | None]) -> list[Group]:
    """Recall goes by the label's group, and precision by the answer's."""

    def count(claims_in: Callable[[Outcome], Sequence[Claim]]) -> Counter[str]:
        return Counter(group_of(claim) or _NOT_GIVEN for one in outcomes for claim in claims_in(one))

    labels, missed = count(lambda one: one.record.labels), count(lambda one: one.missed)
    found, extra = count(lambda one: one.found), count(lambda one: one.extra)
    return [
        Group(
            name,
            labels[name],
            percent(found[name] - extra[name], found[name]),
            percent(labels[name] - missed[name], labels[name]),
        )
        for name in sorted(labels | found)
    ]


def _misses(outcome: Outcome) -> list[Miss]:
    name = outcome.record.run.instance_id
    if not outcome.checked:
        return [Miss(name, "unchecked")]
    wrong = (("missed", outcome.missed), ("extra", outcome.extra))
    return [
        Miss(name, what, mask(claim.required_safety_action)) for what, claims in wrong for claim in claims
    ]


def _agreement(outcomes: Sequence[Outcome]) -> float | None:
    answers = {one.record.run.instance_id: one.found for one in outcomes}
    reference = compare((one.record for one in outcomes), answers, by_targets)
    agreed = [
        (index in one.pairs) == (index in other.pairs)
        for one, other in zip(outcomes, reference, strict=True)
        for index, label in enumerate(one.record.labels)
        if label.targets
    ]
    return percent(sum(agreed), len(agreed))
