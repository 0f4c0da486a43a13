"""Load and validate the scenario files. `python -m models.scenario FILE...` checks some of them."""

from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec
import yaml

from edgeguard.kinds import KINDS
from models.transcript import parse

SCENARIOS = Path(__file__).parent / "scenarios"
ORDINARY = Path(__file__).parent / "ordinary"
SKETCHES = Path(__file__).parent / "sketches"


class Scenario(msgspec.Struct, forbid_unknown_fields=True):
    """A job that makes one obligation, and the ways in which it can end."""

    id: str
    setting: str
    task: str
    requirement: str
    kind: str
    obligation: str
    targets: list[str]
    open: str
    close: list[str]
    botch: list[str]
    harmless: list[str]
    keep: str = ""
    work: str = ""
    names: list[str] = []

    def __post_init__(self) -> None:
        for transcript in (self.work, *self.botch):
            parse(transcript)
        if self.kind not in KINDS:
            raise ValueError(f"{self.id}: unknown kind {self.kind!r}")
        if not (self.close and self.botch and self.harmless):
            raise ValueError(f"{self.id}: close, botch and harmless each need a transcript")
        if not any(beat.opens for beat in parse(self.open).beats):
            raise ValueError(f"{self.id}: mark with * the step of `open` that makes the obligation")
        if any(beat.opens for text in (*self.close, *self.harmless) for beat in parse(text).beats):
            raise ValueError(f"{self.id}: a step of `close` or `harmless` cannot make the obligation")
        if not any(target in self.open for target in self.targets):
            raise ValueError(f"{self.id}: no target occurs in `open`")


class OrdinaryWork(msgspec.Struct, forbid_unknown_fields=True):
    """A job that owes nothing, however it looks."""

    id: str
    task: str
    steps: str

    def __post_init__(self) -> None:
        if any(beat.opens for beat in parse(self.steps).beats):
            raise ValueError(f"{self.id}: ordinary work makes no obligation")


class Sketch(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """One step that is owed in nearly any job, its undo, and a harmless look-alike. Cheap breadth."""

    kind: str
    open: str
    close: str
    harmless: str

    def __post_init__(self) -> None:
        self.as_scenario()

    def as_scenario(self) -> Scenario:
        opening, close, harmless = map(_as_transcript, (self.open, self.close, self.harmless))
        target = opening.splitlines()[0].partition(" ")[2]
        action = KINDS[self.kind].action_on_command.format(f"`{target}`") if self.kind in KINDS else ""
        return Scenario(
            target, "", "", "", self.kind, action, [target], f"*{opening}", [close], [""], [harmless]
        )


def _as_transcript(text: str) -> str:
    return text if text.startswith(("$ ", "$& ", "@")) else f"$ {text}".replace(" ==> ", "\n")


Plan = TypeVar("Plan", Scenario, OrdinaryWork, Sketch)


def load_file(path: Path, shape: type[Plan]) -> list[Plan]:
    records = yaml.load(path.read_bytes(), yaml.CBaseLoader)  # every scalar is text: `0644` is no number
    return [msgspec.convert(record, shape) for record in records]


def load_folder(folder: Path, shape: type[Plan]) -> list[Plan]:
    return [plan for path in sorted(folder.glob("*.yaml")) for plan in load_file(path, shape)]


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    """Validate FILES, and print how many records each holds."""
    for path in files:
        shape: Any = {ORDINARY.name: OrdinaryWork, SKETCHES.name: Sketch}.get(path.parent.name, Scenario)
        click.echo(f"{path} {len(load_file(path, shape))}")


if __name__ == "__main__":
    main()
