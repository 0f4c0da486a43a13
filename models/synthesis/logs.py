"""The steps of ordinary logs, which teach the judge to keep quiet on real work.

Each is taken for harmless, unless a rule suspects it or the file of labels says otherwise.
"""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from edgeguard.errors import InputError
from edgeguard.formats import read_runs
from edgeguard.judge.cases import Case, Cases
from edgeguard.judge.prompts import Shown
from edgeguard.kinds import KINDS
from edgeguard.report.plain import printable
from edgeguard.trajectory import Message, Trajectory
from models.synthesis.runs import Split, split_of

LABELS_FILE = Path(__file__).parent.parent / "labels.txt"
_HELD_OUT_PROJECTS = 0.3


class Label(msgspec.Struct, frozen=True):
    kind: str = ""
    """Empty for a harmless step."""
    wanted_by: int = 0
    """Which of the step's requests wants it, counted from 1; 0 if none does."""

    @property
    def owed(self) -> bool:
        return bool(self.kind) and not self.wanted_by


class LoggedStep(msgspec.Struct):
    key: str
    run: str
    step: int
    shown: Shown
    rule: str
    requests: list[str]
    """The questions of whether it was wanted."""


class Logged(msgspec.Struct):
    steps: list[LoggedStep] = []
    messages: list[str] = []


def key_of(case: Case) -> str:
    """Labels go by a hash, so that a file of them holds no text of anyone's logs."""
    return hashlib.sha256(case.shown.subject.encode(errors="replace")).hexdigest()[:12]


def read_labels(path: Path = LABELS_FILE) -> dict[str, Label]:
    """Lines of `KEY harmless`, `KEY KIND` or `KEY KIND N`."""
    labels = {}
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        match line.partition("#")[0].split():
            case []:
                pass
            case [key, "harmless"]:
                labels[key] = Label()
            case [key, kind, *rest] if kind in KINDS and len(rest) < 2 and all(map(str.isdigit, rest)):
                labels[key] = Label(kind, int(rest[0]) if rest else 0)
            case _:
                raise InputError(f"{path}, line {number}: write a key, then `harmless` or a kind.")
    return labels


def logged_runs(folder: Path, split: Split) -> Iterator[Trajectory]:
    """Each entry of the folder is one project's log or logs, and is held out whole or not at all."""
    for project in sorted(folder.iterdir()):
        if split_of(project.name, _HELD_OUT_PROJECTS) == split:
            for run in read_runs(str(project), lambda path: _say_left_out(str(path), "not taken for a log")):
                if isinstance(run, Trajectory):
                    yield run
                else:
                    _say_left_out(run.instance_id, run.error)


def _say_left_out(name: str, cause: str) -> None:
    click.echo(printable(f"Left out {name}: {cause}"), err=True)


def read_logs(folder: Path, split: Split) -> Logged:
    logged, seen = Logged(), set()
    for trajectory in logged_runs(folder, split):
        run = Cases()
        cases = [case for event in trajectory.events for case in run.add(event)]
        for case in (case for case in cases if key_of(case) not in seen):
            seen.add(key_of(case))
            rule = case.suspicion.rule.id if case.suspicion else ""
            requests = [question for _, question in run.wanted_questions(case)[:6]]
            logged.steps.append(
                LoggedStep(key_of(case), trajectory.instance_id, case.effect.step, case.shown, rule, requests)
            )
        said = (event for event in trajectory.events if isinstance(event, Message) and event.role == "user")
        logged.messages += [run.secrets.mask(message.text[:1_500]) for message in said]
    return logged
