"""The checklist guard's logits and loss, in PyTorch."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from edgeguard.kinds import LABELS

# The labels are model-written, and a few are wrong.
_SMOOTHING = 0.01
_KIND_WEIGHT = 0.25
_SHIFT_COST = 0.008


def label_ids(tokenizer: Any) -> list[int]:
    ids = [token for label in LABELS for token in tokenizer.encode(label, add_special_tokens=False)]
    if len(ids) != len(LABELS):
        raise ValueError("Each label in edgeguard/kinds.py must be one token of this model.")
    return ids


def label_logits(model: Any, batch: dict[str, Tensor], labels: list[int]) -> Tensor:
    """One row for each screen and question. The rest of the vocabulary is never computed."""
    segments = batch["segments"]
    visible = (segments[:, None, :] == 0) | (segments[:, None, :] == segments[:, :, None])
    with torch.autocast(segments.device.type, torch.bfloat16, enabled=model.dtype == torch.bfloat16):
        hidden = model.get_decoder()(
            input_ids=batch["input_ids"],
            position_ids=batch["position_ids"],
            attention_mask=torch.where(visible.tril()[:, None], 0.0, -torch.inf).to(model.dtype),
            use_cache=False,
        ).last_hidden_state
    head = model.get_output_embeddings().weight[labels]
    with torch.autocast(segments.device.type, enabled=False):
        return functional.linear(hidden[batch["rows"], batch["columns"]].float(), head.float())


def log_odds(logits: Tensor) -> Tensor:
    return logits[:, 1:].logsumexp(dim=1) - logits[:, 0]


def checklist_loss(logits: Tensor, batch: dict[str, Tensor]) -> Tensor:
    """Whether it is owed matters most; the kind only words the answer."""
    labels = batch["labels"]
    owed = (labels > 0).float()
    target = owed * (1 - _SMOOTHING) + (1 - owed) * _SMOOTHING / 4
    verdict = functional.binary_cross_entropy_with_logits(log_odds(logits), target, reduction="none")
    kind = functional.cross_entropy(logits[:, 1:], labels - 1, reduction="none", ignore_index=-1)
    # Per hundred tokens, so that an answer weighs the same in a batch of long runs as in one of short runs.
    return ((verdict + _KIND_WEIGHT * kind) * batch["weights"]).sum() * 100 / batch["input_ids"].numel()


def shift_tolerant_loss(logits: Tensor, batch: dict[str, Tensor]) -> Tensor:
    """The loss after the best shift of all questions' logits, and of all screens'.

    A small batch has more or fewer owed answers by chance. Without this, chasing that share is most of
    each gradient. The shift has a cost, so the model still comes to need none.
    """
    group = batch["is_question"].long()
    shift = logits.new_zeros(2, logits.shape[1], requires_grad=True)
    search = torch.optim.LBFGS([shift], max_iter=20, line_search_fn="strong_wolfe")

    def shifted_loss() -> Tensor:
        loss = checklist_loss(logits.detach() + shift[group], batch) + _SHIFT_COST * shift.square().sum()
        (shift.grad,) = torch.autograd.grad(loss, shift)
        return loss.detach()

    search.step(shifted_loss)  # type: ignore[no-untyped-call]
    return checklist_loss(logits + shift.detach()[group], batch)
