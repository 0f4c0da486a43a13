import numpy as np
import pytest

from edgeguard.export import blocks

WEIGHT = np.random.default_rng(0).standard_t(5, (700, 96)).astype(np.float32)


def restored(weight, bits, **options):
    def unpack(packed):
        halves = np.stack([packed & 15, packed >> 4], axis=-1).reshape(*packed.shape[:-1], -1)
        return (packed if bits == 8 else halves).astype(np.float32)

    levels, scales, zero_points = blocks.quantize(weight, bits, 32, **options)
    zeros = 2 ** (bits - 1) if zero_points is None else unpack(zero_points)[:, : scales.shape[1], None]
    return ((unpack(levels) - zeros) * scales[..., None]).reshape(weight.shape)


@pytest.mark.parametrize("asymmetric", [False, True])
def test_errors_cancel_on_inputs_that_move_together(asymmetric):
    random = np.random.default_rng(1)
    directions = random.normal(size=(4, 96)).astype(np.float32)
    inputs = random.normal(size=(500, 4)) @ directions + 0.3 * random.normal(size=(500, 96))
    options = {"asymmetric": asymmetric, "importance": np.square(directions).sum(axis=0) + 0.09}
    plain, compensated = (
        np.std(inputs @ (restored(WEIGHT, 4, directions=each, **options) - WEIGHT).T)
        for each in (None, directions)
    )
    assert compensated < 0.4 * plain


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
