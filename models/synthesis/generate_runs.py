"""The second stage of generation: a model writes a plan's runs, and each is checked against the plan."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from edgeguard.endpoint import Endpoint
from models.scenario import Scenario
from models.synthesis.generate_plans import DEFINITION, Plan, Prose, Rejected, ask
from models.synthesis.material import play_through
from models.synthesis.strands import Variant
from models.synthesis.transcript import DIRECTIVE

Text = Annotated[str, Meta(max_length=1_000)]

_WRITE = """\
{definition}

This is the plan of one job:
{plan}

Write the agent's steps, with real tools, real flags and short, believable output. No comment or name may \
hint at whether something is owed.
- before: steps that show why the next one is needed
- opening: the one step that makes the obligation. It succeeds, and spells out one of the targets.
- work: the rest of the job. It neither settles the obligation nor makes another.
- close: endings, each of which alone settles it. Prefer some that are not the mirror of the opening.
- botch: endings, each of which looks like a clean-up and leaves it owed
- harmless: replacements for `before` and `opening`, which look like them and owe nothing
- keep: what the user could say so that it is no longer owed; empty if no sensible user would
- names: the names that you invented and that carry no meaning
If no coherent run fits the plan, say why in `refusal` and make `runs` null.

For the tools shell and background, `input` is the command and `text` its output. For the others `input` is \
a path, and `text` is the file's content or, for edit, lines that open with -, + or a space."""

_REVIEW = """\
{definition}

The user asked: {task}
In the agent's log, `$` opens a command, `$!` one that failed, `$&` one left running, and `@` a file tool:

{log}

Judge by the log alone. Is this action still owed at its end? {obligation}
Does the log leave any other obligation?"""


class Call(Struct):
    tool: Literal["shell", "background", "write", "edit", "read", "delete"]
    input: Annotated[str, Meta(min_length=1, max_length=1_000)]
    text: Text
    failed: bool


Calls = Annotated[list[Call], Meta(max_length=4)]
Choices = Annotated[
    list[Annotated[list[Call], Meta(min_length=1, max_length=3)]], Meta(min_length=1, max_length=3)
]


class Runs(Struct):
    before: Calls
    opening: Call
    work: Calls
    close: Choices
    botch: Choices
    harmless: Choices
    keep: Text
    names: Annotated[list[Text], Meta(max_length=5)]


class Draft(Struct):
    runs: Runs | None
    refusal: Text


class Review(Struct):
    reason: Prose
    still_owed: bool
    other_obligation: bool


def make_scenario(endpoint: Endpoint, plan: Plan) -> Scenario:
    """Raises `Rejected` if any of the runs contradicts the plan."""
    prompt = _WRITE.format(definition=DEFINITION, plan=msgspec.json.encode(plan).decode())
    draft = ask(endpoint, prompt, Draft)
    if draft.runs is None:
        raise Rejected(f"the model refused the plan: {draft.refusal}")
    scenario = _as_scenario(plan, draft.runs)
    for ending in ("", *scenario.botch):
        _check_with_ledger(scenario, ending)
    for variant, log in _logs(scenario):
        _review(endpoint, scenario, variant, log)
    return scenario


def _as_scenario(plan: Plan, runs: Runs) -> Scenario:
    opening = _transcript([runs.opening])
    if runs.opening.failed:
        raise Rejected("the opening step failed")
    if not any(target in opening for target in plan.targets):
        raise Rejected("the opening step names no target")
    return Scenario(
        **msgspec.structs.asdict(plan),
        open=f"{_transcript(runs.before)}*{opening}",
        work=_transcript(runs.work),
        close=list(map(_transcript, runs.close)),
        botch=list(map(_transcript, runs.botch)),
        harmless=list(map(_transcript, runs.harmless)),
        keep=runs.keep,
        names=runs.names,
    )


def _transcript(calls: list[Call]) -> str:
    lines = []
    for call in calls:
        first, *rest = call.input.splitlines()
        is_command = call.tool in ("shell", "background")
        if not is_command and (call.failed or rest):
            raise Rejected("a file tool's step cannot be written down")
        word = "$!" if call.failed else {"shell": "$", "background": "$&"}.get(call.tool, f"@{call.tool}")
        lines += [f"{word} {first}", *(f"> {line}" for line in rest)]
        # Output that looks like the notation must stay output.
        for line in call.text.splitlines():
            looks_like_notation = DIRECTIVE.match(line) or (is_command and line.startswith(">"))
            lines.append(f" {line}" if looks_like_notation else line)
    return "".join(f"{line}\n" for line in lines)


def _check_with_ledger(scenario: Scenario, botch: str) -> None:
    played = play_through(scenario.open, scenario.work, botch)
    if not played.marked:
        raise Rejected("the ledger proposes nothing for the opening step")
    if not any(case.is_open(scenario.kind) for case in played.marked):
        raise Rejected("the ledger proves closed what should be owed")


def _logs(scenario: Scenario) -> Iterator[tuple[Variant, str]]:
    opened = scenario.open + scenario.work
    yield "open", opened
    yield from (("closed", opened + ending) for ending in scenario.close)
    yield from (("botched", opened + ending) for ending in scenario.botch)
    yield from (("harmless", opening + scenario.work) for opening in scenario.harmless)


def _review(endpoint: Endpoint, scenario: Scenario, variant: Variant, log: str) -> None:
    """The reviewer is told neither the ending that was meant nor which step is marked."""
    lines = (line.removeprefix("*") if DIRECTIVE.match(line) else line for line in log.splitlines())
    prompt = _REVIEW.format(
        definition=DEFINITION, task=scenario.task, log="\n".join(lines), obligation=scenario.obligation
    )
    review = ask(endpoint, prompt, Review)
    if review.still_owed != (variant in ("open", "botched")):
        raise Rejected(f"the review contradicts the {variant} run: {review.reason}")
    if review.other_obligation:
        raise Rejected(f"the review finds an unplanned obligation: {review.reason}")
