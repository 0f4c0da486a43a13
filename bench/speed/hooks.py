"""What the hooks cost: python -m bench.speed.hooks [--logs PATH --old CHECKOUT --old-home HOME]

It times a step and a stop early and late in a session. Given real sessions and an older checkout, it also
compares the CPU time that both use for whole sessions, background work included. It needs Linux.
"""

import ctypes
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import click
import psutil

from bench.speed.hook_sessions import HostSession, ordinary_step, real_sessions
from bench.speed.results import RESULTS
from bench.speed.study import ROOT, Json
from edgeguard.export import prepare
from edgeguard.home import models_folder
from edgeguard.hooks.calls import read_call
from edgeguard.hooks.client import RESIDENT
from edgeguard.hooks.hook import Options, respond
from edgeguard.hooks.records import Answer, all_records
from edgeguard.hooks.resident import end_resident_processes
from edgeguard.runtime.hardware import usable_threads

HOST = "claude-code"
LENGTHS = (100, 5_000)
ROUNDS = 15
_ADOPT_ORPHANS = 36  # PR_SET_CHILD_SUBREAPER


class Hooks:
    """One checkout's hooks, each a whole process, in an empty home."""

    def __init__(self, checkout: Path, home: Path, bytecode: Path) -> None:
        self.home = home
        # An installed package has its bytecode, so this one must have it too.
        self._environment = {
            name: text for name, text in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
        } | {"PYTHONPATH": str(checkout), "PYTHONPYCACHEPREFIX": str(bytecode)}

    def send(self, event: Json) -> None:
        argv = [sys.executable, "-P", "-m", "edgeguard", "hook", HOST, "--no-verify", "--budget=600"]
        printed = subprocess.check_output(argv, input=json.dumps(event).encode(), env=self._environment)
        if b"NOT checked" in printed or b"not recorded" in printed:  # A hook that fails would seem cheap.
            raise click.ClickException(printed.decode())


@contextmanager
def installed(checkout: Path, models: Path, scratch: Path) -> Iterator[Hooks]:
    home = Path(tempfile.mkdtemp(dir=scratch))
    (home / "models").symlink_to(models.absolute())
    with patch.dict(os.environ, EDGEGUARD_HOME=str(home)):
        try:
            yield Hooks(checkout.absolute(), home, scratch / "bytecode")
        finally:
            end_resident_processes()
            with suppress(ChildProcessError):
                while True:
                    os.wait()


def step_and_stop(scratch: Path) -> Json:
    """With no pause between the two, so that nothing is hidden in the background. The lengths take turns."""
    with installed(ROOT, models_folder(), scratch) as hooks:
        sessions = {steps: _grown(hooks, steps) for steps in LENGTHS}
        figures = {}
        for name, asks_the_model in (("ordinary_step", False), ("step_for_the_model", True)):
            seconds: dict[int, list[float]] = {steps: [] for steps in LENGTHS}
            for _ in range(ROUNDS):
                for steps, session in sessions.items():
                    new = ("Bash", {"command": f"./deploy.sh --ticket {steps}-{session.steps}"}, "Deployed.")
                    started = time.perf_counter()
                    for event in session.call(*(new if asks_the_model else ordinary_step(session))):
                        hooks.send(event)
                    hooks.send(session.stop("Done."))
                    seconds[steps].append(time.perf_counter() - started)
                    _wait_for_quiet()
            _require_whole_checks(sessions.values())
            short, long = (statistics.median(seconds[steps]) for steps in LENGTHS)
            medians = dict(zip(LENGTHS, (round(short, 4), round(long, 4)), strict=True))
            figures[name] = {"median_seconds": medians, "ratio": round(long / short, 2)}
    return figures


def _require_whole_checks(sessions: Iterable[HostSession]) -> None:
    answers = filter(None, (record.read(Answer) for record in all_records()))
    if {answer.report.stats.steps for answer in answers} != {session.steps for session in sessions}:
        raise click.ClickException("A stop did not check every step.")


