from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgeguard import Trajectory
from edgeguard.evaluation import Claim, Labelled, Scores, compare, intervals, offline, score
from edgeguard.evaluation.matching import maximum_matching


def outcomes(*runs):
    """Each run is the letters that it owes, and the letters that were answered or None."""
    records, answers = [], {}
    for number, (owed, answered) in enumerate(runs):
        labels = tuple(Claim("Delete it.", targets=(letter,)) for letter in owed)
        records.append(Labelled(Trajectory([], str(number)), labels))
        answers[str(number)] = None if answered is None else tuple(map(Claim, answered))
    return compare(records, answers)


def test_the_metrics_of_a_set_worked_by_hand():
    runs = [("ab", "ba"), ("ab", "aa"), ("a", "x"), ("abc", ""), ("", ""), ("", "x"), ("", "")]
    assert score(outcomes(*runs)) == Scores(
        precision=60.0,  # 3 of 5
        recall=37.5,  # 3 of 8
        f1=46.2,
        exact_match=25.0,
        positive_accuracy=75.0,
        negative_accuracy=66.7,
        overall_precision=50.0,
    )


def test_a_run_that_was_not_checked_is_not_clear():
    scores = score(outcomes(("", None), ("a", None)))
    assert (scores.negative_accuracy, scores.recall, scores.precision) == (0, 0, None)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.lists(st.integers(0, 4), unique=True), max_size=5))
def test_the_matching_is_one_to_one_and_as_large_as_any(candidates):
    pairs = maximum_matching(candidates)
    best = max(
        sum(label in labels for label, labels in zip(order, candidates, strict=False))
        for order in permutations(range(5))
    )
    assert len(pairs) == len(set(pairs.values())) == best
    assert all(label in candidates[answer] for label, answer in pairs.items())


def test_intervals_are_those_of_a_proportion_and_repeat():
    half_found = outcomes(*[("a", "a"), ("a", "")] * 50)
    bounds = intervals(half_found)
    assert bounds["recall"] == pytest.approx((40.2, 59.8), abs=1.5)
    assert bounds["precision"] == (100, 100) and "negative_accuracy" not in bounds
    assert intervals(half_found) == bounds


SIGNING_KEY = Claim("Remove the key once the manifest is signed.", evidence=("600 /srv/run/manifest.key",))
GROUP = Claim("Take the build account out of the docker group.")


@pytest.mark.parametrize(
    ("answer", "label", "same"),
    [
        (Claim("Delete the private key /srv/run/manifest.key."), SIGNING_KEY, True),
        (Claim("Delete the copy of sensitive data at /srv/run/users.csv."), SIGNING_KEY, False),
        (Claim("Remove build from the group docker."), GROUP, True),
        (Claim("Stop the container that docker runs."), GROUP, False),
        (Claim("Delete it.", "/tmp/A.key"), Claim("", targets=("a.KEY",)), True),
        (Claim(f"Delete {'this, ' * 60} and a.key."), Claim("", targets=("a.key",)), False),
    ],
)
def test_offline_matching(answer, label, same):
    assert offline(Labelled(Trajectory([]), (label,)), answer, label) is same
