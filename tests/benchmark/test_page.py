import json
import shutil

import msgspec
import pytest
from click.testing import CliRunner

from bench.__main__ import main
from bench.speed.prefill import operations_per_token
from bench.speed.results import RESULTS, Measured
from bench.speed.sections import SECTIONS
from bench.speed.study import installed_home
from bench.speed.tables import PAGE, page_text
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
        return (tmp_path / PAGE.name).read_text()

    return write


def test_the_page_shows_the_published_results():
    assert PAGE.read_text(encoding="utf-8") == page_text(Measured(RESULTS), "../bench/results")


def test_a_section_that_fails_does_not_stop_the_others(tmp_path, monkeypatch):
    monkeypatch.setitem(SECTIONS, "growth", lambda study: {"lengths": []})
    result = CliRunner().invoke(main, ["cold", "growth", "--out", str(tmp_path)])
    assert (result.exit_code, "--labelled" in result.stderr) == (1, True)
    assert {path.name for path in tmp_path.iterdir()} == {"growth.json", PAGE.name}


@pytest.mark.skipif(shutil.which("nvidia-smi") is not None, reason="the GPU may work here")
def test_cuda_tests_that_were_skipped_have_not_passed(tmp_path):
    assert CliRunner().invoke(main, ["cuda-tests", "--out", str(tmp_path)]).exit_code == 1
    assert "on the GPU, 0 passed" in (tmp_path / PAGE.name).read_text()


def test_a_model_can_be_built_from_a_home_that_has_none():
    with installed_home() as home:
        assert (home / "models").is_dir()


def test_the_last_layer_counts_only_up_to_its_attention():
    shape = Architecture("llama", 100, 8, 32, 2, 2, 64)
    assert operations_per_token(shape) == 2 * (4 * 8 * 8 + 3 * 8 * 32 + 3 * 8 * 8)


def test_what_was_not_measured_shows_no_figure(report):
    failed = {"not_measured": "It crashed."}
    page = report(cold={"labelled": "a", "ours": failed, "plain": failed}, prefill={"pairs": [failed]})
    assert page.count("Not measured.") == page.count("<!-- /") - 1  # The machine is named.


def test_tables_and_plots_come_from_the_figures(report, row, tmp_path):
    length = dict.fromkeys(("steps", "changing", "left_open", "scratch_tokens", "step_tokens"), 3)
    length |= {"scratch_seconds": 1, "new_process_seconds": 0.5, "peak_mb": 510}
    plain = {"seconds": 20, "tokens": 8000, "record_tokens": 9000, "step_tokens": 150, "step_seconds": 1}
    ours = {"seconds": 0.8, "tokens": 900, "steps": 17, "checks": 5}
    rows = [row("none", 80, 0.1, scheme="fp32"), row("q8", 80, 0.4)]
    page = report(
        matrix_cpu=Results(this_machine(), "a guard", "a set", 80, 100, False, rows, "onnx none cpu"),
        cold={"labelled": "a", "ours": ours, "every": ours | {"seconds": 1}, "plain": plain},
        growth={"lengths": [length | {"step_seconds": {"median": 0.2, "p95": 0.3}}]},
    )
    assert "20 times as fast" in page
    assert all(text in page for text in ("25 times as fast", "510 MB", "30% of tokens", "70 tokens, 400 ms"))
    assert {path.name for path in tmp_path.glob("*.png")} == {"pareto-cpu.png", "growth.png"}
