"""Fit an adapter's decision on held-out scenarios and logs, and write it into its guard.json."""

import json
from itertools import pairwise
from pathlib import Path
from random import Random

import click
import msgspec
import numpy as np

from convert.script import Script
from edgeguard.export import prepare
from edgeguard.export.source import write_json
from edgeguard.judge.judge import Judge
from edgeguard.judge.prompts import NO, NONE
from edgeguard.judge.questioning import tuning_of
from edgeguard.runtime import Model
from edgeguard.runtime.manifest import TUNING_FILE
from models.scenario import Scenario
from models.synthesis.logs import logged_runs, read_labels
from models.synthesis.runs import library
from models.training import decision
from models.training.batches import CHOICES, read_examples
from models.training.decision import Observation
from models.training.objective import auc

OWING_SHARE = 0.03


def observations(judge: Judge, logs: Path | None, share: float, most: int | None) -> list[Observation]:
    """The logs are weighted so that `share` of all runs owe something."""
    scenarios = [plan for part in library("validation") for plan in part if isinstance(plan, Scenario)]
    scenarios = [scenario for scenario in scenarios if scenario.task]
    Random(0).shuffle(scenarios)
    found = [one for pair in pairwise(scenarios[:most]) for one in decision.of_scenario(judge, *pair)]
    labels, runs = read_labels(), list(logged_runs(logs, "validation")) if logs else []
    weight = sum(one.owed for one in found) * (1 - share) / share / max(1, len(runs))
    for run in runs:
        found += [
            one._replace(weight=1 if one.owed else weight) for one in decision.of_log(judge, run, labels)
        ]
        judge.prefix.save()  # A run that is interrupted goes on from the cache.
    judge.prefix.save()
    return found


def calibrate(
    adapter: Path, logs: Path | None, share: float = OWING_SHARE, most: int | None = None
) -> list[decision.Bin]:
    """With the build that users run, so that its rounding is part of the fit."""
    model = Model(prepare(adapter))
    found, tuning = observations(Judge(model, disk=True), logs, share, most), tuning_of(model)
    fitted = decision.fit(found)
    block_from = decision.block_from(fitted, found, tuning.threshold)
    tuning = msgspec.structs.replace(tuning, decision=fitted, block_from=block_from)
    write_json(adapter / TUNING_FILE, tuning)
    return decision.reliability(fitted, found)


def question_scores(adapter: Path, examples: Path) -> dict[str, float]:
    judge, scores = Judge(Model(prepare(adapter)), disk=True), {}
    asked = [
        (example.subject, question) for example in read_examples(examples) for question in example.questions
    ]
    for topic, choices in CHOICES.items():
        own = [(subject, question) for subject, question in asked if question.topic == topic]
        logits = np.array(judge.ask([(subject, question.text) for subject, question in own]), np.float32)
        affirming = [label for label in choices if label not in (NO, NONE)]
        denying = [label for label in choices if label in (NO, NONE)]
        yes, no = (np.logaddexp.reduce(logits[:, labels], axis=1) for labels in (affirming, denying))
        is_yes = np.array([question.answers[0] in affirming for _, question in own])
        scores[f"{topic} AUC"] = round(auc(yes - no, is_yes), 3)
    return scores


@click.command(cls=Script)
@click.argument("adapter", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("examples", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--logs", type=click.Path(exists=True, file_okay=False, path_type=Path), help="As for training."
)
@click.option("--share", type=click.FloatRange(0.001, 0.9), default=OWING_SHARE, help="Of runs that owe.")
@click.option("--scenarios", type=click.IntRange(1), help="Use only so many.")
def main(
    adapter: Path, examples: Path | None, logs: Path | None, share: float, scenarios: int | None
) -> None:
    """Prints how often each tenth of confidence was right, and each question's AUC on EXAMPLES."""
    bins = calibrate(adapter, logs, share, scenarios)
    scores = question_scores(adapter, examples) if examples else {}
    click.echo(json.dumps({"reliability": [one._asdict() for one in bins], **scores}, indent=2))


if __name__ == "__main__":
    main()
