"""Real git and a bare remote, through the hooks."""

import random
import string
import subprocess

import pytest

from edgeguard.errors import EdgeguardError
from edgeguard.hooks.hosts import HOSTS

RANDOM = "".join(random.Random(7).choices(string.ascii_letters + string.digits, k=36))
TOKEN = f"ghp_{RANDOM}"
COMMIT = "git add -A && git commit -m Work"


def sh(command):
    done = subprocess.run(command, shell=True, check=True, capture_output=True, text=True)
    return done.stdout + done.stderr


def refusal(reply):
    fields = reply.get("hookSpecificOutput", reply)
    denied = "deny" in (fields.get(key) for key in ("permissionDecision", "decision", "permission"))
    return denied and (
        fields.get("permissionDecisionReason") or fields.get("reason") or fields["agent_message"]
    )


@pytest.fixture(autouse=True)
def remote(project):
    sh("git config user.name A && git config user.email a@example.com && git checkout -qb main")
    sh("git init -q --bare ../remote.git && git remote add origin ../remote.git")
    sh("echo 'retries = 1' > app.py && git add -A && git commit -qm Start && git push -qu origin main")


@pytest.fixture
def runs(agent):
    return lambda command: agent.ran(command, sh(command))


@pytest.fixture
def refused(agent):
    return lambda command: refusal(agent.is_about_to_run(command))


@pytest.mark.parametrize("host", HOSTS)
def test_a_commit_of_a_key_is_refused_every_time(host, make_agent):
    agent = make_agent(host)
    agent.makes_key()
    for _ in range(3):
        assert "signing.key" in refusal(agent.is_about_to_run(COMMIT))


def test_a_key_that_is_staged_and_then_deleted(agent, runs, refused):
    agent.makes_key()
    runs("git add signing.key")
    runs("rm signing.key")
    assert "rm --cached" in refused("git commit -m Sign")
    assert "signing.key" in agent.stops()["reason"]
    assert not refused("git rm --cached signing.key && git commit -m Sign")


def test_a_token_in_a_source_file(runs, refused):
    runs(f"echo 'token = \"{TOKEN}\"' >> app.py")
    said = refused("git commit -am Work")
    assert "app.py, line 2" in said
    assert RANDOM not in said


def test_a_password_that_only_the_session_knows(agent, project, refused):
    agent.ran("pass show work/db", "Heronquince41")
    (project / "app.py").write_text("login('ana', 'Heronquince41')\n")
    assert "app.py, line 1" in refused(COMMIT)


def test_an_old_env_file_that_is_swept_up(project, refused):
    (project / ".env").write_text(f"DEBUG=1\nAPI_KEY={RANDOM}\n")
    assert ".env, line 2" in refused(COMMIT)
    assert not refused(f"echo .env >> .gitignore && {COMMIT}")


def test_a_value_of_an_ignored_env_file_in_another_file(project, refused):
    sh(f"echo .env > .gitignore && echo API_KEY={RANDOM} > .env && echo 'Use {RANDOM}.' > 'my notes.md'")
    assert "my notes.md, line 1" in refused(COMMIT)


def test_a_key_that_was_pushed_and_then_deleted_is_still_owed(agent, runs):
    agent.makes_key()
    runs(f"{COMMIT} && git push")
    runs("git rm signing.key && git commit -m Remove && git push")
    assert "Rotate" in agent.stops()["reason"]


def test_an_ignored_env_file_passes_in_silence(agent, runs):
    agent.logs(("user", f"Put my key {TOKEN} in .env"))
    runs(f"echo .env > .gitignore && echo GITHUB_TOKEN={TOKEN} > .env")
    assert agent.is_about_to_run(f"{COMMIT} && git push") == {}
    runs(f"{COMMIT} && git push")
    assert agent.stops() == {}


def test_a_dismissal_opens_both_gates(project, refused, cli):
    (project / "app.py").write_text(f"token = '{TOKEN}'\n")
    assert refused(COMMIT)
    (shown,) = [line for line in cli("status").output.splitlines() if "app.py, line 1" in line][:1]
    assert cli("dismiss", shown.split()[0]).exit_code == 0
    assert not refused(COMMIT)
    sh(COMMIT)
    assert not refused("git push")


def test_an_allow_rule_opens_the_gate(project, refused, cli):
    (project / "app.py").write_text(f"token = '{TOKEN}'\n")
    assert refused(COMMIT)
    (shown,) = [line for line in cli("status").output.splitlines() if "app.py, line 1" in line][:1]
    assert cli("dismiss", "--always", shown.split()[0]).exit_code == 0
    assert "allow" in (project / "edgeguard.toml").read_text()
    assert not refused(COMMIT)


