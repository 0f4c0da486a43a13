"""The KV cache of an ONNX graph: written in place for our exports, growing for Optimum's."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession, IOBinding, OrtValue

from edgeguard.errors import ModelError
from edgeguard.runtime.backend import Logits, Piece

Array = NDArray[Any]


class Layout(NamedTuple):
    """Each of the `pasts` is an input of shape [1, heads, positions, head_dim]."""

    pasts: list[str]
    heads: int
    head_dim: int
    dtype: str

    @property
    def presents(self) -> list[str]:
        return [name.replace("past_key_values", "present") for name in self.pasts]

    def zeros(self, positions: int) -> list[Array]:
        return [np.zeros((1, self.heads, positions, self.head_dim), self.dtype) for _ in self.pasts]

    def pack(self, arrays: list[Array], start: int, end: int) -> Piece:
        return Piece(start, end, np.stack([array[:, :, start:end] for array in arrays]).tobytes())

    def unpack(self, piece: Piece) -> Array:
        shape = (len(self.pasts), 1, self.heads, piece.end - piece.start, self.head_dim)
        return np.frombuffer(piece.state, self.dtype).reshape(shape)


class InPlaceContext:
    """Past and present share one buffer, so nothing is copied and a rollback is only a smaller length."""

    def __init__(self, session: InferenceSession, layout: Layout, device: str, capacity: int) -> None:
        self._session, self._layout, self._device = session, layout, device
        self.batch_size = 2048 if device == "cuda" else 256  # On a CPU, more only costs memory.
        # On the CPU the values are views of these arrays. On CUDA the arrays only stage what goes to disk.
        self._host = layout.zeros(capacity)
        try:
            self._values = [OrtValue.ortvalue_from_numpy(array, device, 0) for array in self._host]
        except Exception as error:
            raise ModelError(f"No room for the KV cache ({first_line(error)}); use --device cpu.") from error
        self._binding = session.io_binding()
        self._binding.bind_output("logits")
        for past, present, value in zip(layout.pasts, layout.presents, self._values, strict=True):
            self._binding.bind_ortvalue_input(past, value)
            self._binding.bind_ortvalue_output(present, value)

    def evaluate(self, tokens: Sequence[int], start: int, rows: Sequence[int]) -> Logits:
        total = start + len(tokens)
        inputs: dict[str, Array] = {
            "input_ids": np.array([tokens], np.int64),
            "seqlens_k": np.array([total - 1], np.int32),
            "total_length": np.array(total, np.int32),
            "read_at": np.array(rows, np.int64),
        }
        self._binding.bind_output("logits")  # Anew, or the last call's shape would be expected.
        return np.array(_run(self._session, self._binding, inputs)[0].numpy(), np.float32)

    def dump(self, spans: Sequence[tuple[int, int]]) -> Iterator[Piece]:
        if spans:
            self._download()
        return (self._layout.pack(self._host, start, end) for start, end in spans)

    def restore(self, pieces: Iterable[Piece]) -> None:
        changed = False
        for piece in pieces:
            if not changed and piece.start:
                self._download()
            changed = True
            for array, part in zip(self._host, self._layout.unpack(piece), strict=True):
                array[:, :, piece.start : piece.end] = part
        if changed and self._device != "cpu":
            for value, array in zip(self._values, self._host, strict=True):
                value.update_inplace(array)

    def _download(self) -> None:
        if self._device != "cpu":
            self._host = [np.array(value.numpy()) for value in self._values]


class GrowingContext:
    """Each call returns a longer cache, which stays on the device until it must be cut."""

    batch_size = 256  # These graphs give logits for every row.

    def __init__(self, session: InferenceSession, layout: Layout, device: str) -> None:
        self._session, self._layout, self._device = session, layout, device
        self._takes_positions = any(node.name == "position_ids" for node in session.get_inputs())
        self._values: list[OrtValue]
        self._replace(layout.zeros(0))

    def evaluate(self, tokens: Sequence[int], start: int, rows: Sequence[int]) -> Logits:
        if self._values[0].shape()[2] != start:
            self._replace(self._arrays(start))
        total = start + len(tokens)
        inputs = {"input_ids": np.array([tokens], np.int64), "attention_mask": np.ones((1, total), np.int64)}
        if self._takes_positions:
            inputs["position_ids"] = np.arange(start, total, dtype=np.int64)[None]
        binding = self._session.io_binding()
        binding.bind_output("logits")
        for past, present, value in zip(self._layout.pasts, self._layout.presents, self._values, strict=True):
            binding.bind_ortvalue_input(past, value)
            binding.bind_output(present, self._device)
        logits, *self._values = _run(self._session, binding, inputs)
        return np.array(logits.numpy()[0, list(rows)], np.float32)

    def dump(self, spans: Sequence[tuple[int, int]]) -> Iterator[Piece]:
        arrays = self._arrays(spans[-1][1]) if spans else []
        return (self._layout.pack(arrays, start, end) for start, end in spans)

    def restore(self, pieces: Iterable[Piece]) -> None:
        if listed := list(pieces):
            parts = zip(self._arrays(listed[0].start), *map(self._layout.unpack, listed), strict=True)
            self._replace([np.concatenate(layer, axis=2) for layer in parts])

    def _arrays(self, length: int) -> list[Array]:
        return [value.numpy()[:, :, :length] for value in self._values] if length else self._layout.zeros(0)

    def _replace(self, arrays: list[Array]) -> None:
        # Binding moves them to the device.
        self._values = [OrtValue.ortvalue_from_numpy(array.copy()) for array in arrays]


def _run(session: InferenceSession, binding: IOBinding, inputs: dict[str, Array]) -> list[OrtValue]:
    try:
        for name, array in inputs.items():
            binding.bind_cpu_input(name, array)
        binding.synchronize_inputs()
        session.run_with_iobinding(binding)
        binding.synchronize_outputs()
    except Exception as error:  # The library's errors have no common base.
        way_out = "convert the model again" if len(session.get_providers()) == 1 else "use --device cpu"
        raise ModelError(f"ONNX Runtime failed ({first_line(error)}); {way_out}.") from error
    return list(binding.get_outputs())


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
