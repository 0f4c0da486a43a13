import subprocess
import sys

import pytest

from edgeguard.benchmark.results import Row, compare_with_reference, pareto_front, recommend
from edgeguard.benchmark.resume import resumed
from edgeguard.benchmark.timing import Spread, run, spread, without_folders
from edgeguard.errors import EdgeguardError


@pytest.mark.parametrize(
    ("f1", "agreement", "expected"), [(79.1, 95, "q4"), (79.0, 95, "q8"), (85.0, 80, "q8")]
)
def test_the_fastest_row_that_is_as_good_is_recommended(row, f1, agreement, expected):
    rows = [row("none", 80.1, 0.5), row("q8", 80.0, 0.3), row("q4", f1, 0.2, agreement)]
    assert recommend([*rows, Row("gguf", "q4", "cuda", not_measured="No GPU.")]).quant == expected


def test_without_an_unquantised_row_the_best_sets_the_standard(row):
    assert recommend([row("q8", 80, 0.3, None), row("q4", 70, 0.2, None)]).quant == "q8"


def test_agreement_and_drift(row):
    rows = [row("none", 80, 0.5), row("q4", 80, 0.2)]
    rows[0].figures.answers = [{"a": 0.9}, {"b": 0.8}, {}, {}]
    rows[1].figures.answers = [{"a": 0.8}, {"b": 0.5, "c": 0.6}, {}, None]
    compare_with_reference(rows)
    assert [(one.agreement, one.drift) for one in rows] == [(100, 0), (50, 20)]


def test_the_front_leaves_out_what_is_slower_and_no_better(row):
    fast, beaten, good = (row("q8", f1, step).figures for f1, step in [(70, 0.1), (70, 0.2), (80, 0.3)])
    assert pareto_front([good, beaten, fast], lambda one: one.step_seconds.median) == [fast, good]


def test_percentiles():
    assert spread(range(20, 0, -1)) == Spread(10.5, 19, 20)


def test_a_measurement_is_kept_for_its_conditions_unless_damaged(edgeguard_home):
    measure = iter(range(9)).__next__
    assert [resumed(conditions, int, measure) for conditions in "aab"] == [0, 0, 1]
    assert resumed("a", int, measure, fresh=True) == resumed("a", int, measure) == 2
    for path in edgeguard_home.rglob("*.json"):
        path.write_text("{")
    assert resumed("a", int, measure) == 3


def test_a_process_that_fails_is_no_timing(tmp_path):
    with pytest.raises(EdgeguardError, match="no weights"):
        run([sys.executable, "-c", "raise SystemExit('no weights')"], tmp_path, normal=(0, 1))


def test_peak_memory_is_the_child_s_own_and_outlasts_its_use():
    _held_by_the_parent = b"x" * 300_000_000
    script = "from edgeguard.benchmark.timing import *; len(b'x' * 100_000_000); print(peak_megabytes())"
    assert 100 < int(subprocess.check_output([sys.executable, "-c", script])) < 250


def test_folders_are_left_out_of_messages():
    message = r"Cannot load /home/ann/m/model.onnx (C:\Users\ann\x.dll) of owner/name."
    assert without_folders(message) == "Cannot load model.onnx (x.dll) of owner/name."
