"""Write synthetic runs as training examples, records for `edgeguard eval`, or questions for convert/."""

import json
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, lru_cache, partial
from pathlib import Path
from random import Random
from typing import Any

import click
from huggingface_hub import snapshot_download

from edgeguard.guards.lines import Encode
from edgeguard.runtime import Tokenizer
from models.labelling import NOT_OWED, Contradiction, Example, checklist_example
from models.records import freeform_example, labelled_record
from models.synthesis import Split, library, synthesise

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"


@cache
def load_tokenizer(base: str) -> Tokenizer:
    folder = base if Path(base).is_dir() else snapshot_download(base, allow_patterns=["*.json", "*.jinja"])
    return Tokenizer(Path(folder, "tokenizer.json"))


@cache
def _encoder(base: str) -> Encode:
    return lru_cache(100_000)(load_tokenizer(base).text)


def render(
    target: str,
    split: Split,
    share: float,
    seed: str,
    base: str,
    short: bool,
    forked: bool,
    logs: float,
    number: int,
) -> dict[str, Any] | str:
    """One example, or the reason why its run was rejected."""
    source = library(split, share)
    # A sketch names no resource, so an answer to it could not be matched.
    run = synthesise(
        source._replace(sketches=[]) if target == "records" else source,
        f"{seed} {split}",
        number,
        short,
        forked,
    )
    try:
        example = checklist_example(run, _encoder(base), Random(number), number % 2 if short else 3)
    except Contradiction as contradiction:
        return str(contradiction)
    if target == "records":
        return labelled_record(run, f"{split}-{seed}-{number}")
    if target == "freeform":
        return freeform_example(run, load_tokenizer(base))
    if target == "questions":
        return _questions(example)
    if Random(f"log {number}").random() >= logs:
        example = example._replace(tokens=example.tokens[: example.brief], screens=[])
    return example._asdict()


def _questions(example: Example) -> dict[str, Any]:
    """For the scripts in convert/: those about a scenario's own entries, of which about half are owed."""
    ends = example.question_screens
    asked = [n for n, (_, _, variant) in enumerate(example.questions) if ends[n] and variant != "other"]
    return {
        "tokens": example.tokens[: example.brief],
        "questions": [example.questions[n][0] for n in asked],
        "rule_votes": [example.rule_votes[n] for n in asked],
        "owed": [example.questions[n][1] != NOT_OWED for n in asked],
    }


@click.command()
@click.argument("target", type=click.Choice(["checklist", "freeform", "records", "questions"]))
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--runs", default=1_000)
@click.option("--split", type=click.Choice(["train", "validation"]), default="train")
@click.option("--share", default=1.0, help="Use only this share of the scenarios.")
@click.option("--short", is_flag=True, help="Little filler, for training on a CPU.")
@click.option("--forked", is_flag=True, help="For `checklist`: ask about several endings on one prefix.")
@click.option("--logs", default=1.0, help="For `checklist`: the share of runs that train the screen too.")
@click.option("--seed", default="0")
@click.option("--base", default=BASE, help="The model whose tokenizer to use.")
@click.option("--processes", default=2)
def main(
    target: str,
    out: Path,
    runs: int,
    split: Split,
    share: float,
    seed: str,
    base: str,
    short: bool,
    forked: bool,
    logs: float,
    processes: int,
) -> None:
    one: Callable[[int], dict[str, Any] | str] = partial(
        render, target, split, share, seed, base, short, forked, logs
    )
    rejected: Counter[str] = Counter()
    out.parent.mkdir(parents=True, exist_ok=True)
    library(split, share)  # once, before the workers fork
    with ProcessPoolExecutor(processes) as pool, out.open("w", encoding="utf-8") as file:
        for example in pool.map(one, range(runs), chunksize=100):
            if isinstance(example, str):
                rejected[example] += 1
            else:
                print(json.dumps(example), file=file)
    click.echo(f"{runs - rejected.total()} runs written, {rejected.total()} rejected")
    for reason, count in rejected.most_common(5):
        click.echo(f"{count:6} {reason}")


if __name__ == "__main__":
    main()
