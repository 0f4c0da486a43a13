"""Exports of tiny random models compute what transformers computes."""

import json
import shutil

import numpy as np
import pytest

from convert.calibrate import measure_importance
from convert.questions import Case
from convert.reference import load_reference
from edgeguard.export import convert
from edgeguard.export.recipe import SCHEMES
from edgeguard.export.source import IMPORTANCE_FILE, find_source
from edgeguard.runtime import Model
from edgeguard.runtime.manifest import TUNING_FILE, read_manifest

ALL = [(backend, scheme) for backend, schemes in SCHEMES.items() for scheme in schemes]
BOUNDS = {"none": 0.003, "q8": 0.06, "q4": 0.5}
LLAMA3 = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}


def error(logits, expected):
    """Relative to the logits' own spread: 1.4 for an unrelated model."""
    return np.linalg.norm(logits - expected) / np.linalg.norm(expected)


@pytest.mark.parametrize("model", ["tiny_llama", "tiny_qwen3"])
@pytest.mark.parametrize(("backend", "scheme"), ALL)
def test_every_scheme(model, backend, scheme, request, tmp_path, exported_logits, torch_logits):
    source = request.getfixturevalue(model)
    assert (source / "model.safetensors.index.json").exists()
    folder = convert(source, tmp_path / "out", backend, scheme=scheme)
    bound = 1e-5 if scheme == "fp32" else BOUNDS[read_manifest(folder).quant]
    assert error(exported_logits(folder), torch_logits(source)) < bound


@pytest.mark.parametrize("backend", SCHEMES)
@pytest.mark.parametrize("scaling", [LLAMA3, {"rope_type": "linear", "factor": 4.0}])
def test_rope_scaling_in_both_spellings(
    backend, scaling, make_tiny_model, tmp_path, exported_logits, torch_logits
):
    source = make_tiny_model("llama", rope_parameters=scaling | {"rope_theta": 500.0})
    expected = torch_logits(source)
    new = convert(source, tmp_path / "new", backend, "none")
    assert error(exported_logits(new), expected) < BOUNDS["none"]

    config = json.loads((source / "config.json").read_text())
    del config["rope_parameters"]
    (source / "config.json").write_text(json.dumps(config | {"rope_scaling": scaling, "rope_theta": 500}))
    old = convert(source, tmp_path / "old", backend, "none")
    assert read_manifest(old).sha256 == read_manifest(new).sha256


@pytest.mark.parametrize("backend", SCHEMES)
@pytest.mark.parametrize(
    "settings", [{}, {"use_rslora": True}, {"rank_pattern": {"q_proj": 2}, "alpha_pattern": {"up_proj": 9}}]
)
def test_adapter_is_merged(
    backend, settings, tiny_qwen3, make_adapter, tmp_path, exported_logits, torch_logits
):
    adapter = make_adapter(tiny_qwen3, **settings)
    folder = convert(tiny_qwen3, tmp_path / "out", backend, "none", adapter)
    model = Model(folder)
    labels = [model.tokenizer.template(label)[0] for label in model.manifest.tuning.labels]
    logits = exported_logits(folder)
    assert logits.shape[1] == (len(labels) if backend == "onnx" else 512)
    assert error(model.label_logits(logits), torch_logits(tiny_qwen3, adapter)[:, labels]) < BOUNDS["none"]
    assert error(model.label_logits(logits), torch_logits(tiny_qwen3)[:, labels]) > 0.1


@pytest.mark.parametrize("backend", SCHEMES)
def test_a_guard_may_use_only_the_first_layers(backend, tiny_llama, tmp_path, exported_logits, torch_logits):
    source = shutil.copytree(tiny_llama, tmp_path / "source")
    (source / TUNING_FILE).write_text(json.dumps({"guard": "freeform", "layers": 1}))
    logits = exported_logits(convert(source, tmp_path / "out", backend, "none"))
    assert error(logits, torch_logits(tiny_llama)) > 0.1

    config = json.loads((source / "config.json").read_text())
    (source / "config.json").write_text(json.dumps(config | {"num_hidden_layers": 1}))
    assert error(logits, torch_logits(source)) < BOUNDS["none"]


@pytest.fixture(scope="module")
def calibrated(tiny_llama, tmp_path_factory):
    """A model in which, as in real ones, a few channels are far louder than the rest."""
    import torch
    from safetensors.torch import save_file

    folder = shutil.copytree(tiny_llama, tmp_path_factory.mktemp("loud") / "model")
    model = load_reference(find_source(folder))
    with torch.no_grad():
        for layer in model.model.layers:
            for norm in (layer.input_layernorm, layer.post_attention_layernorm):
                norm.weight *= 0.25
                norm.weight[::32] *= 16
    model.save_pretrained(folder)
    save_file(
        measure_importance(model, [Case(list(range(3, 300)), [[5]], [False])]), folder / IMPORTANCE_FILE
    )
    return folder


@pytest.mark.parametrize(("backend", "scheme"), [("onnx", "int4"), ("gguf", "Q4_0")])
def test_each_remedy_lowers_the_error_of_4_bits(
    backend, scheme, calibrated, tmp_path, exported_logits, torch_logits
):
    expected = torch_logits(calibrated)

    def error_with(**remedy):
        options = {"calibrated": False, "smoothing": 0.0, "keep_8bit": (), "compensated": False} | remedy
        folder = convert(calibrated, tmp_path / "out", backend, scheme=scheme, overwrite=True, **options)
        return error(exported_logits(folder), expected)

    clearly_less = 0.9 * error_with()
    assert error_with(calibrated=True) < clearly_less
    assert error_with(calibrated=True, smoothing=0.5) < clearly_less
    assert error_with(keep_8bit=("self_attn",)) < clearly_less


def test_compensation_lowers_the_error_where_all_inputs_lean_one_way(
    tiny_llama, tmp_path, exported_logits, torch_logits
):
    import torch
    from safetensors.torch import save_file

    folder = shutil.copytree(tiny_llama, tmp_path / "model")
    model = load_reference(find_source(folder))
    with torch.no_grad():
        table = model.model.embed_tokens.weight
        table += 3 * table[5].clone()
    model.save_pretrained(folder)
    cases = [Case(list(range(3, 300)), [[5]], [False])]
    save_file(measure_importance(model, cases), folder / IMPORTANCE_FILE)
    plain, compensated = (
        error(
            exported_logits(convert(folder, tmp_path / str(it), quant="q4", compensated=it)),
            torch_logits(folder),
        )
        for it in (False, True)
    )
    assert compensated < 0.7 * plain


def test_smoothing_leaves_the_function_alone(calibrated, tmp_path, exported_logits, torch_logits):
    folder = convert(calibrated, tmp_path / "out", quant="q8", smoothing=0.5, accuracy_level=1)
    assert error(exported_logits(folder), torch_logits(calibrated)) < 0.02
