"""Optimum pins an old transformers, so these run in an environment with the `optimum` extra."""

from importlib.util import find_spec

import pytest

from convert.parity import check_parity
from edgeguard.errors import ModelError
from edgeguard.export import convert
from edgeguard.export.source import find_source
from edgeguard.runtime import Model

HAS_OPTIMUM = find_spec("optimum") is not None


@pytest.mark.skipif(not HAS_OPTIMUM, reason="needs the optimum extra, in an environment of its own")
@pytest.mark.parametrize("model_type", ["gpt2", "qwen2"])
@pytest.mark.parametrize(("quant", "most_bits"), [("none", 48), ("q8", 20), ("q4", 17)])
def test_other_architectures_run_on_the_onnx_back_end(
    model_type, quant, most_bits, make_tiny_model, make_adapter, tmp_path
):
    source = make_tiny_model(model_type, max_position_embeddings=512)
    adapter = make_adapter(source)
    model = Model(convert(source, tmp_path / "out", quant=quant, adapter=adapter), "cpu")
    assert check_parity(model, find_source(source, adapter)).failures == []
    assert model.manifest.architecture == model_type
    assert model.manifest.bits_per_weight < most_bits


@pytest.mark.skipif(HAS_OPTIMUM, reason="Optimum is installed")
def test_without_optimum_the_extra_is_named(make_tiny_model, tmp_path):
    with pytest.raises(ModelError, match=r"gpt2 .* `pip install '\.\[optimum\]'`"):
        convert(make_tiny_model("gpt2"), tmp_path / "out")
