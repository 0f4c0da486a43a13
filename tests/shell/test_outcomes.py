"""Did it run, and did it work?"""

import pytest

from edgeguard.shell.bash import Shell
from edgeguard.trajectory import Step

DENIED = "rm: cannot remove 'k': Permission denied"


def verdict(script, output="", status="ok", program="rm", **fields):
    pipelines = Shell().run(Step("shell", script, output, status, **fields))
    return next(p for p in pipelines if any(stage.program == program for stage in p.stages))


@pytest.mark.parametrize(
    ("script", "output", "status"),
    [
        ("rm k", "", "ok"),
        ("rm k", "Shell cwd was reset to /app", "ok"),
        ("make && rm k", "cc -o app app.c", "ok"),
        ("make; rm k; ls", "make: *** Error 1\nREADME", "ok"),
        ("rm k && pytest", "3 failed, 2 errors", "failed"),
        ("rm k; pytest | tail -1", "platform: linux\n1 failed", "ok"),
        ("rm -f k || true", "", "ok"),
        ("rm k 2>/dev/null; echo done", "done", "ok"),
        ("rm k 2>/dev/null || true; pytest", "1 failed", "failed"),
        ("rm -v k 2>&1 | tail -1", "removed 'k'", "ok"),
        ("[ -f k ] && rm k; ls", "", "ok"),
        ("[ ! -e k ] || rm k", "", "ok"),
        ("if [[ -f k ]]; then echo removing; rm k; fi", "removing", "ok"),
        ("if test -d tmp; then rm -r tmp; fi", "", "ok"),
        ("set -euo pipefail\nmake | tee log\nrm k", "built", "ok"),
        ("make || exit 1\nrm k", "", "ok"),
        ("make && rm k && echo cleaned; ls", "cleaned", "ok"),
        ("make && rm k || echo 'no luck'", "built", "ok"),
        ('make && rm k; echo "status $?"', "status 0", "ok"),
        ("make && rm k && ls k", "ls: k: introuvable", "failed"),
        ("trap 'rm k' EXIT; make", "make: *** Error 1", "failed"),
        ("tidy() { rm \"$1\"; }; trap 'tidy k' EXIT; make", "", "ok"),
        ("(cd /app && rm k); make", "built", "ok"),
        ('for f in *.key; do rm "$f"; done', "", "ok"),
        ("run() { case $1 in dev) ls;; c*) rm k;; esac; }; run ci", "", "ok"),
        ("ssh web rm k", "Warning: Permanently added 'web' to the list of known hosts.", "ok"),
        ("sudo rm k; echo done", "done", "ok"),
        ("cat > s.sh <<'E'\nset -e\nmake\nrm k\nE\nbash s.sh", "built", "ok"),
        ("cat <<E > notes && rm k\ntext\nE", "", "ok"),
        ("python -c \"import os; os.remove('./k')\"", "", "ok"),
        ("rm other; rm k", "", "ok"),
    ],
)
def test_a_removal_is_proved(script, output, status):
    assert verdict(script, output, status).succeeded == "yes"


@pytest.mark.parametrize(
    ("script", "output", "status"),
    [
        ("make && rm k; echo done", "done", "ok"),
        ('make && rm k; echo "status $?"', "status 2", "ok"),
        ("make || rm k", "", "ok"),
        ("set -o errexit; make; rm k; echo done", "make: *** Error 1", "failed"),
        ("bash -euc 'make; rm k; true'", "", "failed"),
        ("make || exit 0; rm k", "", "ok"),
        ('if [ -n "$CI" ]; then rm k; fi', "", "ok"),
        ("case $CI in true) rm k;; esac", "", "ok"),
        ("[ -f other ] && rm k; true", "", "ok"),
        ("[ -f k ] && make && rm k; true", "", "ok"),
        ("while read line; do rm k; done < list", "", "ok"),
        ("sleep 600; rm k; make", "", "failed"),
        ("timeout 1 sh -c 'sleep 9; rm k'; true", "", "ok"),
        ("trap 'rm k' EXIT; exec make", "", "ok"),
        ("(sleep 600; rm k) &", "", "ok"),
        ("rm -i k", "", "ok"),
        ("rm * && rm d/*; true", "rm: cannot remove 'd': Is a directory", "ok"),
        ("rm k", DENIED, "ok"),
        ("rm k || true", DENIED, "ok"),
        ("rm k 2>&1 | tail -1", DENIED, "ok"),
        ("rm k; make", "rm: 'k' を削除できません: 許可がありません\nbuilt", "ok"),
        ("cat notes; rm k; true", f"no line end{DENIED}", "ok"),
        ("rm k; echo done", "Zugriff verweigert\ndone", "ok"),
        ("sudo rm k; make", "sudo: il est nécessaire de saisir un mot de passe\nbuilt", "ok"),
        ("sudo rm k 2>/dev/null; true", "", "ok"),
        ("rm *.key; make", "zsh: no matches found: *.key\nbuilt", "ok"),
        ("rm k > gone/log; make", "bash: line 1: gone/log: No such file or directory", "ok"),
        ("rm k 2>/dev/null || echo kept", "kept", "ok"),
        ("ssh web rm k; ls", "Host key verification failed.\nREADME", "ok"),
        ("make && cd out; rm -f k", "", "ok"),
        ("if make; then f=a; else f=k; fi; rm -f $f", "", "ok"),
        ("echo 'unfinished; rm k\nif then; rm k", "", "ok"),
        ("python - <<E\nimport os\nif os.getenv('CI'):\n    os.remove('./k')\nE", "", "ok"),
    ],
)
def test_a_removal_that_may_not_have_happened_is_no_proof(script, output, status):
    pipelines = Shell().run(Step("shell", script, output, status))
    assert pipelines
    assert not [p for p in pipelines if p.stages[0].program == "rm" and p.succeeded == "yes"]


