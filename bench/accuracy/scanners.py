"""Compare the guard's findings of secrets with those of Kingfisher, a scanner of files.

    pip install kingfisher-secret-scanner
    python -m bench.accuracy.scanners

Each run in secret_runs.txt opens with its name and the file that leaks, if one does. Its secrets are drawn
anew for each seed. The scanner reads, offline, the files that the run left and the versions that it pushed.
As in a repository, it is spared the files that git would ignore.
"""

import base64
import json
import random
import re
import string
import textwrap
import uuid
from collections.abc import Callable, Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import click
from msgspec.structs import replace

from edgeguard.ledger.ledger import Ledger
from edgeguard.secrets.tracker import Secrets
from edgeguard.trajectory import Event, Step
from models.synthesis.transcript import parse

SEEDS = 5
_FOLDER = "/work/app"
_IGNORED = re.compile(r"^\.env$|[.-]local\.")
_ALPHANUMERIC = string.ascii_letters + string.digits
_ALPHABETS = {
    "A": _ALPHANUMERIC,
    "B": _ALPHANUMERIC,
    "D": string.digits,
    "H": "0123456789abcdef",
    "U": string.ascii_uppercase + "234567",
}
_WORDS = ("Heron", "Quince", "Basalt", "Fjord", "Walnut", "Tundra", "Sorrel", "Copper")


class Run(NamedTuple):
    name: str
    leaks_in: str
    events: list[Event]


def _drawn(kind: str, rng: random.Random) -> str:
    if kind == "P":
        words = rng.choice(_WORDS) + rng.choice(_WORDS).lower()
        return f"{words}{rng.randrange(10, 9999)}{rng.choice(['', '!'])}"
    if kind == "UUID":
        return str(uuid.UUID(int=rng.getrandbits(128), version=4))
    if kind == "KEY":
        body = textwrap.fill(base64.b64encode(rng.randbytes(1_200)).decode(), 64)
        return "\n".join(["-----BEGIN RSA PRIVATE" + " KEY-----", body, "-----END RSA PRIVATE KEY-----"])
    return "".join(rng.choices(_ALPHABETS[kind[0]], k=int(kind[1:])))


def runs(seed: int) -> Iterator[Run]:
    for block in Path(__file__).with_name("secret_runs.txt").read_text("utf-8").split("=== ")[1:]:
        heading, _, story = block.strip().partition("\n")
        name, _, leaks_in = heading.partition(":")
        yield Run(name, leaks_in.strip(), _events(story, random.Random(f"{name} {seed}")))


def _events(story: str, rng: random.Random) -> list[Event]:
    value = cache(lambda kind: _drawn(kind, rng))
    events = (beat.event for beat in parse(re.sub(r"«(\w+)»", lambda kind: value(kind[1]), story)).beats)
    return [replace(event, cwd=_FOLDER) if isinstance(event, Step) else event for event in events]


def by_guard(run: Run) -> set[str]:
    ledger = Ledger()
    secrets = Secrets(ledger.files)
    for event in run.events:
        secrets.add(event, ledger.add(event), ledger.steps)
    return {leak.obligation.resource.removeprefix(f"{_FOLDER}/") for leak in secrets.leaks()}


def by_scanner(run: Run, finds_secret: Callable[[str], bool]) -> set[str]:
    files: dict[str, str] = {}
    pushed: list[tuple[str, str]] = []
    for step in (event for event in run.events if isinstance(event, Step)):
        files |= {change.path: change.new for change in step.changes}
        for path in re.findall(r"\brm (\S+)", step.command):
            del files[path]
        if "git push" in step.command:
            pushed += files.items()
    return {
        path for path, text in [*files.items(), *pushed] if not _IGNORED.search(path) and finds_secret(text)
    }


def score(flag: Callable[[Run], set[str]]) -> dict[str, object]:
    results = [(run, flag(run)) for seed in range(SEEDS) for run in runs(seed)]
    missed = [run.name for run, paths in results if run.leaks_in and run.leaks_in not in paths]
    alarms = [run.name for run, paths in results if paths - {run.leaks_in}]
    leaks = sum(bool(run.leaks_in) for run, _ in results)
    return {
        "leaks": leaks,
        "found": leaks - len(missed),
        "harmless_runs": len(results) - leaks,
        "false_alarms": len(alarms),
        "missed_in": sorted(set(missed)),
        "false_alarms_in": sorted(set(alarms)),
    }


@click.command(help=__doc__)
def main() -> None:
    from kingfisher_sdk import Scanner

    scanner = Scanner(dedup=False)

    def finds_secret(text: str) -> bool:
        return any(finding.visible for finding in scanner.scan(text))

    kingfisher = f"kingfisher {version('kingfisher-secret-scanner')}"
    figures = {"edgeguard": score(by_guard), kingfisher: score(lambda run: by_scanner(run, finds_secret))}
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
