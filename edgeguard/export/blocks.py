"""Round a matrix to the blocks that ONNX Runtime's MatMulNBits reads.

ONNX Runtime's own quantisers want the whole model in memory, and those that calibrate want PyTorch or a run
of the model. Neither is at hand on a first run.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgeguard.export.architecture import Floats

Bytes = NDArray[np.uint8]

_CHUNK = 1 << 16
"""Weights rounded at a time: few enough for the search to stay in the processor's cache."""
_STRETCHES = (1.0, 0.94, 0.88, 0.82, 0.76, 1.05)
"""The shares of a block's range that the search tries to cover."""


class Blocks(NamedTuple):
    """A weight is (level - zero point) * scale."""

    levels: Bytes
    """[rows, blocks, bytes a block]"""
    scales: Floats
    """[rows, blocks]"""
    zero_points: Bytes | None
    """Packed like the levels. None stands for the middle level."""


def quantize(
    weight: Floats,
    bits: int,
    block_size: int,
    asymmetric: bool = False,
    search: bool = False,
    importance: Floats | None = None,
) -> Blocks:
    rows, width = weight.shape
    blocks = weight.reshape(rows, -1, block_size)
    worth = (np.ones(width, np.float32) if importance is None else importance).reshape(-1, block_size)
    levels = np.empty(blocks.shape, np.uint8)
    scales = np.empty(blocks.shape[:2], np.float32)
    zeros = np.empty(blocks.shape[:2], np.uint8)
    step = max(1, _CHUNK // width)
    for start in range(0, rows, step):
        part = slice(start, start + step)
        # With a block's weights along the first axis, numpy reduces whole rows at once.
        values = np.ascontiguousarray(blocks[part].transpose(2, 0, 1))
        scale, zero = _cover(values, bits, asymmetric)
        if search:
            scale = _search(values, scale, zero, bits, np.ascontiguousarray(worth.T)[:, None, :])
        levels[part] = (_steps(values, scale, zero, bits) + zero).transpose(1, 2, 0)
        scales[part], zeros[part] = scale, zero
    return Blocks(_pack(levels, bits), scales, _pack(zeros, bits) if asymmetric else None)


def quantize_rows(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Levels and one scale for each row.

    The levels go to 64 only: an x86 processor without VNNI adds two products in 16 bits, and would saturate.
    """
    scales = np.abs(weight).max(axis=1) / 64
    return np.rint(_divide(weight, scales[:, None])).astype(np.int8), scales


def rounded(weight: Floats) -> Floats:
    """What plain 4-bit rounding in blocks of 32, which is Q4_0, leaves of a matrix."""
    levels, scales, _ = quantize(weight, 4, 32)
    restored: Floats = byte_values(4)[levels] * scales[..., None, None]
    return restored.reshape(weight.shape)


def byte_values(bits: int) -> Floats:
    """[256, weights in a byte]: the multiples of its scale that each byte of a symmetric block stands for."""
    levels = (np.arange(256)[:, None] >> np.arange(0, 8, bits)) % 2**bits
    return np.asarray(levels - 2 ** (bits - 1), np.float32)


def _cover(values: Floats, bits: int, asymmetric: bool) -> tuple[Floats, Floats]:
    """The scale and zero point with which the levels just span each block."""
    if asymmetric:
        low, high = np.minimum(values.min(axis=0), 0), np.maximum(values.max(axis=0), 0)
        scale = (high - low) / (2**bits - 1)
        return scale, np.rint(_divide(-low, scale))
    # There is one more level below zero than above it: a signed scale gives it to the largest weight.
    largest = np.take_along_axis(values, np.abs(values).argmax(axis=0)[None], axis=0)[0]
    middle = 2 ** (bits - 1)
    return np.asarray(largest / -middle), np.full_like(largest, middle)


def _search(values: Floats, first: Floats, zero: Floats, bits: int, worth: Floats) -> Floats:
    """Round at several scales, refit each by weighted least squares, and keep the best."""
    best, most = first, np.zeros_like(first)
    for stretch in _STRETCHES:
        steps = _steps(values, first * stretch, zero, bits)
        weighted = steps * worth
        overlap = np.einsum("irb,irb->rb", weighted, values)
        fitted = _divide(overlap, np.einsum("irb,irb->rb", weighted, steps))
        explained = overlap * fitted
        best, most = np.where(explained > most, fitted, best), np.maximum(explained, most)
    return best


def _steps(values: Floats, scale: Floats, zero: Floats, bits: int) -> Floats:
    steps: Floats = np.rint(_divide(values, scale))
    np.maximum(steps, -zero, out=steps)
    np.minimum(steps, 2**bits - 1 - zero, out=steps)
    return steps


def _divide(values: Floats, divisors: Floats) -> Floats:
    """Zero where the divisor is zero."""
    return np.asarray(values / np.where(np.abs(divisors) > 1e-30, divisors, np.inf), np.float32)


def _pack(levels: Bytes, bits: int) -> Bytes:
    if bits == 8:
        return levels
    packed = levels[..., 0::2].copy()
    packed[..., : levels.shape[-1] // 2] |= levels[..., 1::2] << 4
    return packed
