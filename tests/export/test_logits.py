"""Exports of tiny random models compute what transformers computes."""

import json
import shutil

import numpy as np
import pytest

from convert.calibrate import measure_importance
from convert.questions import Case
from convert.reference import load_reference
from edgeguard.export import convert, prepare
from edgeguard.export.architecture import read_architecture
from edgeguard.export.importance import read_importance, smoothing_scales
from edgeguard.export.recipe import SCHEMES, TRAINED_SMOOTHING
from edgeguard.export.source import IMPORTANCE_FILE, find_source
from edgeguard.judge.prompts import LABELS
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
        options = {"calibrated": False, "smoothing": 0.0, "keep_8bit": ()} | remedy
        folder = convert(calibrated, tmp_path / "out", backend, scheme=scheme, overwrite=True, **options)
        return error(exported_logits(folder), expected)

    clearly_less = 0.9 * error_with()
    assert error_with(calibrated=True) < clearly_less
    assert error_with(calibrated=True, smoothing=0.5) < clearly_less
    assert error_with(keep_8bit=("self_attn",)) < clearly_less


@pytest.fixture(scope="module")
def trained_for_4_bits(calibrated, tmp_path_factory):
    folder = shutil.copytree(calibrated, tmp_path_factory.mktemp("trained") / "model")
    tuning = {"guard": "checklist", "labels": LABELS, "trained_for_4_bits": True}
    (folder / TUNING_FILE).write_text(json.dumps(tuning))
    return folder


@pytest.mark.parametrize(
    ("backend", "options", "bound"),
    [("onnx", {"accuracy_level": 1}, 0.001), ("onnx", {"device": "cuda"}, 0.01), ("gguf", {}, 0.03)],
)
def test_a_guard_is_rounded_as_it_was_trained(
    backend, options, bound, trained_for_4_bits, tmp_path, exported_logits
):
    import torch

    from models.training.network import rounded

    source, tokens = find_source(trained_for_4_bits), list(range(3, 51))
    shape, reference = read_architecture(source.folder), load_reference(source)
    _, columns = smoothing_scales(read_importance(source.importance_file, shape), shape, TRAINED_SMOOTHING)
    with torch.no_grad():
        for name, weight in reference.named_parameters():
            scales = torch.as_tensor(columns.get(name, 1.0))
            weight.copy_(rounded(weight * scales) / scales if weight.ndim == 2 else weight)
        expected = reference(torch.tensor([tokens])).logits[0].numpy()
    model = Model(convert(trained_for_4_bits, tmp_path / "out", backend, "q4", **options))
    found = model.label_logits(exported_logits(model.folder, tokens))
    assert error(found, model.label_logits(expected)) < bound


def test_8_bits_are_per_channel_for_such_a_guard_unless_blocks_are_asked_for(
    trained_for_4_bits, tmp_path, exported_logits
):
    expected = exported_logits(convert(trained_for_4_bits, tmp_path / "none", quant="none"))
    for options, per_channel in (({}, True), ({"block_size": 32}, False)):
        folder = convert(trained_for_4_bits, tmp_path / "q8", overwrite=True, **options)
        assert (b"MatMulIntegerToFloat" in (folder / "model.onnx").read_bytes()) == per_channel
        assert error(exported_logits(folder), expected) < BOUNDS["q8"]


def test_every_matrix_of_such_a_guard_is_q4_0(trained_for_4_bits):
    import gguf

    tensors = gguf.GGUFReader(prepare(trained_for_4_bits, "gguf", "q4") / "model.gguf").tensors
    assert {tensor.tensor_type.name for tensor in tensors if len(tensor.shape) == 2} == {"Q4_0"}


@pytest.mark.parametrize("model", ["tiny_llama", "tiny_qwen3"])
@pytest.mark.parametrize(("backend", "scheme"), [("onnx", "int4"), ("gguf", "Q4_0")])
def test_a_whole_head_at_4_bits(model, backend, scheme, request, tmp_path, exported_logits, torch_logits):
    source = request.getfixturevalue(model)
    folder = convert(source, tmp_path / "out", backend, scheme=scheme, pure=True)
    assert error(exported_logits(folder), torch_logits(source)) < BOUNDS["q4"]


def test_an_importance_file_with_directions_still_loads(calibrated, tmp_path):
    from safetensors.numpy import load_file, save_file

    old = shutil.copytree(calibrated, tmp_path / "old")
    directions = {"model.layers.0.self_attn.q_proj.weight.directions": np.ones((32, 128), np.float16)}
    save_file(load_file(old / IMPORTANCE_FILE) | directions, old / IMPORTANCE_FILE)
    assert len({read_manifest(prepare(it, quant="q4")).sha256 for it in (old, calibrated)}) == 1


def test_smoothing_leaves_the_function_alone(calibrated, tmp_path, exported_logits, torch_logits):
    folder = convert(calibrated, tmp_path / "out", quant="q8", smoothing=0.5, accuracy_level=1)
    assert error(exported_logits(folder), torch_logits(calibrated)) < 0.02
