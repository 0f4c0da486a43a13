"""The judge in PyTorch: a frozen base, a LoRA adapter that is merged at every step, and 4-bit rounding."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from edgeguard.export.architecture import EMBEDDING, layer_tensor
from edgeguard.export.source import ADAPTER_CONFIG, ADAPTER_WEIGHTS, write_json
from models.training.batches import Batch

PROJECTIONS = (
    *(f"self_attn.{part}_proj" for part in "qkvo"),
    *(f"mlp.{part}_proj" for part in ("gate", "up", "down")),
)
_BLOCK = 32


def rounded(weight: Tensor) -> Tensor:
    """To llama.cpp's Q4_0, which is also ONNX Runtime's symmetric int4. Gradients pass straight through."""
    blocks = weight.detach().reshape(*weight.shape[:-1], -1, _BLOCK)
    scale = blocks.gather(-1, blocks.abs().argmax(-1, keepdim=True)) / -8
    steps = (blocks / scale).nan_to_num().round().clamp(-8, 7)
    return weight + ((steps * scale).flatten(-2) - weight.detach())


class Network(nn.Module):
    """Each projection's layers are stacked, so that merging and rounding take a few kernels in all."""

    def __init__(self, base: Any, labels: list[int], rank: int) -> None:
        super().__init__()
        self.device = base.device
        self.columns: dict[str, Tensor] = {}
        """The exporter's smoothing of each projection's inputs, which comes before its rounding."""
        self._base = (base.requires_grad_(False).eval(),)  # In a tuple, so that it is no part of the state.
        head = base.get_output_embeddings().weight[labels].float()
        self._heads = {False: head, True: rounded(head)}
        self._layers = range(base.config.num_hidden_layers)
        self._weights = [
            torch.stack([base.get_parameter(layer_tensor(layer, name)) for layer in self._layers]).float()
            for name in PROJECTIONS
        ]
        self._embeddings = {
            False: base.get_parameter(EMBEDDING),
            True: rounded(base.get_parameter(EMBEDDING)),
        }
        self.down = nn.ParameterList(torch.randn_like(w[:, :rank]) / w.shape[2] ** 0.5 for w in self._weights)
        self.up = nn.ParameterList(torch.zeros_like(weight[:, :, :rank]) for weight in self._weights)

    def forward(self, batch: Batch, four_bits: bool = False) -> Tensor:
        """The labels' logits for each question, which sees its subject and itself alone."""
        ids, positions, subject, question = torch.from_numpy(batch.tokens).to(self.device)
        rows, columns, _ = torch.from_numpy(batch.ends).to(self.device)
        visible = (subject[:, None] == subject[..., None]) & (
            (question[:, None] == 0) | (question[:, None] == question[..., None])
        )
        inputs = {
            "inputs_embeds": self._embeddings[four_bits][ids],
            "position_ids": positions,
            "attention_mask": visible.tril()[:, None],
            "use_cache": False,
        }
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.device.type == "cuda"):
            decoder = self._base[0].get_decoder()
            hidden = torch.func.functional_call(
                decoder, self._merged(four_bits), (), inputs
            ).last_hidden_state
        return nn.functional.linear(hidden[rows, columns].float(), self._heads[four_bits])

    def save(self, folder: Path, base: str, revision: str) -> None:
        """As PEFT would."""
        folder.mkdir(parents=True, exist_ok=True)
        save_file(
            {name: it.detach().half().contiguous() for name, it in self._factors().items()},
            folder / ADAPTER_WEIGHTS,
        )
        rank = self.down[0].shape[1]
        config = {
            "peft_type": "LORA",
            "task_type": "CAUSAL_LM",
            "base_model_name_or_path": base,
            "revision": revision,
            "r": rank,
            "lora_alpha": rank,
            "target_modules": [name.partition(".")[2] for name in PROJECTIONS],
        }
        write_json(folder / ADAPTER_CONFIG, config)

    @torch.no_grad()
    def load(self, folder: Path) -> None:
        stored = load_file(folder / ADAPTER_WEIGHTS)
        for name, factor in self._factors().items():
            factor.copy_(stored[name])

    def _merged(self, four_bits: bool) -> dict[str, Tensor]:
        merged: dict[str, Tensor] = {}
        for name, weight, down, up in zip(PROJECTIONS, self._weights, self.down, self.up, strict=True):
            with torch.autocast(self.device.type, enabled=False):
                weight = torch.baddbmm(weight, up, down)
            if four_bits:
                scales = self.columns.get(name, 1.0)
                weight = rounded(weight * scales) / scales
            weight = weight.bfloat16() if self.device.type == "cuda" else weight
            merged |= {f"layers.{layer}.{name}.weight": one for layer, one in enumerate(weight.unbind())}
        return merged

    def _factors(self) -> dict[str, Tensor]:
        return {
            f"base_model.model.model.layers.{layer}.{name}.lora_{letter}.weight": factor[layer]
            for name, down, up in zip(PROJECTIONS, self.down, self.up, strict=True)
            for letter, factor in (("A", down), ("B", up))
            for layer in self._layers
        }
