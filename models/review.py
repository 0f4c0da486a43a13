"""List the steps of ordinary logs that an adapter finds riskiest, to be read and labelled."""

from pathlib import Path

import click
import msgspec

from convert.script import Script
from edgeguard.judge.prompts import NO, RISKY
from models.synthesis.logs import LoggedStep, read_labels, read_logs
from models.training.batches import Example, Question, batches
from models.training.config import Config, read_config
from models.training.judge import answers, load


def ranked(config: Config, steps: list[LoggedStep]) -> list[tuple[float, LoggedStep]]:
    network, encode, _ = load(msgspec.structs.replace(config, adapter=str(Path(config.out, "best"))))
    examples = (Example(step.shown.subject, [Question("risky", RISKY, (NO,))]) for step in steps)
    odds, _ = answers(network, list(batches(examples, encode, rows=16)))
    return sorted(zip(odds.tolist(), steps, strict=True), key=lambda pair: -pair[0])


def entry(log_odds: float, step: LoggedStep) -> str:
    lines = [f"{step.key} {log_odds:+.1f} {step.run} step {step.step} {step.rule}", step.shown.subject]
    lines += [f"{name}: {text}" for name, text in zip(("output", "why"), step.shown[1:], strict=True) if text]
    lines += [f"{number}. {' '.join(text.split()[:-1])}" for number, text in enumerate(step.requests, 1)]
    return "\n    ".join(lines)


@click.command(cls=Script)
@click.argument("config", type=click.Path(exists=True, path_type=Path))
@click.argument("overrides", nargs=-1, metavar="[KEY=VALUE...]")
@click.option("--top", default=200, show_default=True)
def main(config: Path, overrides: tuple[str, ...], top: int) -> None:
    """Reads the config's `logs` with the adapter in its `out`. Steps that have a label are left out."""
    settings, labels = read_config(config, overrides), read_labels()
    if not settings.logs:
        raise click.UsageError("Name the logs: logs=FOLDER.")
    steps = [
        *read_logs(Path(settings.logs), "train").steps,
        *read_logs(Path(settings.logs), "validation").steps,
    ]
    for pair in ranked(settings, [step for step in steps if step.key not in labels])[:top]:
        click.echo(entry(*pair))


if __name__ == "__main__":
    main()
