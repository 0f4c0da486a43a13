"""Turn example files into batches of about the same number of tokens."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import torch
from torch import Tensor

Example = dict[str, Any]

IGNORED = -100
_LOG = -1
# Most lines are plainly harmless, and would otherwise drown the questions.
_SCREEN_WEIGHT = 0.4


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8-sig") as file:
        return [json.loads(line) for line in file if line.strip()]


def length(example: Example) -> int:
    if "answer" in example:
        return len(example["prompt"]) + len(example["answer"])
    return len(example["tokens"]) + sum(len(question[0]) for question in example["questions"])


def by_length(examples: list[Example], batch_tokens: int) -> list[list[Example]]:
    """Examples of like length go together, so that little is padding. 0 tokens gives one in each batch."""
    batches: list[list[Example]] = []
    for example in sorted(examples, key=length):
        if not batches or (len(batches[-1]) + 1) * length(example) > batch_tokens:
            batches.append([])
        batches[-1].append(example)
    Random(0).shuffle(batches)
    return batches


def checklist_batch(examples: list[Example]) -> dict[str, Tensor]:
    """The log and all of a run's questions follow one copy of its brief. Each sees that and itself alone."""
    width = -(-max(map(length, examples)) // 8) * 8
    tokens, positions, segments, targets = [], [], [], []
    for row, example in enumerate(examples):
        ids, start = list(example["tokens"]), example["brief"]
        position, segment = list(range(len(ids))), [0] * start + [_LOG] * (len(ids) - start)
        targets += [(row, end - 1, label, False) for end, label in example["screens"]]
        for number, (question, label, _) in enumerate(example["questions"], 1):
            ids += question
            position += range(start, start + len(question))
            segment += [number] * len(question)
            targets.append((row, len(ids) - 1, label, True))
        padding = [0] * (width - len(ids))
        tokens.append(ids + padding)
        positions.append(position + padding)
        segments.append(segment + padding)
    rows, columns, labels, is_question = torch.tensor(targets, dtype=torch.long).reshape(-1, 4).T
    return {
        "input_ids": torch.tensor(tokens),
        "position_ids": torch.tensor(positions),
        "segments": torch.tensor(segments),
        "rows": rows,
        "columns": columns,
        "labels": labels,
        "is_question": is_question.bool(),
        "weights": torch.where(is_question.bool(), 1.0, _SCREEN_WEIGHT),
    }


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
