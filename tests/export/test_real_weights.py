"""The bundled guard, as the first run builds it, against transformers on the same merged weights."""

import pytest

from convert.parity import BOUNDS, check_parity
from edgeguard.export import prepare
from edgeguard.export.source import find_source
from edgeguard.export.store import ADAPTERS
from edgeguard.runtime import Model


@pytest.mark.parametrize(
    ("backend", "quant"), [("onnx", "none"), ("onnx", "q8"), ("onnx", "q4"), ("gguf", "q8"), ("gguf", "q4")]
)
def test_bundled_guard_matches_transformers(bundled_home, backend, quant):
    model = Model(prepare(backend=backend, quant=quant, device="cpu"), "cpu", threads=1)
    parity = check_parity(model, find_source(ADAPTERS / "checklist"))
    assert parity.failures == []
    assert 0 < parity.agreement.max_error < BOUNDS["fp32" if quant == "none" else quant].max_error
    assert model.manifest.revision == model.manifest.tuning.revision
