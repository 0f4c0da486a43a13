"""Opening a GGUF file with llama.cpp, whose chatter goes to the `edgeguard.llama` logger."""

import ctypes
import logging
import os
import weakref
from collections import deque
from functools import cache
from pathlib import Path

from edgeguard.errors import ModelError

# Read as the library loads. By default OpenMP's threads spin for so long that, beside the agent's own
# builds, they keep each other off the cores.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")

try:
    import llama_cpp
except (OSError, RuntimeError) as error:  # A GPU build on a machine that lacks the driver.
    raise ModelError(f"llama-cpp-python does not start ({error}); reinstall it for this machine.") from error

__all__ = ["LlamaFile", "llama_cpp", "start_library"]

_ALL_LAYERS = 9999
_recent_errors: deque[str] = deque(maxlen=8)


class LlamaFile:
    """Owns a llama.cpp model. `handle` is valid for as long as this object lives."""

    def __init__(self, path: Path, *, offload: bool = False, vocabulary_only: bool = False) -> None:
        start_library()
        params = llama_cpp.llama_model_default_params()
        params.vocab_only = vocabulary_only
        params.n_gpu_layers = _ALL_LAYERS if offload else 0
        no_devices = (ctypes.c_void_p * 1)()
        if not offload:
            params.devices = ctypes.addressof(no_devices)  # Or a GPU build would still set one up.
        _recent_errors.clear()
        handle = llama_cpp.llama_model_load_from_file(os.fsencode(path), params)
        if not handle:
            cause = next(iter(_recent_errors), "no reason given")
            raise ModelError(f"llama.cpp cannot load {path} ({cause}); convert or download it again.")
        weakref.finalize(self, llama_cpp.llama_model_free, handle)
        self.handle = handle
        vocabulary = llama_cpp.llama_model_get_vocab(handle)
        assert vocabulary
        self.vocabulary = vocabulary
        self.vocabulary_size: int = llama_cpp.llama_vocab_n_tokens(vocabulary)


@cache
def start_library() -> object:
    """Returns the log callback, so that the cache keeps it alive."""
    callback = llama_cpp.llama_log_callback(_log)
    llama_cpp.llama_log_set(callback, ctypes.c_void_p())
    llama_cpp.llama_backend_init()
    return callback


def _log(_level: int, text: bytes, _context: object) -> None:
    line = " ".join(text.decode(errors="replace").split())
    logging.getLogger("edgeguard.llama").debug("%s", line)
    if "error" in line or "failed" in line:
        _recent_errors.append(line)
