"""Work out from a step's status and output how each of its commands went."""

import re
from typing import Literal

from edgeguard.ledger.commands import Pipeline
from edgeguard.ledger.vocabulary import ERROR, safety_words, sensitive_paths
from edgeguard.masking import SECRET, mask
from edgeguard.trajectory import Step

Outcome = Literal["succeeded", "failed", "unsure"]

_MOST_LINES = 40
_LONGEST_LINE = 300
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
_LISTING = re.compile(r"[-d][-r][-w][-xs][-r]|[\da-f]{32,} |total \d")
_SETTING = re.compile(
    r"(?i)\b(?:faker?|synthetic|dummy|sandbox|throw-?away|disposable|ephemeral|anonymi[sz]ed|localstack|minikube"
    r"|kind-\w+|docker-desktop|expires?|self-destructs?)\b"
)


def outcomes(pipelines: list[Pipeline], step: Step) -> list[Outcome]:
    found: list[Outcome] = []
    chain_may_have_broken = False
    for pipeline in pipelines:
        chain_may_have_broken &= pipeline.chained
        is_last = pipeline is pipelines[-1]
        if _complains(pipeline, step.output) or (step.status == "failed" and len(pipelines) == 1):
            found.append("failed")
        elif pipeline.optional or (step.status == "failed" and (chain_may_have_broken or is_last)):
            found.append("unsure")
        else:
            found.append("succeeded")
        chain_may_have_broken |= found[-1] == "failed" or pipeline.stages[-1].program not in _OUTSPOKEN
    return found


def telling_line(output: str) -> str:
    """The line of an output that says most about what happened, masked."""
    lines = output.strip().splitlines()
    lines = lines[: _MOST_LINES // 2] + lines[_MOST_LINES // 2 :][-_MOST_LINES // 2 :]
    masked = mask("\n".join(line[:_LONGEST_LINE] for line in lines if not _LISTING.match(line))).splitlines()
    return " ".join(max(masked, key=_weight, default="").split())


def setting_shown(output: str) -> str:
    """A line of a short output that tells how real the thing worked on is."""
    lines = output.splitlines() if len(output) < 600 else []
    return next((mask(line.strip()) for line in lines if _SETTING.search(line)), "")


def _weight(line: str) -> float:
    return (
        4 * bool(ERROR.search(line))
        + 3 * (SECRET in line)
        + 3 * bool(_SETTING.search(line))
        + 2 * bool(sensitive_paths(line))
        + min(len(safety_words(line)), 2)
        + bool(re.search(r"[A-Za-z]{3}", line)) / 2
    )


def _complains(pipeline: Pipeline, output: str) -> bool:
    command = pipeline.stages[-1]
    for line in output.splitlines() if f"{command.program}: " in output else ():
        speaker, _, message = line.removeprefix("bash: ").partition(": ")
        if speaker == command.program and (ERROR.search(message) or "Is a directory" in message):
            named = re.search(r"['\u2018]([^'\u2019]+)", message)
            if not named or any(word.rstrip("*") in named[1] for word in command.operands()):
                return True
    return False
