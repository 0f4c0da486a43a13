"""Measure every combination of back end, quantisation and device."""

import sys
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from edgeguard.benchmark.machine import Machine, this_machine
from edgeguard.benchmark.results import Figures, Results, Row, compare_with_reference, measured, recommend
from edgeguard.benchmark.resume import resumed
from edgeguard.benchmark.row import FULL, QUICK, Job
from edgeguard.benchmark.timing import empty_home, run, without_folders
from edgeguard.errors import EdgeguardError
from edgeguard.evaluation import read_labelled
from edgeguard.export import prepare
from edgeguard.export.folders import checksum
from edgeguard.runtime.hardware import choose_device
from edgeguard.runtime.manifest import BackendName, read_manifest

BUNDLED_SET = Path(__file__).with_name("labelled.jsonl")


class Plan(NamedTuple):
    model: str | None = None
    method: Literal["checklist", "freeform"] = "checklist"
    labelled: Path = BUNDLED_SET
    backends: Sequence[BackendName] = ("onnx", "gguf")
    quants: Sequence[str] = ("none", "q8", "q4")
    devices: Sequence[str] = ("cpu", "cuda")
    threads: int | None = None
    quick: bool = False
    fresh: bool = False


def run_matrix(plan: Plan, say: Callable[[str], None]) -> Results:
    """A row that cannot be measured says why, and the others go on."""
    effort = QUICK if plan.quick else FULL
    machine = this_machine(plan.threads)
    runs = len(read_labelled(plan.labelled)[: effort.records])
    choices = list(dict.fromkeys(product(plan.devices, plan.backends, plan.quants)))
    rows = []
    for number, (device, backend, quant) in enumerate(choices, 1):
        rows.append(row := Row(backend, quant, device))
        say(f"[{number}/{len(choices)}] {row.name}")
        try:
            choose_device(backend, device)  # Before anything is converted for it.
            folder = prepare(plan.model, backend, quant, device, plan.method)
            job = Job(str(folder), plan.method, device, machine.threads, str(plan.labelled), effort)
            row.figures = _figures(job, machine, plan.fresh)
        except EdgeguardError as error:
            row.not_measured = without_folders(str(error))
    compare_with_reference(rows)
    for _, figures in measured(rows):
        figures.answers = []  # They have served, and would be most of results.json.
    best = recommend(rows)
    return Results(
        machine=machine,
        model=Path(plan.model).name if plan.model else "the bundled guard",
        labelled="the bundled set" if plan.labelled == BUNDLED_SET else plan.labelled.name,
        runs=runs,
        changing_steps=effort.changing_steps,
        quick=plan.quick,
        rows=rows,
        recommendation=best.name if best else "",
    )


def _figures(job: Job, machine: Machine, fresh: bool) -> Figures:
    def in_own_process() -> Figures:
        command = [sys.executable, "-P", "-m", "edgeguard.benchmark.row", msgspec.json.encode(job).decode()]
        with empty_home() as home:
            return msgspec.json.decode(run(command, home)[1].splitlines()[-1], type=Figures)

    conditions = (job, machine, read_manifest(Path(job.folder)), checksum([Path(job.labelled)]))
    return resumed(conditions, Figures, in_own_process, fresh)
