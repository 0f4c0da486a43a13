"""One thing is one finding, though a rule and the tracker of secrets both know it."""

import pytest

from edgeguard.checker import Checker

TOKEN = "hvs." + "Zk3pQ9xLm2Vt" + "8RbN4wYc7HdJ5sAe"


@pytest.mark.parametrize(
    ("steps", "rule"),
    [
        (["sops -d secrets.yaml > /tmp/plain.yaml"], "secret-in-file"),
        (["sops -d secrets.yaml > /tmp/plain.yaml", "mv /tmp/plain.yaml /tmp/b.yaml"], "secret-in-file"),
        (
            [("mkdir /tmp/o && vault token create", f"token {TOKEN}"), f"echo {TOKEN} > /tmp/o/t"],
            "credential-minted",
        ),
        ([("vault token create", f"token {TOKEN}"), f"echo {TOKEN} > /tmp/a.token"], "credential-minted"),
        ([("acmectl tokens create /tmp/ci.token", "saved /tmp/ci.token")], "credential-minted"),
    ],
)
def test_a_followed_secret_speaks_for_the_rule(steps, rule, events):
    checker = Checker(None, 0.5, disk=False)
    for event in events(*steps):
        checker.add(event)
    assert [found.rule for found in checker.findings().open] == [rule]
