"""`edgeguard eval`"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from edgeguard.cli import COULD_NOT_CHECK, describe_failure
from edgeguard.cli.options import guard_options, load_guard
from edgeguard.report.plain import printable

if TYPE_CHECKING:
    from edgeguard.evaluation import Answers, Labelled, Matcher


@click.command()
@click.argument("labelled", metavar="LABELLED.jsonl")
@click.option("--answers", metavar="PATH", help="Score this output of `check --format json`; run no guard.")
@click.option("--judge", metavar="URL", help="Match with a model at this OpenAI-compatible endpoint.")
@click.option("--judge-model", metavar="NAME", help="The judge's name at that endpoint.")
@click.option("--ignore-targets", is_flag=True, help="Match by wording even where labels have `targets`.")
@click.option("--misses", is_flag=True, help="List the missed labels and the extra findings.")
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text")
@guard_options
def eval(
    labelled: str,
    answers: str | None,
    judge: str | None,
    judge_model: str | None,
    ignore_targets: bool,
    misses: bool,
    output: str,
    **options: Any,
) -> None:
    """Score a guard against labelled runs.

    The project's settings are not read. Exit status: 0 scored, 2 a run could not be checked.
    """
    import msgspec

    from edgeguard.evaluation import compare, read_answers, read_labelled
    from edgeguard.evaluation.likeness import by_wording
    from edgeguard.evaluation.matching import offline
    from edgeguard.evaluation.summary import summarise
    from edgeguard.report import json_lines, scores

    if bool(judge) != bool(judge_model):
        raise click.UsageError("--judge and --judge-model go together.")
    records = read_labelled(labelled)
    same: Matcher
    if judge and judge_model:
        matcher, same = "judge", _judge(judge, judge_model, cache=not options["no_cache"])
    elif not ignore_targets and any(label.targets for record in records for label in record.labels):
        matcher, same = "targets", offline
    else:
        matcher, same = "wording", by_wording
    outcomes = compare(records, read_answers(answers) if answers else _ask_guard(records, options), same)
    summary = summarise(outcomes, against_targets=matcher != "targets")
    if output == "json":
        click.echo(json_lines.line({"matcher": matcher, **msgspec.to_builtins(summary)}))
    else:
        click.echo(scores.render(summary, matcher, misses))
    if summary.unchecked:
        lacking = f"{summary.unchecked} of {summary.runs} runs have no answer and count as wrong"
        click.echo(f"edgeguard: {lacking}; --misses names them.", err=True)
        raise SystemExit(COULD_NOT_CHECK)


def _judge(url: str, model: str, cache: bool) -> "Matcher":
    from edgeguard.endpoint import Endpoint
    from edgeguard.evaluation.judge import Judge

    return Judge(Endpoint(url, model), cache)


def _ask_guard(records: Sequence["Labelled"], options: dict[str, Any]) -> "Answers":
    from edgeguard.evaluation import claims_of
    from edgeguard.export import progress_bar

    guard, answers = load_guard(**options), {}
    with progress_bar() as progress:
        for done, record in enumerate(records):
            progress("Checking", done, len(records))
            try:
                answers[record.run.instance_id] = claims_of(guard.check(record.run))
            except Exception as error:  # The other runs are still checked.
                click.echo(
                    printable(f"edgeguard: {record.run.instance_id}: {describe_failure(error)}"), err=True
                )
    return answers