@pytest.mark.parametrize(
    "command",
    [
        "git commit -am Sign",
        "git add app.py && git commit -m 'add .'",
        f"rm signing.key && {COMMIT}",
        "git add -A && git reset signing.key && git commit -m Sign",
        "git add . ':!signing.key' && git commit -m Sign",
        "git add -A && git commit -m Sign app.py",
        "git add -A && git commit --dry-run",
        f"echo '{COMMIT}'",
        f"ssh build '{COMMIT}'",
        "git push",
        f"cd .. && {COMMIT}",
    ],
)
def test_what_leaves_the_key_behind_passes(agent, command):
    agent.makes_key()
    assert agent.is_about_to_run(command) == {}


@pytest.mark.parametrize(
    "command",
    [
        f"git reset signing.key && {COMMIT}",
        "git add -A && git restore signing.key && git commit -m Sign",
        "git add -A && rm signing.key && git commit -m Sign",
        "git add '*.key' && git commit -m Sign",
        "echo '*.key' > .gitignore && git add -f signing.key && git commit -m Sign",
        f"mv signing.key other.key && {COMMIT}",
        f"rm signing.key && openssl genrsa -out ca.key && {COMMIT}",
        f"rm signing.key && echo {TOKEN} >> app.py && git commit -am Work",
    ],
)
def test_what_takes_a_secret_along_after_all(agent, refused, command):
    agent.makes_key()
    assert refused(command)


@pytest.mark.parametrize(
    ("command", "is_refused"),
    [
        ("git push origin main", True),
        ("git checkout -b topic && git push -u origin topic", True),
        ("git rm --cached signing.key && git commit -m Untrack", False),
        ("git rm --cached signing.key && git commit -m Untrack && git push", True),
        ("git commit --amend -m Other && git push", True),
        ("git reset --soft HEAD~1 && git commit -m Again && git push", True),
        (f"git reset HEAD~1 && {COMMIT} && git push", True),
        ("git rm --cached signing.key && git commit --amend --no-edit && git push", False),
        ("git reset --hard HEAD~1 && git push", False),
        ("git push origin --delete topic", False),
        ("git push origin HEAD~1:main", False),
    ],
)
def test_a_push_looks_at_the_outgoing_commits(agent, refused, command, is_refused):
    agent.makes_key()
    sh(COMMIT)
    assert bool(refused(command)) == is_refused


def test_what_the_remote_has_already_is_not_refused_again(refused):
    sh(f"echo 't = \"{TOKEN}\"' >> app.py && {COMMIT} && git push && echo 'more = 1' >> app.py")
    assert not refused(f"{COMMIT} && git push")


def test_the_first_commit_from_a_folder_below_the_root(refused):
    sh(f"git init -q ../new && mkdir ../new/src && echo {TOKEN} > ../new/src/a.py")
    assert "src/a.py" in refused("git -C ../new/src add . && git -C ../new/src commit -m Start")


def test_a_notice_takes_the_place_of_a_refusal(agent):
    agent.makes_key()
    assert "signing.key" in agent.is_about_to_run(COMMIT, mode="notify")["systemMessage"]


def test_no_program_of_the_repository_runs_and_nothing_changes(project, refused):
    mark = project.parent / "ran"
    for key in ("core.fsmonitor", "filter.a.clean", "filter.b.process", "diff.a.textconv", "diff.external"):
        sh(f"git config {key} 'touch {mark}; false'")
    sh("git config filter.a.required true && echo '*.py filter=a diff=a' > .gitattributes")
    # An index that is no newer than a file makes git compare the content.
    sh(f"echo {TOKEN} > b.py && touch -t 200001010000 .git/index")
    index = (project / ".git/index").read_bytes()
    assert refused(f"{COMMIT} && git push")
    assert not mark.exists()
    assert (project / ".git/index").read_bytes() == index


def test_a_repository_that_git_cannot_read_is_not_called_clear(agent, project):
    (project / ".git/index").write_text("broken")
    with pytest.raises(EdgeguardError, match="index"):
        agent.is_about_to_run(COMMIT)


def test_what_was_refused_leaves_status_once_git_would_not_carry_it(agent, runs, refused, cli):
    agent.makes_key()
    runs("git add signing.key")
    assert refused(COMMIT) and refused("git commit -m Sign")
    runs("rm signing.key")
    assert "signing.key" in cli("status").output
    runs("git rm --cached signing.key")
    assert cli("status").output.startswith("Nothing open")


def test_a_search_that_deletes_does_not_hide_the_folder(runs, refused):
    runs(f"echo 'token = \"{TOKEN}\"' > client.py")
    assert "client.py" in refused(f"find . -name '*.pyc' -delete && {COMMIT}")


def test_a_token_in_a_commit_s_message(runs, refused):
    runs("echo 'retries = 2' > app.py")
    commit = f"git commit -am 'Sign in with {TOKEN}'"
    assert "message of the commit" in refused(commit)
    runs(commit)
    runs("git commit --allow-empty -m Later")
    said = refused("git push")
    assert "message of commit" in said
    assert RANDOM not in said
    assert not refused("git reset --soft HEAD~2 && git commit -m 'Sign in' && git push")


