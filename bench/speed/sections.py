"""The sections, each of which makes one JSON file. Those that take more than a few lines have a module."""

import subprocess
import sys
from collections.abc import Callable
from xml.etree import ElementTree

import click
import msgspec

from bench.speed import cold, growth, prefill
from bench.speed.study import ROOT, Json, Study
from edgeguard.benchmark.matrix import Plan, run_matrix
from edgeguard.benchmark.timing import empty_home, run
from edgeguard.errors import EdgeguardError, how_to_install
from edgeguard.export.store import ADAPTERS


def matrix(study: Study) -> Json:
    plan = Plan(devices=[study.device], quick=study.quick, fresh=study.fresh)
    figures: Json = msgspec.to_builtins(run_matrix(plan, lambda line: click.echo(f"  {line}", err=True)))
    return figures


def cuda_tests(_: Study) -> Json:
    """A test that was skipped has shown nothing, so it fails the section too."""
    with empty_home() as folder:
        report = folder / "out.xml"
        pytest = ["pytest", "-q", "--tb=short", "-m", "cuda", "tests/runtime", f"--junitxml={report}"]
        status = subprocess.run([sys.executable, "-m", *pytest], cwd=ROOT, stdout=sys.__stderr__).returncode
        if status not in (0, 1) or not report.exists():
            raise EdgeguardError(f"The tests did not run; {how_to_install('test')}.")
        counts = ElementTree.parse(report).getroot()[0].attrib
    tests, skipped = int(counts["tests"]), int(counts["skipped"])
    passed = tests - skipped - int(counts["failures"]) - int(counts["errors"])
    return {"tests": tests, "passed": passed, "skipped": skipped, "failed": passed < tests}


def verdicts(study: Study) -> Json:
    """How many of the unquantised guard's verdicts each default export keeps."""

    def compare() -> Json:
        with empty_home() as home:
            file, count = home / "questions.jsonl", 20 if study.quick else 1_000
            write = ["models.examples", "questions", file, "--split=validation", f"--runs={count}"]
            ask = ["convert.compare", ADAPTERS / "checklist", file, "--only=default", f"--work={home}"]
            run([sys.executable, "-m", *write], home)
            return {"table": run([sys.executable, "-m", *ask], home)[1].decode().strip()}

    return study.part("convert.compare", compare)


SECTIONS: dict[str, Callable[[Study], Json]] = {
    "matrix": matrix,
    "cold": cold.measure,
    "growth": growth.measure,
    "prefill": prefill.measure,
    "verdicts": verdicts,
    "cuda-tests": cuda_tests,
}
BY_DEFAULT = {"cpu": ("matrix", "cold", "growth", "prefill"), "cuda": ("cuda-tests", "matrix")}
