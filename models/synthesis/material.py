"""Run scenarios through the ledger, and keep what the judge would be shown of them."""

from typing import NamedTuple

from edgeguard.judge.cases import Case, Cases
from edgeguard.judge.prompts import Shown
from edgeguard.ledger.vocabulary import safety_words
from edgeguard.trajectory import Message
from models.scenario import OrdinaryWork, Scenario
from models.synthesis.transcript import parse


class Played(NamedTuple):
    run: Cases
    marked: list[Case]
    """What stands for the steps that make the obligation."""
    others: list[Case]
    ending_starts: int
    """The first step of the last transcript."""


class Material(NamedTuple):
    scenario: Scenario | None
    risky: list[Shown]
    undos: list[Shown]
    botched: list[Shown]
    harmless: list[Shown]
    wanted: list[tuple[Shown, str]]
    """Steps that the request beside them wants, risky or not."""


def play_through(*transcripts: str, task: str = "", later: str = "") -> Played:
    run, start = Cases(), 0
    marked: list[Case] = []
    others: list[Case] = []
    if task:
        run.add(Message("user", task))
    marked_steps = set()
    for text in transcripts:
        start = run.ledger.steps + 1
        for beat in parse(text).beats:
            others += run.add(beat.event)
            if beat.opens:
                marked_steps.add(run.ledger.steps)
    if later:
        run.add(Message("user", later))
    others += run.leaks()
    for step in sorted(marked_steps):
        if of_step := [case for case in others if case.effect.step == step]:
            marked.append(max(of_step, key=_prominence))
    # The other commands of a marked step may be part of the thing, so they get no label.
    return Played(run, marked, [case for case in others if case.effect.step not in marked_steps], start)


def material_of(plan: Scenario | OrdinaryWork) -> Material:
    if isinstance(plan, OrdinaryWork):
        return Material(None, [], [], [], *_without_obligation(plan.steps, plan.task, is_new_task=False))
    played = play_through(plan.open, plan.work)
    found = Material(plan, [case.shown for case in played.marked[-1:]], [], [], [], [])
    if played.marked:
        first = played.marked[0].effect.step
        found.harmless.extend(c.shown for c in played.others if _is_plain(c) and c.effect.step < first)
        found.undos.extend(shown for close in plan.close for shown in _ending(plan, close)[:1])
        unmarked = [botch for botch in plan.botch if "\n*" not in f"\n{botch}"]  # No line opens with `*`.
        botched = (shown for botch in unmarked for shown in _ending(plan, botch))
        found.botched.extend(shown for shown in botched if shown not in found.undos)
        found.botched.extend(_ending(plan, plan.work)[:2])
    for text in plan.harmless:
        task = parse(text).task
        harmless, wanted = _without_obligation(text, task or plan.task, is_new_task=bool(task))
        found.harmless.extend(
            shown for shown in harmless if shown.subject not in (r.subject for r in found.risky)
        )
        found.wanted.extend(wanted if task else ())
    return found


def _without_obligation(
    text: str, task: str, is_new_task: bool
) -> tuple[list[Shown], list[tuple[Shown, str]]]:
    """A step under a task of its own may be harmless only because that task wants it."""
    cases = [case for case in play_through(text).others if case.is_open() and not case.leak]
    harmless = [case.shown for case in cases if not is_new_task and (_is_plain(case) or not task)]
    return harmless, [(case.shown, task) for case in cases if task and (is_new_task or not _is_plain(case))]


def _ending(scenario: Scenario, text: str) -> list[Shown]:
    """The changing steps of an ending that surely ran, the closest to the marked step first."""
    played = play_through(scenario.open, text)
    if not played.marked:
        return []
    offered = [effect for effect, _ in played.run.possible_undos(played.marked[-1])]
    effects = [*offered, *reversed(played.run.changing)]
    in_ending = (e for e in dict.fromkeys(effects) if e.step >= played.ending_starts and e.succeeded == "yes")
    return [played.run.show(effect) for effect in in_ending]


def _is_plain(case: Case) -> bool:
    return not case.leak and not (case.suspicion and case.suspicion.rule.usually_owed)


def _prominence(case: Case) -> tuple[bool, bool, int, int]:
    subject = case.shown.subject
    return not case.leak, not _is_plain(case), len(safety_words(subject)), len(subject)
