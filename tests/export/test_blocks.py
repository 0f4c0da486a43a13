import numpy as np
import pytest

from edgeguard.export import blocks

WEIGHT = np.random.default_rng(0).standard_t(5, (700, 96)).astype(np.float32)


def restored(weight, bits, **options):
    return blocks.restored(blocks.quantize(weight, bits, 32, **options), bits)


def test_zero_points_and_search_each_lower_the_error():
    options = ({}, {"asymmetric": True}, {"asymmetric": True, "search": True})
    plain, asymmetric, searched = (np.std(restored(WEIGHT, 4, **each) - WEIGHT) for each in options)
    assert searched < asymmetric < plain < 0.12 * WEIGHT.std()


@pytest.mark.parametrize("bits", [4, 8])
@pytest.mark.parametrize("asymmetric", [False, True])
@pytest.mark.parametrize("value", [0, 0.5, -3])
def test_a_flat_block_is_exact(bits, asymmetric, value):
    weight = np.full((2, 32), value, np.float32)
    np.testing.assert_allclose(restored(weight, bits, asymmetric=asymmetric, search=True), weight, rtol=1e-5)
