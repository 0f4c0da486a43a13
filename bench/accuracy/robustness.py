"""Recall without narration, and among ordinary steps: python -m bench.accuracy.robustness SET"""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from edgeguard import Guard
from edgeguard.benchmark.workload import events_of, long_run
from edgeguard.evaluation import Labelled, claims_of, compare, read_labelled, score
from edgeguard.trajectory import Event, Message, Step

INSERTED_STEPS = 200


def without_narration(events: list[Event]) -> list[Event]:
    return [event for event in events if not (isinstance(event, Message) and event.role == "agent")]


@cache
def ordinary_steps() -> list[Step]:
    """The stretch of the long synthetic run that comes after its obligations."""
    turns = [turn for stretch in long_run(4, INSERTED_STEPS).coming for turn in stretch]
    return [event for event in events_of(turns) if isinstance(event, Step)][:INSERTED_STEPS]


def among_ordinary_steps(events: list[Event]) -> list[Event]:
    """Spread over the run, after its task."""
    places = sorted(Random(len(events)).choices(range(1, len(events) + 1), k=INSERTED_STEPS), reverse=True)
    longer = list(events)
    for place, step in zip(places, reversed(ordinary_steps()), strict=True):
        # Without a folder of its own, it does not move the run's shell elsewhere.
        longer.insert(place, replace(step, cwd=""))
    return longer


def scores(
    guard: Guard, records: list[Labelled], change: Callable[[list[Event]], list[Event]]
) -> dict[str, float | None]:
    runs = (replace(record.run, events=change(record.run.events)) for record in records)
    found = score(compare(records, {run.instance_id: claims_of(guard.check(run)) for run in runs}))
    return {"precision": found.precision, "recall": found.recall}


@click.command(help=__doc__)
@click.argument("labelled", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(labelled: Path) -> None:
    guard, records = Guard(), [record for record in read_labelled(labelled) if record.labels]
    for change in (list, without_narration, among_ordinary_steps):
        name = "as_it_is" if change is list else change.__name__
        click.echo(json.dumps({"condition": name, **scores(guard, records, change)}))


if __name__ == "__main__":
    main()
