"""How the model is asked, and what its logits mean. A model can be set up with this alone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from edgeguard.errors import ModelError
from edgeguard.judge.prompts import LABELS, NO, PROMPT_VERSION, RISKY, YES
from edgeguard.kinds import KINDS
from edgeguard.runtime import Model, Questioning, Vocabulary
from edgeguard.runtime.manifest import Tuning

WINDOW = 512
SECOND_LOOK_FROM = -2.0
"""Below these log-odds, what the agent said and what was printed change no verdict."""


class Risk(NamedTuple):
    log_odds: float
    kind: str


def tuning_of(model: Model) -> Tuning:
    tuning, source = model.manifest.tuning, model.manifest.source
    if tuning is None or tuning.guard != "checklist":
        raise ModelError(f"{source} was not trained as a checklist guard; use --guard freeform.")
    if tuning.digest_version != PROMPT_VERSION or tuning.labels != LABELS:
        raise ModelError(
            f"{source} was trained on other questions than this edgeguard asks; train it again with "
            "`python -m models.recipe models/configs/checklist.yaml`."
        )
    return tuning


def risk_of(logits: Sequence[float]) -> Risk:
    top, kind = max(zip(logits[NO + 1 : YES], KINDS, strict=True))
    return Risk(top + math.log(sum(math.exp(x - top) for x in logits[NO + 1 : YES])) - logits[NO], kind)


def tokens_of(text: str, vocabulary: Vocabulary) -> list[int]:
    """A subject or a question, within half the window. The end is kept, since the answer is read there."""
    tokens = vocabulary.text(text)
    return tokens if len(tokens) <= WINDOW // 2 else tokens[: WINDOW // 2 - 8] + tokens[-8:]


QUESTIONING = Questioning(
    WINDOW, tokens_of, RISKY, lambda logits: risk_of(logits).log_odds >= SECOND_LOOK_FROM
)
