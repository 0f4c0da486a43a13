import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from edgeguard.errors import ModelError
from edgeguard.export import convert, prepare, progress_bar
from edgeguard.export.fingerprint import fingerprint
from edgeguard.export.store import stored_models
from edgeguard.runtime import Model
from edgeguard.runtime.manifest import read_manifest


def modules_after(code):
    script = f"import sys; from edgeguard.export import *\n{code}\nprint(*sys.modules)"
    return set(
        subprocess.run(
            [sys.executable, "-c", script], check=True, capture_output=True, text=True
        ).stdout.split()
    )


def test_building_needs_no_pytorch_and_finding_nothing_heavy(tiny_adapter):
    code = f"with progress_bar() as bar: prepare({str(tiny_adapter)!r}, progress=bar)"
    first, second = modules_after(code), modules_after(code)
    assert "onnx" in first
    assert not first & {"torch", "transformers"}
    assert not second & {"numpy", "onnx", "onnxruntime", "huggingface_hub", "rich", "filelock", "socket"}


def test_off_a_terminal_each_stage_is_named_once(tiny_llama, capsys):
    for expected in ("Converting...\n", ""):
        with progress_bar() as progress:
            prepare(tiny_llama, progress=progress)
        assert capsys.readouterr() == ("", expected)


def test_without_download_nothing_is_built(tiny_llama):
    for model in (None, "some/model", tiny_llama):
        with pytest.raises(ModelError, match="edgeguard models pull"):
            prepare(model, download=False)
    assert stored_models() == []
    assert prepare(tiny_llama) == prepare(tiny_llama, download=False)


def test_a_model_is_keyed_on_content(tiny_adapter, tmp_path):
    adapter = shutil.copytree(tiny_adapter, tmp_path / tiny_adapter.name)
    first = prepare(adapter)
    assert prepare(tiny_adapter) == first

    tuning = json.loads((adapter / "guard.json").read_text())
    (adapter / "guard.json").write_text(json.dumps(tuning | {"threshold": 0.7}))
    assert read_manifest(prepare(adapter)).tuning.threshold == 0.7

    weights = adapter / "adapter_model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-2] + b"\x00\x3c")
    assert read_manifest(prepare(adapter)).sha256 != read_manifest(first).sha256


def test_a_large_file_that_is_replaced_with_its_time_kept_is_noticed(tmp_path):
    file, other = tmp_path / "weights", tmp_path / "other"
    file.write_bytes(b"a" * 2**21)
    other.write_bytes(b"b" * 2**21)
    before = fingerprint(file)
    assert fingerprint(file) == before
    shutil.copystat(file, other)
    other.replace(file)
    assert fingerprint(file) != before


def test_callers_at_once_build_once(tiny_llama):
    reports = []
    with ThreadPoolExecutor(6) as pool:
        folders = set(
            pool.map(lambda _: prepare(tiny_llama, progress=lambda *at: reports.append(at)), range(6))
        )
    assert [*folders] == stored_models()
    assert reports.count(("Converting", 2, 20)) == 1
    assert reports[-1] == ("Converting", 20, 20)


@pytest.mark.parametrize("name", ["edgeguard.json", "model.onnx", "model.onnx.data", "tokenizer.json"])
def test_a_model_that_lost_a_file_is_rebuilt(name, tiny_llama):
    (prepare(tiny_llama) / name).unlink()
    assert (prepare(tiny_llama) / name).exists()


def test_a_converted_folder_is_used_as_it_is(tiny_llama, tmp_path):
    folder = convert(tiny_llama, tmp_path / "out", "gguf", "q4")
    assert prepare(folder) == prepare(folder, "gguf", "q4") == folder
    for wish in ({"backend": "onnx"}, {"quant": "q8"}):
        with pytest.raises(ModelError, match="already converted, to gguf q4"):
            prepare(folder, **wish)


def test_a_gguf_file_stays_where_it_is(tiny_qwen3, tmp_path, monkeypatch, exported_logits):
    folder = convert(tiny_qwen3, tmp_path / "out", "gguf", scheme="Q4_K_M")
    file = shutil.copy(folder / "model.gguf", tmp_path / "mine.gguf")
    monkeypatch.chdir(tmp_path)
    model, made = Model(prepare("mine.gguf")), read_manifest(folder)
    assert model.manifest.weights == str(file)
    for field in ("quant", "scheme", "sha256", "bits_per_weight", "architecture", "context_length"):
        assert getattr(model.manifest, field) == getattr(made, field)
    assert model.tokenizer.chat_format() == Model(folder).tokenizer.chat_format()
    assert (exported_logits(model.folder) == exported_logits(folder)).all()

    for size in (file.stat().st_size // 2, 100, 0):
        os.truncate(file, size)
        with pytest.raises(ModelError, match="not a whole GGUF model"):
            prepare(file)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"model": "./missing"}, "neither a model's folder nor a hub id"),
        ({"model": "missing.gguf"}, "Cannot read"),
        ({"guard": "freeform"}, "--model"),
    ],
)
def test_a_model_that_cannot_be_had(choices, cause):
    with pytest.raises(ModelError, match=cause):
        prepare(**choices)
