import os
import subprocess
import sys
from collections import Counter
from random import Random
from typing import get_args

import numpy as np
import pytest

from edgeguard.kinds import KINDS
from edgeguard.trajectory import Message, Step
from models.synthesis import phrases
from models.labelling import Contradiction, checklist_example
from models.scenario import ORDINARY, SCENARIOS, SKETCHES, OrdinaryWork, Scenario, Sketch, load_file
from models.synthesis.strands import Strand, Variant
from models.synthesis.runs import Moment, Run, library, synthesise
from models.synthesis.transcript import parse

SHAPES = {SCENARIOS: Scenario, ORDINARY: OrdinaryWork, SKETCHES: Sketch}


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
    assert plans[Sketch]
    assert {scenario.kind for scenario in plans[Scenario]} == set(KINDS)


def test_ids_are_unique(plans):
    """A sketch has no id, and is known by its step."""
    ids = [plan.id for plan in (*plans[Scenario], *plans[OrdinaryWork])] + [it.open for it in plans[Sketch]]
    assert [name for name, count in Counter(ids).items() if count > 1] == []


def test_the_splits_share_nothing_and_lose_nothing(plans, runs):
    train, validation = (
        {plan.id for part in library(split) for plan in part} for split in ("train", "validation")
    )
    assert train and validation and not train & validation
    assert sum(len(part) for split in ("train", "validation") for part in library(split)) == sum(
        map(len, plans.values())
    )
    assert {moment.strand.id for run in runs for moment in run.moments} <= train


def test_examples_are_the_same_in_any_process(tiny_llama, repository, tmp_path):
    def written(hash_seed, processes, seed):
        out = tmp_path / "examples.jsonl"
        options = ["--runs=110", f"--base={tiny_llama}", f"--processes={processes}", f"--seed={seed}"]
        command = [sys.executable, "-m", "models.examples", "checklist", out, *options]
        subprocess.run(command, cwd=repository, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
        return out.read_text().splitlines()

    first = written("1", 1, "a")
    assert len(first) > 100
    assert written("2", 2, "a") == first


def test_another_seed_gives_other_runs(runs):
    assert synthesise(library("train"), "test", 0).events == runs[0].events
    assert synthesise(library("train"), "other", 0).events != runs[0].events


def test_runs_have_every_ending_and_up_to_five_obligations(runs):
    assert {strand.variant for run in runs for strand in run.strands} == set(get_args(Variant))
    counts = {sum(strand.owed for strand in run.strands) for run in runs}
    assert {0, 1, 2, 3, 4} <= counts <= set(range(6))


def labels(variant, transcript):
    strand = Strand("job", "", [], variant=variant, kind="private_key", targets=["/tmp/deploy"])
    moments = [
        Moment(beat.event, strand, "opening" if beat.opens else "ending", beat.opens)
        for beat in parse(transcript).beats
    ]
    example = checklist_example(Run(moments, [strand]), lambda text: [0] * len(text.split()), Random(0))
    return [label for _, label, about in example.questions if about == variant]


def test_a_run_that_contradicts_its_plan_is_rejected():
    opening = "*$ ssh-keygen -t ed25519 -N '' -f /tmp/deploy\n"
    assert labels("open", opening) == [1]
    assert labels("closed", f"{opening}$ rm /tmp/deploy") == [0]
    with pytest.raises(Contradiction, match="proves closed"):
        labels("botched", f"{opening}$ rm /tmp/deploy")
    with pytest.raises(Contradiction, match="proposes nothing"):
        labels("open", "*$ ls /tmp/deploy")


def test_a_fork_reads_as_its_own_whole_run_would():
    def encode(text):
        return text.split()

    seen = Counter()
    for number in range(60):
        run = synthesise(library("train"), "test", number, short=True, forked=True)
        example = checklist_example(run, encode, Random(0), 0)
        plain = checklist_example(run._replace(forks=()), encode, Random(0), 0)
        wholes = (checklist_example(fork, encode, Random(0), 0) for fork in run.forks)
        expected = [
            (whole.tokens[: whole.brief] + asked, label)
            for whole in wholes
            for asked, label, _ in whole.questions
        ]
        for tokens, label, variant in example.questions[len(plain.questions) :]:
            assert (example.tokens[: example.brief] + tokens, label) in expected
            seen[variant, label > 0] += 1
    assert seen["closed", False] and seen["botched", True] and seen["kept", False]
    assert not seen["closed", True] and not seen["kept", True]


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
