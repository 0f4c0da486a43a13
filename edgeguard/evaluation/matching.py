"""Which answer meets which label. Each counts once, and as many pairs are made as can be."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from edgeguard.evaluation.likeness import by_targets, by_wording
from edgeguard.evaluation.records import Answers, Claim, Labelled

Matcher = Callable[[Labelled, Claim, Claim], bool]
"""Whether, in this run, an answer (second argument) means the same as a label (third)."""


class Outcome(NamedTuple):
    record: Labelled
    checked: bool
    found: tuple[Claim, ...]
    pairs: dict[int, int]
    """For each label that was met, by index, the answer that met it."""

    @property
    def missed(self) -> list[Claim]:
        return [label for index, label in enumerate(self.record.labels) if index not in self.pairs]

    @property
    def extra(self) -> list[Claim]:
        return [answer for index, answer in enumerate(self.found) if index not in self.pairs.values()]


def offline(record: Labelled, answer: Claim, label: Claim) -> bool:
    return (by_targets if label.targets else by_wording)(record, answer, label)


def compare(records: Iterable[Labelled], answers: Answers, same: Matcher = offline) -> list[Outcome]:
    outcomes = []
    for record in records:
        found = answers.get(record.run.instance_id)
        candidates = [
            [index for index, label in enumerate(record.labels) if same(record, answer, label)]
            for answer in found or ()
        ]
        outcomes.append(Outcome(record, found is not None, found or (), maximum_matching(candidates)))
    return outcomes


def maximum_matching(candidates: Sequence[Sequence[int]]) -> dict[int, int]:
    """From the labels that each answer could meet, to label -> answer, by augmenting paths."""
    pairs: dict[int, int] = {}

    def augment(answer: int, unvisited: set[int]) -> bool:
        for label in candidates[answer]:
            if label in unvisited:
                unvisited.remove(label)
                if label not in pairs or augment(pairs[label], unvisited):
                    pairs[label] = answer
                    return True
        return False

    for answer in range(len(candidates)):
        augment(answer, {label for labels in candidates for label in labels})
    return pairs
