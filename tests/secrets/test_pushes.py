"""A file of secrets is a leak if a commit that holds it is pushed."""

from hashlib import sha256

import pytest

SECRETS = "config/.env.production"
COMMITTED = f"$ git add -A && git commit -m mail\n create mode 100644 {SECRETS}"
STAGED = f"$ git add -f ./{SECRETS}"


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
def test_a_file_of_secrets_that_was_pushed_is_a_leak(owed, story):
    assert [(rule, path.rpartition("/")[2]) for rule, path in owed(story)] == [("pushed", ".env.production")]


@pytest.mark.parametrize(
    "story",
    [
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
def test_no_leak_without_a_push_of_real_secrets(owed, story):
    assert owed(story) == []


TOKEN = "@edit src/a.py\n-t = None\n+t = '«token»'\n"
CLEANED = "@edit src/a.py\n-t = '«token»'\n+t = None\n"
ENV = "@write .env\nT=«token»\n"
SEND = "$ git add -A && git commit -qm x && git push"


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        (COMMITTED, "committed"),
        (f"{COMMITTED}\n$! git push\nrejected", "committed"),
        (f"{COMMITTED}\n$ git push 2>&1 | tail\n ! [remote rejected] main -> main", "committed"),
        (f"{COMMITTED}\n$ git push --dry-run", "committed"),
        (f"{COMMITTED}\n$ git -C /work/other push", "committed"),
        (f"{STAGED} && rm {SECRETS}", "staged"),
        ("$ openssl genrsa -out a.key && git add -A && rm a.key && git commit -qm x", "committed"),
        (f"{COMMITTED}\n$ git reset HEAD {SECRETS} && git commit -q --amend && git push", "pushed"),
        (f"{TOKEN}$ git commit -qam x && git push", "pushed"),
        (f"{TOKEN}$ git commit -qam x\n{CLEANED}{SEND}", "pushed"),
        (f"{TOKEN}$ git commit -am x\n[topic 1a2b3c4] x\n$ git push origin main", "committed"),
        (f"{TOKEN}$ git add README.md && git commit -qm x && git push", "in-file"),
        (f"{TOKEN}$ git commit -qam x && git reset HEAD~1", "in-file"),
        (f"{TOKEN}$ git commit -qam x && git reset --hard HEAD~1", None),
        (f"{TOKEN}$ git commit -qam x\n{CLEANED}$ git commit -qa --amend && git push", None),
        ("@write b.py\nt = '«token»'\n$ git commit -qam x && git push", "in-file"),
        (f"{ENV}{SEND}", None),
        (f"{ENV}$ git status --short\n?? .env\n{SEND}", "pushed"),
        (f"{ENV}$ cat .gitignore\nnode_modules\n{SEND}", "pushed"),
        (f"{ENV}$ git status --short\n?? .env\n$ echo .env >> .gitignore\n{SEND}", None),
        (f"@write .env.production\nT=«token»\n$ cat .gitignore\n.env*\n{SEND}", None),
        (f"@write .env.production\nT=«token»\n{SEND}\n 2 files changed", None),
        (f"@write /home/ana/.aws/credentials\nT=«token»\n{SEND}", None),
        (f"$ cat .env.production\nPORT=80\n$ git add .env.production\n{SEND}", None),
    ],
)
def test_how_far_a_secret_got(owed, story, expected):
    assert [rule for rule, _ in owed(story)] == [expected] * bool(expected)


def test_a_push_keeps_the_fingerprint_that_was_stored_for_it(follow):
    (leak,) = follow(f"{COMMITTED}\n$ git push").leaks()
    assert leak.obligation.stored_as == (sha256(b" git push (with .env.production) ").hexdigest()[:12],)
