"""Name files by their content without reading large ones on every start."""

import hashlib
from contextlib import suppress
from pathlib import Path

from edgeguard.errors import ModelError
from edgeguard.export.folders import checksum
from edgeguard.home import models_folder, replacing

_WORTH_REMEMBERING = 1 << 20


def fingerprint(path: Path) -> str:
    """The file's SHA-256. As in git's index, it is taken anew whenever the file has been touched."""
    try:
        status = path.stat()
        if status.st_size < _WORTH_REMEMBERING:
            return checksum([path])
        stamp = f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        note = models_folder() / ".checksums" / hashlib.sha256(bytes(path)).hexdigest()[:32]
        with suppress(OSError):
            noted, _, digest = note.read_text(errors="replace").partition(" sha256:")
            if noted == stamp and len(digest) == 64:
                return digest
        digest = checksum([path])
    except OSError as error:
        raise ModelError(f"Cannot read {path} ({error.strerror}); check the path and its rights.") from error
    with suppress(OSError), replacing(note) as partial:  # A read-only home only costs time.
        partial.write_text(f"{stamp} sha256:{digest}")
    return digest