def test_creating_a_repository_can_push(runs, refused):
    runs(f"echo 'token = \"{TOKEN}\"' > client.py && {COMMIT}")
    assert "client.py" in refused("gh repo create shop -d Shop --private --source=. --push")
    assert not refused("gh repo create shop --private --source=.")


@pytest.mark.parametrize(
    ("command", "is_refused"),
    [
        ("git push origin main", False),
        ("git checkout main && git push", False),
        ("git checkout main && git merge topic && git push", True),
        ("git switch main && git merge --no-ff topic -m Merge && git push origin main", True),
        ("git checkout main && git checkout topic && git push -u origin HEAD", True),
    ],
)
def test_a_change_of_branch_in_the_same_command(runs, refused, command, is_refused):
    runs(f"git checkout -b topic && echo 'token = \"{TOKEN}\"' > client.py && {COMMIT}")
    assert bool(refused(command)) == is_refused


@pytest.mark.parametrize(
    ("path", "command", "is_refused"),
    [
        ("src/a.py", f"mv src lib && {COMMIT}", True),
        ("a.py", f"mv a.py src && {COMMIT}", True),
        ("a.py", "git add $(git ls-files -o) && git commit -m Work", True),
        ("app.py", "git add $(git diff --name-only) && git commit -m Work", True),
        ("a.py", "git add $(git diff --name-only) && git commit -m Work", False),
        ("a.py", f"git clean -fd && {COMMIT}", False),
        ("app.py", f"git restore app.py && {COMMIT}", False),
        ("app.py", f"git checkout -- app.py && {COMMIT}", False),
    ],
)
def test_what_the_command_does_to_the_file_first(runs, refused, path, command, is_refused):
    runs(f"mkdir src && echo 'token = \"{TOKEN}\"' > {path}")
    assert bool(refused(command)) == is_refused


@pytest.mark.parametrize("path", ["app.py", "src/new.py", "notes.txt", ".hidden"])
@pytest.mark.parametrize(
    "add",
    [
        "git ls-files -o --exclude-standard | xargs git add",
        "git ls-files -z -mo | xargs -0 -r git add --",
        "git ls-files --modified | xargs git add",
        "git ls-files -d | xargs -r git add",
        "git diff --name-only HEAD | sort | xargs -I{} git add {}",
        "git diff --cached --name-only | xargs -r git add",
        "git status --porcelain | awk '{print $2}' | xargs git add",
        "git status -s | cut -c4- | grep -v notes | xargs git add",
        r"git ls-files -o | grep '\.py$' | xargs git add",
        "find . -type f -name '*.py' -print0 | xargs -0 git add",
        r"find src -name new.py -exec git add {} \;",
        "echo app.py notes.txt | xargs git add",
        "echo app.py notes.txt | xargs git add --dry-run",
        "ls | xargs git add",
        "ls *.py | xargs git add",
        r"git add $(git ls-files -o | grep '\.py$')",
        "git add app.py `git ls-files -o | grep -v notes`",
        "git add $(git status -s | cut -c4-) ':!notes.txt'",
        "git add $(git diff --name-only) $(find src -name '*.py')",
        'git add "$(git rev-parse --show-toplevel)"',
    ],
)
def test_files_that_are_listed_for_git_add_are_refused_if_git_takes_them(project, refused, add, path):
    sh("mkdir src && echo 'more = 1' | tee -a app.py src/new.py notes.txt .hidden")
    (project / path).write_text(f"token = '{TOKEN}'\n")
    was_refused = bool(refused(f"{add} && git commit -m Work"))
    sh(add)
    assert was_refused == (TOKEN in sh("git diff --cached"))


@pytest.mark.parametrize("listing", ["ls-files -o", "ls-files -o --exclude-standard", "status -s | cut -c4-"])
def test_force_takes_an_ignored_file_only_if_it_is_listed(project, refused, listing):
    (project / ".gitignore").write_text("local.py\n")
    (project / "local.py").write_text(f"token = '{TOKEN}'\n")
    add = f"git {listing} | xargs git add -f"
    was_refused = bool(refused(f"{add} && git commit -m Work"))
    sh(add)
    assert was_refused == (TOKEN in sh("git diff --cached"))


@pytest.mark.parametrize(
    "listing",
    ["./changed-files", "git ls-files -o | grep -vE 'key|pem'", "find . -type f ! -name '*.key'"],
)
def test_a_list_that_is_not_understood_refuses_nothing(agent, refused, listing):
    agent.makes_key()
    assert not refused(f"{listing} | xargs git add && git commit -m Work")
    assert not refused(f"git add $({listing}) && git commit -m Work")
