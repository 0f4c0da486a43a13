"""ONNX Runtime: opening a graph on the CPU or on CUDA."""

import io
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from pathlib import Path

from edgeguard.errors import ModelError
from edgeguard.runtime.backend import Context

# Must be set before the import: the library may otherwise report usage over the network.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

from edgeguard.runtime.onnx_context import GrowingContext, InPlaceContext, Layout, first_line

_CUDA = "CUDAExecutionProvider"
_WARNINGS, _FATAL_ONLY = 2, 4
_KNOWN_INPUTS = {"input_ids", "seqlens_k", "total_length", "read_at", "attention_mask", "position_ids"}


class OnnxBackend:
    def __init__(self, weights: Path, device: str, threads: int, short_windows: bool, is_fused: bool) -> None:
        """`is_fused` says that the graph is our own, and already has the operators that it is run with."""
        self._device = device
        with _plain_attention() if short_windows else nullcontext():
            self._session = _open_session(weights, device, threads, is_fused)
        inputs = {node.name for node in self._session.get_inputs()}
        self._layout = _read_layout(self._session, weights)
        if unknown := inputs - _KNOWN_INPUTS - set(self._layout.pasts):
            raise ModelError(
                f"{weights} needs {min(unknown)}, which cannot be rolled back; use another model."
            )
        self.state_format = self._layout.dtype
        self._in_place = "seqlens_k" in inputs
        if device == "cuda" and self._in_place and self._layout.dtype != "float16":
            raise ModelError(
                "CUDA cannot be used: its attention needs a float16 graph; "
                "convert the model for CUDA, or use --device cpu."
            )

    def open(self, capacity: int) -> Context:
        if self._in_place:
            return InPlaceContext(self._session, self._layout, self._device, capacity)
        return GrowingContext(self._session, self._layout, self._device)


@contextmanager
def _plain_attention() -> Iterator[None]:
    """On a CPU it beats flash attention in a short window, but its memory grows with the window.

    ONNX Runtime has no option for it, only a variable that it reads while a session is made.
    """
    name = "ORT_GQA_DISABLE_FLASH_ATTENTION"
    set_by_user = name in os.environ
    os.environ.setdefault(name, "1")
    try:
        yield
    finally:
        if not set_by_user:
            os.environ.pop(name, None)


def _open_session(weights: Path, device: str, threads: int, is_fused: bool) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    asked_to_speak = logging.getLogger("edgeguard.onnx").isEnabledFor(logging.DEBUG)
    severity = _WARNINGS if asked_to_speak else _FATAL_ONLY
    onnxruntime.set_default_logger_severity(severity)
    options = onnxruntime.SessionOptions()
    options.log_severity_level = severity
    options.intra_op_num_threads = threads
    if is_fused and device == "cpu":  # The search for fusions would be half of the time to load.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # A plan made for one batch size would be kept for each, and hardly two batches are alike.
    options.enable_mem_pattern = False
    # Threads spin between operators, but must not go on spinning while the agent works.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Smaller shares of work, so that a thread that loses its core holds up the others less.
    options.add_session_config_entry("session.dynamic_block_base", "4")
    providers = ["CPUExecutionProvider"]
    if device == "cuda":
        if _CUDA not in onnxruntime.get_available_providers():
            raise ModelError(
                "CUDA cannot be used: onnxruntime has overwritten onnxruntime-gpu; "
                "uninstall both and install onnxruntime-gpu alone, or use --device cpu."
            )
        with redirect_stdout(io.StringIO()):
            onnxruntime.preload_dlls()  # Finds CUDA and cuDNN where pip put them.
        providers.insert(0, _CUDA)
    try:
        session = onnxruntime.InferenceSession(str(weights), options, providers, enable_fallback=False)
    except Exception as error:  # The library's errors have no common base.
        way_out = "check the driver, or use --device cpu" if device == "cuda" else "convert the model again"
        raise ModelError(f"Cannot load {weights} on {device} ({first_line(error)}); {way_out}.") from error
    if providers[0] not in session.get_providers():
        raise ModelError(
            "CUDA cannot be used: its libraries did not load; "
            "install NVIDIA's driver and onnxruntime-gpu[cuda,cudnn], or use --device cpu."
        )
    return session


def _read_layout(session: onnxruntime.InferenceSession, weights: Path) -> Layout:
    pasts = [node for node in session.get_inputs() if node.name.startswith("past_key_values.")]
    if not pasts or any(len(node.shape) != 4 or node.shape[1::2] != pasts[0].shape[1::2] for node in pasts):
        raise ModelError(f"{weights} has no plain KV cache; export it as text-generation-with-past.")
    _, heads, _, head_dim = pasts[0].shape
    if not isinstance(heads, int) or not isinstance(head_dim, int):
        raise ModelError(
            f"{weights} leaves the shape of its KV cache open; export it again with fixed heads."
        )
    dtype = "float16" if pasts[0].type == "tensor(float16)" else "float32"
    return Layout([node.name for node in pasts], heads, head_dim, dtype)
