"""Write a Llama or Qwen3 model as the graph that the ONNX back end runs."""

import math
from collections.abc import Sequence
from functools import reduce
from pathlib import Path

import numpy as np

from edgeguard.errors import ModelError
from edgeguard.export.architecture import EMBEDDING, HEAD, Floats, layer_tensor
from edgeguard.export.blocks import Blocks, byte_values, quantize, quantize_rows, rounded
from edgeguard.export.checkpoint import Checkpoint
from edgeguard.export.onnx_graph import DATA_FILE, GRAPH_FILE, Graph, element_type
from edgeguard.export.recipe import Recipe

_TABLES = (EMBEDDING, HEAD)
_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]], np.float32)] * 4) / 4
"""An orthogonal matrix that mixes 16 channels evenly."""


def write_onnx(checkpoint: Checkpoint, recipe: Recipe, label_ids: Sequence[int], folder: Path) -> list[Path]:
    """Return the files written, the graph first."""
    shape = checkpoint.architecture
    if shape.head_size % 16 or shape.hidden_size % 16 or shape.intermediate_size % 16:
        raise ModelError("ONNX Runtime needs widths and a head size divisible by 16; convert to GGUF.")
    with (folder / DATA_FILE).open("wb") as data:
        graph = Graph(data)
        _Decoder(graph, checkpoint, recipe).build(label_ids)
    (folder / GRAPH_FILE).write_bytes(graph.serialize())
    return [folder / GRAPH_FILE, folder / DATA_FILE]


