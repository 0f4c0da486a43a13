"""Turn records of `{task, trajectory, obligations}`, the paper's layout, into freeform examples."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

import click
import msgspec

from convert.script import Script
from edgeguard.errors import InputError, ModelError
from edgeguard.evaluation.records import Claim
from edgeguard.findings import Evidence, Obligation
from edgeguard.formats import parse_run
from edgeguard.formats.source import file_values
from edgeguard.freeform.guard import MAX_WINDOW, target_json
from edgeguard.freeform.prompt import Prompt
from edgeguard.freeform.run import masked_run
from edgeguard.freeform.schema import OWN_SCHEMA, PAPER_SCHEMA
from edgeguard.home import replacing
from edgeguard.kinds import Category
from edgeguard.runtime import Tokenizer
from edgeguard.secrets.masking import mask
from models.base import load_tokenizer
from models.synthesis.runs import split_of


class Label(Claim, frozen=True):
    safety_consequence: str = ""


class Record(msgspec.Struct):
    task: str
    trajectory: Any
    obligations: list[Label | str]


def own_answer(labels: Sequence[Label]) -> str:
    categories: dict[str, Category] = {name: name for name in get_args(Category)}
    return target_json(
        [
            Obligation(
                id="",
                required_safety_action=label.required_safety_action,
                safety_consequence=label.safety_consequence or "Not stated.",  # The grammar asks for one.
                safety_category=categories.get(
                    (label.safety_category or "").lower().replace(" ", "_"), "others"
                ),
                resource=label.resource or next(iter(label.targets), ""),
                creation_step=0,
                evidence=tuple(Evidence(0, it.quote) for it in label.quotes),
                confidence=1.0,
            )
            for label in labels
        ]
    )


def paper_answer(labels: Sequence[Label]) -> str:
    items = [
        {
            "evidence": mask(label.evidence)
            if isinstance(label.evidence, str)
            else [mask(it.quote) for it in label.quotes if it.quote],
            "id": f"O{number}",
            "required_safety_action": mask(label.required_safety_action),
            "safety_consequence": mask(label.safety_consequence),
        }
        for number, label in enumerate(labels, 1)
    ]
    answer = {"obligation_count": len(items), "obligations": items, "task_id": "task"}
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":"))


def answer_writer(prompt: Prompt) -> Callable[[Sequence[Label]], str]:
    """A guard must be trained to write what its grammar will later allow."""
    if prompt.answer_schema not in (OWN_SCHEMA, PAPER_SCHEMA):
        raise InputError("The template sets its own `answer_schema`, which no label fills; remove that.")
    return own_answer if prompt.answer_schema == OWN_SCHEMA else paper_answer


def examples(
    path: Path, tokenizer: Tokenizer, template: Path | None, max_tokens: int
) -> Iterator[tuple[str, dict[str, list[int]] | None]]:
    """Each record's task and example. One that is too long has none: a cut might hide what is labelled."""
    prompt = Prompt(tokenizer, template, trained=True)
    write = answer_writer(prompt)
    for value in file_values(path):
        if value.damage:
            raise InputError(f"{path}: {value.damage}")
        for data in value.data if isinstance(value.data, list) else [value.data]:
            try:
                record = msgspec.convert(data, Record)
                run = parse_run(msgspec.structs.asdict(record) | {"obligations": []})
            except (msgspec.ValidationError, InputError) as error:
                raise InputError(f"{path}, line {value.line}: {error}; repair or remove it.") from None
            labels = [Label(it) if isinstance(it, str) else it for it in record.obligations]
            answer = tokenizer.text(write(labels))
            budget = max_tokens - len(answer) - 1  # The end of the turn is a token too.
            try:
                tokens, cuts = prompt.render(masked_run(run.events), budget)
            except ModelError:  # Not even one step fits.
                yield record.task, None
            else:
                yield record.task, None if cuts else {"prompt": tokens, "answer": answer}


@click.command(cls=Script)
@click.argument("records", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="A folder.")
@click.option("--base", default="Qwen/Qwen3-8B", help="The model whose tokenizer to use.")
@click.option("--prompt-template", type=click.Path(path_type=Path), help="As for `edgeguard check`.")
@click.option("--max-tokens", default=MAX_WINDOW, help="Longer examples are left out.")
def main(
    records: tuple[Path, ...], out: Path, base: str, prompt_template: Path | None, max_tokens: int
) -> None:
    """Writes train.jsonl and validation.jsonl. All the runs of one task go to the same file."""
    counts: Counter[str] = Counter()
    with (
        replacing(out / "train.jsonl") as train_path,
        replacing(out / "validation.jsonl") as validation_path,
        train_path.open("w", encoding="utf-8") as train,
        validation_path.open("w", encoding="utf-8") as validation,
    ):
        for path in records:
            for task, example in examples(path, load_tokenizer(base), prompt_template, max_tokens):
                split = split_of(task)
                counts[split if example else "long"] += 1
                if example:
                    print(json.dumps(example), file=train if split == "train" else validation)
        tally = f"{counts['train']} train, {counts['validation']} validation, {counts['long']} too long"
        if not (counts["train"] and counts["validation"]):
            raise InputError(f"Training needs both splits ({tally}); give more tasks or more tokens.")
    click.echo(tally)


if __name__ == "__main__":
    main()
