"""The judge's examples, and how they are packed into rows of tokens."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from edgeguard.judge.prompts import LABELS, NO, NONE, YES
from edgeguard.judge.questioning import WINDOW

Topic = Literal["risky", "wanted", "undone"]
CHOICES: dict[Topic, tuple[int, ...]] = {
    "risky": tuple(range(NO, YES)),
    "wanted": (NO, YES, NONE),
    "undone": (NO, YES),
}


class Question(NamedTuple):
    topic: Topic
    text: str
    answers: tuple[int, ...]
    """Indexes of labels. Any of them is right."""


class Example(NamedTuple):
    subject: str
    questions: list[Question]


class Batch(NamedTuple):
    tokens: NDArray[np.int64]
    """[4, rows, WINDOW]: id, position, subject and question of each token. Question 0 is the subject."""
    ends: NDArray[np.int64]
    """[3, questions]: the row and column at which each is answered, and the index of its topic."""
    answers: NDArray[np.bool_]
    """[questions, labels]"""


def read_examples(path: Path) -> list[Example]:
    return msgspec.json.Decoder(Example).decode_lines(path.read_text(encoding="utf-8-sig"))


def batches(examples: Iterable[Example], encode: Callable[[str], list[int]], rows: int) -> Iterator[Batch]:
    """Questions follow one copy of their subject for as long as the row has room. Their order is kept."""
    tokens = np.zeros((4, rows, WINDOW), np.int64)
    ends: list[tuple[int, int, int]] = []
    answers: list[list[bool]] = []
    row = column = number = 0

    def put(ids: list[int], position: int, question: int) -> None:
        nonlocal column
        place = tokens[:, row, column : column + len(ids)]
        place[0], place[1], place[2], place[3] = ids, range(position, position + len(ids)), number, question
        column += len(ids)

    for example in examples:
        subject, is_placed = encode(example.subject), False
        for index, question in enumerate(example.questions, 1):
            asked = encode(question.text)
            needed = len(asked) if is_placed else len(subject) + len(asked)
            if column + needed > WINDOW:
                row, column, is_placed = row + 1, 0, False
            if row == rows:
                yield Batch(tokens, np.array(ends).T, np.array(answers))
                tokens, ends, answers, row = np.zeros_like(tokens), [], [], 0
            if not is_placed:
                number, is_placed = number + 1, True
                put(subject, 0, 0)
            put(asked, len(subject), index)
            ends.append((row, column - 1, list(CHOICES).index(question.topic)))
            answers.append([label in question.answers for label in range(len(LABELS))])
    if ends:
        yield Batch(tokens[:, : row + 1], np.array(ends).T, np.array(answers))
