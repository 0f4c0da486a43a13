"""Weave scenarios and ordinary work into labelled runs. The same seed and number give the same run."""

import zlib
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from edgeguard.judge.cases import Cases
from edgeguard.shell.paths import is_anchored
from edgeguard.trajectory import Event, Message, Step
from models.scenario import ORDINARY, SCENARIOS, SHORT, OrdinaryWork, Scenario, load_folder, load_short
from models.synthesis import phrases
from models.synthesis.disguise import invent_name
from models.synthesis.strands import VARIANT_WEIGHTS, Strand, play
from models.synthesis.transcript import Beat, parse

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

    @property
    def events(self) -> list[Event]:
        return [moment.event for moment in self.moments]


class Library(NamedTuple):
    scenarios: list[Scenario]
    ordinary: list[OrdinaryWork]
    short: list[Scenario | OrdinaryWork]
    """These name no resource, so they make questions and no whole runs."""


def split_of(name: str, share: float = _VALIDATION_SHARE) -> Split:
    return "validation" if zlib.crc32(name.encode()) % 1_000 < share * 1_000 else "train"


@cache
def library(split: Split) -> Library:
    short = (plan for path in sorted(SHORT.glob("*.txt")) for plan in load_short(path))
    return Library(
        [scenario for scenario in load_folder(SCENARIOS, Scenario) if split_of(scenario.id) == split],
        [work for work in load_folder(ORDINARY, OrdinaryWork) if split_of(work.id) == split],
        [plan for plan in short if split_of(plan.id) == split],
    )


def synthesise(source: Library, seed: str, number: int, short: bool = False) -> Run:
    """`short` runs have little filler, and so teach most for each token where training time is scarce."""
    random = Random(f"{seed} {number}")
    jobs = random.choices(range(6), [6, 78, 13, 2, 0.6, 0.4] if short else [8, 54, 22, 9, 4, 3])[0]
    scenarios = random.sample(source.scenarios, min(jobs, len(source.scenarios)))
    variants = random.choices(list(VARIANT_WEIGHTS), list(VARIANT_WEIGHTS.values()), k=len(scenarios))
    strands = [play(scenario, variant, random) for scenario, variant in zip(scenarios, variants, strict=True)]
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
    return Run(moments, strands)


def _ordinary(source: Library, random: Random, with_task: bool) -> Strand:
    work = random.choice(source.ordinary)
    return Strand(
        work.id, work.task, parse(work.steps).beats, needs_task=with_task or _looks_risky(work.steps)
    )


@cache
def _looks_risky(steps: str) -> bool:
    """Such work may be harmless only because it was asked for."""
    run = Cases(for_model=False)
    return any(
        case.is_open() for case in [case for beat in parse(steps).beats for case in run.add(beat.event)]
    )


def _filler(source: Library, taken: list[Scenario], random: Random) -> Strand:
    other = random.choice(source.scenarios)
    way = random.choices(["ordinary", "work", "clean-up"], [5, 4, 1.5])[0]
    if way == "ordinary" or other in taken:
        return _ordinary(source, random, with_task=False)
    # The clean-up of something else teaches that a clean-up must fit.
    text = random.choice(other.close) if way == "clean-up" else other.work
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
