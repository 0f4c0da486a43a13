"""The hardware and the versions that a figure was measured with."""

import platform
import re
import subprocess
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import psutil
from msgspec import Struct

from edgeguard.runtime.hardware import usable_threads

_PACKAGES = ("edgeguard", "onnxruntime", "onnxruntime-gpu", "llama-cpp-python", "numpy")


class Machine(Struct, frozen=True):
    cpu: str
    threads: int
    memory_gb: int
    gpu: str
    system: str
    versions: dict[str, str]

    def __str__(self) -> str:
        parts = (self.cpu, f"{self.threads} threads", f"{self.memory_gb} GB", self.gpu, self.system)
        versions = ", ".join(f"{name} {version}" for name, version in self.versions.items())
        return f"{', '.join(filter(None, parts))}; {versions}"


def this_machine(threads: int | None = None) -> Machine:
    versions = {"Python": platform.python_version()}
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    return Machine(
        cpu=_cpu(),
        threads=threads or usable_threads(),
        memory_gb=round(psutil.virtual_memory().total / 1e9),
        gpu=_first_line_of("nvidia-smi", "--query-gpu=name", "--format=csv,noheader"),
        system=f"{platform.system()} {platform.machine()}",
        versions=versions,
    )


def _cpu() -> str:
    with suppress(OSError):
        if named := re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE):
            return named[1]
    return _first_line_of("sysctl", "-n", "machdep.cpu.brand_string") or platform.processor()


def _first_line_of(*command: str) -> str:
    try:
        printed = subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL, timeout=20)
    except (OSError, subprocess.SubprocessError):
        return ""
    return printed.partition("\n")[0].strip()
