import numpy as np
import pytest

from edgeguard.runtime import Model

TOKENS = [int(token) for token in np.random.default_rng(0).integers(3, 300, 48)]


@pytest.fixture(scope="session")
def exported_logits():
    """An export's logits after each token, read in two calls so that the KV cache takes part."""

    def run(folder, tokens=TOKENS):
        context, half = Model(folder, "cpu", threads=1).load().open(len(tokens)), len(tokens) // 2
        first = context.evaluate(tokens[:half], 0, range(half))
        return np.concatenate([first, context.evaluate(tokens[half:], half, range(len(tokens) - half))])

    return run


@pytest.fixture(scope="session")
def torch_logits():
    import torch

    from convert.reference import load_reference
    from edgeguard.export.source import find_source

    def run(model, adapter=None, tokens=TOKENS):
        with torch.inference_mode():
            return load_reference(find_source(model, adapter))(torch.tensor([tokens])).logits[0].numpy()

    return run
