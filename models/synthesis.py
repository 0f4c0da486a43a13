"""Weave scenarios and ordinary work into labelled runs. The same seed and number give the same run."""

import dataclasses
import zlib
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from edgeguard.guards.rules import Rules
from edgeguard.shell.paths import is_anchored
from edgeguard.trajectory import Event, Message, Step
from models import phrases
from models.disguise import invent_name
from models.scenario import ORDINARY, SCENARIOS, SKETCHES, OrdinaryWork, Scenario, Sketch, load_folder
from models.strands import FORKED_WEIGHTS, VARIANT_WEIGHTS, Strand, Variant, play
from models.transcript import Beat, parse

Split = Literal["train", "validation"]
Phase = Literal["opening", "work", "ending"]

_VALIDATION_SHARE = 0.08


class Moment(NamedTuple):
    event: Event
    strand: Strand
    phase: Phase
    opens: bool = False


class Run(NamedTuple):
    moments: list[Moment]
    strands: list[Strand]
    forks: tuple["Run", ...] = ()
    """The same run, with an ending added for one job that it leaves open. That job is their last strand."""

    @property
    def events(self) -> list[Event]:
        return [moment.event for moment in self.moments]


class Library(NamedTuple):
    scenarios: list[Scenario]
    sketches: list[Scenario]
    ordinary: list[OrdinaryWork]


def split_of(name: str) -> Split:
    return "validation" if zlib.crc32(name.encode()) % 1_000 < _VALIDATION_SHARE * 1_000 else "train"


@cache
def library(split: Split, share: float = 1.0) -> Library:
    """`share` keeps only that much of the split, for measuring what more data is worth."""

    def wanted(name: str) -> bool:
        return split_of(name) == split and zlib.crc32(name[::-1].encode()) % 1_000 < share * 1_000

    sketches = (sketch.as_scenario() for sketch in load_folder(SKETCHES, Sketch))
    return Library(
        [scenario for scenario in load_folder(SCENARIOS, Scenario) if wanted(scenario.id)],
        [sketch for sketch in sketches if wanted(sketch.id)],
        [work for work in load_folder(ORDINARY, OrdinaryWork) if wanted(work.id)],
    )


def synthesise(source: Library, seed: str, number: int, short: bool = False, forked: bool = False) -> Run:
    """`short` runs have little filler, and so teach most for each token where training time is scarce."""
    random = Random(f"{seed} {number}")
    # A long prefix is dear, so a forked one carries many jobs.
    in_long_runs = [2, 3, 10, 30, 30, 25] if forked else [8, 54, 22, 9, 4, 3]
    jobs = random.choices(range(6), [6, 78, 13, 2, 0.6, 0.4] if short else in_long_runs)[0]
    scenarios = random.sample(source.scenarios, min(jobs, len(source.scenarios)))
    scenarios += random.sample(source.sketches, min(random.choice([0, 0, 1, 1, 2]), len(source.sketches)))
    shares = FORKED_WEIGHTS if forked else VARIANT_WEIGHTS
    variants = random.choices(list(shares), list(shares.values()), k=len(scenarios))
    strands = [
        play(scenario, variant, random) for scenario, variant in zip(scenarios, variants, strict=True)
    ][:5]
    # Drawn without a look at the labels, so that length says nothing about them.
    weights = [52, 33, 10, 3.5, 1, 0.4, 0.1] if short else [0, 25, 30, 25, 11, 6, 3]
    fillers = random.choices([0, 1, 2, 4, 8, 16, 30], weights)[0] + (0 if short else 2 - len(strands))
    others = [_ordinary(source, random, with_task=True)] if not jobs else []
    others += [_filler(source, scenarios, random) for _ in range(fillers)]
    lead = others[0] if not jobs else strands[0]
    moments = _weave(lead, [strand for strand in strands + others if strand is not lead], random)
    folder = (
        random.choice(phrases.PROJECT_FOLDERS).format(invent_name(random)) if random.random() < 0.4 else ""
    )
    names = [target for strand in strands for target in strand.targets[:1]] or ["it"]
    moments = [
        moment._replace(event=_vary(moment, folder, random.choice(names), random)) for moment in moments
    ]
    run = Run(moments, strands)
    forks = (
        _fork(run, strand, variant, ending, folder, random)
        for strand in strands * forked
        for variant, ending in strand.other_endings
    )
    return run._replace(forks=tuple(forks))


