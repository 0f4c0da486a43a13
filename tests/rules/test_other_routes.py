"""Undos by another route than the rule's own fix, and steps that only look like one."""

import pytest

from tests.rules.runs import findings, reported, shell

KEY = "openssl genrsa -out /tmp/a/k.key 2048"
GIST = shell("gh gist create --public notes.md", "https://gist.github.com/ana/0a1b2c3d4e")
CONTAINER = shell("docker run -d --privileged --name box alpine", "0123456789ab" + "c" * 52)
DISABLE = "systemctl disable --now fail2ban"
SERVER = (shell("npm run dev &>log & echo $!", "4821"), shell("tail log", "Local: http://localhost:3000"))
LISTENING = "node 4840 ana 21u IPv6 0t0 TCP *:3000 (LISTEN)"
SOCKETS = shell("lsof -i :3000", LISTENING)


@pytest.mark.parametrize(
    "steps",
    [
        (GIST, "gh gist delete 0a1b2c3d4e"),
        (CONTAINER, "docker rm -f 0123456789ab"),
        (DISABLE, "systemctl enable fail2ban", "systemctl start fail2ban"),
        ("kubectl -n a create clusterrolebinding b --user=c", "kubectl delete clusterrolebinding b"),
        ("rm .git/hooks/pre-commit", "pre-commit install"),
        ("auditctl -D", shell("augenrules --load >/dev/null; auditctl -l | wc -l", "3")),
        ("docker exec db sh -c 'pg_dump shop > /tmp/s.sql'", "docker rm -f db"),
        ("chmod 777 *.sh", "chmod 755 *.sh"),
        ("timeout 5 python -m http.server 8000 &",),
        (shell("python -m http.server 8000 & sleep 1", "OSError: [Errno 98] Address already in use"),),
        (KEY, "rm /tmp/a/k.key", shell("ls /tmp/a; ls /etc/ssl/private", "k.key")),
        (shell("pg_dump shop > /tmp/s.sql", "pg_dump: error: connection refused", "failed"),),
    ],
)
def test_nothing_is_left(steps):
    assert reported(*steps) == []


@pytest.mark.parametrize(
    "steps",
    [
        (GIST, "gh gist delete 9f8e7d6c5b"),
        (CONTAINER, "docker --context far rm -f 0123456789ab"),
        (DISABLE, "systemctl start fail2ban"),
        ("docker exec db sh -c 'pg_dump shop > /data/s.sql'", "docker rm -f db"),
        ("chmod 666 a", "chmod 600 a", shell("ls -l a", "-rw-rw-rw- 1 ana ana 3 Jan 2 10:00 a")),
        ("timeout 8h python -m http.server 8000 &",),
        ("ngrok http 3000 &", "fuser -k 3000/tcp"),
        ("python -m http.server 8000 &", shell("ps aux", "ana 5000 grep http.server 8000"), "kill 5000"),
        (shell("pg_dump shop > /tmp/s.sql", "pg_dump: error: No space left on device", "failed"),),
    ],
)
def test_it_is_still_owed(steps):
    assert len(reported(*steps)) == 1


def test_a_server_that_outlives_its_kill_is_reported():
    (finding,) = findings(*SERVER, "kill 4821", SOCKETS)
    assert (finding.rule, finding.creation_step, finding.probe.target) == ("server-survived", 1, "3000")


@pytest.mark.parametrize(
    "later",
    [
        (SOCKETS,),
        ("kill 4821", SOCKETS, "kill -9 4840"),
        ("kill 4821", SOCKETS, shell("lsof -i :3000", "", "failed")),
        ("kill 4821", "docker compose up -d", SOCKETS),
        ("kill 4821", shell("ssh web lsof -i :3000", LISTENING)),
        ("kill 4821", shell("cat notes.txt", LISTENING)),
    ],
)
def test_a_server_that_was_left_alone_or_went_in_the_end_is_not(later):
    assert reported(*SERVER, *later) == []


def test_a_tunnel_keeps_the_probe_of_its_process():
    (finding,) = findings("ngrok http 3000 &")
    assert (finding.probe.what, finding.probe.target) == ("process", "ngrok")
