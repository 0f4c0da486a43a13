"""Merge a PEFT LoRA adapter into the weights that it was trained on."""

import math
import re
from pathlib import Path

from edgeguard.errors import ModelError
from edgeguard.export.architecture import Floats
from edgeguard.export.source import ADAPTER_CONFIG, ADAPTER_WEIGHTS, read_json
from edgeguard.export.tensors import TensorFiles

_PREFIX = "base_model.model."
_VARIANTS = ("use_dora", "use_qalora", "alora_invocation_tokens", "layer_replication", "fan_in_fan_out")
_MERGE_FIRST = "merge it with PEFT's merge_and_unload() and convert the result."


class Lora:
    def __init__(self, folder: Path, base_shapes: dict[str, tuple[int, ...]]) -> None:
        self._config = read_json(folder / ADAPTER_CONFIG, dict)
        variants = [name for name in _VARIANTS if self._config.get(name)]
        if self._config.get("peft_type") != "LORA" or variants:
            kind = variants[0] if variants else self._config.get("peft_type")
            raise ModelError(f"{folder} is not a plain LoRA adapter ({kind}); {_MERGE_FIRST}")
        self._files = TensorFiles(folder / ADAPTER_WEIGHTS)

        shapes = self._files.shapes
        unused = set(shapes)
        for name, shape in base_shapes.items():
            down, up = _factors(name)
            if down in shapes and up in shapes:
                if (shapes[up][0], shapes[down][1]) != shape:
                    raise ModelError(f"{folder} does not fit {name}; give the base that it was trained on.")
                unused -= {down, up}
        if unused:
            raise ModelError(
                f"{folder} holds {min(unused)}, which is no LoRA factor of this model; "
                f"check the base, or {_MERGE_FIRST}"
            )

    def merge(self, name: str, weight: Floats) -> None:
        """Add this tensor's update, if it has one, in place."""
        down, up = _factors(name)
        if down in self._files.shapes:
            scale = self._scale(name.removesuffix(".weight"), rank=self._files.shapes[down][0])
            weight += (scale * self._files.read(up)) @ self._files.read(down)

    def _scale(self, module: str, rank: int) -> float:
        patterns = self._config.get("alpha_pattern") or {}
        own = (alpha for pattern, alpha in patterns.items() if re.fullmatch(rf"(.*\.)?({pattern})", module))
        alpha = float(next(own, self._config.get("lora_alpha", 8)))
        return alpha / (math.sqrt(rank) if self._config.get("use_rslora") else rank)


def _factors(name: str) -> tuple[str, str]:
    module = _PREFIX + name.removesuffix(".weight")
    return f"{module}.lora_A.weight", f"{module}.lora_B.weight"
