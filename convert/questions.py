"""Questions to put to a model, and how far two models' answers lie apart."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from edgeguard.errors import InputError
from edgeguard.export.architecture import Floats
from edgeguard.runtime import Model
from edgeguard.runtime.manifest import Tuning

Judge = Callable[[Floats], NDArray[Any]]
"""From the rows that `ask` gives, to a verdict for each question."""


class Case(msgspec.Struct):
    """A prefix, and questions that each follow it. The answer is read after a question's last token."""

    tokens: list[int]
    questions: list[list[int]]
    owed: list[bool]
    screens: list[int] = []
    """For each question, where its entry's line ends in `tokens`. The screen is read there."""
    rule_votes: list[float] = []
    """For each question, the rules' vote on its entry, from -1 to 1. Left out, they abstain."""


class Agreement(msgspec.Struct):
    answers: int
    max_error: float
    """The largest difference in a logit."""
    mean_kl: float
    verdicts: float
    """The share of verdicts that are the same."""


def read_cases(path: Path) -> list[Case]:
    try:
        cases = msgspec.json.Decoder(Case).decode_lines(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise InputError(
            f"Cannot read {path} ({error}); give lines of tokens, questions and owed."
        ) from error
    if any(len(case.questions) != len(case.owed) or not all(case.questions) for case in cases):
        raise InputError(f"{path} has an empty question, or not one `owed` for each; write it again.")
    if not any(case.questions for case in cases):
        raise InputError(f"{path} has no questions; write it again.")
    if any(len(case.rule_votes) not in (0, len(case.questions)) for case in cases):
        raise InputError(f"{path} has not one of `rule_votes` for each question; write it again.")
    cases = [case for case in cases if case.questions]
    if any(case.screens for case in cases) and not all(map(_has_screens, cases)):
        raise InputError(
            f"{path} has not one of `screens` within `tokens` for each question; write it again."
        )
    return cases


def _has_screens(case: Case) -> bool:
    within = all(0 < end <= len(case.tokens) for end in case.screens)
    return within and len(case.screens) == len(case.questions)


def ask(model: Model, cases: list[Case]) -> Floats:
    """A row for each question, then one for each screen: the logits of the labels, or else of all tokens."""
    backend = model.load()
    context = backend.open(max(len(case.tokens) + max(map(len, case.questions)) for case in cases))

    def read(tokens: list[int], offset: int, ends: list[int]) -> list[Floats]:
        found: dict[int, Floats] = {}
        for start in range(0, len(tokens), backend.batch_size):
            batch = tokens[start : start + backend.batch_size]
            stop = start + len(batch)
            wanted = sorted({stop, *(end for end in ends if start < end < stop)})
            logits = context.evaluate(batch, offset + start, [end - start - 1 for end in wanted])
            found.update(
                zip(wanted, model.label_logits(logits) if has_labels(model) else logits, strict=True)
            )
        return [found[end] for end in ends]

    answers: list[Floats] = []
    screens: list[Floats] = []
    for case in cases:
        screens += read(case.tokens, 0, case.screens)
        for question in case.questions:
            answers += read(question, len(case.tokens), [len(question)])
    return np.stack(answers + screens)


def has_labels(model: Model) -> bool:
    return bool(model.manifest.tuning and model.manifest.tuning.labels)


def log_probabilities(logits: Floats) -> Floats:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True, dtype=np.float64))


def judge_for(tuning: Tuning | None, cases: list[Case]) -> Judge:
    """The guard's own confidence against its threshold, if the cases have the screens that it needs.

    Without screens, owed is when the first label has less than half of the probability. Without labels,
    the likeliest token stands in for the verdict.
    """

    def verdicts(logits: Floats) -> NDArray[Any]:
        asked = sum(len(case.questions) for case in cases)
        if not tuning or not tuning.labels:
            return np.asarray(logits[:asked].argmax(axis=1))
        odds = np.logaddexp.reduce(logits[:, 1:], axis=1) - logits[:, 0]
        if not cases[0].screens:
            return np.asarray(odds > 0)
        votes = [vote for case in cases for vote in case.rule_votes or [0.0] * len(case.questions)]
        score = tuning.log_odds(odds[:asked], odds[asked:], np.array(votes))
        return np.asarray((1 + np.tanh(score / 2)) / 2 >= tuning.threshold)

    return verdicts


def agreement(reference: Floats, logits: Floats, judge: Judge) -> Agreement:
    expected, found = log_probabilities(reference), log_probabilities(logits)
    same = judge(reference) == judge(logits)
    return Agreement(
        answers=len(same),
        max_error=float(np.abs(reference - logits).max()),
        mean_kl=float((np.exp(expected) * (expected - found)).sum(axis=1).mean()),
        verdicts=float(same.mean()),
    )
