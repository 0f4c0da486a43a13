import json
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from edgeguard.cli.convert import convert
from edgeguard.cli.models import models
from edgeguard.errors import InputError, ModelError
from edgeguard.export import prepare, store
from edgeguard.judge.prompts import PROMPT_VERSION


def run(command, *arguments, **settings):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False, **settings)
    assert result.exit_code == 0, result.output
    return result.stdout.strip()


def test_convert_passes_its_options_on(tiny_llama, tiny_adapter, tmp_path):
    out = tmp_path / "out"
    assert "gguf Q8_0" in run(convert, tiny_llama, "--to", "gguf", "--adapter", tiny_adapter, "-o", out)
    options = ["--symmetric", "--block-size", "16", "--keep-8bit", "v_proj", "--smoothing", "0"]
    assert "onnx int4" in run(convert, tiny_llama, "--quant", "q4", *options, "-o", out, "--force")
    expected = {
        "asymmetric": False,
        "block_size": 16,
        "keep_8bit": ["v_proj"],
        "smoothing": 0,
        "search": True,
    }
    assert json.loads((out / "recipe.json").read_text()).items() >= expected.items()


def test_pull_list_path_remove(tiny_llama):
    assert "No models" in run(models, "list")
    folder = Path(run(models, "pull", "--model", tiny_llama, "--quant", "q4"))
    assert run(models, "path", "--model", tiny_llama, "--quant", "q4") == str(folder)
    assert run(models, "list").splitlines()[1].split()[:3] == [folder.name, "onnx", "int4"]
    for stranger in ("..", tiny_llama):
        with pytest.raises(ModelError, match="No stored model"):
            run(models, "remove", folder.name, stranger)
    assert folder.exists()
    run(models, "remove", folder.name)
    assert not folder.exists()


def test_only_outdated_builds_of_the_bundled_guard_are_cleared(tiny_adapter, tmp_path, monkeypatch):
    tuning = json.loads((tiny_adapter / "guard.json").read_text()) | {"digest_version": PROMPT_VERSION}
    bundled, mine = (shutil.copytree(tiny_adapter, tmp_path / name / "checklist") for name in ("a", "b"))
    monkeypatch.setattr(store, "ADAPTERS", bundled.parent)
    monkeypatch.chdir(tmp_path)
    old = prepare()
    (bundled / "guard.json").write_text(json.dumps(tuning))  # An upgrade.
    current = prepare()
    others = [prepare(quant="q4"), prepare(device="cuda"), prepare(mine)]
    others.append(shutil.copytree(old, old.with_name("checklist-onnx-q8-mine")))
    others.append(trained := shutil.copytree(old, old.with_name("checklist-onnx-q8-0123456789ab")))
    manifest = json.loads((old / "edgeguard.json").read_text()) | {"adapter_sha256": "0" * 64}
    (trained / "edgeguard.json").write_text(json.dumps(manifest))

    rows = {line.split()[0]: line for line in run(models, "list").splitlines()}
    assert [name for name, row in rows.items() if " in use " in row] == [current.name]
    assert [name for name, row in rows.items() if " outdated " in row] == [old.name]
    for answer in ("n\n", ""):
        with pytest.raises(InputError, match="Nothing was removed"):
            run(models, "remove", "--outdated", input=answer)
    assert old.exists()
    run(models, "remove", "--outdated", "--yes")
    assert store.stored_models() == sorted([current, *others])
    assert run(models, "remove", "--outdated") == "No model is outdated."


@pytest.mark.parametrize("is_bundled", [True, False])
def test_the_advice_for_a_missing_model_builds_that_model(is_bundled, tiny_adapter, tmp_path, monkeypatch):
    adapter = shutil.copytree(tiny_adapter, tmp_path / "my guards" / "checklist")
    monkeypatch.setattr(store, "ADAPTERS", adapter.parent)
    choices = ["--device", "cuda"] if is_bundled else ["--model", adapter]
    with pytest.raises(ModelError) as refusal:
        run(models, "path", *choices)
    advice = str(refusal.value).split("`")[1].removeprefix("edgeguard models ")
    assert run(models, *shlex.split(advice)) == run(models, "path", *choices)


def test_the_bundled_guard_can_be_carried_to_another_machine(bundled_home, tmp_path, monkeypatch):
    pulled = Path(run(models, "pull"))
    monkeypatch.setenv("EDGEGUARD_HOME", str(tmp_path / "offline"))
    carried = shutil.copytree(pulled, Path(run(models, "path", "--store"), pulled.name))
    assert run(models, "path") == str(carried)
