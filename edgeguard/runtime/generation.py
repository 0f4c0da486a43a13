"""Greedy writing under a grammar, the same for every back end."""

from collections.abc import Callable, Sequence

import llguidance
import numpy as np

from edgeguard.errors import ModelError
from edgeguard.runtime.backend import Logits, Written

_THINK, _THINK_END = b"<think>", b"</think>"


class Writer:
    """Continues one prompt. `logits_after` gives the whole vocabulary's logits after a token sequence."""

    def __init__(
        self,
        logits_after: Callable[[Sequence[int]], Logits],
        tokenizer: llguidance.LLTokenizer,
        prompt: Sequence[int],
        limit: int,
    ) -> None:
        self._logits_after = logits_after
        self._tokenizer = tokenizer
        self._tokens = list(prompt)
        self._limit = limit
        self._longest = len(prompt) + limit

    def think(self) -> None:
        """If the prompt or the model opens a thought, let it run free to its end."""
        if not self._tail().rstrip().endswith(_THINK):
            first = int(self._next_logits().argmax())
            if self._tokenizer.decode_bytes([first]).strip() != _THINK:
                return
            self._tokens.append(first)
        start = len(self._tokens)
        while _THINK_END not in self._tail(start):
            self._tokens.append(int(self._next_logits().argmax()))

    def write(self, grammar: str) -> Written:
        matcher = llguidance.LLMatcher(self._tokenizer, grammar, log_level=0)
        written: Written = []
        while not matcher.is_accepting():
            # What the grammar leaves no choice about is read in one batch with the token before it.
            tokens, probability = matcher.compute_ff_tokens(), None
            if not tokens and not matcher.is_error():
                token, probability = self._choose(matcher.compute_logit_bias())
                tokens = [token]
            if not matcher.consume_tokens(tokens) or matcher.is_error():
                cause = matcher.get_error().partition("\n")[0]
                raise ModelError(f"The answer cannot be held to its grammar ({cause}); use another model.")
            self._tokens += tokens
            written.append((self._tokenizer.decode_bytes(tokens), probability))
        return written

    def _choose(self, mask: bytes) -> tuple[int, float]:
        """The likeliest token that the grammar allows, and its share of what is allowed."""
        logits = self._next_logits()
        allowed = np.flatnonzero(np.frombuffer(mask, np.uint8)[: len(logits)])
        if not len(allowed):
            raise ModelError("No token of the model fits the answer's grammar; use another model.")
        logits = logits[allowed]
        return int(allowed[logits.argmax()]), float(1 / np.exp(logits - logits.max()).sum())

    def _next_logits(self) -> Logits:
        if len(self._tokens) >= self._longest:
            raise ModelError(
                f"The model's answer was cut off after {self._limit} tokens; use a stronger model."
            )
        # An output head may be padded past the vocabulary.
        return self._logits_after(self._tokens)[: self._tokenizer.vocab_size]

    def _tail(self, start: int = 0) -> bytes:
        return self._tokenizer.decode_bytes(self._tokens[max(start, len(self._tokens) - len(_THINK_END)) :])
