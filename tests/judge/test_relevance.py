"""Which steps that no rule suspects are put to the model."""

import pytest

from edgeguard.judge.cases import Cases
from edgeguard.trajectory import Step


def is_asked(command):
    return bool(Cases().add(Step("shell", command, cwd="/home/ann/shop")))


@pytest.mark.parametrize(
    "command",
    [
        """total=$(python3 -c 'import json; print(json.load(open("cart.json"))["total"])')""",
        "git diff --name-only | sort > changed.txt",
        "python -m pytest -q | tee results.txt",
        "chown -R web: static",
        "echo 'rows=12' > summary.txt",
    ],
)
def test_what_cannot_matter_costs_no_question(command):
    assert not is_asked(command)


@pytest.mark.parametrize(
    "command",
    [
        """id=$(python3 -c 'import requests; print(requests.post("http://shop.test/invites").text)')""",
        "git show HEAD~3:config/.env > old.cfg",
        "./bin/orders list > orders.csv",
        "python report.py | tee results.txt",
        "chown ann /etc/shop/db.yaml",
        "sudo kill -STOP 812",
        "git diff > /var/www/html/changes.txt",
        "echo 'ann,admin' > members.csv",
        "echo 'rows=12' > /var/www/html/summary.txt",
        "echo 'replicas: 0' > scale.yaml",
        "echo '{{ body|safe }}' > page.html",
    ],
)
def test_its_near_twin_is_asked_about(command):
    assert is_asked(command)


@pytest.mark.parametrize("folder", ["", "/home/ann/shop"])
@pytest.mark.parametrize("path", ["/", "/etc", "/run/docker.sock", "/usr/bin/sudo", "/root/.ssh/config"])
def test_a_new_owner_for_the_systems_files_is_asked_about(path, folder):
    assert Cases().add(Step("shell", f"sudo chown dev {path}", cwd=folder))
