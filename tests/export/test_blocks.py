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


def test_plain_rounding_is_that_of_training_even_at_ties():
    import torch

    from models.training.network import rounded

    weight = torch.from_numpy(WEIGHT).bfloat16().float()
    weight[0, :2], weight[1, :2], weight[2, :32] = torch.tensor([40, -40]), torch.tensor([-40, 40]), 0
    np.testing.assert_allclose(blocks.rounded(weight.numpy()), rounded(weight), atol=1e-6)


def test_two_products_with_a_row_s_levels_fit_16_bits():
    levels, scales = blocks.quantize_rows(np.vstack([WEIGHT, np.zeros_like(WEIGHT[:1])]))
    assert 2 * 255 * int(np.abs(levels).max()) < 2**15
    assert (np.abs(levels * scales[:, None])[-1] == 0).all()
    assert (np.abs((levels * scales[:, None])[:-1] - WEIGHT) <= 0.501 * scales[:-1, None]).all()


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
