"""Fit an adapter's probabilities and screen on validation runs, or pick out what it gets wrong."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import click
import msgspec
import torch
from peft import PeftModel
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModelForCausalLM, AutoTokenizer

from edgeguard.runtime.manifest import TUNING_FILE, Tuning
from models.batches import Example, by_length, checklist_batch, read_examples
from models.objective import label_ids, label_logits, log_odds

# Of what a question would find, the screen may drop this share.
_SCREEN_LOSS = 0.01


class Answer(NamedTuple):
    log_odds: float
    rule_vote: float
    screen_log_odds: float | None
    """None where a check would not ask: on a fork, or where the ledger closed the entry."""
    owed: bool
    variant: str


@torch.no_grad()
def answers(model: Any, labels: list[int], examples: list[Example]) -> list[tuple[Example, list[Answer]]]:
    found = []
    for group in by_length(examples, 32_768 if model.device.type == "cuda" else 2_048):
        batch = {name: tensor.to(model.device) for name, tensor in checklist_batch(group).items()}
        scores = iter(log_odds(label_logits(model, batch, labels)).tolist())
        for example in group:
            screens = {end: next(scores) for end, _ in example["screens"]}
            asked = zip(example["questions"], example["question_screens"], example["rule_votes"], strict=True)
            given = [Answer(next(scores), vote, screens.get(end), q[1] > 0, q[2]) for q, end, vote in asked]
            found.append((example, given))
    return found


def wrongly_answered(example: Example, given: list[Answer]) -> Example:
    """The example without its log, and without the questions that were answered rightly."""
    wrong = [index for index, answer in enumerate(given) if (answer.log_odds > 0) != answer.owed]
    kept = {key: [example[key][n] for n in wrong] for key in ("questions", "question_screens", "rule_votes")}
    return example | kept | {"tokens": example["tokens"][: example["brief"]], "screens": []}


def calibrated(tuning: Tuning, found: list[Answer]) -> Tuning:
    """Platt scaling of the question's log-odds and the rules' vote together."""
    scores = torch.tensor([[answer.log_odds, answer.rule_vote, 1.0] for answer in found])
    owed = torch.tensor([float(answer.owed) for answer in found])
    line = torch.tensor([1.0, 0.0, 0.0], requires_grad=True)
    optimiser = torch.optim.Adam([line], lr=0.02)
    for _ in range(500):
        optimiser.zero_grad()
        torch.autograd.backward(binary_cross_entropy_with_logits(scores @ line, owed))
        optimiser.step()
    slope, rule_weight, bias = line.tolist()
    hits = torch.tensor([answer.screen_log_odds for answer in found])[(owed > 0) & (scores @ line > 0)]
    screen = float(hits.quantile(_SCREEN_LOSS).sigmoid()) if len(hits) else 0.0
    fitted = {"temperature": 1 / slope, "rule_weight": rule_weight, "bias": bias, "screen": screen}
    return msgspec.structs.replace(tuning, **{name: round(value, 3) for name, value in fitted.items()})


def summary(tuning: Tuning, found: list[Answer]) -> dict[str, float]:
    raw, votes = torch.tensor([answer[:2] for answer in found]).T
    scores = tuning.log_odds(raw, votes)
    owed = torch.tensor([answer.owed for answer in found])
    said = scores.sigmoid() >= tuning.threshold
    flagged = defaultdict(list)
    for answer, verdict in zip(found, said.tolist(), strict=True):
        flagged[answer.variant].append(verdict)
    bins = (scores.sigmoid() * 10).long().clamp(max=9)
    gaps = torch.zeros(10).index_add(0, bins, scores.sigmoid() - owed.float())
    figures = {
        "questions": len(found),
        "auc": float((raw[owed, None] > raw[None, ~owed]).float().mean()),
        "f1": float(2 * (said & owed).sum() / (said.sum() + owed.sum())),
        "log loss": float(binary_cross_entropy_with_logits(scores, owed.float())),
        "calibration error": float(gaps.abs().sum() / len(found)),
        **{f"flagged {variant}": sum(said) / len(said) for variant, said in sorted(flagged.items())},
    }
    return {name: round(value, 3) for name, value in figures.items()}


@click.command()
@click.argument("adapter", type=click.Path(exists=True, path_type=Path))
@click.argument("examples", type=click.Path(exists=True, path_type=Path))
@click.option("--base", help="A copy of the base model.")
@click.option(
    "--untrained", is_flag=True, help="Score the base model without the adapter, and change nothing."
)
@click.option(
    "--oversample",
    type=click.Path(path_type=Path),
    help="Instead of calibrating, write the questions that it gets wrong here, to add to a training set.",
)
@click.option("--bf16", is_flag=True, help="Twice as fast where the processor has bf16 instructions.")
def main(
    adapter: Path, examples: Path, base: str | None, untrained: bool, oversample: Path | None, bf16: bool
) -> None:
    tuning = msgspec.json.decode((adapter / TUNING_FILE).read_bytes(), type=Tuning)
    source = base or tuning.base
    model: Any = AutoModelForCausalLM.from_pretrained(
        source, revision=tuning.revision, dtype=torch.float32, **({} if untrained else tuning.config_changes)
    )
    model = model if untrained else PeftModel.from_pretrained(model, adapter).merge_and_unload()
    model.to("cuda" if torch.cuda.is_available() else "cpu", torch.bfloat16 if bf16 else None).eval()
    model.set_attn_implementation("eager" if bf16 else "sdpa")
    labels = label_ids(AutoTokenizer.from_pretrained(source, revision=tuning.revision))
    runs = answers(model, labels, [example for example in read_examples(examples) if example["questions"]])
    if oversample:
        hard = (wrongly_answered(example, given) for example, given in runs)
        oversample.write_text("".join(f"{json.dumps(it)}\n" for it in hard if it["questions"]), "utf-8")
        return
    found = [answer for _, given in runs for answer in given if answer.screen_log_odds is not None]
    tuning = calibrated(tuning, found)
    if not untrained:
        (adapter / TUNING_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(tuning)) + b"\n")
    click.echo(json.dumps(summary(tuning, found)))


if __name__ == "__main__":
    main()
