"""What a converted model's folder says about itself."""

from pathlib import Path
from typing import Literal

import msgspec

from edgeguard.errors import ModelError

MANIFEST_FILE = "edgeguard.json"
MANIFEST_FORMAT = 1
TUNING_FILE = "guard.json"
NATIVE_ARCHITECTURES = ("llama", "qwen3")
"""Those whose graphs we write ourselves. Any other goes through Optimum."""

BackendName = Literal["onnx", "gguf"]
Line = tuple[float, float]
"""A scale and a bias, which turn the model's log-odds into calibrated ones."""


class Decision(msgspec.Struct, frozen=True):
    """Fitted on held-out runs by models/training/decision.py."""

    risky: dict[str, Line] = {}
    """For each basis that a case can have."""
    wanted: Line = (1.0, 0.0)
    undone: Line = (1.0, 0.0)


class Tuning(msgspec.Struct, frozen=True):
    """What a model was trained as. It lies beside an adapter, and conversion copies it to the manifest."""

    guard: Literal["checklist", "freeform"]
    base: str = ""
    revision: str = ""
    digest_version: int = 0
    """Of the text that it was trained on."""
    labels: tuple[str, ...] = ()
    """The only tokens whose logits are read. An ONNX export cuts its output head to them, in this order."""
    decision: Decision = Decision()
    threshold: float = 0.5
    block_from: float = 0.9
    """The confidence from which nine findings in ten were right on held-out runs."""
    layers: int = 0
    """How many of the base model's layers the guard was trained with, from the first on. 0 is all."""
    trained_for_4_bits: bool = False
    """It learned to keep its verdicts under plain 4-bit rounding, which is then what an export must use."""
    format: int = 1

    @property
    def config_changes(self) -> dict[str, int]:
        """To the base model's config.json."""
        return {"num_hidden_layers": self.layers} if self.layers else {}


class Manifest(msgspec.Struct, frozen=True):
    backend: BackendName
    quant: str
    """`q4`, `q8` or `none`."""
    scheme: str
    """The exact type: `Q4_K_M`, `int8`, `fp16`."""
    weights: str
    """The file in the folder that the back end opens."""
    sha256: str
    """Of the weights, external data included."""
    bits_per_weight: float
    source: str
    revision: str
    architecture: str
    context_length: int
    adapter_sha256: str = ""
    tuning: Tuning | None = None
    format: int = MANIFEST_FORMAT


def read_manifest(folder: Path) -> Manifest:
    try:
        manifest = msgspec.json.decode((folder / MANIFEST_FILE).read_bytes(), type=Manifest)
    except (OSError, msgspec.DecodeError) as error:
        raise ModelError(f"{folder} is not a converted model ({error}); run `edgeguard convert`.") from error
    if manifest.format > MANIFEST_FORMAT:
        raise ModelError(f"{folder} was converted by a newer edgeguard; upgrade, or convert it again.")
    return manifest
