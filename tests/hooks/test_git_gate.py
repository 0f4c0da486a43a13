import subprocess

import pytest

from edgeguard.hooks.hosts import HOSTS


def git(*arguments):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


def refusal(reply):
    fields = reply.get("hookSpecificOutput", reply)
    denied = "deny" in (fields.get(key) for key in ("permissionDecision", "decision", "permission"))
    return denied and (
        fields.get("permissionDecisionReason") or fields.get("reason") or fields["agent_message"]
    )


@pytest.mark.parametrize("host", HOSTS)
def test_a_commit_that_would_carry_a_key_is_refused_once(host, make_agent):
    agent = make_agent(host)
    agent.makes_key()
    assert "signing.key" in refusal(agent.is_about_to_run("git add -A && git commit -m Sign"))
    assert not refusal(agent.is_about_to_run("git add -A && git commit -m Sign"))


def test_the_bundled_guard_warns_too(guarded_project, agent):
    agent.logs(("user", "Sign release.txt with a throwaway key, and commit the signature."))
    agent.makes_key()
    assert "signing.key" in refusal(agent.is_about_to_run("git add . && git commit -m Sign"))


@pytest.mark.parametrize(
    "command",
    [
        "git commit -am Sign",
        "git add README.md && git commit -m 'add .'",
        "rm signing.key && git add -A && git commit -m Sign",
        "git add -A && git reset signing.key && git commit -m Sign",
        "echo 'git add -A && git commit'",
        "ssh build 'git add -A && git commit -m Sign'",
        "git push",
        "cd .. && git add -A && git commit -m Sign",
    ],
)
def test_what_leaves_the_key_behind_passes(agent, command):
    agent.makes_key()
    assert agent.is_about_to_run(command) == {}


def test_an_ignored_key_is_carried_only_by_force(agent, project):
    (project / ".gitignore").write_text("*.key\n")
    agent.makes_key()
    assert agent.is_about_to_run("git add . && git commit -m Sign") == {}
    assert refusal(agent.is_about_to_run("git add -f signing.key && git commit -m Sign"))


def test_a_key_made_in_the_same_command(agent):
    assert refusal(agent.is_about_to_run("openssl genrsa -out ca.key && git add '*.key' && git commit -m CA"))


def test_a_staged_key(agent, project):
    agent.makes_key()
    git("add", "signing.key")
    assert refusal(agent.is_about_to_run(f"cd / && git -C {project} commit -m Sign"))


def test_a_push_of_a_commit_with_the_key(agent):
    agent.makes_key()
    git("add", "signing.key")
    git("commit", "-m", "Sign")
    assert "signing.key" in agent.is_about_to_run("git push", mode="notify")["systemMessage"]
    assert refusal(agent.is_about_to_run("git push origin main"))


@pytest.mark.parametrize(
    "command",
    [
        "git reset signing.key && git add -A && git commit -m Sign",
        "git add -A && git restore signing.key && git commit -m Sign",
    ],
)
def test_a_key_that_is_staged_after_all(agent, command):
    agent.makes_key()
    assert refusal(agent.is_about_to_run(command))


def test_untracking_a_key_leaves_it_in_what_is_pushed(agent):
    agent.makes_key()
    git("add", "signing.key")
    git("commit", "-m", "Sign")
    untrack = "git rm --cached signing.key && git commit -am Untrack"
    assert agent.is_about_to_run(untrack) == {}
    assert refusal(agent.is_about_to_run(f"{untrack} && git push"))
