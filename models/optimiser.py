"""An optimiser for LoRA that learns from few tokens.

A small model's activations are nearly all one common direction, which swamps the gradient, and their
size differs a hundredfold between layers. So each factor takes orthogonal steps, as in Muon: the first
in the whitened space of its layer's inputs, the second in proportion to the spread of its outputs.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor

_MOMENTUM = 0.9
# Shares of the typical variance that are added before a root is inverted, so that noise is not blown up.
_INPUT_DAMPING = 0.5
_STEP_DAMPING = 0.05
# The first factor's step, as a multiple of the second's.
_FEATURE_RATE = 12.0


class Geometry(NamedTuple):
    whitening: Tensor
    output_spread: float


@torch.no_grad()
def measure(model: Any, run_samples: Callable[[], object]) -> dict[Any, Geometry]:
    """Of each adapted layer in the base model, so that a resumed run finds the same."""
    layers: list[Any] = [module for module in model.modules() if isinstance(module, LoraLayer)]
    moments = {
        layer: torch.zeros(layer.in_features, layer.in_features, device=model.device) for layer in layers
    }
    spreads: dict[Any, list[float]] = {layer: [] for layer in layers}

    def note(layer: Any, inputs: tuple[Tensor], output: Tensor) -> None:
        rows = inputs[0].flatten(0, 1).float()
        with torch.autocast(rows.device.type, enabled=False):
            moments[layer] += rows.T @ rows / len(rows)
        # The first token is an attention sink, with outputs far from all others.
        spreads[layer].append(float(output[:, 1:].flatten(0, 1).float().std(dim=0).median()))

    hooks = [layer.register_forward_hook(note) for layer in layers]
    with model.disable_adapter():
        run_samples()
    for hook in hooks:
        hook.remove()
    return {
        layer: Geometry(_inverse_root(moments[layer] / len(seen), _INPUT_DAMPING), sum(seen) / len(seen))
        for layer, seen in spreads.items()
    }


@torch.no_grad()
def initialise(geometries: dict[Any, Geometry]) -> None:
    """Start the first factors as random features of about unit variance."""
    for layer, geometry in geometries.items():
        weight = layer.lora_A["default"].weight
        weight.copy_(torch.randn_like(weight) @ geometry.whitening / math.sqrt(layer.in_features))


class WhitenedMuon(torch.optim.Optimizer):
    """`lr` is about the share of its spread by which one step moves a layer's output."""

    def __init__(self, geometries: dict[Any, Geometry], lr: float, weight_decay: float) -> None:
        self._whitening: dict[Tensor, Tensor] = {}
        self._scale: dict[Tensor, float] = {}
        for layer, geometry in geometries.items():
            first, second = layer.lora_A["default"].weight, layer.lora_B["default"].weight
            self._whitening[first] = geometry.whitening
            self._scale[first] = _FEATURE_RATE
            width = math.sqrt(layer.out_features / layer.r["default"])
            self._scale[second] = geometry.output_spread * width / layer.scaling["default"]
        super().__init__(list(self._scale), {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            direction = weight.grad.lerp(momentum.lerp_(weight.grad, 1 - _MOMENTUM), _MOMENTUM)
            if weight in self._whitening:
                direction = _orthogonal(direction @ self._whitening[weight]) @ self._whitening[weight]
            else:
                direction = _orthogonal(direction.T).T
            weight.mul_(1 - group["lr"] * group["weight_decay"])
            weight.sub_(direction, alpha=group["lr"] * self._scale[weight])


def _orthogonal(wide: Tensor) -> Tensor:
    wide = wide / wide.norm().clamp(min=1e-20)
    return _inverse_root(wide @ wide.T, _STEP_DAMPING) @ wide


def _inverse_root(moment: Tensor, damping: float) -> Tensor:
    values, vectors = torch.linalg.eigh(moment)
    values = values.clamp(min=0)
    scales: Tensor = (values + damping * values.median() + 1e-6 * values.mean() + 1e-12).rsqrt()
    return vectors * scales @ vectors.T  # type: ignore[no-any-return]
