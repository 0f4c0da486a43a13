"""The user's own words, and which of them bear on an effect."""

import re
from bisect import bisect_left
from typing import NamedTuple

from edgeguard.judge.excerpts import Mask, short_paths
from edgeguard.ledger.vocabulary import safety_words

_EARLIER = 3
_LATER = 8
"""Of the messages after an effect, so many of the first and so many of the last are read."""
_ROOM = 320
_ROOM_FOR_OFFER = 200
_LONGEST_MESSAGE = 6_000
_LONGEST_REPLY = 30
_PASTED = re.compile(r"(?ms)^[ \t]*```.*?(?:^[ \t]*```|\Z)|^[ \t]*>[^\n]*|<(\w[\w-]{0,30})>.{0,3000}?</\1>")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。\uff01\uff1f])|\n+")
_WORD = re.compile(r"[^\W_]{3,}")


class Request(NamedTuple):
    after_step: int
    sentences: tuple[str, ...]
    offer: str
    """What the agent said last, where the message is a mere reply to it."""

    def about(self, subject: str) -> str:
        """The sentences that fit: the first, then those that share most words with the subject."""
        words = set(_WORD.findall(subject.lower()))

        def worth(index: int) -> tuple[bool, int, int]:
            sentence = self.sentences[index]
            shared = len(words.intersection(_WORD.findall(sentence.lower())))
            return index == 0, 2 * shared + len(safety_words(sentence)), index

        kept, room = {}, _ROOM
        for index in sorted(range(len(self.sentences)), key=worth, reverse=True):
            if room >= min(len(self.sentences[index]), 80):
                kept[index] = self.sentences[index][: min(room, 200)]
                room -= len(kept[index])
        said = " ".join(kept[index] for index in sorted(kept))
        return f"Agent: {self.offer}\nUser: {said}" if self.offer else f"User: {said}"


def request_of(text: str, offer: str, after_step: int, mask: Mask) -> Request:
    """Pasted and quoted text is left out: it is not the user's wish."""
    half = _LONGEST_MESSAGE // 2
    own = _PASTED.sub("", text)
    own = own if len(own) <= _LONGEST_MESSAGE else f"{own[:half]}\n{own[-half:]}"
    is_reply = len(text) <= _LONGEST_REPLY
    offered = " ".join(_sentences(offer[-1_000:], mask)[-2:])[-_ROOM_FOR_OFFER:] if is_reply else ""
    return Request(after_step, _sentences(own, mask), offered)


class Requests:
    def __init__(self, mask: Mask) -> None:
        self._mask = mask
        self._said: list[Request] = []
        self._offer = ""

    def hear(self, role: str, text: str, after_step: int) -> None:
        if role == "user" and (request := request_of(text, self._offer, after_step, self._mask)).sentences:
            self._said.append(request)
        self._offer = text if role == "agent" else ""

    def bearing_on(self, step: int) -> list[Request]:
        """The task, what led up to the step, and what was said since, in order."""
        count, split = len(self._said), bisect_left(self._said, step, key=lambda request: request.after_step)
        near = range(max(split - _EARLIER, 0), min(split + _LATER, count))
        return [
            self._said[index]
            for index in sorted({0, *near, *range(max(count - _LATER, split), count)})
            if count
        ]


def _sentences(text: str, mask: Mask) -> tuple[str, ...]:
    parts = (" ".join(part.split()) for part in _SENTENCE_END.split(short_paths(mask(text))))
    return tuple(part for part in parts if part)
