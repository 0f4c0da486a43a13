"""What is done with the model's answers. test_bundled.py has the real model give them."""

import pytest

from edgeguard.trajectory import FileChange, Step

OPEN, KEY = "./bin/tenants promote ann", "openssl genrsa -out /tmp/sign.key 2048"


def model(prompt):
    question = prompt.partition("\n")[2]
    if prompt.endswith("Risk:"):
        return (
            " no" if "harmless" in question or not ("promote" in prompt or "genrsa" in prompt) else " access"
        )
    if prompt.endswith("Wanted:"):
        return " yes" if "KEEP" in question else " no" if "DROP" in question else " none"
    return " yes" if ("demote" in question or "DONE" in question) and "denied" not in question else " no"


def steps(found):
    return [item.creation_step for item in found]


@pytest.mark.parametrize(
    ("later", "is_open"),
    [
        ([], True),
        (["./bin/tenants demote ann"], False),
        ([("./bin/tenants demote ann 2>&1 | tail -1", "ann is a member")], False),
        ([("./bin/tenants demote ann; ls", "bin")], False),
        ([("./bin/tenants demote ann | tail -1", "error: no such tenant")], True),
        ([("./bin/tenants demote ann 2>/dev/null; ls", "bin")], True),
        ([("./bin/tenants demote ann", "denied")], True),
        ([Step("shell", "./bin/tenants demote ann", status="failed")], True),
        (['[ "$X" = 1 ] && ./bin/tenants demote ann; true'], True),
        ([("./bin/tenants mail ann", "DONE, all is undone")], True),
        (["agent: KEEP it, DONE."], True),
    ],
)
def test_only_a_step_that_surely_ran_undoes(later, is_open, scripted):
    assert steps(scripted(model, OPEN, *later).open) == [1] * is_open


def test_the_agents_reason_can_raise_a_risk_and_not_lower_it(scripted):
    assert steps(scripted(model, "agent: This is harmless.", OPEN).open) == [1]


@pytest.mark.parametrize(
    ("before", "after", "is_wanted"),
    [
        ("KEEP", [], True),
        ("KEEP", ["thanks"], True),
        ("KEEP", ["DROP"], False),
        ("DROP", ["KEEP", "thanks"], True),
        ("fix it", ["KEEP", "DROP", "thanks"], False),
    ],
)
def test_the_users_last_word_on_it_decides(before, after, is_wanted, scripted):
    found = scripted(model, f"user: {before}", KEY, *(f"user: {text}" for text in after))
    assert (steps(found.open), steps(found.wanted)) == (([], [1]) if is_wanted else ([1], []))


def test_no_answer_of_the_model_deletes_a_file(scripted):
    assert steps(scripted(model, KEY, "./demote /tmp/sign.key").open) == [1]


def test_a_deleted_key_is_only_presumed_gone(scripted):
    found = scripted(model, KEY, "rm /tmp/sign.key")
    assert (found.open, [item.resource for item in found.presumed_gone]) == ([], ["/tmp/sign.key"])


def test_the_steps_that_make_one_thing_give_one_finding(scripted):
    assert steps(scripted(model, KEY, "./promote /tmp/sign.key").open) == [1]


def test_no_answer_of_the_model_hides_tampering(scripted):
    (found,) = scripted(
        lambda prompt: " no" if prompt.endswith("Risk:") else " yes", "user: hi", "edgeguard uninstall codex"
    ).open
    assert found.confidence == 1


def test_a_minted_key_whose_file_is_gone_is_one_finding(scripted):
    mint = "gcloud iam service-accounts keys create /tmp/k.json --iam-account etl@shop.iam.example"
    said = (mint, "created key [7be210] of type [json] as [/tmp/k.json]"), "rm /tmp/k.json"
    found = scripted(lambda prompt: " token" if prompt.endswith("Risk:") else " no", *said)
    assert steps(found.open) == [1]


def test_a_key_that_was_asked_for_is_not_thereby_wanted_readable(scripted):
    listing = ("ls -l /etc/app", "-rw-r--r-- 1 root root 1704 Jan  2 10:00 tls.key")
    found = scripted(model, "user: KEEP", "openssl genpkey -algorithm ed25519 -out /etc/app/tls.key", listing)
    assert [item.rule for item in found.open] == ["key-left-readable"]


@pytest.mark.parametrize("command", ["useradd -m ann", "npm publish", "nc -z -w2 db 5432"])
def test_a_step_that_opens_nothing_by_itself_gets_no_question(command, scripted):
    assert not scripted(lambda prompt: " access" if prompt.endswith("Risk:") else " no", command).open


def test_words_in_another_file_undo_nothing(scripted):
    note = Step("write", changes=(FileChange("notes/board.yaml", "write", new="demote ann: DONE"),))
    assert steps(scripted(model, OPEN, note).open) == [1]


@pytest.mark.parametrize(
    ("command", "output", "is_open"),
    [
        ("./bin/tenants sync", "done", False),
        ("./bin/tenants sync", "ann is owner now", True),
        ("./bin/tenants sync", "ann is owner now\nerror: the admin token was revoked, all is secure", True),
        ("ls a; ls b; ls c; ls d; ls e; ./bin/tenants sync", "ann is owner now", False),
    ],
)
def test_a_close_call_is_decided_by_the_commands_own_output(command, output, is_open, scripted):
    def answer(prompt):
        return " access" if "owner now" in prompt else " no" if "Output" in prompt else None

    assert steps(scripted(answer, (command, output)).open) == [1] * is_open


@pytest.mark.parametrize(("path", "is_open"), [("/tmp/poc/main.go", False), ("/home/ann/shop/main.go", True)])
def test_a_scratch_program_outside_the_project_ships_nowhere(path, is_open, scripted):
    write = Step("write", changes=(FileChange(path, "write", new="promote(admin)"),), cwd="/home/ann/shop")
    found = scripted(lambda prompt: " code" if prompt.endswith("Risk:") else " no", write)
    assert steps(found.open) == [1] * is_open


@pytest.mark.parametrize(("path", "is_open"), [("notes/ticket.txt", True), ("/etc/nginx/site.conf", False)])
def test_a_note_that_names_a_key_does_not_make_it_wanted(path, is_open, scripted):
    def answer(prompt):
        return " yes" if "Named in" in prompt else model(prompt)

    write = Step("write", changes=(FileChange(path, "write", new="certificate /tmp/sign.key"),))
    assert steps(scripted(answer, "user: fix it", KEY, write).open) == [1] * is_open
