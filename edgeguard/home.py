"""Where edgeguard stores things, and how it writes them: private, and whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("EDGEGUARD_HOME") or platformdirs.user_data_dir("edgeguard", appauthor=False))


def models_folder() -> Path:
    return home() / "models"


def cache_folder() -> Path:
    return home() / "cache"


def sessions_folder() -> Path:
    return home() / "sessions"


def make_private_folder(folder: Path) -> Path:
    """Create a folder and its missing parents, each for the owner alone."""
    for level in reversed([folder, *folder.parents]):
        if not level.exists():
            level.mkdir(mode=0o700, exist_ok=True)
    return folder


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield an empty file of mode 0600, which takes the place of `path` if the block ends normally."""
    descriptor, name = tempfile.mkstemp(dir=make_private_folder(path.parent), prefix=".", suffix=".partial")
    os.close(descriptor)
    partial = Path(name)
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