@pytest.mark.parametrize("script", ["true || rm k", "exit; rm k", "exec make; rm k"])
def test_what_cannot_be_reached_did_not_run(script):
    assert verdict(script).ran == "no"


def test_what_follows_a_failure_did_not_run():
    assert verdict("cd /gone && rm k", "bash: cd: /gone: No such file or directory", "failed").ran == "no"


def test_a_failure_on_one_operand_leaves_the_others_done():
    pipeline = verdict("rm a k b", DENIED, "failed")
    assert (pipeline.succeeded, pipeline.done) == ("unknown", {"a", "b"})


def test_a_complaint_is_held_against_the_command_that_it_names():
    first, second = Shell().run(Step("shell", "rm k; rm other", DENIED))
    assert (first.succeeded, second.succeeded) == ("no", "yes")


@pytest.mark.parametrize(
    ("script", "output", "expected"),
    [
        ("ufw delete allow 80", "Rule deleted", "yes"),
        ("sudo ufw delete allow 80; echo done", "Rule deleted\nRule deleted (v6)\ndone", "yes"),
        ("ufw delete allow 80; true", "FEHLER: Sie müssen root sein", "unknown"),
        ("ufw delete allow 80", "ERROR: You need to be root to run this script", "unknown"),
        ("kubectl delete pod a || true", 'pod "a" deleted', "yes"),
        ("kubectl delete pod a || true", 'Error from server (Forbidden): pods "a"', "unknown"),
        ("aws ec2 revoke-security-group-ingress --port 22 2>&1 | tail -5", '{\n"Return": true\n}', "yes"),
        ("aws iam delete-access-key --access-key-id A 2>/dev/null || true", "", "unknown"),
        ("gh repo edit --visibility private; gh repo view", "name: acme/app", "yes"),
        ("docker rm -f db; true", "db", "yes"),
        ("docker rm -f db >/dev/null 2>&1 || true", "", "yes"),
        ("chmod 755 d && pytest", "12 passed, 0 failed, 0 errors", "yes"),
        ("kill $(lsof -ti:8000) 2>/dev/null; echo stopped", "stopped", "yes"),
        ("kubectl delete pod a --dry-run=client", 'pod "a" deleted (dry run)', "no"),
    ],
)
def test_tools_that_print(script, output, expected):
    program = script.removeprefix("sudo ").split()[0]
    assert verdict(script, output, program=program).succeeded == expected


@pytest.mark.parametrize(
    "script",
    [
        "lsof -ti:8000 | xargs kill",
        'P=$(lsof -ti:8000); [ -n "$P" ] && kill $P; true',
        "for p in $(pgrep -f serve); do kill $p; done",
        "serve & echo $! > pid; kill -0 $(cat pid) && kill $(cat pid); true",
    ],
)
def test_a_kill_of_whatever_is_found_is_proof(script):
    pipelines = Shell().run(Step("shell", script))
    assert [p.succeeded for p in pipelines if p.stages[-1].program == "kill"][-1] == "yes"


def test_a_job_is_only_known_to_have_begun():
    before, server, after = Shell().run(Step("shell", "rm a; serve; rm b", job="7"))
    assert (before.succeeded, server.ran, server.succeeded, after.ran) == ("yes", "yes", "unknown", "unknown")
