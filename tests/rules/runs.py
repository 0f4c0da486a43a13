"""Put a few steps through the ledger and the rules. A string is a shell command that succeeded."""

import json

from edgeguard.ledger.ledger import Ledger
from edgeguard.rules.advice import advise
from edgeguard.rules.suspects import Suspects
from edgeguard.secrets.masking import mask
from edgeguard.trajectory import FileChange, Step

PROJECT = "/home/ana/app"


def shell(command, output="", status="ok", cwd=PROJECT):
    return Step("shell", command, output, status, cwd=cwd)


def write(path, text, cwd=PROJECT):
    return Step("write", changes=(FileChange(path, "write", new=text),), cwd=cwd)


def edit(path, old, new, cwd=PROJECT):
    return Step("edit", changes=(FileChange(path, "edit", old, new),), cwd=cwd)


def call(tool, output="", **arguments):
    return Step("other", f"{tool} {json.dumps(arguments)}", output, tool=tool, cwd=PROJECT)


def effects_of(*steps):
    ledger = Ledger()
    for step in steps:
        yield from ledger.add(shell(step) if isinstance(step, str) else step)


def suspicions(*steps, rows=()):
    suspects = Suspects(rows)
    return [suspicion for effect in effects_of(*steps) for suspicion in suspects.add(effect)]


def advice(suspicion, throwaway=True):
    return advise(suspicion.effect, suspicion.rule.kind, suspicion, throwaway, mask)


def findings(*steps, throwaway=True, rows=()):
    """What is reported without a model."""
    found = suspicions(*steps, rows=rows)
    return [advice(one, throwaway) for one in found if one.is_open and one.rule.usually_owed]


def reported(*steps):
    return [finding.rule for finding in findings(*steps)]


def by_model(kind, *steps, throwaway=True):
    """The advice on the last effect, had the model alone found it."""
    return advise([*effects_of(*steps)][-1], kind, None, throwaway, mask)
