"""Write a model's folder whole or not at all, one process at a time."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from edgeguard.errors import ModelError
from edgeguard.home import make_private_folder


def build_folder(out: Path, fill: Callable[[Path], None], wanted: Callable[[], bool]) -> None:
    """Have `fill` write a folder that then becomes `out`, if it is still `wanted` once the lock is ours."""
    partial, replaced, lock = (out.with_name(f".{out.name}.{end}") for end in ("partial", "replaced", "lock"))
    try:
        make_private_folder(out.parent)
        with _locked(lock):
            if not wanted():
                return
            _discard(partial, replaced)  # What a killed process left.
            try:
                fill(make_private_folder(partial))
                _seal(partial)
                if out.exists():
                    out.rename(replaced)
                partial.rename(out)
                _discard(replaced)
            finally:
                _discard(partial)
    except OSError as error:
        raise ModelError(
            f"Cannot write {out} ({error.strerror or error}); free some space or choose a writable folder "
            "(EDGEGUARD_HOME moves the stored models)."
        ) from error


def checksum(paths: Iterable[Path]) -> str:
    """SHA-256 of the files' contents, one after the other."""
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            while chunk := file.read(1 << 20):
                digest.update(chunk)
    return digest.hexdigest()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    from filelock import FileLock

    with FileLock(path, mode=0o600):
        try:
            yield
        finally:
            # Safe while it is held: a waiter that then gets the deleted file notices, and starts again.
            with suppress(OSError):
                path.unlink()


def _seal(folder: Path) -> None:
    for path in folder.iterdir():
        path.chmod(0o600)
        with path.open("r+b") as file:
            os.fsync(file.fileno())


def _discard(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
