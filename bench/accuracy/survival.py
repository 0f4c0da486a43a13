"""How many labels survive each stage of the checklist guard: python -m bench.survival SET"""

import json
from pathlib import Path

import click
import msgspec

from edgeguard import Guard, Message, Trajectory
from edgeguard.evaluation import compare, read_labelled
from edgeguard.evaluation.records import Claim
from edgeguard.export import prepare
from edgeguard.findings import Obligation
from edgeguard.guards.checklist import Checklist
from edgeguard.guards.rules import usual_kind
from edgeguard.guards.verdicts import Verdict
from edgeguard.guards.wording import obligation
from edgeguard.ledger.ledger import Ledger
from edgeguard.runtime import Model


def left_open(run: Trajectory) -> list[Obligation]:
    ledger = Ledger()
    effects = [
        effect for event in run.events if not isinstance(event, Message) for effect in ledger.add(event)
    ]
    entries = dict.fromkeys(effect.entry for effect in effects if effect.entry and not effect.entry.closed)
    return [obligation(Verdict(entry, usual_kind(entry) or "credential", 1.0)) for entry in entries]


def asked_about(run: Trajectory, model: Model) -> list[Obligation]:
    checklist = Checklist(model, disk=True)
    for event in run.events:
        checklist.add(event)
    return list(map(obligation, checklist.verdicts()))


@click.command(help=__doc__)
@click.argument("labelled", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(labelled: Path) -> None:
    records = [record for record in read_labelled(labelled) if record.labels]
    guard, model = Guard(), Model(prepare())
    stages = {
        "ledger": [left_open(record.run) for record in records],
        "screen": [asked_about(record.run, model) for record in records],
        "question": [list(guard.check(record.run).obligations) for record in records],
    }
    counts = {"labels": sum(len(record.labels) for record in records)}
    for stage, found in stages.items():
        claims = msgspec.convert(msgspec.to_builtins(found), list[tuple[Claim, ...]])
        answers = {record.run.instance_id: some for record, some in zip(records, claims, strict=True)}
        counts[stage] = sum(len(outcome.pairs) for outcome in compare(records, answers))
    click.echo(json.dumps(counts))


if __name__ == "__main__":
    main()
