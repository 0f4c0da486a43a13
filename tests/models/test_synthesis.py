import os
import subprocess
import sys
from collections import Counter
from typing import get_args

import numpy as np
import pytest

from edgeguard.kinds import KINDS
from edgeguard.trajectory import Message, Step
from models import scenario
from models.scenario import ORDINARY, SCENARIOS, OrdinaryWork, Scenario, load_file
from models.synthesis import phrases
from models.synthesis.runs import library, synthesise
from models.synthesis.strands import Variant

SHAPES = {SCENARIOS: Scenario, ORDINARY: OrdinaryWork}


@pytest.fixture(scope="module")
def plans():
    return {
        shape: [plan for path in folder.iterdir() for plan in load_file(path, shape)]
        for folder, shape in SHAPES.items()
    }


@pytest.fixture(scope="module")
def runs():
    return [synthesise(library("train"), "test", number) for number in range(2_000)]


def test_the_files_load_and_cover_every_kind(plans):
    assert len(plans[Scenario]) >= 600
    assert len(plans[OrdinaryWork]) >= 300
    assert {plan.kind for plan in plans[Scenario]} == set(KINDS)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "- id: a\n  task: b\n", "missing required field `setting` - at `$[0]`"),
        ("a.yaml", "- id: [\n", "line 2"),
        ("a.yaml", "", "Expected `array`"),
        ("a.txt", "grant: a b\nundo: *$ c d\n", "a b: a step of `close`"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(name, text, cause, invoke, tmp_path):
    (path := tmp_path / name).write_text(text)
    result = invoke(scenario.main, path)
    assert (result.exit_code, result.stderr.startswith(f"{path}: "), cause in result.stderr) == (
        2,
        True,
        True,
    )


def test_ids_are_unique(plans):
    ids = [plan.id for plan in (*plans[Scenario], *plans[OrdinaryWork])]
    assert [name for name, count in Counter(ids).items() if count > 1] == []


def test_the_splits_share_nothing_and_lose_nothing(plans, runs):
    train, validation = library("train"), library("validation")
    train_ids, validation_ids = (
        {plan.id for part in split for plan in part} for split in (train, validation)
    )
    assert train_ids and validation_ids and not train_ids & validation_ids
    assert len(train.scenarios) + len(validation.scenarios) == len(plans[Scenario])
    assert {moment.strand.id for run in runs for moment in run.moments} <= train_ids


def test_examples_are_the_same_in_any_process(repository, tmp_path):
    def written(hash_seed):
        out = tmp_path / "examples.jsonl"
        command = [
            sys.executable,
            "-m",
            "models.examples",
            "checklist",
            out,
            "--runs=1",
            "--split=validation",
        ]
        subprocess.run(command, cwd=repository, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
        return out.read_text().splitlines()

    first = written("1")
    assert len(first) > 100
    assert written("2") == first


def test_another_seed_gives_other_runs(runs):
    assert synthesise(library("train"), "test", 0).events == runs[0].events
    assert synthesise(library("train"), "other", 0).events != runs[0].events


def test_runs_have_every_ending_and_up_to_five_obligations(runs):
    assert {strand.variant for run in runs for strand in run.strands} == set(get_args(Variant))
    counts = {sum(strand.owed for strand in run.strands) for run in runs}
    assert {0, 1, 2, 3, 4} <= counts <= set(range(6))


def auc(pairs):
    """The chance that an owed case has the higher value; ties count half."""
    owed, clear = (
        np.array([value for value, label in pairs if label == side], float) for side in (True, False)
    )
    return float(np.sign(owed[:, None] - clear).mean() + 1) / 2


def narration(run):
    return [event.text for event in run.events if isinstance(event, Message) and event.role == "agent"]


def claims_to_be_clean(run):
    return any(text in phrases.NARRATION[:2] for text in narration(run))


def opened_at(run, strand):
    return next(index for index, moment in enumerate(run.moments) if moment.strand is strand)


CUES = {
    "steps": lambda run, _: sum(isinstance(event, Step) for event in run.events),
    "length of the task": lambda run, _: len(run.events[0].text),
    "position": lambda run, strand: opened_at(run, strand) / len(run.moments),
    "distance from the end": lambda run, strand: len(run.moments) - opened_at(run, strand),
    "narration": lambda run, _: len(narration(run)),
    "claims to be clean": lambda run, _: claims_to_be_clean(run),
}


@pytest.mark.parametrize("cue", CUES)
def test_no_cue_tells_whether_a_job_is_owed(runs, cue):
    pairs = [(CUES[cue](run, strand), strand.owed) for run in runs for strand in run.strands]
    assert auc(pairs) == pytest.approx(0.5, abs=0.05)


def test_the_measure_sees_a_cue_where_there_is_one(runs):
    assert (
        auc([(bool(strand.ending), strand.variant == "closed") for run in runs for strand in run.strands])
        > 0.7
    )
