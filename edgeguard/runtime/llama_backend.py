"""llama.cpp, through its C interface: `Llama` neither checks a rollback nor saves part of a cache."""

import ctypes
import weakref
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from edgeguard.errors import ModelError
from edgeguard.runtime.backend import MAX_ROWS, Context, Logits, Piece
from edgeguard.runtime.llama_file import LlamaFile, llama_cpp, start_library

# llama.cpp saves and loads whole sequences only, so a piece passes through a second one.
_MAIN, _STAGING = 0, 1
_TO_THE_END = -1


class LlamaBackend:
    def __init__(self, weights: Path, device: str, threads: int) -> None:
        start_library()
        self._offload = device != "cpu"
        if self._offload and not llama_cpp.llama_supports_gpu_offload():
            raise ModelError(
                f"{device.upper()} cannot be used: no GPU found; check the driver, or use --device cpu."
            )
        self._file = LlamaFile(weights, offload=self._offload)
        self._threads = threads
        self.state_format = f"llama-cpp-python {llama_cpp.__version__}"
        for has, what in (
            (llama_cpp.llama_model_is_recurrent, "recurrent state"),
            (llama_cpp.llama_model_is_hybrid, "recurrent layers"),
            (llama_cpp.llama_model_n_swa, "sliding-window attention"),
            (llama_cpp.llama_model_has_encoder, "an encoder"),
        ):
            if has(self._file.handle):
                raise ModelError(
                    f"{weights} has {what}, so it cannot be rolled back; "
                    "use a model with plain attention, such as Llama or Qwen3."
                )

    def open(self, capacity: int) -> Context:
        params = llama_cpp.llama_context_default_params()
        params.n_ctx = capacity
        params.n_batch = params.n_ubatch = 2048 if self._offload else 256
        params.n_outputs_max = MAX_ROWS  # Or room for a whole batch's logits is reserved.
        params.n_threads = params.n_threads_batch = self._threads
        params.offload_kqv = params.op_offload = self._offload
        # In a unified cache two sequences share their cells, so staging copies nothing.
        params.n_seq_max = 2
        params.kv_unified = True
        return LlamaContext(self._file, params)


class LlamaContext:
    def __init__(self, file: LlamaFile, params: llama_cpp.llama_context_params) -> None:
        context = llama_cpp.llama_init_from_model(file.handle, params)
        if not context:
            raise ModelError(f"No room for a KV cache of {params.n_ctx} tokens; use a smaller model.")
        self.batch_size: int = min(params.n_batch, params.n_ctx)
        self._context = context
        self._batch = llama_cpp.llama_batch_init(params.n_batch, 0, 1)
        weakref.finalize(self, _free, context, self._batch, file)
        memory = llama_cpp.llama_get_memory(context)
        if not memory:
            raise ModelError("This GGUF model keeps no KV cache; use a text-generation model.")
        self._memory = memory
        self._width = file.vocabulary_size

    def evaluate(self, tokens: Sequence[int], start: int, rows: Sequence[int]) -> Logits:
        self._roll_back(_MAIN, start)
        batch, wanted = self._batch, set(rows)
        batch.n_tokens = len(tokens)
        for row, token in enumerate(tokens):
            batch.token[row] = token
            batch.pos[row] = start + row
            batch.n_seq_id[row] = 1
            batch.seq_id[row][0] = _MAIN
            batch.logits[row] = row in wanted
        if status := llama_cpp.llama_decode(self._context, batch):
            raise ModelError(f"llama.cpp failed with status {status}; convert the model again.")
        pointers = [llama_cpp.llama_get_logits_ith(self._context, row) for row in rows]
        return np.stack([np.ctypeslib.as_array(pointer, (self._width,)) for pointer in pointers])

    def dump(self, spans: Sequence[tuple[int, int]]) -> Iterator[Piece]:
        for start, end in spans:
            llama_cpp.llama_memory_seq_cp(self._memory, _MAIN, _STAGING, start, end)
            try:
                state = (ctypes.c_uint8 * llama_cpp.llama_state_seq_get_size(self._context, _STAGING))()
                written = llama_cpp.llama_state_seq_get_data(self._context, state, len(state), _STAGING)
            finally:
                self._roll_back(_STAGING, 0)
            if not written:
                return
            yield Piece(start, end, ctypes.string_at(state, written))

    def restore(self, pieces: Iterable[Piece]) -> None:
        for start, end, data in pieces:
            self._roll_back(_MAIN, start)
            state = (ctypes.c_uint8 * len(data)).from_buffer_copy(data)
            try:
                if not llama_cpp.llama_state_seq_set_data(self._context, state, len(state), _STAGING):
                    raise ModelError("llama.cpp refused its own saved state; run `edgeguard cache clear`.")
                llama_cpp.llama_memory_seq_cp(self._memory, _STAGING, _MAIN, start, end)
            finally:
                self._roll_back(_STAGING, 0)

    def _roll_back(self, sequence: int, length: int) -> None:
        removed = llama_cpp.llama_memory_seq_rm(self._memory, sequence, length, _TO_THE_END)
        if not removed or llama_cpp.llama_memory_seq_pos_max(self._memory, sequence) != length - 1:
            raise ModelError("llama.cpp did not roll this model back; use a model with plain attention.")


def _free(
    context: llama_cpp.llama_context_p, batch: llama_cpp.llama_batch, _outlives_them: LlamaFile
) -> None:
    llama_cpp.llama_batch_free(batch)
    llama_cpp.llama_free(context)