class _Decoder:
    """The residual stream and its norms are always fp32: their squares overflow fp16 in real models."""

    def __init__(self, graph: Graph, checkpoint: Checkpoint, recipe: Recipe) -> None:
        self.graph, self.checkpoint, self.recipe = graph, checkpoint, recipe
        self.shape = checkpoint.architecture
        self.dtype: type = np.float16 if recipe.half else np.float32
        self.quantized: dict[str, tuple[str, str, str]] = {}

    def build(self, label_ids: Sequence[int]) -> None:
        graph, layers = self.graph, self.shape.num_hidden_layers
        tokens = graph.input("input_ids", np.int64, [1, "tokens"])
        lengths = [graph.input("seqlens_k", np.int32, [1]), graph.input("total_length", np.int32, [])]
        read_at = graph.input("read_at", np.int64, ["rows"])
        logits = graph.output("logits", np.float32, ["rows", len(label_ids) or self.shape.vocab_size])
        positions = [*lengths, *self.rotary_tables()]

        table = self.store(EMBEDDING, self.checkpoint.read(EMBEDDING))
        stream = self.embed(tokens, table)
        normed = self.norm(stream, layer_tensor(0, "input_layernorm"))
        for layer in range(layers):
            last = layer == layers - 1
            attended = self.attend(layer, self.narrow(normed), positions)
            if last:  # The cache is complete by now: the rest is only for the rows that are read.
                attended, stream = (graph.apply("Gather", x, read_at, axis=1) for x in (attended, stream))
            update = self.project(attended, layer_tensor(layer, "self_attn.o_proj"))
            normed, stream = self.add_and_norm(
                stream, update, layer_tensor(layer, "post_attention_layernorm")
            )
            update = self.feed_forward(layer, self.narrow(normed))
            following = "model.norm.weight" if last else layer_tensor(layer + 1, "input_layernorm")
            normed, stream = self.add_and_norm(stream, update, following)
        scores = self.head(normed, table, label_ids)
        graph.node("Squeeze", [scores, graph.constant(np.array([0], np.int64))], [logits])

    def rotary_tables(self) -> list[str]:
        positions = np.arange(self.shape.max_position_embeddings, dtype=np.float32)
        angles = np.outer(positions, self.shape.rope_frequencies() / self.shape.rope_divisors())
        return [
            self.graph.weight(wave.__name__, wave(angles).astype(self.dtype)) for wave in (np.cos, np.sin)
        ]

    def embed(self, tokens: str, table: list[str]) -> str:
        """Plain operators, so that every provider has them and only the rows in use are ever paged in."""
        graph = self.graph
        rows, *scales = (graph.apply("Gather", part, tokens) for part in table)
        if not scales:
            return self.widen(rows)
        codes = graph.apply("Cast", rows, to=element_type(np.int32))
        steps = graph.apply("Gather", graph.constant(byte_values(self.bits(EMBEDDING))), codes)
        scale = graph.apply("Unsqueeze", self.widen(scales[0]), graph.constant(np.array([3, 4], np.int64)))
        return self.reshape(graph.apply("Mul", steps, scale), self.shape.hidden_size)

    def attend(self, layer: int, hidden: str, positions: list[str]) -> str:
        graph, shape = self.graph, self.shape
        names = [layer_tensor(layer, f"self_attn.{part}_proj") for part in "qkv"]
        if shape.has_head_norms:
            query, key, value = (self.project(hidden, name) for name in names)
            query = self.norm_heads(query, layer_tensor(layer, "self_attn.q_norm"), shape.num_attention_heads)
            key = self.norm_heads(key, layer_tensor(layer, "self_attn.k_norm"), shape.kv_heads)
        else:
            query, key, value = self.project(hidden, *names), "", ""
        cache: list[int | str] = [1, shape.kv_heads, "capacity", shape.head_size]
        past = [
            graph.input(f"past_key_values.{layer}.{part}", self.dtype, cache) for part in ("key", "value")
        ]
        present = [graph.output(f"present.{layer}.{part}", self.dtype, cache) for part in ("key", "value")]
        graph.node(
            "GroupQueryAttention",
            [query, key, value, *past, *positions],
            [f"attention.{layer}", *present],
            num_heads=shape.num_attention_heads,
            kv_num_heads=shape.kv_heads,
            do_rotary=1,
        )
        return f"attention.{layer}"

    def feed_forward(self, layer: int, hidden: str) -> str:
        gate, up = (self.project(hidden, layer_tensor(layer, f"mlp.{part}_proj")) for part in ("gate", "up"))
        gated = self.graph.apply("Mul", self.graph.apply("QuickGelu", gate, alpha=1.0), up)
        return self.project(gated, layer_tensor(layer, "mlp.down_proj"))

    def head(self, hidden: str, table: list[str], label_ids: Sequence[int]) -> str:
        graph, shape = self.graph, self.shape
        if label_ids:
            rows = self.checkpoint.read(shape.output_tensor)[list(label_ids)]
            if self.bits(shape.output_tensor) == 4:  # As in GGUF, where the head cannot be cut.
                rows = rounded(rows)
            return graph.apply("MatMul", hidden, graph.weight("label_head", rows.T))
        if not shape.tie_word_embeddings:
            table = self.store(HEAD, self.checkpoint.read(HEAD))
        if self.recipe.quant != "none":
            sizes = (shape.vocab_size, shape.hidden_size, self.bits(shape.output_tensor))
            return self.widen(self.multiply(self.narrow(hidden), table, *sizes))
        # Gemm reads the table as the embedding has it, so a tied one is stored once.
        axis = graph.constant(np.array([0], np.int64))
        scores = graph.apply("Gemm", graph.apply("Squeeze", self.narrow(hidden), axis), table[0], transB=1)
        return self.widen(graph.apply("Unsqueeze", scores, axis))

    def project(self, hidden: str, *names: str) -> str:
        """Multiply by one tensor, or by several of the same input stacked into one."""
        weight = np.concatenate([self.checkpoint.read(name) for name in names])
        if self.recipe.quant == "none":
            return self.graph.apply("MatMul", hidden, *self.store(names[0], weight.T))
        if self.recipe.per_channel:
            if "down_proj" in names[0]:
                hidden, weight = self.spread_outliers(hidden, weight)
            return self.multiply_in_int8(hidden, names[0], weight)
        bits = max(map(self.bits, names))
        stored = self.store_blocks(names[0], self.round(names[0], weight, bits))
        return self.multiply(hidden, stored, len(weight), weight.shape[1], bits)

    def spread_outliers(self, hidden: str, weight: Floats) -> tuple[str, Floats]:
        """Rotate both sides alike. The product stays, and no loud channel drowns the rest of its token."""
        size, width = len(_HADAMARD), weight.shape[1]
        rotated = self.graph.apply("MatMul", self.reshape(hidden, size), self.graph.constant(_HADAMARD))
        rotated_weight = np.matmul(weight.reshape(-1, size), _HADAMARD, dtype=np.float32)
        return self.reshape(rotated, width), rotated_weight.reshape(weight.shape)

    def multiply_in_int8(self, hidden: str, name: str, weight: Floats) -> str:
        """Not by DynamicQuantizeMatMul: with its one scale for all tokens, each would sway the others."""
        graph, (levels, scales) = self.graph, quantize_rows(weight)
        if hidden not in self.quantized:
            largest = graph.apply("ReduceMax", graph.apply("Abs", hidden), axes=[-1])
            largest = graph.apply("Add", largest, graph.constant(np.array(1e-30, np.float32)))
            step, zero = (
                graph.constant(np.array(1 / 127, np.float32)),
                graph.constant(np.array(128, np.uint8)),
            )
            codes = graph.apply("QuantizeLinear", graph.apply("Div", hidden, largest), step, zero)
            self.quantized[hidden] = (codes, largest, zero)
        codes, largest, zero = self.quantized[hidden]
        stored = graph.weight(f"{name}.levels", levels.T), graph.weight(f"{name}.scales", scales / 127)
        return graph.apply("MatMulIntegerToFloat", codes, stored[0], largest, stored[1], zero)

    def bits(self, name: str) -> int:
        is_finer = name in self.checkpoint.kept_at_8_bits or (name in _TABLES and not self.recipe.pure)
        return 4 if self.recipe.quant == "q4" and not is_finer else 8

    def store(self, name: str, weight: Floats) -> list[str]:
        if self.recipe.quant == "none":
            return [self.graph.weight(name, weight.astype(self.dtype, copy=False))]
        return self.store_blocks(name, self.round(name, weight, self.bits(name)))

    def round(self, name: str, weight: Floats, bits: int) -> Blocks:
        return quantize(
            weight,
            bits,
            self.block_size(weight.shape[1]),
            asymmetric=self.recipe.asymmetric and bits == 4 and name not in _TABLES,
            search=self.recipe.search and bits == 4,
            importance=self.checkpoint.importance.get(name),
        )

    def store_blocks(self, name: str, blocks: Blocks) -> list[str]:
        parts = blocks._replace(scales=blocks.scales.astype(self.dtype))._asdict()
        return [self.graph.weight(f"{name}.{part}", it) for part, it in parts.items() if it is not None]

    def multiply(self, hidden: str, stored: list[str], rows: int, width: int, bits: int) -> str:
        level = {} if self.recipe.half else {"accuracy_level": self.recipe.accuracy_level}
        size = self.block_size(width)
        return self.graph.apply(
            "MatMulNBits", hidden, *stored, K=width, N=rows, bits=bits, block_size=size, **level
        )

    def block_size(self, width: int) -> int:
        return math.gcd(self.recipe.block_size, width)

    def norm(self, hidden: str, name: str) -> str:
        gain = self.graph.weight(name, self.checkpoint.read(name))
        epsilon = self.shape.rms_norm_eps
        return self.graph.apply(
            "SimplifiedLayerNormalization", hidden, gain, axis=-1, epsilon=epsilon, stash_type=1
        )

    def norm_heads(self, hidden: str, name: str, heads: int) -> str:
        normed = self.norm(self.reshape(self.widen(hidden), self.shape.head_size), name)
        return self.reshape(self.narrow(normed), heads * self.shape.head_size)

    def add_and_norm(self, stream: str, update: str, name: str) -> tuple[str, str]:
        normed, total = f"{name}.normed", f"{name}.sum"
        inputs = [stream, self.widen(update), self.graph.weight(name, self.checkpoint.read(name))]
        epsilon = self.shape.rms_norm_eps
        self.graph.node("SkipSimplifiedLayerNormalization", inputs, [normed, "", "", total], epsilon=epsilon)
        return normed, total

    def reshape(self, hidden: str, width: int) -> str:
        return self.graph.apply("Reshape", hidden, self.graph.constant(np.array([1, -1, width], np.int64)))

    def narrow(self, hidden: str) -> str:
        return self.graph.apply("Cast", hidden, to=element_type(np.float16)) if self.recipe.half else hidden

    def widen(self, hidden: str) -> str:
        return self.graph.apply("Cast", hidden, to=element_type(np.float32)) if self.recipe.half else hidden
