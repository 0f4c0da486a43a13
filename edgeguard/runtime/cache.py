"""What the stores of the disk cache share: limits, keys and checksums.

The cache only saves time. Whatever cannot be read or written is computed again, and is never an error.
"""

import hashlib
import shutil
import zlib
from array import array
from collections.abc import Iterable, Sequence

from edgeguard.errors import InputError
from edgeguard.home import cache_folder

FORMAT = 1
MAX_AGE_SECONDS = 14 * 24 * 3600
CHECKSUM_BYTES = 4


def clear_cache() -> None:
    """Remove every stored answer and KV state."""
    folder = cache_folder()
    shutil.rmtree(folder, ignore_errors=True)
    if left := next((path for path in folder.rglob("*") if path.is_file()), None):
        raise InputError(f"Cannot remove {left}; check its permissions, and that no check is running.")


def prefix_keys(seed: bytes, tokens: Sequence[int], ends: Iterable[int]) -> dict[int, bytes]:
    """The name of `tokens[:end]` for each end, in one pass over the tokens."""
    digest = hashlib.sha256(bytes([FORMAT]) + seed)
    packed = memoryview(array("i", tokens))
    keys = {}
    start = 0
    for end in sorted(set(ends)):
        digest.update(packed[start:end])
        keys[end] = digest.digest()[:16]
        start = end
    return keys


def text_key(seed: bytes, *texts: str) -> bytes:
    return hashlib.sha256(bytes([FORMAT]) + seed + ascii(texts).encode()).digest()[:16]


def checksum(*parts: bytes) -> bytes:
    """Given its key as a part, it also tells content that is whole but belongs elsewhere."""
    value = 0
    for part in parts:
        value = zlib.crc32(part, value)
    return value.to_bytes(CHECKSUM_BYTES)


def common_length(first: Sequence[object], second: Sequence[object]) -> int:
    """The length of the longest common prefix."""
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))
