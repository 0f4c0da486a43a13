"""The weights to export: the base model with its adapter merged, one tensor at a time."""

import math
import re
from pathlib import Path

import msgspec

from edgeguard.errors import ModelError
from edgeguard.export.architecture import HEAD, Floats, read_architecture
from edgeguard.export.importance import read_importance, smoothing_scales
from edgeguard.export.lora import Lora
from edgeguard.export.progress import Progress
from edgeguard.export.recipe import Recipe
from edgeguard.export.source import Source, read_json
from edgeguard.export.tensors import TensorFiles


class _ShardIndex(msgspec.Struct):
    weight_map: dict[str, str]


class Checkpoint:
    def __init__(self, source: Source, recipe: Recipe, progress: Progress) -> None:
        whole = read_architecture(source.folder)
        self.architecture = msgspec.structs.replace(whole, **source.config_changes)
        self.shapes = self.architecture.tensor_shapes()
        self.parameters = sum(math.prod(shape) for shape in self.shapes.values())
        self._files = TensorFiles(*_shards(source.folder))
        for name, shape in self.shapes.items():
            if self._files.shapes.get(name) != shape:
                raise ModelError(
                    f"{source.name} has no tensor {name} of shape {shape}, as its config.json implies; "
                    "give a complete causal language model."
                )
        # Older checkpoints also store what can be derived: a tied head, and the rotary frequencies.
        for name in sorted(self._files.shapes.keys() - whole.tensor_shapes().keys()):
            if name != HEAD and not name.endswith(".inv_freq"):
                raise ModelError(
                    f"{source.name} holds {name}, for which its config.json has no place; "
                    "give a plain causal language model."
                )
        self._lora = Lora(source.adapter, self.shapes) if source.adapter else None
        self.kept_at_8_bits = _matching(recipe.keep_8bit, list(self.shapes))

        self.importance: dict[str, Floats] = {}
        self._rows: dict[str, Floats] = {}
        self._columns: dict[str, Floats] = {}
        if recipe.quant != "none" and recipe.calibrated and source.importance_file.exists():
            measured = read_importance(source.importance_file, self.architecture)
            self._rows, self._columns = smoothing_scales(measured, self.architecture, recipe.smoothing)
            if not recipe.pure:
                self.importance = {name: measured[name] / self._columns[name] ** 2 for name in measured}

        self._progress = progress
        self._seen: set[str] = set()

    def read(self, name: str) -> Floats:
        tensor = self._files.read(name)
        if self._lora:
            self._lora.merge(name, tensor)
        if name in self._columns:
            tensor *= self._columns[name]
        if name in self._rows:
            tensor /= self._rows[name] if tensor.ndim == 1 else self._rows[name][:, None]
        self._seen.add(name)
        self._progress("Converting", len(self._seen), len(self.shapes))
        return tensor


def _shards(folder: Path) -> list[Path]:
    if (folder / "model.safetensors").exists():
        return [folder / "model.safetensors"]
    if (index := folder / "model.safetensors.index.json").exists():
        return [folder / name for name in sorted(set(read_json(index, _ShardIndex).weight_map.values()))]
    raise ModelError(f"{folder} has no model.safetensors; finish its download, or save it as safetensors.")


def _matching(patterns: tuple[str, ...], names: list[str]) -> set[str]:
    found: set[str] = set()
    for pattern in patterns:
        try:
            matches = set(filter(re.compile(pattern).search, names))
        except re.error as error:
            raise ModelError(f"{pattern!r} is no regular expression ({error}); try `down_proj`.") from error
        if not matches:
            raise ModelError(f"{pattern!r} matches no tensor; use names such as {names[2]}.")
        found |= matches
    return found
