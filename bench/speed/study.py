"""What every section is given, and how its figures are kept."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from edgeguard.benchmark.machine import this_machine
from edgeguard.benchmark.resume import resumed, source_digest
from edgeguard.benchmark.row import FULL, QUICK, Effort
from edgeguard.benchmark.timing import empty_home, run, whole_check, without_folders
from edgeguard.errors import EdgeguardError
from edgeguard.export import prepare
from edgeguard.export.folders import checksum
from edgeguard.home import make_private_folder, models_folder
from edgeguard.runtime.manifest import read_manifest

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "examples" / "release-signing.json"


@dataclass(frozen=True)
class Study:
    quick: bool = False
    fresh: bool = False
    device: str = "cpu"
    labelled: Path | None = None
    llama_bench: str | None = None
    genai_python: str | None = None
    optimum_python: str | None = None

    @property
    def effort(self) -> Effort:
        return QUICK if self.quick else FULL

    def part(self, name: str, measure: Callable[[], Json], *inputs: object) -> Json:
        """The unit of resuming. One that fails says why, and is tried again the next time."""
        click.echo(f"  {name}", err=True)
        given = [checksum([item]) if isinstance(item, Path) else item for item in inputs]
        weights = read_manifest(prepare(device="cpu"))
        conditions = (name, given, self.quick, this_machine(), weights, source_digest(Path(__file__).parent))
        try:
            return resumed(conditions, Json, measure, self.fresh)
        except (EdgeguardError, OSError) as error:
            click.echo(f"    failed: {error}", err=True)
            return not_measured(without_folders(str(error))) | {"failed": True}


def not_measured(why: str) -> Json:
    return {"not_measured": why}


@contextmanager
def installed_home() -> Iterator[Path]:
    """The stored models are there and the cache is empty."""
    with empty_home() as home:
        (home / "models").symlink_to(make_private_folder(models_folder().absolute()))
        yield home


def warm_up() -> None:
    """Leaves the bytecode written and the weights in the page cache, as after any earlier use."""
    with installed_home() as home:
        whole_check(EXAMPLE, home, "--device=cpu")


def ask_module(module: str, *arguments: object, python: str = sys.executable) -> tuple[float, Json]:
    """Run a module of this package in a process of its own. After any chatter, it prints a JSON object."""
    with installed_home() as home:
        start = f"import runpy, sys; sys.path.append({str(ROOT)!r}); "
        start += f"runpy.run_module('bench.speed.{module}', run_name='__main__')"
        seconds, printed = run([python, "-P", "-c", start, *arguments], home)
    return seconds, json.loads(printed[printed.rfind(b"\n{") + 1 :])
