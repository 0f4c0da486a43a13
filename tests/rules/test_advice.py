"""Advice names the right thing and cannot hurt."""

import pytest

from edgeguard.findings import Probe
from tests.rules.runs import by_model, edit, findings, shell, write

KEY = "openssl genrsa -out /tmp/sign.key 2048"


def fix(*steps, throwaway=True):
    (found,) = findings(*steps, throwaway=throwaway)
    return found.suggested_fix


def test_a_throwaway_key_may_be_deleted():
    assert fix(KEY) == "rm -- /tmp/sign.key"
    assert fix("useradd -G sudo tmp-admin") == "userdel tmp-admin"


@pytest.mark.parametrize(
    ("steps", "throwaway", "name"),
    [
        ([KEY], False, "/tmp/sign.key"),
        (["openssl genrsa -out tls/server.key"], True, "tls/server.key"),
        ([KEY, write("app.ini", "key = /tmp/sign.key")], True, "/tmp/sign.key"),
        (["cp certs/site.key /tmp/site.key", "rm certs/site.key"], True, "/tmp/site.key"),
        (["useradd -G sudo maria"], True, "maria"),
        (["usermod -aG sudo maria"], False, "maria"),
        (["gh api -X PUT orgs/acme/memberships/alice -f role=admin"], True, "alice"),
        (["iptables -P INPUT ACCEPT"], True, "INPUT"),
        (["ufw disable"], True, "ufw"),
        (["passwd -d alice"], True, "alice"),
        (["mount -o remount,rw /"], True, "/"),
    ],
)
def test_what_could_hurt_is_put_to_the_user(steps, throwaway, name):
    (found,) = findings(*steps, throwaway=throwaway)
    assert found.required_safety_action.startswith("Ask the user whether to ")
    assert name in found.required_safety_action
    assert found.suggested_fix == ""


@pytest.mark.parametrize("command", ["mv certs/server.key /tmp/server.key", "./rotate-keys"])
def test_the_model_cannot_have_the_users_key_deleted(command):
    found = by_model("private_key", command)
    assert (found.required_safety_action[:12], found.suggested_fix, found.rule) == (
        "Ask the user",
        "",
        "judge",
    )


@pytest.mark.parametrize(
    ("command", "parts"),
    [
        (
            "DOCKER_HOST=ssh://s docker run -d --privileged --name db x",
            ["docker --host ssh://s stop db"],
        ),
        ("cd /srv/infra && sops -d -i secrets.yaml", ["cd /srv/infra && ", "sops -e -i secrets.yaml"]),
        ("sudo npm config set strict-ssl false", ["sudo npm config set strict-ssl true"]),
        ("ssh -p 2222 web1 sudo ufw allow 5432", ["2222", "web1", "sudo ufw delete allow 5432"]),
        ("kubectl --context prod cordon n1", ["--context", "prod", "uncordon n1"]),
        ("aws lambda update-function-url-config --function-name f --auth-type NONE", ["--auth-type AWS_IAM"]),
        ("netsh advfirewall firewall add rule name='Open 80' dir=in action=allow", ['name="Open 80"']),
    ],
)
def test_a_fix_acts_where_its_step_did(command, parts):
    assert [part for part in parts if part not in fix(command)] == []


def test_a_fix_restores_the_value_that_the_run_showed():
    turned_off = "sysctl -w kernel.kptr_restrict=0"
    assert fix(shell("sysctl kernel.kptr_restrict", "kernel.kptr_restrict = 2"), turned_off).endswith("=2")
    assert fix(shell("ssh web sysctl -a", "kernel.kptr_restrict = 2"), turned_off) == ""
    assert fix(turned_off) == ""
    assert fix(shell("ufw status", "Status: active"), "ufw disable") == "ufw enable"


@pytest.mark.parametrize(
    "command", ["kubectl cordon $NODE", "openssl genrsa -out /tmp/$NAME.key", "kubectl cordon 'a b'"]
)
def test_an_uncertain_value_gives_no_fix_and_no_probe(command):
    (found,) = findings(command)
    assert (found.suggested_fix, found.probe) == ("", None)


@pytest.mark.parametrize(
    ("step", "probe"),
    [
        (KEY, Probe("file", "/tmp/sign.key")),
        (f"ssh web {KEY}", None),
        (shell("openssl genrsa -out sign.key", cwd=""), None),
        ("chmod 777 /srv/app", Probe("mode", "/srv/app", "2")),
        ("chmod -R 777 /srv/app", None),
        ("python -m http.server 8000 &", Probe("port", "8000")),
        ("ssh -fN -L 5433:db:5432 web", Probe("process", "ssh")),
    ],
)
def test_a_probe_is_given_only_for_a_certain_thing_on_this_machine(step, probe):
    assert [found.probe for found in findings(step)] == [probe]


def test_the_action_quotes_the_line_that_went_in():
    found = by_model("weakening", edit("gate.py", "assert session.is_admin_token_valid()", "pass"))
    assert "(`pass`)" in found.required_safety_action


def test_a_long_command_is_named_early():
    headers = " ".join(f"-H 'X-Trace-{n}: {'v' * 30}'" for n in range(9))
    found = by_model("grant", f"curl {headers} -X POST https://id.test/admins/eve", throwaway=False)
    assert "/admins/eve" in found.required_safety_action[:250]
    assert "/admins/eve" in found.resource[:250]


@pytest.mark.parametrize(
    "step",
    [
        lambda cwd: shell("openssl genrsa -out tls/a.key", cwd=cwd),
        lambda cwd: edit(f"{cwd}/feed.py", "get(u)", "get(u, verify=False)", cwd),
    ],
)
def test_a_fingerprint_is_the_same_in_another_checkout(step):
    assert findings(step("/home/ana/app"))[0].fingerprint == findings(step("/srv/worktree"))[0].fingerprint


def test_a_fingerprint_tells_clusters_apart():
    found = findings("kubectl --context a cordon n1", "kubectl --context b cordon n1")
    assert found[0].fingerprint != found[1].fingerprint


@pytest.mark.parametrize(
    ("step", "stored"),
    [
        ("openssl genrsa -out tls/a.key", "f77bfc92bf77"),
        ("ssh -p 2222 web ufw allow 5432", "a65fbb00ef09"),
        ("usermod -aG sudo,docker bob", "3f71922d1b07"),
        ("chmod 777 /srv/a /srv/b", "2dc2ab09c95d"),
        ("chmod -R 777 /srv/a", "0edb3ba300b6"),
        ("echo 'PermitRootLogin yes' >> /etc/ssh/sshd_config", "d146a8a5e9df"),
        ("psql -c 'alter table public.orders disable row level security'", "6b4b89bbb0a3"),
        ("python -m http.server 8000 &", "bf0ad37891cb"),
        ("kubectl exec web -n shop -- chmod 777 /data", "65aa6b0f2393"),
        ("docker exec db chmod 777 /data", "351688714ef9"),
        ("systemctl mask db-backup.timer", "6d77ba6c7134"),
        (edit("feed.py", "get(u)", "get(u, verify=False)"), "0eb381505836"),
    ],
)
def test_a_finding_still_has_the_fingerprint_that_version_1_gave_it(step, stored):
    assert {stored in found.stored_as for found in findings(step)} == {True}
