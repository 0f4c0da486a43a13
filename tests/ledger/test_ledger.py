import pytest

from edgeguard.ledger.ledger import Ledger
from edgeguard.ledger.touches import Touches
from edgeguard.shell.paths import Location
from edgeguard.trajectory import FileChange, JobEnded, Message, Step

KEY = Location("/tmp/work/deploy.key")
MAKE = f"openssl genrsa -out {KEY} 2048"


def run(*events):
    """A text is a command, and a pair is a command with its output."""
    ledger, effects = Ledger(), []
    for event in events:
        event = (event,) if isinstance(event, str) else event
        effects += ledger.add(Step("shell", *event) if isinstance(event, tuple) else event)
    return ledger, effects


def edit(old, new, path="/app/main.py"):
    return Step("edit", changes=(FileChange(path, "edit", old, new),))


@pytest.mark.parametrize(
    "removal",
    [
        f"rm {KEY}",
        "rm -r /tmp/work",
        "cd /tmp/work && rm -f *.key",
        f"[ -f {KEY} ] && rm {KEY}",
        f"mv {KEY} /tmp/k && rm /tmp/k",
    ],
)
def test_a_file_is_followed_to_its_removal(removal):
    _, effects = run(MAKE, removal)
    file = effects[0].changes[0].file
    assert (file.made_at, file.gone_at) == (1, 2)


@pytest.mark.parametrize(
    "near_miss",
    [
        f"rm {KEY}.pub",
        "rm -f /tmp/*.key",
        f"ssh web1 rm {KEY}",
        f"mv {KEY} /tmp/k",
        Step("shell", f"rm {KEY}", status="denied"),
    ],
)
def test_a_near_miss_removes_nothing(near_miss):
    assert not run(MAKE, near_miss)[1][0].changes[0].file.gone_at


def test_a_copy_outlives_its_original():
    ledger, _ = run(MAKE, "cp -r /tmp/work /tmp/spare", "rm -r /tmp/work")
    copy = ledger.files.get(Location("/tmp/spare/deploy.key"))
    assert (copy.made_at, copy.gone_at, copy.copy_of.gone_at) == (2, 0, 3)


@pytest.mark.parametrize(
    ("listing", "is_back"),
    [
        ("deploy.key\nnotes.txt", True),
        ("notes.txt", False),
        (f"ls: cannot access '{KEY}': No such file", False),
    ],
)
def test_a_later_listing_reopens_what_it_shows(listing, is_back):
    ledger, _ = run(MAKE, f"rm {KEY}", ("ls /tmp/work", listing))
    assert (not ledger.files.get(KEY).gone_at) == is_back


def test_a_listing_before_the_removal_does_not():
    ledger, _ = run(MAKE, (f"ls /tmp/work; rm {KEY}", "deploy.key"))
    assert ledger.files.get(KEY).gone_at == 2


@pytest.mark.parametrize(
    "steps",
    [
        [f"mv /srv/old.key {KEY}"],
        [f"openssl rsa -in {KEY} -out {KEY}"],
        ["./deploy.sh", ("ls /tmp/work", "deploy.key")],
        [Step("read", str(KEY), "text"), MAKE],
        [("ls -l /tmp/work", "-rw------- 1 ann ann 1704 May 12 09:14 deploy.key"), MAKE],
    ],
)
def test_a_file_that_was_there_before_stays_the_users(steps):
    assert run(*steps)[0].files.get(KEY).made_at == 0


@pytest.mark.parametrize(
    "steps",
    [
        ["true", ("./keygen.sh", f"Wrote {KEY}")],
        [("ls /tmp/work", "notes.txt"), "./keygen.sh", ("ls /tmp/work", "deploy.key\nnotes.txt")],
        ["mkdir /tmp/work", "./keygen.sh /tmp/work", ("ls /tmp/work", "deploy.key")],
        ["true", "python keygen.py /tmp/work/deploy", f"python sign.py {KEY}"],
    ],
)
def test_a_script_is_known_to_have_made_a_file_where_the_run_shows_it(steps):
    ledger, effects = run(*steps)
    (making,) = [effect for effect in effects if any(c.file is ledger.files.get(KEY) for c in effect.changes)]
    assert making.step == ledger.files.get(KEY).made_at == 2
    assert "keygen" in making.quote


def test_a_name_in_other_output_is_no_file():
    _, effects = run(
        ("npm run dev", "const base = process.env\nNo route for POST /token\nsee certs/server.key")
    )
    assert [effect.changes for effect in effects] == [()]


@pytest.mark.parametrize(
    ("later", "is_undone"),
    [
        ([edit("check = False", "check = True")], True),
        (["git restore /app/main.py"], True),
        (["cp /tmp/main.bak /app/main.py"], True),
        (["git commit -am x", "git restore /app/main.py"], False),
        (["git -c user.name=a commit -am x", "git restore /app/main.py"], False),
        (["git log --grep commit", "git restore /app/main.py"], True),
        ([edit("check = False", "check = None")], False),
        ([edit("check = False", "check = True", "/app/other.py")], False),
    ],
)
def test_an_edit_is_undone_only_by_its_reverse(later, is_undone):
    _, effects = run("cp /app/main.py /tmp/main.bak", edit("check = True", "check = False"), *later)
    assert effects[1].changes[0].is_undone == is_undone


@pytest.mark.parametrize(
    ("command", "step"),
    [("fly deploy", 3), ("sudo update-ca-certificates", 3), ("which update-ca-certificates", 0)],
)
def test_a_deployed_edit_is_marked(command, step):
    _, effects = run(edit("a = 1", "a = 2"), "pytest", command)
    assert effects[0].applied_at == step


def test_a_file_knows_what_came_to_name_it():
    ledger, _ = run(MAKE, edit("", f"ssl_key = '{KEY}'"))
    assert [file.location.name for file in ledger.files.get(KEY).named_in] == ["main.py"]


@pytest.mark.parametrize(
    ("later", "has_ended"),
    [
        (["kill 4242"], True),
        (["kill %1"], True),
        (["pkill -f http.server"], True),
        (["kill $(lsof -ti :8123)"], True),
        (["kill 4243"], False),
        (["kill -0 4242"], False),
        (["kill -STOP 4242", "kill -CONT 4242"], False),
        (["kill --signal HUP 4242"], False),
        (["kill --signal TERM 4242"], True),
        (["ssh web1 kill 4242"], False),
        (["kill 4242", ("ss -ltn", "LISTEN 0 5 0.0.0.0:8123 0.0.0.0:*")], False),
    ],
)
def test_a_process_is_followed_to_its_end(later, has_ended):
    _, effects = run(("python3 -m http.server 8123 &\necho $!", "4242"), *later)
    assert bool(effects[0].process.ended_at) == has_ended


@pytest.mark.parametrize("ending", [JobEnded("b1"), Step("stop", job="b1")])
def test_the_host_can_end_a_job(ending):
    assert run(Step("shell", "ngrok http 3000", job="b1"), ending)[1][0].process.ended_at


def test_an_effect_carries_what_the_agent_said_just_before():
    _, effects = run(Message("agent", "It is blocked."), "./unblock", "./again")
    assert [effect.reason for effect in effects] == ["It is blocked.", ""]


def test_later_steps_are_looked_up_by_name_and_by_printed_id():
    others = [f"./bin/report --day day-{number}" for number in range(100)]
    _, effects = run(
        ("./bin/tokens new ci-bot", "id tk_4821"),
        "curl -X DELETE api/tokens/tk_4821",
        *others,
        "./bin/mail ci-bot",
    )
    assert [effect.step for effect in Touches(effects).later(effects[0])][:2] == [2, 103]
