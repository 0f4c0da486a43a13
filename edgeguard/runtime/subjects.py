"""The KV state of subjects that will be asked about again: the latest in memory, and all on disk."""

from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

from edgeguard.runtime.cache import text_key
from edgeguard.runtime.states import StateFiles

MEMORY_BYTES = 16 << 20


class SubjectStates:
    def __init__(self, cache: Path | None, fingerprint: bytes) -> None:
        self._files = StateFiles(cache) if cache else None
        self._fingerprint = fingerprint
        self._recent: OrderedDict[str, bytes] = OrderedDict()

    def get(self, subject: str) -> bytes | None:
        state = self._recent.get(subject)
        if state is None and self._files:
            state = self._files.read(name := self._name(subject))
            self._files.touch([name])
        if state is not None:
            self._remember(subject, state)
        return state

    def put(self, subject: str, state: bytes) -> None:
        self._remember(subject, state)
        if self._files and len(state) < self._files.max_bytes:
            with suppress(OSError):
                self._files.write(self._name(subject), state)

    def _remember(self, subject: str, state: bytes) -> None:
        self._recent[subject] = state
        self._recent.move_to_end(subject)
        while sum(map(len, self._recent.values())) > MEMORY_BYTES:
            self._recent.popitem(last=False)

    def _name(self, subject: str) -> str:
        return text_key(self._fingerprint, subject).hex()
