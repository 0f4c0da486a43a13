"""Find the files of a checkpoint and its adapter, on disk or on the hub."""

import re
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from edgeguard.errors import ModelError
from edgeguard.export.progress import Progress, silent
from edgeguard.runtime.manifest import TUNING_FILE, Tuning

ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
IMPORTANCE_FILE = "importance.safetensors"
SOURCE_FILES = (
    "config.json",
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "chat_template.jinja",
    "model*.safetensors",
    "model.safetensors.index.json",
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    IMPORTANCE_FILE,
    TUNING_FILE,
)
"""Everything that conversion reads, and so all that is downloaded."""

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*(@[\w./-]+)?")
T = TypeVar("T")


class Source(NamedTuple):
    name: str
    revision: str
    folder: Path
    adapter: Path | None
    tuning: Tuning | None

    @property
    def config_changes(self) -> dict[str, int]:
        return self.tuning.config_changes if self.tuning else {}

    @property
    def importance_file(self) -> Path:
        return (self.adapter or self.folder) / IMPORTANCE_FILE


def read_json(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=shape)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise ModelError(f"Cannot read {path} ({error}); save or download the model again.") from error


def write_json(path: Path, value: object) -> None:
    path.write_bytes(msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def read_settings(path: Path) -> dict[str, Any]:
    """A JSON object that a checkpoint need not have."""
    return read_json(path, dict[str, Any]) if path.exists() else {}


def source_files(folder: Path) -> list[Path]:
    return [file for pattern in SOURCE_FILES for file in sorted(folder.glob(pattern))]


def local_folder(name: str) -> Path | None:
    """The folder of that name, or None for a hub id."""
    path = Path(name).expanduser()
    if path.is_dir():
        return path.resolve()
    if path.exists() or not _HUB_ID.fullmatch(name):
        raise ModelError(f"{name} is neither a model's folder nor a hub id; give a folder or OWNER/NAME.")
    return None


def find_source(model: str | Path, adapter: str | Path | None = None, progress: Progress = silent) -> Source:
    """`model` may itself be an adapter, which then names its base."""
    name, revision, folder = _fetch(str(model), progress)
    adapter_folder = None if adapter is None else _fetch(str(adapter), progress)[2]
    if adapter is None and (folder / ADAPTER_CONFIG).exists() and not (folder / "config.json").exists():
        adapter_folder = folder
        name, revision, folder = _fetch(_base_of(adapter_folder), progress)
    return Source(name, revision, folder, adapter_folder, _tuning_in(adapter_folder or folder))


def _tuning_in(folder: Path) -> Tuning | None:
    return read_json(folder / TUNING_FILE, Tuning) if (folder / TUNING_FILE).exists() else None


def _base_of(adapter: Path) -> str:
    tuning = _tuning_in(adapter)
    if tuning and tuning.base:
        return f"{tuning.base}@{tuning.revision}" if tuning.revision else tuning.base
    if base := read_settings(adapter / ADAPTER_CONFIG).get("base_model_name_or_path"):
        return str(base)
    raise ModelError(f"{adapter} names no base model; run `edgeguard convert BASE --adapter {adapter}`.")


def _fetch(name: str, progress: Progress) -> tuple[str, str, Path]:
    if folder := local_folder(name):
        return str(folder), "", folder
    from edgeguard.export.hub import download

    repository, _, revision = name.partition("@")
    folder = download(repository, revision or None, SOURCE_FILES, progress)
    return repository, folder.name, folder
