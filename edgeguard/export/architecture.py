"""The shape of a Llama or Qwen3 model, as its config.json gives it."""

from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from edgeguard.errors import ModelError
from edgeguard.export.source import read_json

EMBEDDING = "model.embed_tokens.weight"
HEAD = "lm_head.weight"

Floats = NDArray[np.float32]


class Rope(msgspec.Struct):
    rope_type: str = ""
    type: str = "default"
    rope_theta: float | None = None
    factor: float = 1.0
    low_freq_factor: float = 1.0
    high_freq_factor: float = 4.0
    original_max_position_embeddings: int = 8192


class Architecture(msgspec.Struct):
    model_type: str
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    max_position_embeddings: int
    num_key_value_heads: int | None = None
    head_dim: int | None = None
    rms_norm_eps: float = 1e-6
    tie_word_embeddings: bool = False
    hidden_act: str = "silu"
    attention_bias: bool = False
    mlp_bias: bool = False
    use_sliding_window: bool = False
    quantization_config: dict[str, Any] | None = None
    rope_theta: float = 10000.0
    rope_scaling: Rope | None = None
    rope_parameters: Rope | None = None
    """Where transformers 5 keeps the two fields above."""

    @property
    def kv_heads(self) -> int:
        return self.num_key_value_heads or self.num_attention_heads

    @property
    def head_size(self) -> int:
        return self.head_dim or self.hidden_size // self.num_attention_heads

    @property
    def has_head_norms(self) -> bool:
        return self.model_type == "qwen3"

    @property
    def output_tensor(self) -> str:
        return EMBEDDING if self.tie_word_embeddings else HEAD

    @property
    def rope(self) -> Rope:
        return self.rope_scaling or self.rope_parameters or Rope()

    @property
    def rope_kind(self) -> str:
        return self.rope.rope_type or self.rope.type

    @property
    def rope_base(self) -> float:
        return self.rope.rope_theta or self.rope_theta

    def rope_frequencies(self) -> Floats:
        """Radians per position for each pair of channels, before any scaling."""
        return (self.rope_base ** -(np.arange(0, self.head_size, 2) / self.head_size)).astype(np.float32)

    def rope_divisors(self) -> Floats:
        """What each frequency is divided by. Llama 3 slows the long waves and leaves the short ones."""
        rope = self.rope
        if self.rope_kind != "llama3":
            return np.full(self.head_size // 2, rope.factor if self.rope_kind == "linear" else 1, np.float32)
        turns = rope.original_max_position_embeddings * self.rope_frequencies() / (2 * np.pi)
        kept = np.clip((turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor), 0, 1)
        return np.asarray(1 / (kept + (1 - kept) / rope.factor), np.float32)

    def tensor_shapes(self) -> dict[str, tuple[int, ...]]:
        """Every tensor of the model, by its Hugging Face name."""
        width, inner = self.hidden_size, self.intermediate_size
        queries, keys = self.num_attention_heads * self.head_size, self.kv_heads * self.head_size
        layer: dict[str, tuple[int, ...]] = {
            "input_layernorm": (width,),
            "self_attn.q_proj": (queries, width),
            "self_attn.k_proj": (keys, width),
            "self_attn.v_proj": (keys, width),
            "self_attn.o_proj": (width, queries),
            "post_attention_layernorm": (width,),
            "mlp.gate_proj": (inner, width),
            "mlp.up_proj": (inner, width),
            "mlp.down_proj": (width, inner),
        }
        if self.has_head_norms:
            layer |= dict.fromkeys(("self_attn.q_norm", "self_attn.k_norm"), (self.head_size,))
        return {
            EMBEDDING: (self.vocab_size, width),
            **{layer_tensor(i, part): layer[part] for i in range(self.num_hidden_layers) for part in layer},
            "model.norm.weight": (width,),
            self.output_tensor: (self.vocab_size, width),
        }


def layer_tensor(layer: int, part: str) -> str:
    return f"model.layers.{layer}.{part}.weight"


def read_architecture(folder: Path) -> Architecture:
    """Refuse by name whatever would convert without error and then compute something else."""
    found = read_json(folder / "config.json", Architecture)
    unsupported = {
        f"the activation {found.hidden_act}": found.hidden_act != "silu",
        f"{found.rope_kind} rope scaling": found.rope_kind not in ("default", "linear", "llama3"),
        "biases in its projections": found.attention_bias or found.mlp_bias,
        "sliding-window attention": found.use_sliding_window,
        "weights that are already quantised": found.quantization_config is not None,
    }
    for feature, present in unsupported.items():
        if present:
            raise ModelError(
                f"{folder} has {feature}, which edgeguard cannot convert; "
                "use a plain checkpoint, or pass a GGUF file of the model to --model."
            )
    return found
