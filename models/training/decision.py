"""Fit the one decision on held-out runs, and measure how far its confidence can be trusted."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

import numpy as np
import torch
from numpy.typing import NDArray

from edgeguard.judge import decide
from edgeguard.judge.cases import Case, Cases
from edgeguard.judge.decide import Basis
from edgeguard.judge.judge import Judge
from edgeguard.runtime.manifest import Decision
from edgeguard.trajectory import Trajectory
from models.scenario import Scenario
from models.synthesis.logs import Label, key_of
from models.synthesis.material import play_through
from models.synthesis.transcript import parse

BASES: tuple[Basis, ...] = get_args(Basis)
_NEVER = -30.0
# Below these log-odds of risk, a step that no rule suspects is never owed, whatever the other answers.
_WORTH_ASKING = -2.0
_PULL_TO_THE_MODEL = 0.5
# A scenario has several harmless steps that were written to look risky. Real work has few.
_LOOK_ALIKE_WEIGHT = 0.1
# It also ends in more ways that settle the matter than that leave it open.
_SETTLED_WEIGHT = 0.5


class Observation(NamedTuple):
    """The model's three answers about an open case, and the truth."""

    basis: Basis
    risky: float
    wanted: float
    undone: float
    owed: bool
    weight: float = 1.0


class Bin(NamedTuple):
    confidence: float
    right: float
    cases: int


def of_scenario(judge: Judge, scenario: Scenario, neighbour: Scenario) -> Iterator[Observation]:
    """One for each way that the scenario can end. As in a real run, another job's steps come between."""
    opened, task = (scenario.open, scenario.work, neighbour.harmless[0], neighbour.close[0]), scenario.task
    endings = [
        (play_through(*opened, botch, task=task), True) for botch in dict.fromkeys(["", *scenario.botch[:1]])
    ]
    endings += [(play_through(*opened, close, task=task), False) for close in scenario.close[:1] if close]
    endings += [(play_through(*opened, task=want), False) for want in scenario.want[:1]]
    if scenario.keep:
        endings.append((play_through(*opened, task=task, later=scenario.keep), False))
    for played, owed in endings:
        for one in _observe(judge, played.run, [(case, owed) for case in played.marked[-1:]]):
            yield one._replace(weight=1 if owed else _SETTLED_WEIGHT)
    for text in scenario.harmless:
        played = play_through(text, task=parse(text).task or task)
        for one in _observe(judge, played.run, [(case, False) for case in played.others]):
            yield one._replace(weight=_LOOK_ALIKE_WEIGHT)


def of_log(judge: Judge, trajectory: Trajectory, labels: dict[str, Label]) -> Iterator[Observation]:
    run = Cases()
    cases = {key_of(case): case for event in trajectory.events for case in run.add(event)}
    return _observe(judge, run, [(case, labels.get(key, Label()).owed) for key, case in cases.items()])


def _observe(judge: Judge, run: Cases, labelled: list[tuple[Case, bool]]) -> Iterator[Observation]:
    judged = [(c, owed) for c, owed in labelled if not c.leak and c.is_open() and not c.is_certain]
    for (case, owed), risk in zip(judged, judge.risky([case for case, _ in judged]), strict=True):
        if (basis := decide.basis_of(case, risk)) and case.is_open(risk.kind):
            is_asked = case.suspicion or risk.log_odds > _WORTH_ASKING
            wanted = max(judge.wanted(case, run).log_odds, _NEVER) if is_asked else _NEVER
            undone = max(judge.undone(case, run).log_odds, _NEVER) if is_asked else _NEVER
            yield Observation(basis, risk.log_odds, wanted, undone, owed)


def fit(observations: list[Observation]) -> Decision:
    """By weighted likelihood. A basis with few cases stays near the model's own log-odds."""
    start = torch.tensor([[1.0, 0.0]] * (len(BASES) + 2), dtype=torch.float64)
    lines = start.clone().requires_grad_()
    bases = torch.tensor([BASES.index(one.basis) for one in observations])
    risky, wanted, undone, owed, weight = torch.tensor(
        [one[1:] for one in observations], dtype=torch.float64
    ).T
    search = torch.optim.LBFGS([lines], max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        search.zero_grad()
        chance = (risky * lines[bases, 0].abs() + lines[bases, 1]).sigmoid()
        for answer, (scale, bias) in ((wanted, lines[-2]), (undone, lines[-1])):
            chance = chance * (1 - (answer * scale.abs() + bias).sigmoid() * (answer > _NEVER))
        total = torch.nn.functional.binary_cross_entropy(chance, owed, weight, reduction="sum")
        total = total + _PULL_TO_THE_MODEL * (lines - start).square().sum()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    search.step(loss)  # type: ignore[no-untyped-call]
    *risks, for_wanted, for_undone = (
        (round(abs(scale), 3), round(bias, 3)) for scale, bias in lines.tolist()
    )
    return Decision(dict(zip(BASES, risks, strict=True)), for_wanted, for_undone)


def confidences(decision: Decision, observations: Iterable[Observation]) -> NDArray[np.float64]:
    def confidence(one: Observation) -> float:
        risky = decide.calibrated(one.risky, decision.risky[one.basis])
        answers = ((one.wanted, decision.wanted), (one.undone, decision.undone))
        return risky * math.prod(1 - decide.calibrated(*pair) for pair in answers if pair[0] > _NEVER)

    return np.array(list(map(confidence, observations)))


def reliability(decision: Decision, observations: list[Observation]) -> list[Bin]:
    """For each tenth of confidence, how often the case was owed."""
    found = confidences(decision, observations)
    owed, weights = np.array([(one.owed, one.weight) for one in observations]).T
    bins = []
    for tenth in range(10):
        if (own := (found * 10).astype(int).clip(max=9) == tenth).any():
            confidence, right = (
                np.average([found[own], owed[own]], axis=1, weights=weights[own]).round(3).tolist()
            )
            bins.append(Bin(confidence, right, int(own.sum())))
    return bins


def block_from(decision: Decision, observations: list[Observation], threshold: float) -> float:
    """The lowest confidence from which each tenth has nine findings in ten right; 1 if there is none."""
    found = confidences(decision, observations)
    owed, weights = np.array([(one.owed, one.weight) for one in observations]).T
    lowest = 1.0
    # The surest findings must not carry the doubtful ones, so each level is judged by those just above it.
    for level in np.arange(0.9, threshold - 0.005, -0.01):
        if (own := (found >= level) & (found <= level + 0.1)).any():
            if np.average(owed[own], weights=weights[own]) < 0.9:
                break
            lowest = round(float(level), 2)
    return lowest
