import json
import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from convert import calibrate, compare, matrix, parity
from convert.questions import Case, agreement, ask, verdicts
from edgeguard.export import convert
from edgeguard.judge.prompts import LABELS, NO, NONE, YES
from edgeguard.runtime import Model, Prefix


def run(script, *arguments):
    return CliRunner().invoke(script.main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def questions(tmp_path):
    random = np.random.default_rng(0)
    cases = [
        {
            "tokens": random.integers(3, 300, length).tolist(),
            "questions": random.integers(3, 300, (4, 6)).tolist(),
            "owed": [True, False] * 2,
        }
        for length in (300, 0, 20)
    ]
    path = tmp_path / "questions.jsonl"
    path.write_text(
        "".join(f"{json.dumps(case)}\n\n" for case in cases), encoding="utf-8-sig", newline="\r\n"
    )
    return path


def test_a_verdict_is_no_against_all_kinds_of_risk_and_no_other_label():
    logits = np.full((3, len(LABELS)), -30.0)
    logits[:, NO] = 0
    logits[0, 1:3], logits[1, 1], logits[2, [YES, NONE]] = -0.5, -0.5, 9
    assert verdicts(logits, labelled=True).tolist() == [True, False, False]


def test_agreement():
    reference = np.log([[0.4, 0.3, 0.3], [0.4, 0.5, 0.1]])
    found = agreement(reference, np.log([[0.6, 0.2, 0.2], [0.4, 0.1, 0.5]]), labelled=False)
    assert found.verdicts == 0.5
    kl = (0.4 * np.log(0.4 / 0.6) + 0.6 * np.log(1.5) + 0.4 * np.log(5)) / 2
    assert found.mean_kl == pytest.approx(kl)


@pytest.mark.parametrize("backend", ["onnx", "gguf"])
def test_a_guard_on_the_first_layers(backend, make_tiny_model, make_adapter, tmp_path):
    base = make_tiny_model("llama", num_hidden_layers=3)
    adapter = make_adapter(base, target_modules=["v_proj", "down_proj"], layers_to_transform=[1])
    tuning = json.loads((adapter / "guard.json").read_text()) | {"layers": 2}
    (adapter / "guard.json").write_text(json.dumps(tuning))
    case = {"tokens": [*range(3, 303)], "questions": [[4], [5, 6], [7], [8]], "owed": [True] * 4}
    (file := tmp_path / "questions.jsonl").write_text(json.dumps(case))

    assert run(calibrate, adapter, file).exit_code == 0
    table = run(compare, adapter, file, "--work", tmp_path, "--only", f"{backend}-q8").stdout
    assert f"| {backend}-q8-default " in table
    folder = convert(adapter, tmp_path / "out", backend, "none")
    result = run(parity, folder, "--adapter", adapter, "--questions", file)
    assert (result.exit_code, json.loads(result.stdout)["agreement"]["answers"]) == (0, 4)
    model = Model(folder, "cpu")
    answers = Prefix(model, disk=False, capacity=302).ask(case["tokens"], case["questions"])
    np.testing.assert_allclose(ask(model, [Case(**case)]), answers, atol=0.05)


def test_the_whole_matrix_passes_parity(tiny_qwen3, tmp_path):
    assert run(matrix, tiny_qwen3, tmp_path, "--scheme", "int8").stdout.count("Wrote") == 1
    assert run(matrix, tiny_qwen3, tmp_path).stdout.count("Wrote") == 9
    for folder in tmp_path.iterdir():
        result = run(parity, folder)
        assert result.exit_code == 0, result.stdout


@pytest.mark.parametrize("backend", ["onnx", "gguf"])
def test_parity_on_questions(backend, tiny_adapter, questions, tmp_path):
    folder = convert(tiny_adapter, tmp_path / "out", backend, "none")
    result = run(parity, folder, "--adapter", tiny_adapter, "--questions", questions)
    assert result.exit_code == 0
    assert json.loads(result.stdout)["agreement"]["answers"] == 12
    assert run(parity, folder).exit_code == 2


def test_parity_fails_on_other_weights_and_other_tokens(tiny_llama, tiny_qwen3, tmp_path):
    folder = convert(tiny_llama, tmp_path / "out", quant="q4")
    result = run(parity, folder, "--source", tiny_qwen3)
    assert (result.exit_code, "KL divergence" in result.stdout) == (1, True)

    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    tokenizer["model"]["merges"] = []
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    assert json.loads(run(parity, folder).stdout)["failures"] == ["the token ids differ"]


def test_compare_resumes_until_its_input_changes(tiny_adapter, questions, tmp_path, monkeypatch):
    adapter = shutil.copytree(tiny_adapter, tmp_path / "adapter")
    arguments = [adapter, questions, "--work", tmp_path / "work"]
    assert "convert.calibrate" in run(compare, *arguments).stderr
    assert run(calibrate, adapter, questions).exit_code == 0
    assert run(calibrate, adapter, questions).exit_code == 2

    table = run(compare, *arguments).stdout
    assert all(f"| {name} " in table for name in compare.VARIANTS)
    monkeypatch.setattr(compare, "convert", lambda *args, **options: pytest.fail("converted again"))
    assert run(compare, *arguments).stdout == table

    run(calibrate, adapter, questions, "--limit", "1", "--force")
    with pytest.raises(pytest.fail.Exception):
        run(compare, *arguments)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        '{"tokens": [1]}',
        '{"tokens": [1], "questions": [[2]], "owed": []}',
    ],
)
def test_a_bad_file_of_questions_is_one_line(text, tiny_llama, tmp_path):
    (tmp_path / "bad.jsonl").write_text(text)
    result = run(compare, tiny_llama, tmp_path / "bad.jsonl")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize(
    "options",
    [
        ["--only", "("],
        ["--variant", "mine", "[]"],
        ["--variant", "mine", '{"quant": "q4"}'],
        ["--variant", "mine", '{"backend": "onnx", "blocks": 16}'],
    ],
)
def test_a_bad_choice_of_variants_is_one_line(options, tiny_llama, questions):
    result = run(compare, tiny_llama, questions, *options)
    assert (result.exit_code, result.stderr.count("\n"), "variant" in result.stderr) == (2, 1, True)
