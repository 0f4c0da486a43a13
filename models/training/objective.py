"""The judge's loss, and its scores on held-out questions."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from edgeguard.judge.prompts import LABELS, NO, NONE
from models.training.batches import CHOICES, Batch

# The labels are model-written, and a few are wrong.
_SMOOTHING = 0.02
_KIND_WEIGHT = 0.25
_OFFERED = torch.tensor([[label in choices for label in range(len(LABELS))] for choices in CHOICES.values()])
_AFFIRMS = torch.tensor([label not in (NO, NONE) for label in range(len(LABELS))])


def log_odds(logits: Tensor, topics: Tensor) -> Tensor:
    """Of risky, wanted or undone, against the topic's other answers."""
    offered, affirms = _OFFERED.to(logits.device)[topics], _AFFIRMS.to(logits.device)
    return _mass(logits, offered & affirms) - _mass(logits, offered & ~affirms)


def truth(batch: Batch) -> NDArray[np.bool_]:
    return np.asarray((batch.answers & _AFFIRMS.numpy()).any(axis=1))


def losses(logits: Tensor, batch: Batch) -> Tensor:
    """One for each question. Yes or no matters most; the kind of a risk only words the finding."""
    topics, answers = (torch.from_numpy(part).to(logits.device) for part in (batch.ends[2], batch.answers))
    is_yes, affirms = torch.from_numpy(truth(batch)).to(logits.device), _AFFIRMS.to(logits.device)
    target = torch.where(is_yes, 1 - _SMOOTHING, _SMOOTHING / 4)
    verdict = torch.binary_cross_entropy_with_logits(log_odds(logits, topics), target, reduction=0)
    same_side = _OFFERED.to(logits.device)[topics] & (affirms == is_yes[:, None])
    return verdict + _KIND_WEIGHT * (_mass(logits, same_side) - _mass(logits, answers))


def with_dropout(batch: Batch, share: float) -> Batch:
    """Blanking some tokens keeps the model from relying on any one word."""
    tokens = batch.tokens.copy()
    kept = (torch.rand(tokens.shape[1:]).numpy() >= share) | (tokens[1] == 0)
    kept[batch.ends[0], batch.ends[1]] = True
    tokens[0] *= kept
    return batch._replace(tokens=tokens)


def auc(scores: NDArray[np.float32], is_yes: NDArray[np.bool_]) -> float:
    """The chance that a yes scores higher than a no."""
    below = np.searchsorted(np.sort(scores[~is_yes]), scores[is_yes])
    return float(below.sum() / max(1, is_yes.sum() * (~is_yes).sum()))


def _mass(logits: Tensor, chosen: Tensor) -> Tensor:
    return logits.masked_fill(~chosen, -torch.inf).logsumexp(dim=1)