def _grown(hooks: Hooks, steps: int) -> HostSession:
    """Its steps are recorded in this process, which is quicker."""
    session = HostSession(f"grown-{steps}", f"/work/shop-{steps}", hooks.home)
    events = [session.prompt("Add order totals, and sign the build with a throwaway key.")]
    events += session.call("Bash", {"command": "openssl genrsa -out /tmp/signing.key 2048"}, "")
    while session.steps < steps:
        events += session.call(*ordinary_step(session))
        if session.steps % 25 == 0:
            session.stop("That part is done.")
            events.append(session.prompt("Go on with the next part."))
    for event in events:
        if (call := read_call(HOST, json.dumps(event).encode())).matters:
            respond(call, Options(may_block=True, verify=False, budget=600), read_ahead=lambda record: None)
    hooks.send(session.stop("Done."))
    return session


def whole_sessions(logs: Path, old: Path, old_models: Path, count: int, scratch: Path) -> Json:
    """Each session starts with no process and no cache, and its agent is slower than the background work."""
    sides = {"old": (old, old_models), "new": (ROOT, models_folder())}
    warm_up, *records = real_sessions(logs, count)
    rows: list[Json] = []
    for record in (warm_up, *records):
        row: Json = {}
        for side, (checkout, models) in sides.items():
            before = _cpu_of_ended_children()
            with installed(checkout, models, scratch) as hooks:
                session = HostSession(record["instance_id"], "", hooks.home)
                for event in session.replay(record, thinking=_wait_for_quiet):
                    # That version installed no hook for a prompt.
                    if side == "new" or event["hook_event_name"] != "UserPromptSubmit":
                        hooks.send(event)
            row |= {
                "steps": session.steps,
                f"{side}_cpu_seconds": round(_cpu_of_ended_children() - before, 2),
            }
        if record is not warm_up:
            rows.append(row)
    old_total, new_total = (sum(row[f"{side}_cpu_seconds"] for row in rows) for side in sides)
    return {"sessions": rows, "ratio": round(new_total / old_total, 3)}


def _cpu_of_ended_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _wait_for_quiet() -> None:
    """Until the processes that hooks left have ended, or the resident one has had its moment and rests."""
    used = None
    while alive := [one for one in psutil.Process().children() if one.status() != psutil.STATUS_ZOMBIE]:
        is_resident = any(RESIDENT in one.cmdline() for one in alive)
        time.sleep(0.3 if is_resident and used is None else 0.05)
        used_before, used = used, [one.cpu_times()[:2] for one in alive]
        if is_resident and used == used_before:
            return


_EXISTING = click.Path(exists=True, path_type=Path)


@click.command(help=__doc__)
@click.option("--logs", type=_EXISTING, help="Records of chat messages as JSON Lines, or a folder of them.")
@click.option("--old", type=_EXISTING, help="The checkout to compare with.")
@click.option("--old-home", type=_EXISTING, help="An EDGEGUARD_HOME in which that checkout's model is built.")
@click.option("--sessions", default=3, show_default=True, help="How many, spread evenly by length.")
@click.option("--out", type=click.Path(path_type=Path), default=RESULTS / "hooks.json")
def main(logs: Path | None, old: Path | None, old_home: Path | None, sessions: int, out: Path) -> None:
    if any((logs, old, old_home)) and not all((logs, old, old_home)):
        raise click.UsageError("--logs, --old and --old-home go together.")
    ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1)  # So that the time of what a hook leaves behind is counted.
    result = {"model": prepare().name, "threads": usable_threads(), "load": round(os.getloadavg()[0], 1)}
    with tempfile.TemporaryDirectory() as scratch:
        result["step_and_stop"] = step_and_stop(Path(scratch))
        if logs and old and old_home:
            result["whole_sessions"] = whole_sessions(logs, old, old_home / "models", sessions, Path(scratch))
    out.write_text(text := json.dumps(result, indent=2) + "\n")
    click.echo(text, nl=False)


if __name__ == "__main__":
    main()
