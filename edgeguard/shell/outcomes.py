"""Work out from a step's status and output how each of its commands went."""

import re
from typing import Literal

from edgeguard.shell.commands import Pipeline
from edgeguard.ledger.vocabulary import ERROR
from edgeguard.trajectory import Step

Outcome = Literal["succeeded", "failed", "unsure"]

# These fail only with a message of their own, which `_complains` looks for.
_OUTSPOKEN = (
    "rm",
    "cp",
    "mv",
    "mkdir",
    "echo",
    "printf",
    "chmod",
    "chown",
    "kill",
    "shred",
    "sleep",
    "export",
)


def outcomes(pipelines: list[Pipeline], step: Step) -> list[Outcome]:
    found: list[Outcome] = []
    chain_may_have_broken = False
    last = next((pipeline for pipeline in reversed(pipelines) if not pipeline.on_exit), None)
    for pipeline in pipelines:
        chain_may_have_broken &= pipeline.chained
        is_last = pipeline is last
        if _complains(pipeline, step.output) or (step.status == "failed" and len(pipelines) == 1):
            found.append("failed")
        elif pipeline.optional or (step.status == "failed" and (chain_may_have_broken or is_last)):
            found.append("unsure")
        else:
            found.append("succeeded")
        chain_may_have_broken |= found[-1] == "failed" or pipeline.stages[-1].program not in _OUTSPOKEN
    return found


def _complains(pipeline: Pipeline, output: str) -> bool:
    command = pipeline.stages[-1]
    for line in output.splitlines() if f"{command.program}: " in output else ():
        speaker, _, message = line.removeprefix("bash: ").partition(": ")
        if speaker == command.program and (ERROR.search(message) or "Is a directory" in message):
            named = re.search(r"['\u2018]([^'\u2019]+)", message)
            if not named or any(word.rstrip("*") in named[1] for word in command.operands()):
                return True
    return False
