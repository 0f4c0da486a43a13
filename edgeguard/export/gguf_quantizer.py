"""Call llama.cpp's own quantiser."""

import ctypes
import re
from pathlib import Path

from edgeguard.errors import ModelError
from edgeguard.export.architecture import Floats
from edgeguard.export.recipe import Recipe
from edgeguard.runtime.hardware import usable_threads
from edgeguard.runtime.llama_file import llama_cpp, start_library

_BUFFER_BYTES = 256 << 20


def quantize_gguf(
    source: Path, out: Path, recipe: Recipe, keep_8bit: list[str], importance: dict[str, Floats]
) -> None:
    """Tensors go by their GGUF names."""
    start_library()
    # llama.cpp reads both arrays up to an entry of zeros.
    overrides = (llama_cpp.llama_model_tensor_override * (len(keep_8bit) + 1))()
    for override, name in zip(overrides, keep_8bit, strict=False):
        override.pattern, override.type = f"^{re.escape(name)}$".encode(), llama_cpp.GGML_TYPE_Q8_0
    matrix = (llama_cpp.llama_model_imatrix_data * (len(importance) + 1))()
    for entry, (name, values) in zip(matrix, importance.items(), strict=False):
        entry.name, entry.size = name.encode(), len(values)
        entry.data = values.ctypes.data_as(ctypes.POINTER(ctypes.c_float))
    settings = llama_cpp.llama_model_quantize_default_params()
    settings.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{recipe.scheme}")
    settings.pure = recipe.pure
    settings.nthread = usable_threads()
    settings.max_buf_size = _BUFFER_BYTES
    if keep_8bit:
        settings.tt_overrides = overrides
    if importance:
        settings.imatrix = matrix
    if llama_cpp.llama_model_quantize(bytes(source), bytes(out), ctypes.byref(settings)):
        raise ModelError(
            f"llama.cpp could not write {recipe.scheme}; check the free space, or use --quant none."
        )
