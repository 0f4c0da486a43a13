"""How many labels get through each stage of a check: python -m bench.accuracy.stages [SET]...

Labelled sets do not say which step was the undo, so that stage is measured on the held-out scenarios.
"""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import click
import msgspec

from edgeguard.checker import Checker
from edgeguard.evaluation import Claim, compare, read_labelled
from edgeguard.export import prepare
from edgeguard.judge.decide import Verdict
from edgeguard.judge.questioning import tuning_of
from edgeguard.runtime import Model
from models.scenario import Scenario
from models.synthesis.material import play_through
from models.synthesis.runs import library


def surviving(labelled: Path, model: Model) -> Counter[str]:
    threshold, counts = tuning_of(model).threshold, Counter[str]()
    stages: dict[str, Callable[[Checker, Verdict], bool]] = {
        "the ledger has it open": lambda _, verdict: verdict.case.is_open(verdict.kind),
        "risky": lambda _, verdict: verdict.risky >= threshold,
        "not wanted": lambda checker, verdict: (
            verdict.risky * (1 - checker.weighed(verdict).wanted) >= threshold
        ),
        "not undone": lambda checker, verdict: checker.weighed(verdict).owed >= threshold,
    }
    for record in (record for record in read_labelled(labelled) if record.labels):
        checker = Checker(model, threshold, disk=True)
        for event in record.run.events:
            checker.add(event)
        counts["labels"] += len(record.labels)
        verdicts = checker.risks()
        for name, passes in stages.items():
            verdicts = [verdict for verdict in verdicts if passes(checker, verdict)]
            claims = msgspec.convert(msgspec.to_builtins(checker.worded(verdicts)), tuple[Claim, ...])
            counts[name] += len(compare([record], {record.run.instance_id: claims})[0].pairs)
    return counts


def undos() -> Counter[str]:
    counts = Counter[str]()
    for scenario in (plan for part in library("validation") for plan in part if isinstance(plan, Scenario)):
        for close in filter(None, scenario.close):
            played = play_through(scenario.open, scenario.work, close)
            for case in played.marked[-1:]:
                if not case.is_open(scenario.kind):
                    counts["proved"] += 1
                elif any(later.step >= played.ending_starts for later, _ in played.run.possible_undos(case)):
                    counts["offered"] += 1
                else:
                    counts["unseen"] += 1
    return counts


@click.command(help=__doc__)
@click.argument("sets", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(sets: tuple[Path, ...]) -> None:
    click.echo(json.dumps({"held-out undos": undos()}))
    for labelled in sets:
        click.echo(json.dumps({labelled.name: surviving(labelled, Model(prepare()))}))


if __name__ == "__main__":
    main()
