"""Read safetensors files, one tensor at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  Teaches numpy bfloat16.
import numpy as np
from safetensors import SafetensorError, safe_open

from edgeguard.errors import ModelError
from edgeguard.export.architecture import Floats


class TensorFiles:
    def __init__(self, *paths: Path) -> None:
        self.shapes: dict[str, tuple[int, ...]] = {}
        self._paths: dict[str, Path] = {}
        for path in paths:
            with _opened(path) as file:
                for name in file.offset_keys():
                    self.shapes[name] = tuple(file.get_slice(name).get_shape())
                    self._paths[name] = path

    def read(self, name: str) -> Floats:
        # Opened anew each time: a mapping that stayed open would keep every page read so far resident.
        with _opened(self._paths[name]) as file:
            tensor = np.asarray(file.get_tensor(name), dtype=np.float32)
        if not np.isfinite(tensor).all():
            raise ModelError(f"{name} in {self._paths[name]} is not finite; use a sound checkpoint.")
        return tensor


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, framework="numpy") as file:
            yield file
    except (OSError, SafetensorError) as error:
        raise ModelError(f"Cannot read {path} ({error}); save or download the model again.") from error
