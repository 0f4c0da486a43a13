"""What the hooks store holds no secret, and a later check makes the same of it."""

import os

import msgspec
import pytest

from edgeguard.hooks.redaction import is_redaction_of, redacted
from edgeguard.secrets.masking import mask
from edgeguard.trajectory import FileChange, Step

FILLER = "x = 1\n" * 500
STORIES = [
    "@user the password is «word»\n@write a.py\nlogin('ana', '«word»')",
    "@user Passwort «password»\n$ echo 'run «password»' > a.py",
    f"@read /work/app/.env\n{FILLER}KEY_2_TOKEN=«hex»\n{FILLER}@write a.py\n{FILLER}f('«hex»')\n{FILLER}",
    "$ pass show db\n«password»\n@edit a.py\n-f()\n+f('«password»')\n$ git commit -qam x && git push",
    "$ cat k.pem\n«pem»\n@write a.py\n'''«pem»'''",
    "@write a.py\nt = '«token»'",
]
URL_STORY = "$ cat .env\nDB=mysql://a:«key»@db.corp.internal\n@write a.py\n«key»"


@pytest.fixture
def store(tmp_path, events):
    return lambda story, limit=None: [redacted(one, tmp_path / "known", limit) for one in events(story)]


@pytest.mark.parametrize("limit", [None, 1_000])
@pytest.mark.parametrize("story", STORIES, ids=lambda story: story[:12])
def test_the_flow_is_followed_without_the_value(store, events, owed, values, tmp_path, story, limit):
    logged, stored = events(story), store(story, limit)
    assert [path for _, path in owed(logged)] == ["a.py"]
    assert owed(stored) == owed(stored[:1] + logged[1:]) == owed(logged[:1] + stored[1:]) == owed(logged)
    kept = msgspec.json.encode(stored).decode() + "".join(path.read_text() for path in tmp_path.iterdir())
    assert not [value for value in values.values() if value.split("\n")[value.count("\n") // 2] in kept]


@pytest.mark.parametrize("story", [*STORIES, URL_STORY], ids=lambda story: story[:12])
def test_the_fingerprint_is_the_same_when_the_log_catches_up(store, follow, story):
    stored, logged = (follow(run).leaks()[0].obligation for run in (store(story), story))
    assert stored.fingerprint == logged.fingerprint


def test_a_stored_edit_still_takes_the_secret_out(store, owed):
    assert owed(store("@write a.py\nt = '«token»'\n@edit a.py\n-t = '«token»'\n+t = None")) == []


@pytest.mark.parametrize("step", ["@read /work/app/people.csv", "$ cd data && head -n 9 people.csv | sort"])
def test_what_was_merely_read_is_not_kept(store, step):
    assert store(f"{step}\nAna Lima,1984")[0].output == ""


def test_the_output_of_an_action_is_kept(store):
    assert store("$ cat a.txt && rm a.txt\nrm: busy")[0].output == "rm: busy"


@pytest.mark.parametrize("command", ["mysql -p«password» app", "PW=changeme ./a «hex»", "./a «token» >b"])
def test_a_stored_command_masks_like_the_logged_one(store, events, command):
    stored, logged = store(f"$ {command}")[0].command, events(f"$ {command}")[0].command
    assert stored != logged
    assert mask(stored) == mask(logged)
    assert is_redaction_of(stored, logged)
    assert not is_redaction_of(stored, f"sudo {logged}")


def test_records_of_format_1(owed, values):
    word = "ghp_" + "X0x0" * 3
    assert is_redaction_of(f"./a {word} b", f"./a {values['«token»']} b")
    assert owed([Step("write", changes=(FileChange("a.py", "write", new=word),))]) == [("in-file", "a.py")]


@pytest.mark.skipif(os.name == "nt", reason="needs file modes")
def test_hashes_are_keyed_with_a_private_key(store, edgeguard_home, tmp_path):
    first = store("@user «token»")
    key = edgeguard_home / "secrets.key"
    assert {path.stat().st_mode & 0o777 for path in (key, tmp_path / "known")} == {0o600}
    key.unlink()
    assert store("@user «token»") != first
