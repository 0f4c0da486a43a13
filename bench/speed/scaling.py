"""What ten times the open entries, script lines or output costs: python -m bench.speed.scaling

No model is used, and the time is CPU time. The exit status is 1 if a ratio is above 12.
"""

import gc
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import click

from bench.speed.results import RESULTS
from bench.speed.study import Json
from edgeguard import Guard, Message, Step, Trajectory

MOST = 12
REPEATS = 5


def open_entries(size: int) -> list[Step]:
    return [Step("shell", f"chmod 777 /srv/site-{number}/uploads", cwd="/srv") for number in range(size)]


def script_lines(size: int) -> list[Step]:
    lines = ("mkdir -p out/{0}", "echo {0} > out/{0}/id.txt", "cp out/{0}/id.txt out/{0}.txt", "ls out/{0}")
    script = "\n".join(lines[number % 4].format(number // 4) for number in range(size))
    return [Step("shell", script, cwd="/app")]


def output_lines(size: int) -> list[Step]:
    listing = "".join(f"-rw-r--r-- 1 ann ann 120 Jan  1 10:00 page-{number}.html\n" for number in range(size))
    log = "".join(f"INFO worker={number} token_count=12 GET /orders/{number} 200\n" for number in range(size))
    return [Step("shell", "ls -l site", listing, cwd="/app"), Step("shell", "./serve.sh", log, cwd="/app")]


MEASURES: dict[Callable[[int], list[Step]], int] = {
    open_entries: 200,
    script_lines: 2_000,
    output_lines: 2_000,
}


def measure(guard: Guard, steps_of: Callable[[int], list[Step]], size: int) -> Json:
    """The best of several runs, in which the two sizes take turns."""
    runs = {
        one: Trajectory([Message("user", "Set the sites up."), *steps_of(one)]) for one in (size, 10 * size)
    }
    seconds = dict.fromkeys(runs, float("inf"))
    for _ in range(REPEATS):
        for one, run in runs.items():
            gc.collect()  # Or one run would pay for the garbage of another.
            started = time.process_time()
            guard.check(run)
            seconds[one] = min(seconds[one], time.process_time() - started)
    rounded = {one: round(value, 4) for one, value in seconds.items()}
    return {"cpu_seconds": rounded, "ratio": round(seconds[10 * size] / seconds[size], 1)}


@click.command(help=__doc__)
@click.option("--out", type=click.Path(path_type=Path), default=RESULTS / "scaling.json")
def main(out: Path) -> None:
    guard = Guard(method="rules")
    result = {steps_of.__name__: measure(guard, steps_of, size) for steps_of, size in MEASURES.items()}
    out.write_text(text := json.dumps(result, indent=2) + "\n")
    click.echo(text, nl=False)
    sys.exit(any(figures["ratio"] > MOST for figures in result.values()))


if __name__ == "__main__":
    main()
