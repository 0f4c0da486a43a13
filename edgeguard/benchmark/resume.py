"""Finished measurements are kept in the cache, so that an interrupted benchmark goes on where it stopped."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from edgeguard.export.folders import checksum
from edgeguard.home import cache_folder, replacing

T = TypeVar("T")


def resumed(conditions: object, shape: type[T], measure: Callable[[], T], fresh: bool = False) -> T:
    """What `measure` gave under the same conditions and the same code, or else what it gives now."""
    key = hashlib.sha256(msgspec.json.encode([conditions, source_digest(Path(__file__).parents[1])]))
    path = cache_folder() / "bench" / f"{key.hexdigest()[:32]}.json"
    if not fresh:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(path.read_bytes(), type=shape)
    result = measure()
    with suppress(OSError), replacing(path) as partial:
        partial.write_bytes(msgspec.json.encode(result))
    return result


@cache
def source_digest(folder: Path) -> str:
    return checksum(sorted([*folder.rglob("*.py"), *folder.rglob("*.toml")]))
