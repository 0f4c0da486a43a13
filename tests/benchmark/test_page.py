import json

import msgspec
import pytest
from click.testing import CliRunner

from bench.__main__ import main
from bench.prefill import operations_per_token
from bench.results import RESULTS, Measured
from bench.study import installed_home
from bench.tables import PAGE, page_text
from edgeguard.benchmark.machine import this_machine
from edgeguard.benchmark.results import Results
from edgeguard.export.architecture import Architecture


@pytest.fixture
def report(tmp_path):
    def write(**sections):
        for name, figures in sections.items():
            result = {"quick": False, "machine": "A laptop", "figures": msgspec.to_builtins(figures)}
            (tmp_path / f"{name.replace('_', '-')}.json").write_text(json.dumps(result))
        assert (
            CliRunner().invoke(main, ["report", "--out", str(tmp_path)], catch_exceptions=False).exit_code
            == 0
        )
        targets = (tmp_path / PAGE.name).read_text().split("targets -->")[1].strip().splitlines()[2:-2]
        return {
            cells[0]: cells[2:] for cells in ([c.strip() for c in line.split("|")[1:-1]] for line in targets)
        }

    return write


def test_the_page_shows_the_published_results():
    assert PAGE.read_text(encoding="utf-8") == page_text(Measured(RESULTS), "../bench/results")


def test_a_section_that_fails_does_not_stop_the_others(tmp_path):
    result = CliRunner().invoke(main, ["hooks", "accuracy", "--logs", str(tmp_path), "--out", str(tmp_path)])
    assert (result.exit_code, "holds no .json" in result.stderr) == (1, True)
    assert {path.name for path in tmp_path.iterdir()} == {"accuracy.json", PAGE.name}


def test_a_model_can_be_built_from_a_home_that_has_none():
    with installed_home() as home:
        assert (home / "models").is_dir()


def test_the_last_layer_counts_only_up_to_its_attention():
    shape = Architecture("llama", 100, 8, 32, 2, 2, 64)
    assert operations_per_token(shape) == 2 * (4 * 8 * 8 + 3 * 8 * 32 + 3 * 8 * 8)


def test_what_was_not_measured_meets_no_target(report):
    failed = {"not_measured": "It crashed."}
    targets = report(
        cold={"labelled": "a", "ours": failed, "plain": failed}, prefill={"pairs": [failed | {"peer": "x"}]}
    )
    assert {tuple(cells) for cells in targets.values()} == {("not measured", "")}


def test_targets_are_judged_from_the_figures(report, row, tmp_path):
    def length(steps, scratch, new_process):
        counts = dict.fromkeys(("changing", "left_open", "scratch_tokens", "step_tokens"), 3)
        times = {"scratch_seconds": scratch, "new_process_seconds": new_process}
        return {
            "steps": steps,
            "step_seconds": {"median": 0.2, "p95": 0.3},
            "peak_mb": 510,
            **counts,
            **times,
        }

    rows = [row("none", 80, 0.1, scheme="fp32"), row("q8", 80, 0.4)]
    targets = report(
        matrix_cpu=Results(this_machine(), "a guard", "a set", 80, 100, False, rows, "onnx none cpu"),
        cold={"help": {"seconds": 0.1}},
        growth={
            "lengths": [length(100, 1, 0.5), length(1000, 13, 1.0)],
            "new_process": {"tokens": [50], "scratch_tokens": 1000, "same_obligations": False},
        },
        prefill={
            "pairs": [{"peer": "llama-bench", "version": "1", "scheme": "Q8_0", "ours": 96, "theirs": 100}]
        },
    )
    assert targets["That check, median"] == ["400 ms", "**no**"]
    assert targets["Ten times the steps, from scratch"] == ["13.0x to 1,000", "**no**"]
    assert targets["Tokens that a new process reads after one step"][1] == "**no**"
    assert {name for name, (_, met) in targets.items() if met == "yes"} == {
        "Prefill against llama-bench",
        "Time per new step, in a session",
        "`edgeguard --help`",
    }
    assert {path.name for path in tmp_path.glob("*.png")} == {"pareto-cpu.png", "growth.png"}
