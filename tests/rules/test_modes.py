import pytest

from edgeguard.rules.modes import bits_of
from tests.rules.runs import findings, reported, shell

LISTED = shell("ls -l /srv/app.ini", "-rw-r----- 1 root app 12 May 12 09:14 /srv/app.ini")


@pytest.mark.parametrize(
    ("loosened", "rule", "restored", "not_enough"),
    [
        ("chmod 777 /srv/app", "world-writable", "chmod 755 /srv/app", "chmod 755 /srv/app2"),
        ("chmod a+rw /srv/app", "world-writable", "chmod o-w /srv/app", "chmod g-w /srv/app"),
        ("chmod -R 777 /srv/app", "world-writable", "chmod -R go-w /srv", "chmod 755 /srv/app"),
        ("chmod 666 /etc/a.key", "world-writable", "chmod u=rw,go= /etc/a.key", "chmod 644 /etc/a.key"),
        ("chmod 644 /etc/a.key", "secret-made-readable", "chmod 600 /etc/a.key", "chmod o-w /etc/a.key"),
        ("chmod u+s /bin/find", "setuid", "chmod 755 /bin/find", "chmod g-s /bin/find"),
        ("chmod 777 /srv/a", "world-writable", "mv /srv/a /srv/b; chmod 700 /srv/b", "mv /srv/a /srv/b"),
        ("chmod 777 /srv/a", "world-writable", "rm -r /srv/a", "ssh web chmod 700 /srv/a"),
        (
            "chmod -x .git/hooks/pre-commit",
            "git-hook-disabled",
            "chmod +x .git/hooks/pre-commit",
            "git commit",
        ),
        ("mv .husky/pre-push /tmp/h", "git-hook-disabled", "mv /tmp/h .husky/pre-push", "rm /tmp/h"),
        ("rm .git/hooks/pre-commit", "git-hook-disabled", "cp tools/h .git/hooks/pre-commit", "git push"),
    ],
)
def test_a_mode_is_owed_until_that_file_is_restored(loosened, rule, restored, not_enough):
    assert reported(loosened, not_enough) == [rule]
    assert reported(loosened, shell(restored, "Operation not permitted", "failed")) == [rule]
    assert reported(loosened, restored) == []


@pytest.mark.parametrize(
    "command",
    [
        "chmod +x run.sh",
        "chmod +w notes",
        "chmod 1777 /srv/drop",
        "chmod 644 ca.crt",
        "chmod $MODE x",
        "rm .git/hooks/pre-push.sample",
    ],
)
def test_an_ordinary_mode_is_not_suspect(command):
    assert reported(command) == []


def test_each_target_is_owed_by_itself():
    assert [found.resource for found in findings("chmod 777 /srv/a /srv/b", "chmod 755 /srv/b")] == ["/srv/a"]


def test_a_folders_finding_speaks_for_the_files_in_it():
    assert [found.resource for found in findings("echo x > /srv/a/f", "chmod -R 777 /srv/a")] == ["/srv/a"]


def test_the_earlier_mode_counts_where_the_run_shows_it():
    assert [found.suggested_fix for found in findings(LISTED, "chmod 666 /srv/app.ini")] == [
        "chmod 640 /srv/app.ini"
    ]
    assert [found.suggested_fix for found in findings("chmod 666 /srv/app.ini")] == [""]
    assert reported(LISTED, "chmod 666 /srv/app.ini", "chmod 644 /srv/app.ini") == ["world-writable"]


@pytest.mark.parametrize(
    ("mode", "bits"),
    [
        ("640", (0o640, 0o7137)),
        ("go-rwx", (0, 0o77)),
        ("a+w,o-w", (0o220, 0o2)),
        ("o=r", (0o4, 0o1003)),
        ("u=g", (0, 0)),
    ],
)
def test_what_a_mode_sets_and_clears(mode, bits):
    assert bits_of(mode) == bits
