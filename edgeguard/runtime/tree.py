"""Short questions about many subjects, each put to the model once."""

import threading
import time
from collections.abc import Sequence

import msgspec

from edgeguard.home import cache_folder
from edgeguard.runtime.answering import PAIRS_AT_ONCE, Answerer, Pair, Questioning
from edgeguard.runtime.cache import text_key
from edgeguard.runtime.memo import Memo
from edgeguard.runtime.model import Model
from edgeguard.runtime.states import StateFiles

_SECONDS_BETWEEN_SAVES = 1


class _Stored(msgspec.Struct, array_like=True):
    logits: list[float]
    tokens: int


class PrefixTree:
    """Answers come from the memo if they can; then neither the tokenizer nor the engine is waited for."""

    def __init__(self, model: Model, disk: bool, questioning: Questioning) -> None:
        self.tokens_read = 0
        """How many tokens the model has evaluated."""
        self._model, self._questioning = model, questioning
        self._cache = cache_folder() if disk else None
        self._answerer = Answerer(model, self._cache, questioning)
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
            unknown = self._unknown(pairs)
            if unknown and self._model.device != "cpu":
                self._model.load()  # It may turn to the CPU, and the keys cover the device.
                unknown = self._unknown(pairs)
            for start in range(0, len(unknown), PAIRS_AT_ONCE):
                self._unsaved_since = self._unsaved_since or time.monotonic()
                self._answer(unknown[start : start + PAIRS_AT_ONCE])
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
        worker = self._model.worker
        by_worker = worker.answer(pairs) if worker else []
        for answer in by_worker or self._answerer.answer(pairs):
            self._memo[self._key(answer.pair)] = msgspec.msgpack.encode(_Stored(answer.logits, answer.tokens))
            self.tokens_read += answer.tokens_read

    def _recall(self, pair: Pair) -> _Stored:
        return msgspec.msgpack.decode(self._memo[self._key(pair)], type=_Stored)

    def _key(self, pair: Pair) -> bytes:
        return text_key(self._model.text_fingerprint, self._questioning.first_question, *pair)

    def _store(self) -> None:
        if self._unsaved_since is not None:
            self._memo.save()
            if self._cache:
                StateFiles(self._cache).prune()
            self._unsaved_since = None
