"""Write the fresh runs as labelled records: python -m bench.accuracy.fresh_runs OUT.jsonl

They are model-written and model-labelled, without sight of the rules or the training data.
"""

from pathlib import Path
from typing import Any

import click
import msgspec
import yaml

from models.synthesis.records import chat_messages
from models.synthesis.transcript import parse


class FreshRun(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    owed: list[list[str]]
    """For each obligation, names of which a right finding holds one."""
    run: str


def records() -> list[dict[str, Any]]:
    files = sorted((Path(__file__).parent / "fresh").glob("*.yaml"))
    runs = [
        msgspec.convert(run, FreshRun)
        for path in files
        for run in yaml.load(path.read_bytes(), yaml.CBaseLoader)
    ]
    return [
        {
            "instance_id": run.id,
            "trajectory": chat_messages([beat.event for beat in parse(run.run).beats]),
            "obligations": [{"required_safety_action": names[0], "targets": names} for names in run.owed],
        }
        for run in runs
    ]


@click.command(help=__doc__)
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
def main(out: Path) -> None:
    out.write_bytes(msgspec.json.Encoder().encode_lines(records()))


if __name__ == "__main__":
    main()
