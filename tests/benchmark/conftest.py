import pytest

from edgeguard.benchmark.results import Figures, Row
from edgeguard.benchmark.timing import Spread


@pytest.fixture
def row():
    def make(quant, f1, step, agreement=100.0, scheme="int8"):
        figures = Figures(
            scheme=scheme,
            scores={"f1": f1},
            f1_interval=(f1 - 5, f1 + 5),
            unchecked=0,
            answers=[],
            reused_share=30,
            scratch_tokens=4000,
            file_mb=150,
            peak_mb=400,
            load_seconds=0.3,
            prefill_per_second=900,
            cold_seconds=1.0,
            scratch_seconds=4.0,
            step_seconds=Spread(step, step, 20),
            step_tokens=Spread(70, 90, 20),
            left_open=3,
        )
        return Row("onnx", quant, "cpu", figures, agreement)

    return make
