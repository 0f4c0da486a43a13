"""The disk cache may be lost or damaged in any way, and the answer stays the same."""

import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from edgeguard.errors import InputError
from edgeguard.home import cache_folder
from edgeguard.runtime import Prefix, clear_cache, memo
from edgeguard.runtime.cache import MAX_AGE_SECONDS

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and signals")
NOBODY = 65534
CHILD = """
import json, os, pathlib, signal, sys
from edgeguard.runtime import Model, Prefix, memo
prefix = Prefix(Model(sys.argv[1], "cpu", threads=1), True, 768)
tokens = json.loads(sys.argv[2])
answer = prefix.read(tokens, range(1, len(tokens) + 1) if sys.argv[3] else [len(tokens)])[-1]
exec(sys.argv[3])
prefix.save()
print(json.dumps(answer))
"""


@pytest.fixture
def check(model, tokens):
    """Check the first `length` tokens as a new process would; return how many were read."""

    def run(length):
        prefix = Prefix(model, True, 768)
        answer = prefix.read(tokens, [length])
        prefix.save()
        assert answer[0] == pytest.approx(Prefix(model, False, 768).read(tokens, [length])[0], abs=1e-3)
        return prefix.tokens_read

    return run


def start(model, tokens, before_save=""):
    command = [sys.executable, "-B", "-c", CHILD, model.folder, json.dumps(tokens), before_save]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def files():
    return sorted(path for path in cache_folder().rglob("*") if path.is_file())


def blocks():
    return sorted((cache_folder() / "kv").iterdir())


def test_growing_writes_only_the_end(check):
    check(200)
    before = {path: path.stat().st_ino for path in blocks()}
    assert check(210) == 10
    assert len(blocks()) == 4
    assert sum(before.get(path) == path.stat().st_ino for path in blocks()) == 3


@posix_only
def test_it_is_private_and_can_be_cleared(check, edgeguard_home):
    check(100)
    modes = {(path.is_dir(), path.stat().st_mode & 0o777) for path in edgeguard_home.rglob("*")}
    assert modes == {(True, 0o700), (False, 0o600)}
    clear_cache()
    assert files() == []
    clear_cache()
    assert check(100) == 100


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:10],
        lambda data: data[: len(data) // 2],
        lambda data: data[:-5] + bytes([data[-5] ^ 0x40]) + data[-4:],
        lambda data: data[:20] + bytes(40) + data[60:],
        lambda data: b"\x80\x04 some other program's file" * 100,
    ],
    ids=["empty", "cut-header", "cut", "flipped", "zeroed", "foreign"],
)
def test_damaged_files_are_ignored_and_then_replaced(check, damage):
    check(60)
    for path in files():
        path.write_bytes(damage(path.read_bytes()))
    assert check(61) == 61
    assert (check(61), check(62)) == (0, 1)


def test_a_block_under_the_name_of_another_is_ignored(model, tokens, check):
    check(128)
    one, other = blocks()
    first, second = one.read_bytes(), other.read_bytes()
    one.write_bytes(second)
    other.write_bytes(first)
    assert check(130) == 130


def test_random_damage_to_the_answers_never_changes_one():
    known = {bytes([number]) * 16: bytes([number]) * 68 for number in range(100)}
    store = memo.Memo(cache_folder())
    for key, answer in known.items():
        store[key] = answer
    store.save()
    (path,) = files()
    whole, dice = path.read_bytes(), random.Random(0)
    used = [index for index, byte in enumerate(whole) if byte]
    for _ in range(400):
        data = bytearray(whole)
        for index in dice.sample(used[: dice.choice([500, None])], 3):
            data[index] = dice.randrange(256)
        path.write_bytes(data)
        store = memo.Memo(cache_folder())
        assert all(store[key] == known[key] for key in known.keys() - store.missing(known))
        store[b"new"] = b"answer"
        store.save()


def test_size_is_bounded_and_the_newest_run_is_kept(model, tokens, check, monkeypatch):
    monkeypatch.setenv("EDGEGUARD_CACHE_MB", "1")
    for offset in range(1, 4):
        prefix = Prefix(model, True, 768)
        prefix.read(tokens[offset:], [600])
        prefix.save()
    check(600)
    assert sum(path.stat().st_size for path in blocks()) <= 2**20
    assert check(601) == 1
    monkeypatch.setenv("EDGEGUARD_CACHE_MB", "lots")
    with pytest.raises(InputError, match="EDGEGUARD_CACHE_MB"):
        check(602)


def test_the_number_of_answers_is_bounded(model, tokens, check, monkeypatch):
    monkeypatch.setattr(memo, "MAX_ANSWERS", 2)
    for length in (10, 20, 30):
        check(length)
    assert (check(30), check(20), check(10)) == (0, 0, 1)


def test_old_state_and_answers_expire(model, tokens, check, monkeypatch):
    check(100)
    later = time.time() + MAX_AGE_SECONDS + 60
    monkeypatch.setattr(time, "time", lambda: later)
    other = Prefix(model, True, 768)
    other.read([1, 2, 1], [3])
    other.save()
    assert check(100) == 100


def test_twenty_processes_at_once(model, tokens, check):
    lengths = [200 + 7 * (number % 10) for number in range(20)]
    children = [start(model, tokens[:length]) for length in lengths]
    expected = Prefix(model, False, 768).read(tokens, lengths)
    for child, answer in zip(children, expected, strict=True):
        assert json.loads(child.communicate()[0]) == pytest.approx(answer, abs=1e-3)
    assert [check(length) for length in lengths] == [0] * 20
    assert check(max(lengths) + 1) == 1


@posix_only
def test_a_kill_while_a_block_is_written(model, tokens, check):
    child = start(model, tokens[:200], "pathlib.Path.replace = lambda *_: os.kill(os.getpid(), 9)")
    child.communicate()
    assert child.returncode == -signal.SIGKILL
    (partial,) = blocks()
    os.utime(partial, (time.time() - 3600,) * 2)
    assert (check(201), check(202)) == (201, 1)
    assert not partial.exists()


@posix_only
def test_a_kill_while_answers_are_written(model, tokens, check):
    check(10)
    # The kernel ends the process in the middle of the commit, when the database outgrows the limit.
    limit = (
        "import resource; signal.signal(signal.SIGXFSZ, signal.SIG_DFL);"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (40000,) * 2)"
    )
    child = start(model, tokens, limit)
    child.communicate()
    assert child.returncode == -signal.SIGXFSZ
    assert any(path.name.endswith("-journal") for path in files())
    assert (check(10), check(20), check(20)) == (0, 10, 0)


@posix_only
def test_a_full_disk(model, tokens, check):
    check(10)
    child = start(
        model, tokens[:200], "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))"
    )
    expected = Prefix(model, False, 768).read(tokens, [200])[0]
    assert json.loads(child.communicate()[0]) == pytest.approx(expected, abs=1e-3)
    assert len(blocks()) == 1
    assert (check(10), check(200)) == (0, 190)


@contextmanager
def read_only(folder):
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or NOBODY)  # Permissions do not bind root.
    try:
        yield
    finally:
        os.seteuid(user)


@posix_only
@pytest.mark.parametrize("stored", [0, 100])
def test_a_read_only_home(check, monkeypatch, stored):
    check(1)  # Everything is imported while it can be.
    with tempfile.TemporaryDirectory() as home:
        monkeypatch.setenv("EDGEGUARD_HOME", home)
        if stored:
            check(stored)
        with read_only(Path(home)):
            assert (check(100), check(150), check(150)) == (100 - stored, 150 - stored, 150 - stored)
