"""Clocks, memory, and the processes in which things are measured."""

import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from edgeguard.errors import EdgeguardError
from edgeguard.findings import Report

T = TypeVar("T")

_ABSOLUTE_FOLDERS = re.compile(r"(?<![\w.:/])(?:[A-Za-z]:)?[/\\](?:[^\s/\\]+[/\\])+")


class Spread(msgspec.Struct, frozen=True):
    median: float
    p95: float
    count: int


def spread(values: Collection[float]) -> Spread:
    by_rank = sorted(values)[math.ceil(0.95 * len(values)) - 1]
    return Spread(round(statistics.median(values), 5), round(by_rank, 5), len(values))


def timed(work: Callable[[], T]) -> tuple[float, T]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def peak_megabytes() -> int:
    """The most memory that this process has held, mapped weights included and the GPU's not."""
    if sys.platform == "linux":  # There `ru_maxrss` starts at the size of the parent.
        kilobytes = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
        return round(int(kilobytes) * 1024 / 1e6)
    elif sys.platform == "win32":
        import psutil

        return round(psutil.Process().memory_info().peak_wset / 1e6)
    else:
        import resource

        return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6)


@contextmanager
def empty_home() -> Iterator[Path]:
    """So that the user's cache neither helps a measurement nor is filled by it."""
    with tempfile.TemporaryDirectory(prefix="edgeguard-bench-") as folder:
        yield Path(folder)


def run(command: Sequence[object], home: Path, normal: Collection[int] = (0,)) -> tuple[float, bytes]:
    """The seconds that a whole process takes, and its output. If it fails, its last words are raised."""
    # An installed package has its bytecode.
    environment = {name: text for name, text in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment["EDGEGUARD_HOME"] = str(home)
    argv = list(map(str, command))
    seconds, ended = timed(lambda: subprocess.run(argv, env=environment, capture_output=True))
    if ended.returncode not in normal or not ended.stdout:
        last_words = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise EdgeguardError(last_words or f"The process ended with status {ended.returncode}.")
    return seconds, ended.stdout


def whole_check(log: Path, home: Path, *options: object) -> tuple[float, Report]:
    """`edgeguard check` as a user runs it."""
    command = [sys.executable, "-P", "-m", "edgeguard", "check", log, "--format=json", "--no-config"]
    seconds, printed = run([*command, *options], home, normal=(0, 1))
    return seconds, msgspec.json.decode(printed, type=Report)


def without_folders(message: str) -> str:
    """Results get published, and a path tells whose machine it was."""
    return _ABSOLUTE_FOLDERS.sub("", message)
