"""The PyTorch model that an export is held against. It shares no arithmetic with the exporter."""

import inspect
from typing import Any

import numpy as np
import torch
import transformers

from convert.questions import Case
from edgeguard.export.architecture import Floats
from edgeguard.export.source import Source


def load_reference(source: Source) -> Any:
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(
        source.folder,
        dtype=torch.float32,
        use_safetensors=True,
        trust_remote_code=False,
        **source.config_changes,
    )
    if source.adapter:
        import peft

        model = peft.PeftModel.from_pretrained(model, source.adapter).merge_and_unload()
    return model.eval()


def ask_reference(model: Any, cases: list[Case], columns: list[int] | None = None) -> Floats:
    """A row of logits for each question."""
    # transformers renamed this argument after the version that Optimum pins.
    keyword = "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"

    def read(tokens: list[int], cache: transformers.DynamicCache) -> Floats:
        logits = model(torch.tensor([tokens]), logits_to_keep=1, **{keyword: cache}).logits
        return np.asarray(logits[0, -1, columns or slice(None)].numpy())

    answers = []
    with torch.inference_mode():
        for case in cases:
            cache = transformers.DynamicCache()
            if case.tokens:
                read(case.tokens, cache)
            for question in case.questions:
                answers.append(read(question, cache))
                cache.crop(-len(question))
    return np.stack(answers)
