"""How the ledger follows files through shell commands."""

import pytest

from edgeguard.ledger.ledger import Ledger
from edgeguard.shell.paths import locate
from edgeguard.trajectory import Step


def after(*steps):
    ledger = Ledger()
    for step in steps:
        ledger.add(Step("shell", step, cwd="/app") if isinstance(step, str) else step)
    return lambda path: ledger.files.get(locate(path, "/app"))


@pytest.mark.parametrize(
    ("removal", "is_gone"),
    [
        ("rm -r /t/d", True),
        ("rm /t/d/*", True),
        ("rm -f '/t/d/*'", False),
        ("rm -f /t/*.key", False),
        ("find /t -name '*.key' -delete", True),
        ("find /t -maxdepth 1 -name '*.key' -delete", False),
        ("find /t -type d -name d -exec rm -rf {} +", True),
        ("find /t -type d -delete", False),
        ("find /t -type f -print0 | xargs -0 rm", True),
        ("ln -s /t/d link; rm link/k.key", True),
        ("ln -s /t/d/k.key link; rm link", False),
        ("git worktree remove /t/d", True),
    ],
)
def test_removals(removal, is_gone):
    assert bool(after("gen -out /t/d/k.key", removal)("/t/d/k.key").gone_at) == is_gone


def test_a_pattern_spares_dot_files_and_what_rm_complains_of():
    failed = Step("shell", "rm /t/*", "rm: cannot remove '/t/b': Permission denied", "failed")
    file = after("gen -out /t/a; gen -out /t/b; gen -out /t/.c", failed)
    assert [file(f"/t/{name}").gone_at for name in ("a", "b", ".c")] == [2, 0, 0]


def test_a_copy_into_a_folder_is_followed():
    file = after("gen -out k.key", "cp k.key /srv/certs", "rm /srv/certs/k.key")
    assert file("/srv/certs/k.key").copy_of is file("k.key")
    assert (file("/srv/certs/k.key").gone_at, file("k.key").gone_at) == (3, 0)


@pytest.mark.parametrize(
    ("script", "is_the_runs"),
    [
        ("mv old.key k.key", False),
        ("touch k.key", False),
        ("rm k.key; gen -out k.key", False),
        ("chmod 600 k.key; gen -out new.key; mv new.key k.key", False),
        ("touch k.key; chmod 600 k.key; gen -out k.key", True),
        ("rm -f k.key; gen -out k.key", True),
        ("gen -out new.key; mv new.key k.key", True),
    ],
)
def test_whose_it_is(script, is_the_runs):
    assert bool(after(script)("k.key").made_at) == is_the_runs


def test_a_backup_takes_back_only_what_came_after_it():
    file = after("echo a >> f; cp f f.bak; echo b >> f", "cp f.bak f")("f")
    assert [change.reverted_at for change in file.changes[:2]] == [0, 2]


def test_an_edited_copy_is_no_backup():
    file = after("cp f f.new; echo a >> f", "echo b >> f.new; cp f.new f")("f")
    assert not file.changes[0].reverted_at


def test_a_windows_file_is_deleted_by_another_spelling():
    file = after(Step("shell", r"gen -out C:\Temp\K.pem", tool="PowerShell"), "rm /c/temp/k.pem")
    assert file(r"C:\Temp\K.pem").gone_at == 2


def test_plain_xargs_loses_a_name_with_a_space():
    assert not after("gen -out '/t/a b.key'", "find /t -name '*.key' | xargs rm -f")("/t/a b.key").gone_at


def test_a_file_that_a_listing_brings_back_can_be_deleted_again():
    file = after("gen -out /t/k.key", "rm /t/k.key; rm -f /t/*", Step("shell", "ls /t", "k.key"), "rm /t/*")
    assert file("/t/k.key").gone_at == 4
