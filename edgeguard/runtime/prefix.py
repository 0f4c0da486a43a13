"""One long token sequence that grows, and of which each token is read once."""

from __future__ import annotations

import threading
from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec

from edgeguard.home import cache_folder
from edgeguard.runtime.backend import Logits, Written, require_room
from edgeguard.runtime.cache import common_length, prefix_keys
from edgeguard.runtime.memo import Memo
from edgeguard.runtime.model import Model

if TYPE_CHECKING:
    from edgeguard.runtime.reader import Reader


class Prefix:
    """Answers come from the memo if they can. Otherwise the KV cache is reused as far as the tokens agree.

    `capacity` is the longest sequence, questions included. With `disk`, other processes share in what
    `save` has written.
    """

    def __init__(self, model: Model, disk: bool, capacity: int) -> None:
        self.capacity = min(capacity, model.manifest.context_length)
        self._model = model
        self._cache = cache_folder() if disk else None
        self._memo = Memo(self._cache)
        self._reader: Reader | None = None
        self._lock = threading.Lock()
        self._window: list[int] = []
        self._tokens_needed = 0

    @property
    def tokens_read(self) -> int:
        """How many tokens the model has evaluated."""
        return self._reader.tokens_read if self._reader else 0

    @property
    def tokens_reused(self) -> int:
        """How many more it would have evaluated, had it started with nothing after each `save`."""
        return max(0, self._tokens_needed - self.tokens_read)

    def read(self, tokens: Sequence[int], ends: Sequence[int]) -> list[list[float]]:
        """The label logits after `tokens[:end]`, for each end."""
        if not all(0 < end <= len(tokens) for end in ends):
            raise ValueError(f"Each end must be from 1 to {len(tokens)}.")
        return [self.ask(tokens[:end], [[]])[0] for end in ends]

    def ask(self, tokens: Sequence[int], questions: Sequence[Sequence[int]]) -> list[list[float]]:
        """The label logits after `tokens` and each question, as if it were the only one."""
        if not questions:
            return []
        with self._lock:
            self._move_window(tokens)
            self._tokens_needed += sum(map(len, questions))
            return [self._label_logits([*tokens, *question]) for question in questions]

    def write(self, tokens: Sequence[int], grammar: str, limit: int, thinking: bool = False) -> Written:
        """The model's greedy continuation under an llguidance grammar, less any thought before it.

        Raises `ModelError` if it is not complete after `limit` tokens.
        """
        require_room(len(tokens) + limit, self.capacity)
        request = msgspec.msgpack.encode((grammar, limit, thinking))
        with self._lock:
            self._move_window(tokens)
            if self._memo.missing([self._key(tokens, request)]):
                written = self._generate(tokens, grammar, limit, thinking)
                self._memo[self._key(tokens, request)] = msgspec.msgpack.encode(written)
            return msgspec.msgpack.decode(self._memo[self._key(tokens, request)], type=Written)

    def save(self) -> None:
        """End a check: store new answers and the state of the last window, if the disk takes them."""
        with self._lock:
            self._memo.save()
            if self._reader:
                self._reader.save(self._window)
            self._window = []

    def _move_window(self, tokens: Sequence[int]) -> None:
        shared = common_length(self._window, tokens)
        if shared < len(tokens):
            self._tokens_needed += len(tokens) - shared
            self._window = list(tokens)

    def _label_logits(self, tokens: Sequence[int]) -> list[float]:
        require_room(len(tokens), self.capacity)
        if self._memo.missing([self._key(tokens)]):
            reader = self._open_reader()
            logits = self._model.label_logits(reader.logits(tokens, len(self._window)))
            self._memo[self._key(tokens)] = logits.tobytes()
        return array("f", self._memo[self._key(tokens)]).tolist()

    def _key(self, tokens: Sequence[int], request: bytes = b"") -> bytes:
        """It covers the device, which may change when the weights are loaded."""
        return prefix_keys(self._model.fingerprint + request, tokens, [len(tokens)])[len(tokens)]

    def _generate(self, prompt: Sequence[int], grammar: str, limit: int, thinking: bool) -> Written:
        from edgeguard.runtime.generation import Writer

        reader = self._open_reader()
        reached = len(prompt)

        def logits_after(tokens: Sequence[int]) -> Logits:
            nonlocal reached
            self._tokens_needed += len(tokens) - reached
            reached = len(tokens)
            return reader.logits(tokens, len(prompt)).ravel()

        writer = Writer(logits_after, self._model.tokenizer.for_grammar, prompt, limit)
        if thinking:
            writer.think()
        return writer.write(grammar)

    def _open_reader(self) -> Reader:
        from edgeguard.runtime.reader import Reader

        self._reader = self._reader or Reader(self._model, self.capacity, self._cache)
        return self._reader
