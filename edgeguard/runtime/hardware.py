"""What this process may compute on, found without importing an engine."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from edgeguard.errors import InputError, ModelError
from edgeguard.runtime.manifest import BackendName

_GPU_LIBRARIES: dict[BackendName, tuple[str, dict[str, str]]] = {
    "onnx": ("onnxruntime", {"cuda": "capi/*onnxruntime_providers_cuda.*"}),
    "gguf": ("llama_cpp", {name: f"lib/*ggml-{name}.*" for name in ("cuda", "metal", "hip", "vulkan")}),
}
_NO_CUDA_BUILD = {
    "onnx": "onnxruntime-gpu is not installed; put it in place of onnxruntime",
    "gguf": 'llama-cpp-python was built without CUDA; reinstall it with CMAKE_ARGS="-DGGML_CUDA=on"',
}


def choose_device(backend: BackendName, wanted: str) -> str:
    """The device to try. Whether a GPU really works shows only when the weights are loaded."""
    if wanted not in ("auto", "cpu", "cuda"):
        raise InputError(f"There is no device {wanted!r}; choose auto, cpu or cuda.")
    if wanted == "cpu":
        return "cpu"
    built_for = _gpu_build(backend)
    if wanted == "cuda" and built_for != "cuda":
        raise ModelError(f"CUDA cannot be used: {_NO_CUDA_BUILD[backend]}, or use --device cpu.")
    return built_for or "cpu"


def _gpu_build(backend: BackendName) -> str | None:
    package, libraries = _GPU_LIBRARIES[backend]
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        return None
    folder = Path(spec.origin).parent
    return next((device for device, pattern in libraries.items() if any(folder.glob(pattern))), None)


def usable_threads() -> int:
    """One thread for each physical core that affinity and cgroup quota leave to this process."""
    logical = os.cpu_count() or 1
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else logical
    # Two hyperthreads do better than one thread; with more, they only contend.
    if allowed > 2:
        import psutil

        allowed = min(allowed, max(2, psutil.cpu_count(logical=False) or logical))
    return max(1, math.floor(min([allowed, *cpu_quotas()])))


def cpu_quotas(root: Path = Path("/sys/fs/cgroup"), own: Path = Path("/proc/self/cgroup")) -> Iterator[float]:
    """The limit, in CPUs, of this process's cgroup and of each one above it that has a limit."""
    groups = {Path()}
    with suppress(OSError):
        for line in own.read_text().splitlines():
            group = Path(line.split(":", 2)[-1].lstrip("/"))
            groups |= {group, *group.parents}
    for group in groups:
        version_2 = [root / group / "cpu.max"]
        version_1 = [root / "cpu" / group / f"cpu.cfs_{name}_us" for name in ("quota", "period")]
        for files in (version_2, version_1):
            with suppress(OSError, ValueError):  # No such file, or "max".
                quota, period = map(int, " ".join(file.read_text() for file in files).split())
                if quota > 0:
                    yield quota / period
