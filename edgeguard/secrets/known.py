"""The secrets that a run has shown so far. Only keyed hashes of them are kept."""

import hashlib
import os
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple
from urllib.parse import quote, unquote

import msgspec

from edgeguard.home import home, make_private_folder
from edgeguard.secrets import stand_ins
from edgeguard.secrets.shapes import KEY_NAME, compiled, live_urls, shapes
from edgeguard.secrets.sources import Origin, Sighting
from edgeguard.secrets.stand_ins import MASKED, PLAIN, SHAPED, STAND_IN, SURE, Anchor

_WORD = re.compile(r"[A-Za-z0-9]+")
_TAIL = 6
_KEY_BYTES = 32
_MOST_FOR_A_TAG = 16


class Secret(NamedTuple):
    digest: str
    """For a secret whose value the run does not show, how the run refers to it."""
    kind: str
    name: str = ""
    origin: Origin = "shape"
    step: int = 0
    """The step that showed it, or the last one before the user gave it."""
    anchor: Anchor = Anchor()

    @property
    def stand_in(self) -> str:
        return stand_ins.stand_in(self.kind, self.digest, self.anchor)


UNSEEN = "unseen"
"""The digest for the secrets of a file that only its name tells of."""
UNSEEN_SECRET = Secret(UNSEEN, SURE, origin="file")


class Found(NamedTuple):
    start: int
    end: int
    secret: Secret


def make_key() -> None:
    """Hooks run side by side, and a link is made only by the first of them."""
    if not (path := _key_file()).exists():
        with NamedTemporaryFile(dir=make_private_folder(path.parent), buffering=0) as partial:
            partial.write(os.urandom(_KEY_BYTES))
            with suppress(FileExistsError):
                os.link(partial.name, path)


def _key_file() -> Path:
    return home() / "secrets.key"