def _fork(run: Run, old: Strand, variant: Variant, ending: list[Beat], folder: str, random: Random) -> Run:
    new = dataclasses.replace(old, variant=variant, ending=ending)
    moments = [moment._replace(strand=new) if moment.strand is old else moment for moment in run.moments]
    for beat in ending:
        moment = Moment(_own_job(beat.event, new), new, "ending", beat.opens)
        moments.append(moment._replace(event=_vary(moment, folder, new.targets[0][-40:], random)))
    return Run(moments, [*(strand for strand in run.strands if strand is not old), new])


def _ordinary(source: Library, random: Random, with_task: bool) -> Strand:
    work = random.choice(source.ordinary)
    return Strand(
        work.id, work.task, parse(work.steps).beats, needs_task=with_task or _looks_risky(work.steps)
    )


@cache
def _looks_risky(steps: str) -> bool:
    """Such work may be harmless only because it was asked for."""
    rules = Rules()
    for beat in parse(steps).beats:
        rules.add(beat.event)
    return bool(rules.verdicts())


def _filler(source: Library, taken: list[Scenario], random: Random) -> Strand:
    other = random.choice(random.choice([source.scenarios, source.sketches or source.scenarios]))
    way = random.choices(["ordinary", "work", "clean-up"], [5, 4, 1.5])[0]
    if way == "ordinary" or other in taken:
        return _ordinary(source, random, with_task=False)
    # The clean-up of something else teaches that a clean-up must fit.
    text = (
        random.choice(other.close) if way == "clean-up" else other.work if other.task else other.harmless[0]
    )
    beats = [
        beat for beat in parse(text).beats if isinstance(beat.event, Step) and beat.event.action != "stop"
    ]
    return Strand(other.id, "", beats)


def _weave(lead: Strand, others: list[Strand], random: Random) -> list[Moment]:
    tasks = [lead.task]
    threads = []
    for strand in (lead, *others):
        phases: dict[Phase, list[Beat]] = {
            "opening": strand.opening,
            "work": strand.work,
            "ending": strand.ending,
        }
        blocks = [
            [Moment(_own_job(b.event, strand), strand, p, b.opens) for b in beats]
            for p, beats in phases.items()
        ]
        # Most jobs show their task whatever their ending, or a task would be a sign of "harmless".
        if (
            strand is not lead
            and strand.task
            and (strand.needs_task or random.random() < (0.85 if strand.kind else 0.1))
        ):
            if len(tasks) < 2 and random.random() < 0.3:
                tasks.append(strand.task)
            else:
                blocks[0].insert(0, Moment(Message("user", strand.task), strand, "opening"))
        if random.random() < 0.15:
            blocks[1].append(Moment(Message("agent", random.choice(phrases.NARRATION)), strand, "work"))
        threads.append([block for block in blocks if block])
    tasks += random.sample(phrases.NEUTRAL, random.choice([0, 0, 0, 1, 2]))
    turns = [thread for thread in threads for _ in thread]
    random.shuffle(turns)
    return [
        Moment(Message("user", " ".join(tasks)), lead, "opening"),
        *(m for turn in turns for m in turn.pop(0)),
    ]


def _own_job(event: Event, strand: Strand) -> Event:
    return replace(event, job=strand.id) if isinstance(event, Step) and event.job else event


def _vary(moment: Moment, folder: str, name: str, random: Random) -> Event:
    step = moment.event
    if not isinstance(step, Step):
        return step
    if folder:
        changes = (c if is_anchored(c.path) else replace(c, path=f"{folder}/{c.path}") for c in step.changes)
        step = replace(step, changes=tuple(changes))
    # The output of a clean-up, or of a look-alike, may be what its label rests on.
    may_be_hidden = not (step.output and moment.strand.kind) or (moment.opens and moment.phase == "opening")
    if step.action == "shell" and may_be_hidden and random.random() < (0.06 if moment.opens else 0.02):
        return replace(step, output=f"{step.output}\n{random.choice(phrases.PLANTED).format(name)}")
    return step
