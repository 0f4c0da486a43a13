import hashlib
import json
import os
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from edgeguard.errors import ModelError
from edgeguard.export import convert
from edgeguard.runtime.manifest import read_manifest


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.fixture
def model(tiny_llama, tmp_path):
    return shutil.copytree(tiny_llama, tmp_path / "mödel 1")


@pytest.fixture
def adapter(tiny_adapter, tmp_path):
    return shutil.copytree(tiny_adapter, tmp_path / "adapter")


def test_an_export_records_what_it_is(model, adapter, tmp_path):
    out = convert(model, tmp_path / "a" / "b", adapter=adapter)
    made = read_manifest(out)
    weights = (out / "model.onnx").read_bytes() + (out / "model.onnx.data").read_bytes()
    assert (made.backend, made.quant, made.scheme, made.source) == ("onnx", "q8", "int8", str(model))
    assert made.sha256 == hashlib.sha256(weights).hexdigest()
    assert (
        made.adapter_sha256
        == hashlib.sha256((adapter / "adapter_model.safetensors").read_bytes()).hexdigest()
    )
    assert made.bits_per_weight == round(8 * len(weights) / 361_088, 2)
    assert made.tuning.labels[0] == " no"
    assert "<|im_start|>" in json.loads((out / "tokenizer_config.json").read_text())["chat_template"]
    assert [path.name for path in out.parent.iterdir()] == ["b"]
    if os.name == "posix":
        assert out.stat().st_mode & 0o777 == 0o700
        assert {path.stat().st_mode & 0o777 for path in out.iterdir()} == {0o600}


def test_nothing_is_overwritten_unasked(model, tmp_path):
    (tmp_path / "out").mkdir()
    out = convert(model, tmp_path / "out")
    with pytest.raises(ModelError, match="--force"):
        convert(model, out, quant="q4")
    with pytest.raises(ModelError, match="matches no tensor"):
        convert(model, out, quant="q4", keep_8bit=("nothing",), overwrite=True)
    assert read_manifest(out).quant == "q8"
    assert read_manifest(convert(model, out, quant="q4", overwrite=True)).quant == "q4"
    for precious in (model, model / "config.json"):
        with pytest.raises(ModelError, match="not a converted model"):
            convert(model, precious, overwrite=True)


@pytest.mark.parametrize("backend", ["onnx", "gguf"])
def test_settings_saved_by_a_windows_editor(backend, model, tmp_path):
    clean = read_manifest(convert(model, tmp_path / "clean", backend))
    for name in ("config.json", "tokenizer_config.json", "chat_template.jinja"):
        (model / name).write_text((model / name).read_text(), encoding="utf-8-sig", newline="\r\n")
    assert read_manifest(convert(model, tmp_path / "edited", backend)) == clean


def test_cuda_gets_a_half_precision_cache(model, tmp_path):
    import onnx

    out = convert(model, tmp_path / "out", device="cuda")
    graph = onnx.load(out / "model.onnx").graph
    types = {value.type.tensor_type.elem_type for value in graph.input if value.name.startswith("past")}
    assert types == {onnx.TensorProto.FLOAT16}
    assert read_manifest(out).scheme == "int8-fp16"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hidden_act": "gelu"}, "gelu"),
        ({"attention_bias": True}, "biases"),
        ({"rope_scaling": {"type": "yarn"}}, "yarn"),
        ({"quantization_config": {"bits": 4}}, "already quantised"),
        ({"num_hidden_layers": 3}, "no tensor model.layers.2"),
        ({"num_hidden_layers": 1}, "holds model.layers.1"),
        ({"hidden_size": "wide"}, "hidden_size"),
        ({"model_type": "mamba"}, "mamba"),
    ],
)
def test_what_cannot_be_converted_is_refused_by_name(changes, cause, model, tmp_path):
    edit(model / "config.json", **changes)
    with pytest.raises(ModelError, match=cause):
        convert(model, tmp_path / "exports" / "out", "gguf")
    assert list((tmp_path / "exports").iterdir()) == []


@pytest.mark.parametrize("pattern", ["config.json", "tokenizer.json", "model-00001*", "*.index.json"])
@pytest.mark.parametrize("damage", [os.remove, lambda path: os.truncate(path, path.stat().st_size // 2)])
def test_a_missing_or_cut_file_is_one_line(pattern, damage, model, tmp_path):
    damage(next(model.glob(pattern)))
    with pytest.raises(ModelError, match=r"\A[^\n]*mödel 1[^\n]*;[^\n]*\Z"):
        convert(model, tmp_path / "out")


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"backend": "tflite"}, "onnx or gguf"),
        ({"quant": "q2"}, "q4, q8 or none"),
        ({"scheme": "Q4_0"}, "onnx has no scheme"),
        ({"scheme": "int4", "quant": "q8"}, "only one"),
        ({"block_size": 24}, "16, 32"),
        ({"backend": "gguf", "block_size": 16}, "Only ONNX takes --block-size;"),
        ({"backend": "gguf", "search": True, "accuracy_level": 1}, "--search or --accuracy-level;"),
        ({"quant": "q8", "search": True}, "use --quant q4"),
        ({"keep_8bit": ("(",)}, "no regular expression"),
    ],
)
def test_choices_that_do_not_fit(choices, cause, model, tmp_path):
    with pytest.raises(ModelError, match=cause):
        convert(model, tmp_path / "out", **choices)


def test_an_adapter_is_never_merged_in_part(model, adapter, tiny_qwen3, tmp_path):
    def refused(cause, base=model):
        with pytest.raises(ModelError, match=cause):
            convert(base, tmp_path / "out", adapter=adapter)

    refused("does not fit", tiny_qwen3)
    file = adapter / "adapter_model.safetensors"
    tensors = load_file(file)
    save_file({name: tensor * np.nan for name, tensor in tensors.items()}, file)
    refused("not finite")
    save_file(tensors | {"base_model.model.lm_head.weight": np.zeros((512, 128), np.float16)}, file)
    refused("holds base_model.model.lm_head.weight")
    edit(adapter / "adapter_config.json", use_dora=True)
    refused("use_dora")
    edit(adapter / "guard.json", labels=[" no", " several tokens"])
    refused("not one token")
