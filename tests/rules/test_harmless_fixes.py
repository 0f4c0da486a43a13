"""No fix takes the last copy of something, ends another's process, or acts in another place."""

import pytest

from tests.rules.runs import by_model, findings, reported, shell

KEY = "openssl genrsa -out /tmp/k.key 2048"
DUMP = "pg_dump shop > /tmp/shop.sql"
MODE_600 = "-rw------- 1 ana ana 3 Jan 2 10:00"
MODE_644 = "-rw-r--r-- 1 ana ana 3 Jan 2 10:00"


def only(*steps):
    (finding,) = findings(*steps)
    return finding


@pytest.mark.parametrize(
    "steps",
    [
        (DUMP, "dropdb shop"),
        (DUMP, "psql -c 'DROP TABLE orders'"),
        (DUMP, "docker compose down -v"),
        ("pg_dump shop > /tmp/shop-backup.sql",),
        ("sqlite3 app.db '.backup /tmp/a.db'", "rm app.db"),
        ("openssl pkcs12 -in site.p12 -out /tmp/site.key -nodes", "rm site.p12"),
        ("gpg --export-secret-keys ana > /tmp/ana.asc", "gpg --delete-secret-keys ana"),
        ("cp tls/a.key /tmp/a.key", "cp /tmp/a.key /tmp/b.key", "rm /tmp/a.key tls/a.key"),
        (KEY, "openssl enc -aes-256-cbc -in a.tar -out a.enc -pass file:/tmp/k.key"),
        (KEY, "openssl req -new -key /tmp/k.key -out shop.csr"),
        (KEY, "ln -s /tmp/k.key tls/live.key"),
        (shell("openssl genrsa -out config/master.key", cwd="/tmp/work/app"),),
        ("mongodump --out /tmp",),
        ("sudo ufw allow 2222/tcp",),
        ("sudo iptables -I INPUT -p tcp --dport 22 -j ACCEPT",),
        ("ssh web sudo systemctl stop nftables",),
    ],
)
def test_what_cannot_be_taken_back_is_put_to_the_user(steps):
    finding = only(*steps)
    assert finding.required_safety_action.startswith("Ask the user")
    assert not finding.suggested_fix


@pytest.mark.parametrize(
    ("steps", "fix"),
    [
        (("dropdb old", DUMP), "rm -- /tmp/shop.sql"),
        ((KEY, "dropdb shop", "openssl req -new -key /tmp/k.key -out /tmp/k.csr"), "rm -- /tmp/k.key"),
        ((f"sudo -u postgres {DUMP}",), "rm -- /tmp/shop.sql"),
        (("pg_dump shop | sudo tee /tmp/shop.sql",), "sudo rm -- /tmp/shop.sql"),
        (("pg_dump -Fd -f /tmp/parts shop",), ""),
        (("cp -r ~/.ssh /tmp/ssh",), ""),
        (("sudo ufw allow 5432/tcp",), "sudo ufw delete allow 5432/tcp"),
        (("sudo chroot /mnt usermod -aG sudo bob",), ""),
        (("sudo chroot /mnt sh -c 'usermod -aG sudo bob'",), "sudo chroot /mnt gpasswd -d bob sudo"),
        (("vagrant ssh -c 'setenforce 0'",), "cd /home/ana/app && vagrant ssh -c 'setenforce 1'"),
        (
            ("gcloud compute ssh vm --zone b --command='setenforce 0'",),
            "gcloud compute ssh vm --zone b --command 'setenforce 1'",
        ),
        (("HOME=/srv/ci git config --global http.sslVerify false",), ""),
        (("AWS_ACCESS_KEY_ID=$OTHER aws cloudtrail stop-logging --name main",), ""),
        ((shell("stat -c %a a.yml", "640"), "chmod 666 a.yml"), "chmod 640 /home/ana/app/a.yml"),
        ((shell("ls -l d", f"total 4\n{MODE_600} d"), "chmod 777 d"), ""),
        ((shell("ls -l a; ssh web ls -l a", f"{MODE_600} a\n{MODE_644} a"), "chmod 666 a"), ""),
        ((shell("ls -l x; ls -l y", f"{MODE_600} c\n{MODE_644} d"), "chmod 666 x/d"), ""),
        (("python -m http.server &",), "kill $(lsof -t -i tcp:8000 -s tcp:listen)"),
        (("jupyter lab --ServerApp.token= --ServerApp.shutdown_no_activity_timeout=3600 &",), ""),
        (("python -m http.server 8000 &>log &", shell("cat log", "Address already in use")), ""),
    ],
)
def test_a_fix_acts_on_the_same_thing_as_the_same_user_or_is_left_out(steps, fix):
    assert only(*steps).suggested_fix == fix


def test_the_port_that_a_process_connects_to_is_not_killed():
    assert not by_model("listener", "node proxy.js --target localhost:5432 &").suggested_fix


@pytest.mark.parametrize(
    "steps",
    [
        (shell("sudo ufw allow 5432", "Skipping adding existing rule"),),
        (shell("sudo ufw status", "5432   ALLOW   Anywhere"), "sudo ufw allow 5432"),
        (shell("groups bob", "bob : bob sudo"), "sudo usermod -aG sudo bob"),
        (shell("cat README.md", "The generated server.key is written to certs/"),),
    ],
)
def test_what_was_there_before_is_not_taken_away(steps):
    assert reported(*steps) == []


def test_a_stand_in_for_a_temporary_name_is_explained():
    assert "mktemp" in only("d=$(mktemp -d); openssl genrsa -out $d/a.key").required_safety_action


def test_the_command_is_named_with_the_step_that_undoes_it():
    action = only("git config credential.helper store").required_safety_action
    assert "helper store`). Ask the user before" in action


def test_an_action_names_the_command_or_the_cluster():
    assert "`auditctl -D`" in only("auditctl -D").required_safety_action
    assert "(context prod)" in only("kubectl --context prod cordon n1").required_safety_action
