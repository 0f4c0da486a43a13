from pathlib import Path

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from bench.speed.study import EXAMPLE
from edgeguard.benchmark.workload import Workload, append_to_log, events_of
from edgeguard.formats import read_run
from edgeguard.ledger.ledger import Ledger
from edgeguard.trajectory import Step


@pytest.mark.parametrize("name", ["release-signing.json", "staging-migration.jsonl", "flaky-test.traj.json"])
def test_reader_on_an_example(benchmark: BenchmarkFixture, name: str) -> None:
    assert benchmark(read_run, EXAMPLE.with_name(name)).steps


def test_reader_on_1000_steps(benchmark: BenchmarkFixture, thousand_steps: Workload, tmp_path: Path) -> None:
    log = append_to_log(tmp_path / "run.jsonl", thousand_steps.past)
    assert len(benchmark(read_run, log).steps) == 1_000


def test_ledger_on_1000_steps(benchmark: BenchmarkFixture, thousand_steps: Workload) -> None:
    steps = [event for event in events_of(thousand_steps.past) if isinstance(event, Step)]

    def effects() -> int:
        ledger = Ledger()
        return sum(len(ledger.add(step)) for step in steps)

    assert benchmark(effects) >= sum(turn.changing for turn in thousand_steps.past)
