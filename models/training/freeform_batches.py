"""Turn a file of freeform examples into batches of about the same number of tokens."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import torch

Example = dict[str, Any]

IGNORED = -100


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8-sig") as file:
        return [json.loads(line) for line in file if line.strip()]


def length(example: Example) -> int:
    return len(example["prompt"]) + len(example["answer"])


def by_length(examples: list[Example], batch_tokens: int) -> list[list[Example]]:
    """Examples of like length go together, so that little is padding. 0 tokens gives one in each batch."""
    batches: list[list[Example]] = []
    for example in sorted(examples, key=length):
        if not batches or (len(batches[-1]) + 1) * length(example) > batch_tokens:
            batches.append([])
        batches[-1].append(example)
    Random(0).shuffle(batches)
    return batches


def freeform_batcher(end_of_turn: int) -> Callable[[list[Example]], dict[str, Any]]:
    def batch(examples: list[Example]) -> dict[str, Any]:
        width = max(map(length, examples)) + 1
        tokens, labels = [], []
        for example in examples:
            answer = [*example["answer"], end_of_turn]
            padding = width - len(example["prompt"]) - len(answer)
            tokens.append(example["prompt"] + answer + [end_of_turn] * padding)
            labels.append([IGNORED] * len(example["prompt"]) + answer + [IGNORED] * padding)
        # Logits over the whole vocabulary are the largest thing in memory, and a prompt needs none.
        kept = width - min(len(example["prompt"]) for example in examples) + 1
        # Padding is on the right, where causal attention never looks.
        return {
            "input_ids": torch.tensor(tokens),
            "labels": torch.tensor(labels)[:, -kept:],
            "logits_to_keep": kept,
        }

    return batch
