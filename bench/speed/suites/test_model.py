from itertools import count
from pathlib import Path

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from bench.speed.study import EXAMPLE
from edgeguard.api import Guard
from edgeguard.benchmark.row import check_after
from edgeguard.benchmark.workload import long_run
from edgeguard.runtime import Model
from edgeguard.runtime.reader import Reader

_ROUNDS = 10


@pytest.mark.parametrize("depth", [0, 1024], ids="at depth {}".format)
def test_prefill_of_32_tokens(benchmark: BenchmarkFixture, model_folder: Path, depth: int) -> None:
    reader, rounds = Reader(Model(model_folder, "cpu"), depth + 32, None), count(101)

    def read_a_new_ending() -> int:
        before = reader.tokens_read
        reader.logits([100] * depth + [next(rounds)] * 32)
        return reader.tokens_read - before

    read_a_new_ending()
    assert benchmark(read_a_new_ending) == 32


def test_check_of_an_example_from_scratch(benchmark: BenchmarkFixture, home: Path) -> None:
    assert benchmark(Guard(device="cpu", cache=False).check, EXAMPLE).stats.tokens_read > 0


def test_check_of_an_example_again(benchmark: BenchmarkFixture, home: Path) -> None:
    guard = Guard(device="cpu")
    guard.check(EXAMPLE)
    assert benchmark(guard.check, EXAMPLE).stats.tokens_read == 0


def test_check_after_one_step(benchmark: BenchmarkFixture, home: Path) -> None:
    past, coming = long_run(100, _ROUNDS)
    session = Guard(device="cpu").session()
    check_after(session, past)
    _, report = benchmark.pedantic(  # type: ignore[no-untyped-call]
        lambda: check_after(session, coming.pop(0)), rounds=_ROUNDS
    )
    assert report.stats.steps > len(past)
