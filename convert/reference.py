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
    """A row of logits for each question, then one for each screen."""
    # transformers renamed this argument after the version that Optimum pins.
    keyword = "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"

    def read(tokens: list[int], cache: transformers.DynamicCache, ends: list[int]) -> list[Floats]:
        rows = torch.tensor(ends) - 1
        logits = model(torch.tensor([tokens]), logits_to_keep=rows, **{keyword: cache}).logits
        return list(logits[0, -len(ends) :, columns or slice(None)].numpy())

    answers: list[Floats] = []
    screens: list[Floats] = []
    with torch.inference_mode():
        for case in cases:
            cache = transformers.DynamicCache()
            if case.tokens:
                screens += read(case.tokens, cache, [*case.screens, len(case.tokens)])[:-1]
            for question in case.questions:
                answers += read(question, cache, [len(question)])
                cache.crop(-len(question))
    return np.stack(answers + screens)
