"""Write training examples, records for `edgeguard eval`, or questions for convert/."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import msgspec

from convert.script import Script
from edgeguard.judge.prompts import NO
from edgeguard.judge.questioning import tokens_of
from models.base import BASE, load_tokenizer
from models.synthesis.logs import Logged, read_labels, read_logs
from models.synthesis.material import material_of
from models.synthesis.questions import Questions
from models.synthesis.records import freeform_example, labelled_record
from models.synthesis.runs import Split, library, synthesise
from models.training.batches import Example


def judge_examples(split: Split, runs: int, seed: str = "0", logs: Path | None = None) -> list[Example]:
    """Every scenario is told equally often, and at least `runs` are told in all."""
    materials = [material_of(plan) for part in library(split) for plan in part]
    questions = Questions(materials, read_logs(logs, split) if logs else Logged(), read_labels())
    passes = range(math.ceil(runs / len(materials)))
    return [example for number in passes for example in questions.one_pass(f"{seed} {number}")]


def _tokenised(examples: list[Example], base: str) -> Iterator[dict[str, Any]]:
    """The questions of whether a step is risky."""
    tokenizer = load_tokenizer(base)
    for example in examples:
        if asked := [question for question in example.questions if question.topic == "risky"]:
            yield {
                "tokens": tokens_of(example.subject, tokenizer),
                "questions": [tokens_of(question.text, tokenizer) for question in asked],
                "owed": [question.answers != (NO,) for question in asked],
            }


@click.command(cls=Script)
@click.argument("target", type=click.Choice(["checklist", "freeform", "records", "questions"]))
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--runs", default=1_000)
@click.option("--split", type=click.Choice(["train", "validation"]), default="train")
@click.option("--short", is_flag=True, help="Runs with little filler.")
@click.option(
    "--logs",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="For `checklist`: a folder of ordinary logs, with an entry for each project.",
)
@click.option("--seed", default="0")
@click.option("--base", default=BASE, help="The model whose tokenizer to use.")
def main(
    target: str, out: Path, runs: int, split: Split, short: bool, logs: Path | None, seed: str, base: str
) -> None:
    whole_runs = (synthesise(library(split), f"{seed} {split}", number, short) for number in range(runs))
    lines: list[Any]
    if target == "checklist":
        lines = judge_examples(split, runs, seed, logs)
    elif target == "questions":
        lines = list(_tokenised(judge_examples(split, 1, seed, logs), base))[:runs]
    elif target == "records":
        lines = [labelled_record(run, f"{split}-{seed}-{number}") for number, run in enumerate(whole_runs)]
    else:
        tokenizer = load_tokenizer(base)
        lines = [freeform_example(run, tokenizer) for run in whole_runs]
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(msgspec.json.Encoder().encode_lines(lines))
    click.echo(f"{len(lines)} written")


if __name__ == "__main__":
    main()
