import gzip
import json
from pathlib import Path

import pytest


@pytest.fixture
def save(tmp_path):
    """Writes values as JSON Lines under a temporary folder."""

    def write(values, name="run.jsonl"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(json.dumps(value) + "\n" for value in values), encoding="utf-8")
        return path

    return write


@pytest.fixture
def compress():
    """Does what `gzip -r` does to a folder."""

    def pack(folder):
        for path in list(filter(Path.is_file, folder.rglob("*"))):
            Path(f"{path}.gz").write_bytes(gzip.compress(path.read_bytes()))
            path.unlink()

    return pack
