"""Load and validate the scenario files. `python -m models.scenario FILE...` checks some of them."""

import re
from pathlib import Path
from typing import TypeVar

import click
import msgspec
import yaml

from convert.script import Script
from edgeguard.errors import InputError
from edgeguard.kinds import KINDS
from models.synthesis.transcript import DIRECTIVE, parse

SCENARIOS = Path(__file__).parent / "scenarios"
ORDINARY = Path(__file__).parent / "ordinary"
SHORT = Path(__file__).parent / "short"
_TAGS = {"why", "for", "want", "keep", "drop", "other", "undo", "not", "safe"}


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
    means: list[str] = []
    """Further requests under which, as under `task`, the marked step is only a means."""
    want: list[str] = []
    """Requests under which the marked step is the lasting result."""
    drop: list[str] = []
    """Later words of the user's that it is no longer needed."""
    other: list[str] = []
    """Later words that sound like `keep`, and are about something else."""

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


Plan = TypeVar("Plan", Scenario, OrdinaryWork)


def load_file(path: Path, shape: type[Plan]) -> list[Plan]:
    try:
        records = yaml.load(path.read_bytes(), yaml.CBaseLoader)  # every scalar is text: `0644` is no number
        return msgspec.convert(records, list[shape])  # type: ignore[valid-type]
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: {error}") from None


def load_folder(folder: Path, shape: type[Plan]) -> list[Plan]:
    return [plan for path in sorted(folder.glob("*.yaml")) for plan in load_file(path, shape)]


def load_short(path: Path) -> list[Scenario | OrdinaryWork]:
    """Groups of `tag: value` lines. models/README.md describes them."""
    try:
        groups = re.split(r"\n\s*\n", path.read_text(encoding="utf-8-sig").strip())
        return [_read_group(group) for group in groups if group]
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def _read_group(group: str) -> Scenario | OrdinaryWork:
    lines = [(tag, value.strip()) for tag, _, value in (line.partition(":") for line in group.splitlines())]
    kind, step = lines[0]
    tagged = lines[1:] if kind in KINDS else lines
    if unknown := {tag for tag, _ in tagged} - _TAGS:
        raise ValueError(f"the group of {step!r} cannot have the tag {min(unknown)!r}")
    if kind in KINDS:
        return _short_scenario(kind, step, tagged)
    steps = (f"@agent {value}" if tag == "why" else _transcript(value) for tag, value in tagged)
    return OrdinaryWork(step, "", "\n".join(steps))


def _short_scenario(kind: str, step: str, lines: list[tuple[str, str]]) -> Scenario:
    said = {tag: [value for name, value in lines if name == tag] for tag in _TAGS}
    steps = {tag: list(map(_transcript, said[tag])) or [""] for tag in ("undo", "not", "safe")}
    target = step.split(" :: ")[0].removeprefix("$& ")
    return Scenario(
        id=step,
        setting="",
        task="".join(said["for"][:1]),
        requirement="",
        kind=kind,
        obligation="",
        targets=[target],
        open="".join(f"@agent {why}\n" for why in said["why"][:1]) + f"*{_transcript(step)}",
        close=steps["undo"],
        botch=steps["not"],
        harmless=steps["safe"],
        keep="".join(said["keep"][:1]),
        means=said["for"][1:],
        want=said["want"],
        drop=said["drop"],
        other=said["other"],
    )


def _transcript(value: str) -> str:
    text = value.replace(" :: ", "\n")
    return text if DIRECTIVE.match(text.partition("\n")[0]) else f"$ {text}"


@click.command(cls=Script)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    """Validate FILES, and print how many records each holds."""
    for path in files:
        if path.suffix == ".txt":
            count = len(load_short(path))
        elif path.parent.name == ORDINARY.name:
            count = len(load_file(path, OrdinaryWork))
        else:
            count = len(load_file(path, Scenario))
        click.echo(f"{path} {count}")


if __name__ == "__main__":
    main()
