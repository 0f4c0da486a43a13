"""Questions to put to a model, and how far two models' answers lie apart."""

from pathlib import Path

import msgspec
import numpy as np

from edgeguard.errors import InputError
from edgeguard.export.architecture import Floats
from edgeguard.runtime import Model
from edgeguard.runtime.backend import Backend


class Case(msgspec.Struct):
    """A prefix, and questions that each follow it. The answer is read after a question's last token."""

    tokens: list[int]
    questions: list[list[int]]
    owed: list[bool]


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
    return [case for case in cases if case.questions]


def ask(model: Model, cases: list[Case]) -> Floats:
    """A row for each question: the logits of the labels, or of all tokens where the model has no labels."""
    backend = model.load()
    context = backend.open(max(len(case.tokens) + max(map(len, case.questions)) for case in cases))
    answers = []
    for case in cases:
        for start, batch in _batches(backend, case.tokens, 0):
            context.evaluate(batch, start, [len(batch) - 1])
        for question in case.questions:
            for start, batch in _batches(backend, question, len(case.tokens)):
                logits = context.evaluate(batch, start, [len(batch) - 1])
            answers.append(model.label_logits(logits) if has_labels(model) else logits)
    return np.concatenate(answers)


def _batches(backend: Backend, tokens: list[int], start: int) -> list[tuple[int, list[int]]]:
    size = backend.batch_size
    return [(start + at, tokens[at : at + size]) for at in range(0, len(tokens), size)]


def has_labels(model: Model) -> bool:
    return bool(model.manifest.tuning and model.manifest.tuning.labels)


def log_probabilities(logits: Floats) -> Floats:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True, dtype=np.float64))


def says_owed(logits: Floats) -> np.typing.NDArray[np.bool_]:
    """Owed, unless the first label has at least half of the probability."""
    return np.asarray(log_probabilities(logits)[:, 0] < np.log(0.5))


def agreement(reference: Floats, logits: Floats, labelled: bool) -> Agreement:
    """Without labels, the likeliest token stands in for the verdict."""
    expected, found = log_probabilities(reference), log_probabilities(logits)
    same = says_owed(reference) == says_owed(logits) if labelled else expected.argmax(1) == found.argmax(1)
    return Agreement(
        answers=len(logits),
        max_error=float(np.abs(reference - logits).max()),
        mean_kl=float((np.exp(expected) * (expected - found)).sum(axis=1).mean()),
        verdicts=float(same.mean()),
    )
