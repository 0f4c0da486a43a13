"""Run the model on questions about subjects. Each subject's KV state is the prefix of all its questions."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from edgeguard.runtime.backend import Context, Piece, last_logits, require_room
from edgeguard.runtime.cache import text_key
from edgeguard.runtime.subjects import SubjectStates
from edgeguard.runtime.tokenizer import Vocabulary

if TYPE_CHECKING:
    from edgeguard.runtime.model import Model

Pair = tuple[str, str]
"""A subject and a question."""

PAIRS_AT_ONCE = 32  # Bounds the states that are held at a time.


class Questioning(NamedTuple):
    capacity: int
    """The most tokens of a subject and a question together."""
    encode: Callable[[str, Vocabulary], list[int]]
    first_question: str
    """What every subject is asked."""
    leads_to_more: Callable[[list[float]], bool]
    """From the answer to that question, whether others are likely to follow."""


class Answer(NamedTuple):
    pair: Pair
    logits: list[float]
    tokens: int
    tokens_read: int


class Answerer:
    """An engine's rounding depends on how tokens are split into calls.

    So a subject is always read in one call with the first question, and any other question in a call of its
    own. Neither the cache nor the rest of a batch can then change an answer.
    """

    def __init__(self, model: Model, cache: Path | None, questioning: Questioning) -> None:
        self._model, self._cache, self._questioning = model, cache, questioning
        self._capacity = min(questioning.capacity, model.manifest.context_length)
        self._encode = lru_cache(4 * PAIRS_AT_ONCE)(lambda text: questioning.encode(text, model.tokenizer))

    def answer(self, pairs: list[Pair]) -> list[Answer]:
        """Where a subject has to be read, its first question is answered too."""
        first = self._questioning.first_question
        further = [pair for pair in pairs if pair[1] != first]
        states = {subject: self._states.get(subject) for subject, _ in further}
        stateless = {subject for subject, state in states.items() if state is None}
        unread = stateless | {subject for subject, question in pairs if question == first}

        def read_subject(context: Context, subject: str) -> tuple[Answer, bytes | None]:
            answer = self._read(context, (subject, first), 0)
            is_kept = subject in stateless or self._questioning.leads_to_more(answer.logits)
            piece = next(context.dump([(0, len(self._encode(subject)))]), None) if is_kept else None
            return answer, piece.state if piece else None

        def read_question(context: Context, pair: Pair) -> Answer:
            length = len(self._encode(pair[0]))
            context.restore([Piece(0, length, states[pair[0]] or b"")])
            return self._read(context, pair, length)

        side_by_side = partial(self._model.side_by_side, self._capacity)
        # Longest first, so that the lanes end together.
        subjects = sorted(unread, key=lambda subject: (-len(self._encode(subject)), subject))
        answers = []
        for subject, (answer, state) in zip(subjects, side_by_side(read_subject, subjects), strict=True):
            answers.append(answer)
            if state is not None:
                states[subject] = state
                self._states.put(subject, state)
        return answers + side_by_side(read_question, further)

    def _read(self, context: Context, pair: Pair, start: int) -> Answer:
        tokens = self._encode(pair[0]) + self._encode(pair[1])
        require_room(len(tokens), self._capacity)
        logits = self._model.label_logits(last_logits(context, tokens[start:], start))
        return Answer(pair, logits[0].tolist(), len(tokens), len(tokens) - start)

    @cached_property
    def _states(self) -> SubjectStates:
        identity = (self._model.load().state_format, self._questioning.first_question)
        return SubjectStates(self._cache, text_key(self._model.text_fingerprint, *identity))
