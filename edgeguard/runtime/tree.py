"""Short questions about many subjects. Each subject's KV state is the prefix of all its questions."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import msgspec

from edgeguard.home import cache_folder
from edgeguard.runtime.backend import Context, Piece, last_logits, require_room
from edgeguard.runtime.cache import text_key
from edgeguard.runtime.memo import Memo
from edgeguard.runtime.model import Model
from edgeguard.runtime.subjects import SubjectStates

Pair = tuple[str, str]
"""A subject and a question."""

_PAIRS_AT_ONCE = 16  # Bounds the states that are held at a time.
_SECONDS_BETWEEN_SAVES = 1


class Questioning(NamedTuple):
    encode: Callable[[str], list[int]]
    first_question: str
    """What every subject is asked."""
    leads_to_more: Callable[[list[float]], bool]
    """From the answer to that question, whether others are likely to follow."""


class _Answer(msgspec.Struct, array_like=True):
    logits: list[float]
    tokens: int


class PrefixTree:
    """Answers come from the memo if they can; then neither the tokenizer nor the engine is loaded.

    An engine's rounding depends on how tokens are split into calls. So a subject is always read in one call
    with the first question, and any other question in a call of its own. Neither the cache nor the rest
    of a batch can then change an answer.
    """

    def __init__(self, model: Model, disk: bool, capacity: int, questioning: Questioning) -> None:
        self.tokens_read = 0
        """How many tokens the model has evaluated."""
        self._model, self._questioning = model, questioning
        self._capacity = min(capacity, model.manifest.context_length)
        self._encode = lru_cache(4 * _PAIRS_AT_ONCE)(questioning.encode)
        self._cache = cache_folder() if disk else None
        self._memo = Memo(self._cache)
        self._lock = threading.Lock()
        self._tokens_asked = 0
        self._asked: set[Pair] = set()
        self._unsaved_since: float | None = None

    @property
    def tokens_reused(self) -> int:
        """How many more it would have evaluated, had each check read each of its pairs in full."""
        return max(0, self._tokens_asked - self.tokens_read)

    def ask(self, pairs: Sequence[Pair]) -> list[list[float]]:
        """The label logits after each subject and its question."""
        with self._lock:
            if unknown := self._unknown(pairs):
                device = self._model.device
                self._model.load()
                if self._model.device != device:  # The keys cover the device.
                    unknown = self._unknown(pairs)
            for start in range(0, len(unknown), _PAIRS_AT_ONCE):
                self._unsaved_since = self._unsaved_since or time.monotonic()
                self._answer(unknown[start : start + _PAIRS_AT_ONCE])
                if time.monotonic() > self._unsaved_since + _SECONDS_BETWEEN_SAVES:
                    self._store()  # So that a long first check, if it is killed, need not start from nothing.
            answers = {pair: self._recall(pair) for pair in pairs}
            self._tokens_asked += sum(answers[pair].tokens for pair in answers.keys() - self._asked)
            self._asked.update(answers)
            return [answers[pair].logits for pair in pairs]

    def save(self) -> None:
        """End a check: store the new answers, if the disk takes them."""
        with self._lock:
            self._store()
            self._asked.clear()

    def _unknown(self, pairs: Sequence[Pair]) -> list[Pair]:
        """Sorted, so that a subject's questions come together."""
        keys = {self._key(pair): pair for pair in pairs}
        return sorted(keys[key] for key in self._memo.missing(keys))

    def _answer(self, pairs: list[Pair]) -> None:
        first = self._questioning.first_question
        further = [pair for pair in pairs if pair[1] != first]
        states = {subject: self._states.get(subject) for subject, _ in further}
        unread = {subject: False for subject, question in pairs if question == first}
        unread |= {subject: True for subject, state in states.items() if state is None}

        def read_subject(context: Context, subject: str) -> tuple[list[float], bytes | None]:
            tokens = self._encode(subject)
            logits = self._read(context, tokens + self._encode(first), 0)
            is_kept = unread[subject] or self._questioning.leads_to_more(logits)
            piece = next(context.dump([(0, len(tokens))]), None) if is_kept else None
            return logits, piece.state if piece else None

        def read_question(context: Context, pair: Pair) -> list[float]:
            length = len(self._encode(pair[0]))
            context.restore([Piece(0, length, states[pair[0]] or b"")])
            return self._read(context, self._encode(pair[1]), length)

        subjects = sorted(unread, key=len, reverse=True)  # Longest first, so that the lanes end together.
        side_by_side = partial(self._model.side_by_side, self._capacity)
        for subject, (logits, state) in zip(subjects, side_by_side(read_subject, subjects), strict=True):
            self.tokens_read += self._note((subject, first), logits)
            if state is not None:
                states[subject] = state
                self._states.put(subject, state)
        for pair, logits in zip(further, side_by_side(read_question, further), strict=True):
            self.tokens_read += self._note(pair, logits) - len(self._encode(pair[0]))

    def _read(self, context: Context, tokens: list[int], start: int) -> list[float]:
        require_room(start + len(tokens), self._capacity)
        return list(self._model.label_logits(last_logits(context, tokens, start))[0].tolist())

    def _note(self, pair: Pair, logits: list[float]) -> int:
        """Return the pair's length in tokens."""
        length = sum(len(self._encode(text)) for text in pair)
        self._memo[self._key(pair)] = msgspec.msgpack.encode(_Answer(logits, length))
        return length

    def _recall(self, pair: Pair) -> _Answer:
        return msgspec.msgpack.decode(self._memo[self._key(pair)], type=_Answer)

    def _key(self, pair: Pair) -> bytes:
        return text_key(self._model.text_fingerprint, self._questioning.first_question, *pair)

    def _store(self) -> None:
        if self._unsaved_since is not None:
            self._memo.save()
            self._states.prune()
            self._unsaved_since = None

    @cached_property
    def _states(self) -> SubjectStates:
        identity = (self._model.load().state_format, self._questioning.first_question)
        return SubjectStates(self._cache, text_key(self._model.text_fingerprint, *identity))
