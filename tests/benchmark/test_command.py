import json
import shutil

import pytest
from click.testing import CliRunner

from edgeguard.benchmark import matrix
from edgeguard.benchmark.row import median_record
from edgeguard.cli import main
from edgeguard.judge.prompts import PROMPT_VERSION
from edgeguard.runtime import hardware


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", "--quick", *map(str, arguments)])


@pytest.fixture
def adapter(tiny_adapter, tmp_path):
    folder = shutil.copytree(tiny_adapter, tmp_path / "mine")
    tuning = json.loads((folder / "guard.json").read_text())
    (folder / "guard.json").write_text(json.dumps(tuning | {"digest_version": PROMPT_VERSION}))
    return folder


def test_rows_are_measured_once_and_an_absent_device_never(adapter, tmp_path, edgeguard_home, monkeypatch):
    monkeypatch.setattr(hardware, "_gpu_build", lambda backend: None)
    arguments = (
        "--model",
        adapter,
        "--backend=onnx",
        "--quant=none",
        "--quant=q8",
        "--threads=1",
        "-o",
        tmp_path,
    )
    first = bench(*arguments)
    assert first.exit_code == 0, first.output
    text = (tmp_path / "results.json").read_text()
    plain, quantised, *on_cuda = json.loads(text)["rows"]
    assert (plain["agreement"], plain["drift"]) in ((100, 0), (100, None))
    assert quantised["figures"]["reused_share"] > 0
    assert (plain["figures"]["scheme"], quantised["figures"]["scheme"]) == ("fp32", "int8")
    assert quantised["figures"]["step_tokens"]["median"] > 0 == quantised["figures"]["unchecked"]
    assert [row["figures"] for row in on_cuda] == [None, None]
    assert "onnx none cuda, onnx q8 cuda: not measured" in first.stdout
    assert "Recommended: `--backend onnx" in first.stdout
    assert str(tmp_path.parent) not in text
    assert (tmp_path / "pareto.png").read_bytes().startswith(b"\x89PNG")
    assert [path.name for path in (edgeguard_home / "cache").iterdir()] == ["bench"]

    monkeypatch.delattr(matrix, "run")
    assert bench(*arguments).stdout == first.stdout


def test_if_no_row_can_be_measured_earlier_results_stay(tmp_path):
    (tmp_path / "results.json").write_text("earlier")
    result = bench("--model", tmp_path / "absent", "-o", tmp_path)
    assert result.exit_code == 2
    assert "absent is neither a model's folder nor a hub id" in result.stderr.splitlines()[-1]
    assert (tmp_path / "results.json").read_text() == "earlier"


def test_a_set_without_labels_is_refused_before_any_model_is_built(tmp_path, edgeguard_home):
    record = json.loads(median_record(matrix.BUNDLED_SET))
    assert record.pop("obligations")
    (tmp_path / "runs.jsonl").write_text(json.dumps(record))
    result = bench(tmp_path / "runs.jsonl")
    assert (result.exit_code, "has no `obligations`" in result.stderr) == (2, True)
    assert not (edgeguard_home / "models").exists()
