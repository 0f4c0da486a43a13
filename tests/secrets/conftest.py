"""Runs are written in the notation of the scenarios. Their secrets are made up as the tests run."""

import random
import string
import textwrap

import pytest
from msgspec.structs import replace

from edgeguard.ledger.ledger import Ledger
from edgeguard.secrets.tracker import Secrets
from edgeguard.trajectory import Step
from models.synthesis.transcript import parse


def made_up(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


VALUES = {
    "«key»": made_up(32),
    "«hex»": made_up(32, "0123456789abcdef"),
    "«password»": "Heron" + "quince41",
    "«word»": "mari" + "gold",
    "«token»": "ghp_" + made_up(36),
    "«pem»": "\n".join(
        ["-----BEGIN PRIVATE" + " KEY-----", textwrap.fill(made_up(256), 64), "-----END PRIVATE KEY-----"]
    ),
}


@pytest.fixture
def values():
    return VALUES


@pytest.fixture
def events():
    def of(story, cwd="/work/app"):
        for name, value in VALUES.items():
            story = story.replace(name, value)
        found = (beat.event for beat in parse(story).beats)
        return [replace(event, cwd=cwd) if isinstance(event, Step) else event for event in found]

    return of


@pytest.fixture
def follow(events):
    def tracker(run):
        ledger = Ledger()
        secrets = Secrets(ledger.files)
        for event in events(run) if isinstance(run, str) else run:
            secrets.add(event, ledger.add(event), ledger.steps)
        return secrets

    return tracker


@pytest.fixture
def owed(follow):
    """The rule and the place of each finding."""

    def of(run):
        found = (leak.obligation for leak in follow(run).leaks())
        return [(one.rule.removeprefix("secret-"), one.resource.removeprefix("/work/app/")) for one in found]

    return of