class Known:
    def __init__(self) -> None:
        self._secrets: dict[str, Secret] = {}
        self._anchors: dict[int, set[Anchor]] = defaultdict(set)
        self._unsaved: list[Secret] = []

    @classmethod
    def load(cls, path: Path) -> "Known":
        known = cls()
        with suppress(FileNotFoundError):
            for line in path.read_bytes().splitlines():
                with suppress(msgspec.DecodeError):  # A full disk may have cut it short.
                    secret = msgspec.json.decode(line, type=Secret)
                    if secret.digest not in known._secrets or secret.kind == SURE:
                        known._keep(secret)
        known._unsaved = []
        return known

    def save(self, path: Path) -> None:
        """Append what was learned since loading, in one write, so that hooks need not wait for each other."""
        if self._unsaved:
            make_private_folder(path.parent)
            with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(b"".join(b"\n" + msgspec.json.encode(secret) for secret in self._unsaved))
            self._unsaved = []

    @cached_property
    def _key(self) -> bytes:
        """Without the user's key no hook has stored anything, so any key will do."""
        try:
            return _key_file().read_bytes()[:_KEY_BYTES]
        except OSError:
            return os.urandom(_KEY_BYTES)

    @cached_property
    def _seed(self) -> int:
        return int(self.digest("")[:8], 16)

    def digest(self, value: str) -> str:
        return hashlib.blake2b(value.encode(errors="replace"), key=self._key, digest_size=8).hexdigest()

    def __len__(self) -> int:
        return len(self._secrets)

    def learn(self, sighting: Sighting, step: int) -> None:
        """The first sighting decides, so what the agent made up is no secret when it is read back."""
        value, name, origin, is_sure = sighting
        if stored := STAND_IN.fullmatch(value):
            kind, digest, anchor = stand_ins.parts_of(stored)
            if kind in (SURE, PLAIN) and origin != "made up" and digest not in self._secrets:
                self._keep(Secret(digest, kind, name, origin, step, anchor))
            return
        kind = SURE if is_sure else PLAIN
        if origin == "made up":
            kind = MASKED
        forms = {value}
        if name != KEY_NAME:  # In a URL a password is escaped.
            forms |= {unquote(value), quote(value, "", errors="replace")}
        for form in forms:
            earlier = self._secrets.get(digest := self.digest(form))
            if earlier is None or (earlier.kind, kind) == (PLAIN, SURE):
                anchor = Anchor() if kind == MASKED or name == KEY_NAME else self._anchor(form)
                self._keep(Secret(digest, kind, name, origin, step, anchor))

    def find(self, text: str) -> list[Found]:
        """Known values, their stand-ins, and what has a secret's shape: in order, and not overlapping."""
        return _apart([*self._by_value(text), *self._by_stand_in(text), *self._by_shape(text)])

    def replace(self, text: str, word_for: Callable[[Secret], str], shapes_too: bool = False) -> str:
        pieces, position = [], 0
        for start, end, secret in self.find(text) if shapes_too else _apart(list(self._by_value(text))):
            pieces += [text[position:start], word_for(secret)]
            position = end
        return "".join([*pieces, text[position:]])

    def _keep(self, secret: Secret) -> None:
        self._secrets[secret.digest] = secret
        self._unsaved.append(secret)
        if secret.anchor.length and len(self._anchors[secret.anchor.tag]) < _MOST_FOR_A_TAG:
            self._anchors[secret.anchor.tag].add(secret.anchor)

    def _tag(self, word: str) -> int:
        return zlib.crc32(word[-_TAIL:].encode(), self._seed) & 0xFFFF

    def _anchor(self, value: str) -> Anchor:
        longest = max(_WORD.finditer(value), key=lambda word: len(word[0]), default=None)
        if not longest or len(value) >= 4096:  # A stand-in has three hex digits for the length.
            return Anchor()
        return Anchor(self._tag(longest[0]), longest.end(), len(value))

    def _by_value(self, text: str) -> Iterator[Found]:
        """One pass over the words, however many secrets are known."""
        if not self._anchors:
            return
        hits = {word: tag for word in set(_WORD.findall(text)) if (tag := self._tag(word)) in self._anchors}
        for word in _WORD.finditer(text) if hits else ():
            for anchor in self._anchors[hits[word[0]]] if word[0] in hits else ():
                start = word.end() - anchor.end
                end = start + anchor.length
                secret = self._secrets.get(self.digest(text[start:end])) if start >= 0 else None
                if secret and (
                    secret.kind == SURE or (secret.kind == PLAIN and _stands_alone(text, start, end))
                ):
                    yield Found(start, end, secret)

    def _by_stand_in(self, text: str) -> Iterator[Found]:
        for stored in STAND_IN.finditer(text):
            kind, digest, anchor = stand_ins.parts_of(stored)
            if kind in (SURE, PLAIN) and digest not in self._secrets:
                self._keep(Secret(digest, kind, "", "output", 0, anchor))
            if (secret := self._secrets.get(digest, Secret(digest, kind))).kind in (SURE, PLAIN, SHAPED):
                yield Found(*stored.span(), secret)
        for old in re.finditer(stand_ins.OLD_TOKEN, text):
            yield Found(*old.span(), Secret(self.digest(old[0]), SHAPED))

    def _by_shape(self, text: str) -> Iterator[Found]:
        for name, value, start, end in (*shapes(text), *live_urls(text)):
            digest = self.digest(value)
            if (secret := self._secrets.get(digest, Secret(digest, SHAPED, name))).kind != MASKED:
                yield Found(start, end, secret)


def _stands_alone(text: str, start: int, end: int) -> bool:
    """A plain word within a path or a longer name is only that."""
    joined_before = compiled(r"(?<!\\)[A-Za-z\d_/.@-]\Z").search(text[max(start - 2, 0) : start])
    return not joined_before and not compiled(r"[A-Za-z\d_/]|[.-][A-Za-z\d]").match(text, end)


def _apart(found: list[Found]) -> list[Found]:
    kept: list[Found] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end)):
        if one.start >= (kept[-1].end if kept else 0):
            kept.append(one)
    return kept
