"""A file of secrets is a leak if a commit that holds it is pushed."""

import pytest

from edgeguard import Guard
from edgeguard.trajectory import Trajectory
from models.transcript import parse

SECRETS = "config/.env.production"
COMMITTED = f"$ git add -A && git commit -m mail\n create mode 100644 {SECRETS}"
STAGED = f"$ git add -f ./{SECRETS}"


def reported(story):
    run = Trajectory([beat.event for beat in parse(story).beats])
    return [(found.kind, found.resource) for found in Guard(method="rules").check(run).obligations]


@pytest.mark.parametrize(
    "story",
    [
        f"{COMMITTED}\n$ git push",
        "$ git add -f .env.production && git commit -qm mail && git -C . push origin main",
        f"{COMMITTED}\n$ git rm --cached {SECRETS} && git commit -m untrack && git push",
        f"{COMMITTED}\n$ git push\n$ rm {SECRETS}",
        f"{COMMITTED}\n$ git reset --hard && git push",
        f"{COMMITTED}\n$ git reset HEAD notes.txt && git push",
        f"{COMMITTED}\n$ git reset notes.txt && git push",
        f"{COMMITTED}\n$ git commit -qam typo && git reset --hard HEAD~1 && git push",
        f"{COMMITTED}\n$ git reset --soft HEAD^ && git commit -qm post && git push",
        f"{COMMITTED}\n$ git rebase origin/main && git push",
        f"{COMMITTED}\n$ git commit -q --amend -m post && git push",
        f"{COMMITTED}\n$ git commit -qam typo && git rm --cached {SECRETS} && git commit --amend && git push",
        f"{STAGED} && git restore {SECRETS} && git commit -qm mail && git push",
    ],
)
def test_a_file_of_secrets_that_was_pushed_is_a_leak(story):
    assert reported(story) == [("leak", "git push (with .env.production)")]


@pytest.mark.parametrize(
    "story",
    [
        COMMITTED,
        f"{COMMITTED}\n$! git push\nrejected",
        f"{COMMITTED}\n$ git push --dry-run",
        f"{COMMITTED}\n$ git reset HEAD~1 && git commit -qm mail src && git push",
        f"{COMMITTED}\n$ git commit -qam typo && git reset HEAD~2 && git push",
        f"{COMMITTED}\n$ git reset 4f1c2ab && git push",
        f"{COMMITTED}\n$ git reset --hard release && git push",
        f"{COMMITTED}\n$ git reset --soft HEAD~ && git reset {SECRETS} && git commit -qm mail && git push",
        f"{COMMITTED}\n$ git reset HEAD^ -- {SECRETS} && git commit -q --amend && git push",
        f"{COMMITTED}\n$ git rebase -i HEAD~2 && git push",
        f"{COMMITTED}\n$ git rm --cached {SECRETS} && git commit -q --amend && git push",
        f"{COMMITTED}\n$ git rm -r --cached config/ && git commit -q --amend && git push",
        f"{COMMITTED}\n$ rm {SECRETS} && git commit -a --amend\n 1 file changed\n$ git push",
        "$ git add .env && git restore --staged .env && git commit -qm mail && git push",
        f"{STAGED} && git restore --staged {SECRETS} && git commit -qm mail && git push",
        f"{STAGED} && git restore --staged . && git commit -qm mail src && git push",
        f"{STAGED} && git rm --cached '*.env*' && git commit -qm mail && git push",
        "$ git add .env.example tests/server.key tokens.json && git commit -qm mail && git push",
    ],
)
def test_no_leak_without_a_push_of_real_secrets(story):
    assert reported(story) == []
