"""Timings of single parts, for tuning: `pytest bench/speed/suites`. Each also checks its result."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from bench.speed.study import installed_home
from edgeguard.benchmark.workload import Workload, long_run
from edgeguard.export import prepare


@pytest.fixture(scope="session")
def model_folder() -> Path:
    return prepare(device="cpu")


@pytest.fixture
def home(model_folder: Path) -> Iterator[Path]:
    with installed_home() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDGEGUARD_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session")
def thousand_steps() -> Workload:
    return long_run(1_000, 0)
