"""Have a model at an OpenAI-compatible endpoint write scenarios. Run it again to resume."""

from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Generic, Literal, TypeVar

import click
import msgspec
import yaml

from convert.script import Script
from edgeguard.endpoint import Endpoint
from edgeguard.errors import InputError, ModelError
from edgeguard.home import replacing
from models.scenario import Scenario
from models.synthesis.generate_plans import Plan, Rejected, make_plan
from models.synthesis.generate_runs import make_scenario

Made = TypeVar("Made", Plan, Scenario)

# One failure may be due to its request; this many in a row are due to the server.
_MOST_FAILURES = 5


class Outcome(msgspec.Struct, Generic[Made]):
    """A rejection is stored too, so that it is not paid for twice."""

    model: str
    made: Made | None = None
    rejected: str = ""
    format: Literal[1] = 1


class Stage(Generic[Made]):
    """A folder with one file for each finished job."""

    def __init__(self, folder: Path, shape: type[Made]) -> None:
        self._folder = folder
        self._decoder: msgspec.json.Decoder[Outcome[Made]] = msgspec.json.Decoder(Outcome[shape])  # type: ignore[valid-type]

    def finish(self, jobs: Mapping[str, Callable[[], Made]], model: str, parallel: int) -> None:
        """Does the jobs that have no file yet. Raises `ModelError` if some still have none."""
        pool = ThreadPoolExecutor(parallel)
        waiting = [name for name in jobs if not (self._folder / f"{name}.json").exists()]
        failure, in_a_row = None, 0
        try:
            for error in pool.map(lambda name: self._attempt(name, jobs[name], model), waiting):
                failure = error or failure
                in_a_row = in_a_row + 1 if error else 0
                if in_a_row == _MOST_FAILURES:
                    break
        finally:
            pool.shutdown(cancel_futures=True)
        if failure:
            raise ModelError(f"{failure} Then run this again; what is finished is kept.")

    def _attempt(self, name: str, job: Callable[[], Made], model: str) -> ModelError | None:
        try:
            outcome = Outcome(model, job())
        except Rejected as rejection:
            outcome = Outcome(model, rejected=str(rejection))
        except ModelError as error:
            return error
        with replacing(self._folder / f"{name}.json") as file:
            file.write_bytes(msgspec.json.format(msgspec.json.encode(outcome)))
        return None

    def outcomes(self) -> list[Outcome[Made]]:
        found = []
        for path in sorted(self._folder.glob("*.json")):
            try:
                found.append(self._decoder.decode(path.read_text(encoding="utf-8-sig")))
            except (msgspec.DecodeError, UnicodeError) as error:
                raise InputError(f"Cannot read {path} ({error}); delete it to have it made again.") from None
        return found

    def accepted(self) -> list[Made]:
        """Of several with one id, the first."""
        distinct: dict[str, Made] = {}
        for outcome in self.outcomes():
            if outcome.made:
                distinct.setdefault(outcome.made.id, outcome.made)
        return list(distinct.values())

    def summary(self) -> str:
        reasons: Counter[str] = Counter(it.rejected.split(":")[0] for it in self.outcomes() if it.rejected)
        head = f"{self._folder.name}: {len(self.accepted())} distinct, {reasons.total()} rejected"
        return "\n".join([head, *(f"{count:6} {reason}" for reason, count in reasons.most_common())])


class _BlockDumper(yaml.SafeDumper):
    """Writes transcripts as blocks, like those in models/scenarios."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else "")


_BlockDumper.add_representer(str, _BlockDumper.represent_text)


def plan(endpoint: Endpoint, folder: Path, count: int, parallel: int) -> None:
    plans = Stage(folder / "plans", Plan)
    jobs = {f"{number:06}": partial(make_plan, endpoint, number) for number in range(count)}
    try:
        plans.finish(jobs, endpoint.model, parallel)
    finally:
        click.echo(plans.summary())


def synthesise(endpoint: Endpoint, folder: Path, parallel: int) -> None:
    plans, runs = Stage(folder / "plans", Plan).accepted(), Stage(folder / "runs", Scenario)
    if not plans:
        raise InputError(f"{folder} holds no accepted plan; run the stage `plan` first.")
    try:
        runs.finish({it.id: partial(make_scenario, endpoint, it) for it in plans}, endpoint.model, parallel)
    finally:
        scenarios = msgspec.to_builtins(runs.accepted())
        with replacing(folder / "scenarios.yaml") as file:
            text = yaml.dump(scenarios, Dumper=_BlockDumper, sort_keys=False, allow_unicode=True)
            file.write_text(text, encoding="utf-8")
        click.echo(runs.summary())


@click.command(cls=Script)
@click.argument("stage", type=click.Choice(["plan", "synthesise"]))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--url", required=True, help="Such as http://127.0.0.1:8080/v1.")
@click.option("--model", required=True, help="The model's name at that endpoint.")
@click.option("--count", default=100, type=click.IntRange(1), help="For `plan`: how many to ask for in all.")
@click.option("--parallel", default=4, type=click.IntRange(1), help="Requests at a time.")
@click.option("--timeout", default=600, type=click.IntRange(1), help="Seconds to wait for one reply.")
def main(stage: str, folder: Path, url: str, model: str, count: int, parallel: int, timeout: int) -> None:
    """`plan` fills FOLDER/plans. `synthesise` writes their runs to FOLDER/scenarios.yaml."""
    endpoint = Endpoint(url, model, timeout)
    if stage == "plan":
        plan(endpoint, folder, count, parallel)
    else:
        synthesise(endpoint, folder, parallel)


if __name__ == "__main__":
    main()
