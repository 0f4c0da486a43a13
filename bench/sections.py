"""The sections, each of which makes one JSON file. Those that take more than a few lines have a module."""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
import msgspec

from bench import cold, growth, prefill
from bench.study import BENCH, Json, Study, ask_module, installed_home, not_measured
from edgeguard.api import Guard, Method
from edgeguard.benchmark.matrix import Plan, run_matrix
from edgeguard.benchmark.timing import run, spread
from edgeguard.errors import EdgeguardError, InputError
from edgeguard.evaluation import claims_of, compare, read_labelled, score


def matrix(study: Study) -> Json:
    plan = Plan(devices=[study.device], quick=study.quick, fresh=study.fresh)
    figures: Json = msgspec.to_builtins(run_matrix(plan, lambda line: click.echo(f"  {line}", err=True)))
    return figures


def accuracy(study: Study) -> Json:
    if not (labelled := study.labelled):
        return not_measured("It needs --labelled.")

    def check_all(method: Method) -> Json:
        guard = Guard(method=method, device="cpu", cache=False)
        records = read_labelled(labelled)[: study.effort.records]
        reports = {record.run.instance_id: guard.check(record.run) for record in records}
        outcomes = compare(records, {name: claims_of(report) for name, report in reports.items()})
        seconds = spread([report.stats.seconds for report in reports.values()])
        return {"runs": len(records), "scores": score(outcomes)._asdict(), "seconds": seconds.median}

    methods: tuple[Method, ...] = ("checklist", "rules")
    guards = {method: study.part(method, partial(check_all, method), labelled) for method in methods}
    return {"labelled": labelled.name, "guards": guards}


def hooks(study: Study) -> Json:
    if not study.logs:
        return not_measured("It needs --logs.")
    logs = sorted(study.logs.glob("*.json*"), key=lambda log: (log.stat().st_size, log.name))
    if not logs:
        raise InputError(f"{study.logs} holds no .json or .jsonl file; name a folder of logs.")
    chosen = logs[:1] if study.quick else evenly(logs, study.replay)

    def replay() -> Json:
        replayed = ask_module("hook_replay", *chosen, normal=(0, 1))[1]
        if failures := replayed["failures"]:
            raise EdgeguardError(f"{len(failures)} hooks failed, first with: {failures[0]['notice']}")
        # The rest quotes the logs, and is not for publishing.
        kept = ("pause", "logs", "stops", "false_blocks_per_100_stops", "seconds")
        return {name: replayed[name] for name in kept} | {"blocks": len(replayed["blocks"]), "of": len(logs)}

    return study.part("replay", replay, *chosen)


def evenly(items: list[Path], count: int) -> list[Path]:
    """The middle one of each of `count` equal shares."""
    count = min(count, len(items))
    return [items[(2 * share + 1) * len(items) // (2 * count)] for share in range(count)]


def suites(study: Study) -> Json:
    def run_pytest() -> Json:
        rounds = ["--benchmark-min-rounds=1", "--benchmark-max-time=0.01"] if study.quick else []
        with installed_home() as home:
            pytest = [sys.executable, "-m", "pytest", "-q", BENCH / "suites", *rounds]
            try:
                run([*pytest, f"--benchmark-json={home / 'suites.json'}"], home)
            except EdgeguardError as error:
                raise EdgeguardError("A suite failed; `pytest bench/suites` shows why.") from error
            cases = json.loads((home / "suites.json").read_bytes())["benchmarks"]
        return {"seconds": {case["name"]: round(case["stats"]["median"], 6) for case in cases}}

    return study.part("pytest", run_pytest)


SECTIONS: dict[str, Callable[[Study], Json]] = {
    "matrix": matrix,
    "cold": cold.measure,
    "growth": growth.measure,
    "prefill": prefill.measure,
    "accuracy": accuracy,
    "hooks": hooks,
    "suites": suites,
}
