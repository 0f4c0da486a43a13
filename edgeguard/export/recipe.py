"""The choices that decide what an export holds."""

from importlib.util import find_spec
from typing import Any

import msgspec

from edgeguard.errors import ModelError, how_to_install
from edgeguard.runtime.manifest import BackendName, Tuning

RECIPE_FILE = "recipe.json"
TRAINED_SMOOTHING = 0.5
"""What a guard that is trained for 4 bits has before its rounding."""

SCHEMES: dict[BackendName, dict[str, str]] = {
    "onnx": {
        "fp32": "none",
        "int8": "q8",
        "int4": "q4",
        "fp16": "none",
        "int8-fp16": "q8",
        "int4-fp16": "q4",
    },
    "gguf": {"F16": "none", "Q8_0": "q8", "Q4_K_M": "q4", "Q4_0": "q4"},
}
"""Each back end's schemes and their `quant`. The first of a `quant` is its default."""
_PLAIN_4_BITS = ("int4", "int4-fp16", "Q4_0")


class Recipe(msgspec.Struct, frozen=True):
    backend: BackendName
    scheme: str
    keep_8bit: tuple[str, ...] = ()
    """Regular expressions over Hugging Face tensor names: what stays at 8 bits in a 4-bit export."""
    calibrated: bool = True
    """Use the importance file, if there is one beside the adapter or the weights."""
    smoothing: float = 0.0
    """From 0 to 1: how far to even out the input channels before rounding. Needs the importance file."""
    block_size: int = 32
    """ONNX: weights that share a scale."""
    asymmetric: bool = False
    """ONNX: give each 4-bit block a zero point."""
    search: bool = False
    """ONNX: try several scales for each 4-bit block and keep the one with the least error."""
    pure: bool = False
    """Round the embedding and the head to 4 bits too, and weigh no rounding by importance."""
    per_channel: bool = False
    """ONNX int8: one scale for each row and each token, in place of blocks. Faster, but coarser."""
    accuracy_level: int = 4
    """ONNX on CPU: 4 multiplies in int8, 1 in fp32."""
    format: int = 2
    """Raised when the same choices come to give other files, so that stored models are rebuilt."""

    def __post_init__(self) -> None:
        onnx_only = {
            "--block-size": self.block_size != 32,
            "--asymmetric": self.asymmetric,
            "--search": self.search,
            "--per-channel": self.per_channel,
            "--accuracy-level": self.accuracy_level != 4,
        }
        if self.backend != "onnx" and (given := [flag for flag, is_set in onnx_only.items() if is_set]):
            raise ModelError(f"Only ONNX takes {' or '.join(given)}; leave that out, or use --to onnx.")
        if self.block_size not in (16, 32, 64, 128, 256):
            raise ModelError(f"There are no blocks of {self.block_size}; use 16, 32, 64, 128 or 256.")
        if not 0 <= self.smoothing <= 1:
            raise ModelError(f"Cannot smooth by {self.smoothing}; give a number from 0 to 1.")
        if self.per_channel and self.scheme != "int8":
            raise ModelError(f"{self.scheme} has no scales per channel; use the scheme int8.")
        if (self.asymmetric or self.search) and self.quant != "q4":
            raise ModelError(f"{self.scheme} takes neither --asymmetric nor --search; use --quant q4.")
        if self.pure and self.scheme not in _PLAIN_4_BITS:
            raise ModelError(f"{self.scheme} cannot be pure; use one of {', '.join(_PLAIN_4_BITS)}.")

    @property
    def quant(self) -> str:
        return SCHEMES[self.backend][self.scheme]

    @property
    def half(self) -> bool:
        """CUDA's attention kernels take no fp32, so a graph for CUDA computes in fp16."""
        return self.scheme.endswith("fp16")


_DEFAULTS: dict[tuple[BackendName, str], dict[str, Any]] = {
    ("onnx", "q8"): {"block_size": 64, "smoothing": 0.5},
    ("onnx", "q4"): {"asymmetric": True, "search": True, "smoothing": 0.5, "keep_8bit": ("self_attn",)},
    ("gguf", "q8"): {"smoothing": 0.5},
    ("gguf", "q4"): {"smoothing": 0.25},
}
"""Where the defaults differ from a plain recipe. `python -m convert.compare` measures the alternatives."""
_AS_TRAINED = {"pure": True, "smoothing": TRAINED_SMOOTHING}


def choose_recipe(
    backend: str,
    quant: str | None = None,
    scheme: str | None = None,
    device: str = "cpu",
    tuning: Tuning | None = None,
    **options: Any,
) -> Recipe:
    """Fill in what was left open, and refuse what does not fit together."""
    if backend not in SCHEMES:
        raise ModelError(f"There is no back end {backend!r}; use onnx or gguf.")
    if backend == "gguf":
        require_gguf_extra()
    schemes = SCHEMES[backend]
    is_trained = tuning is not None and tuning.trained_for_4_bits
    if scheme is None and is_trained and (backend, quant) == ("gguf", "q4"):
        scheme = "Q4_0"
    if scheme is None:
        fitting = [name for name in schemes if schemes[name] == (quant or "q8")]
        if not fitting:
            raise ModelError(f"There is no quantisation {quant!r}; use q4, q8 or none.")
        scheme = fitting[-1] if (backend, device) == ("onnx", "cuda") else fitting[0]
    if scheme not in schemes:
        raise ModelError(f"{backend} has no scheme {scheme!r}; use one of {', '.join(schemes)}.")
    if quant not in (None, schemes[scheme]):
        raise ModelError(f"{scheme} is {schemes[scheme]}, not {quant}; give only one of the two.")
    as_trained = is_trained and scheme in _PLAIN_4_BITS
    defaults = _AS_TRAINED if as_trained else _DEFAULTS.get((backend, schemes[scheme]), {})
    if is_trained and scheme == "int8" and options.keys().isdisjoint({"block_size", "accuracy_level"}):
        defaults = defaults | {"per_channel": True}  # It has learned to bear coarser rounding than this.
    return Recipe(backend, scheme, **defaults | options)


def require_gguf_extra() -> None:
    if find_spec("gguf") is None or find_spec("llama_cpp") is None:
        raise ModelError(f"GGUF needs gguf and llama-cpp-python; {how_to_install('gguf')}.")
