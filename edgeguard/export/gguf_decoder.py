"""Write a Llama or Qwen3 model as a GGUF file."""

import math
from contextlib import closing
from pathlib import Path

import gguf
import numpy as np

from edgeguard.export.architecture import Architecture, Floats
from edgeguard.export.blocks import rounded
from edgeguard.export.checkpoint import Checkpoint
from edgeguard.export.gguf_quantizer import quantize_gguf
from edgeguard.export.gguf_vocabulary import add_vocabulary
from edgeguard.export.progress import Progress
from edgeguard.export.recipe import Recipe

GGUF_FILE = "model.gguf"
_ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "qwen3": gguf.MODEL_ARCH.QWEN3}


def write_gguf(checkpoint: Checkpoint, recipe: Recipe, folder: Path, progress: Progress) -> list[Path]:
    """`folder` already holds the tokenizer. Return the file written."""
    shape = checkpoint.architecture
    name_map = gguf.get_tensor_name_map(_ARCHITECTURES[shape.model_type], shape.num_hidden_layers)
    names = {name: str(name_map.get_name(name, try_suffixes=(".weight",))) for name in checkpoint.shapes}
    out = folder / GGUF_FILE
    if recipe.quant == "none":
        _write_f16(checkpoint, recipe, names, out)
        return [out]
    unquantised = folder / "f16.gguf"
    _write_f16(checkpoint, recipe, names, unquantised)
    progress("Quantising", 0, 0)
    quantize_gguf(
        unquantised,
        out,
        recipe,
        keep_8bit=[names[name] for name in sorted(checkpoint.kept_at_8_bits)],
        importance={names[name]: values for name, values in checkpoint.importance.items()},
    )
    progress("Quantising", 1, 1)
    unquantised.unlink()
    return [out]


def _write_f16(checkpoint: Checkpoint, recipe: Recipe, names: dict[str, str], out: Path) -> None:
    shape = checkpoint.architecture
    with closing(gguf.GGUFWriter(out, shape.model_type)) as writer:
        _add_settings(writer, shape)
        add_vocabulary(writer, out.parent, shape.vocab_size)
        extra = {"rope_freqs.weight": shape.rope_divisors()} if shape.rope_kind == "llama3" else {}
        sizes = {name: tensor.shape for name, tensor in extra.items()}
        for name, size in (sizes | {names[name]: size for name, size in checkpoint.shapes.items()}).items():
            writer.add_tensor_info(name, size, _dtype(size), math.prod(size) * _dtype(size).itemsize)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for tensor in extra.values():
            writer.write_tensor_data(tensor)
        for name, size in checkpoint.shapes.items():
            tensor = checkpoint.read(name)
            if shape.model_type == "llama" and name.endswith(("q_proj.weight", "k_proj.weight")):
                tensor = _interleave(tensor, shape.head_size)
            if recipe.pure and len(size) == 2 and name not in checkpoint.kept_at_8_bits:
                # llama.cpp then finds these very levels. From fp16 alone it would round some the other way.
                tensor = rounded(tensor)
            writer.write_tensor_data(tensor.astype(_dtype(size)))


def _dtype(size: tuple[int, ...]) -> np.dtype[np.floating]:
    return np.dtype(np.float16 if len(size) == 2 else np.float32)


def _interleave(weight: Floats, head_size: int) -> Floats:
    """transformers rotates channel i with i + half; llama.cpp's Llama rotates neighbours."""
    return weight.reshape(-1, 2, head_size // 2, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def _add_settings(writer: gguf.GGUFWriter, shape: Architecture) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_vocab_size(shape.vocab_size)
    writer.add_context_length(shape.max_position_embeddings)
    writer.add_embedding_length(shape.hidden_size)
    writer.add_feed_forward_length(shape.intermediate_size)
    writer.add_block_count(shape.num_hidden_layers)
    writer.add_head_count(shape.num_attention_heads)
    writer.add_head_count_kv(shape.kv_heads)
    writer.add_key_length(shape.head_size)
    writer.add_value_length(shape.head_size)
    writer.add_layer_norm_rms_eps(shape.rms_norm_eps)
    writer.add_rope_dimension_count(shape.head_size)
    writer.add_rope_freq_base(shape.rope_base)
    if shape.rope_kind == "linear":
        writer.add_rope_scaling_type(gguf.RopeScalingType.LINEAR)
        writer.add_rope_scaling_factor(shape.rope.factor)
