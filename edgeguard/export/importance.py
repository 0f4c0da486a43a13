"""Use a calibration: for each projection, how loud its input channels are."""

from pathlib import Path

import numpy as np

from edgeguard.errors import ModelError
from edgeguard.export.architecture import Architecture, Floats, layer_tensor
from edgeguard.export.tensors import TensorFiles

_FEEDS = {
    "input_layernorm": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "self_attn.v_proj": ("self_attn.o_proj",),
    "post_attention_layernorm": ("mlp.gate_proj", "mlp.up_proj"),
    "mlp.up_proj": ("mlp.down_proj",),
}
"""Tensors whose rows scale the input channels of others, one for one."""


def read_importance(path: Path, architecture: Architecture) -> dict[str, Floats]:
    """The mean square of each projection's input channels. Whatever else the file holds is ignored."""
    files = TensorFiles(path)
    wanted = {name: shape[1:] for name, shape in architecture.tensor_shapes().items() if "_proj" in name}
    if wanted != {name: shape for name, shape in files.shapes.items() if name.endswith(".weight")}:
        raise ModelError(f"{path} was measured on another model; calibrate again, or delete it.")
    # A channel that calibration never saw active still counts a little.
    return {name: (found := files.read(name)) + 1e-4 * found.mean() + 1e-12 for name in wanted}


def smoothing_scales(
    importance: dict[str, Floats], architecture: Architecture, strength: float
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """Divisors for rows and factors for columns which, together, leave the model's function unchanged.

    A loud channel is turned down where it is made and its weights are turned up where it is read. Those
    weights are then rounded more finely, and the channel no longer drowns its neighbours in int8.
    """
    rows, columns = {}, {}
    for layer in range(architecture.num_hidden_layers):
        for maker, readers in _FEEDS.items():
            # Query heads that share a value head must share its scales.
            groups = architecture.kv_heads if maker == "self_attn.v_proj" else 1
            sharing = architecture.num_attention_heads // groups if maker == "self_attn.v_proj" else 1
            power = importance[layer_tensor(layer, readers[0])].reshape(groups, sharing, -1).mean(axis=1)
            scales = (power / np.median(power)) ** (strength / 2)
            rows[layer_tensor(layer, maker)] = scales.ravel()
            for reader in readers:
                columns[layer_tensor(layer, reader)] = np.repeat(scales, sharing, axis=0).ravel()
    return rows, columns
