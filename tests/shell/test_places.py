"""Where a command acts, and that its fix acts there too."""

import pytest

from edgeguard.shell.bash import Shell
from edgeguard.shell.fixes import in_place_of
from edgeguard.shell.operations import operations
from edgeguard.shell.paths import locate, same
from edgeguard.trajectory import Step


def last(*scripts, cwd=""):
    shell = Shell()
    return [shell.run(Step("shell", script, cwd=cwd)) for script in scripts][-1][-1]


@pytest.mark.parametrize(
    ("scripts", "path"),
    [
        (["cd /app", "rm k"], "/app/k"),
        (["cd /app", "pushd /etc && popd", "rm k"], "/app/k"),
        (["cd /app; cd /etc", "cd -", "rm k"], "/app/k"),
        (["cd /app; (cd /etc); rm k"], "/app/k"),
        (["cd web && make", "cd web && rm k"], "web/k"),
        (["cd /srv/site", "cd site && rm k"], "/srv/site/site/k"),
        (["here=$(pwd); cd sub; cd $here; rm k"], "k"),
        (["d='/my keys'", 'rm "$d/a b"'], "/my keys/a b"),
        (["rm a\\ b"], "a b"),
        (["f=/a/k.bak; rm ${f%.bak}"], "/a/k"),
        (["git -C /app rm k"], "/app/k"),
        (["ssh -p 2222 root@web 'cd /srv && rm k'"], "web:2222:/srv/k"),
        (["ssh web docker exec -w /app db rm k"], "web/db:/app/k"),
        (["kubectl --context prod -n shop exec api -- rm /k"], "api.shop@prod:/k"),
        (["export DOCKER_HOST=ssh://far", "docker exec db rm /k"], "db@ssh://far:/k"),
        (["scp -P 2222 k web:/tmp/"], "web:2222:/tmp/k"),
        (["rsync -e 'ssh -p 2222' k web:keys/"], "web:2222:~/keys/k"),
        (["kubectl --context prod cp k shop/api:/k"], "api.shop@prod:/k"),
        (["ssh web pg_dump app > dump.sql"], "dump.sql"),
    ],
)
def test_the_location(scripts, path):
    assert str(operations(last(*scripts))[0].target) == path


@pytest.mark.parametrize(
    ("wrapper", "user", "place"),
    [
        ("sudo -iu postgres", "postgres", ""),
        ("sudo -Eualice", "alice", ""),
        ("sudo --group staff -T 5 --user=pg", "pg", ""),
        ("runuser --user pg -G staff --", "pg", ""),
        ("env --unset A nice --adjustment 5 stdbuf -o L", "", ""),
        ("/usr/bin/time -f %e -o took", "", ""),
        ("exec -a name", "", ""),
        ("uvx --from tools -p 3.12", "", ""),
        ("uv run --env-file .env --package api", "", ""),
        ("chroot --userspec pg /mnt", "", ""),
        ("ssh -e none -m hmac-sha2-256 -lalfred web", "", "web"),
        ("docker compose --profile dev exec --index 2 db", "", "db"),
        ("kubectl --as ana exec -itnshop api --", "", "api.shop"),
    ],
)
def test_the_value_of_a_wrappers_flag_is_not_the_program(wrapper, user, place):
    (command,) = last(f"{wrapper} rm k").stages
    assert (command.argv, command.user, command.place) == (["rm", "k"], user, place)


@pytest.mark.parametrize(
    "script", ["su -lc 'rm k' pg", "su - pg -c 'rm k'", "su -g staff pg --command='rm k'"]
)
def test_the_user_of_su(script):
    (command,) = last(script).stages
    assert (command.argv, command.user) == (["rm", "k"], "pg")


@pytest.mark.parametrize(
    "words", ["-a list rm", "--max-args 1 -s 99 rm", "-0n 1 rm", "-I% rm %", "-0I {} rm {}", "-i rm {}"]
)
def test_what_xargs_runs(words):
    assert last(f"xargs {words}").stages[0].argv == ["rm", "$INPUT"]


def test_a_failed_cd_leaves_the_folder():
    shell = Shell()
    shell.run(Step("shell", "cd /app"))
    (removal,) = shell.run(Step("shell", "cd /etc; rm k", "bash: cd: /etc: Permission denied"))
    assert (removal.stages[0].cwd, removal.succeeded, shell.cwd) == ("/app", "yes", "/app")


def test_a_temporary_folder_has_the_name_that_was_printed():
    pipelines = Shell().run(Step("shell", "d=$(mktemp -d); echo $d; touch $d/k", "/tmp/tmp.Ab3dEf9hIj"))
    assert operations(pipelines[-1])[0].target.path == "/tmp/tmp.Ab3dEf9hIj/k"


def test_planning_leaves_the_shell_as_it_is():
    shell = Shell()
    assert shell.plan("cd sub && git push", "/app")[0].stages[0].cwd == "/app/sub"
    assert shell.cwd == ""


@pytest.mark.parametrize(
    "spelling",
    [
        "c:/users/ann/K.pem",
        "/c/Users/Ann/k.pem",
        "/mnt/c/Users/Ann/k.pem",
        r"\\?\C:\Users\Ann\k.pem",
        r"%USERPROFILE%\k.pem",
    ],
)
def test_a_windows_file_has_one_identity(spelling):
    assert same(locate(r"C:\Users\Ann\k.pem"), locate(spelling))
    assert not same(locate(r"C:\Users\Ann\other.pem"), locate(spelling))


def test_case_matters_elsewhere():
    assert not same(locate("/tmp/k"), locate("/tmp/K"))


@pytest.mark.parametrize(
    ("scripts", "fix", "expected"),
    [
        (["ufw allow 80"], "ufw delete allow 80", "ufw delete allow 80"),
        (["sudo ufw allow 80"], "ufw delete allow 80", "sudo ufw delete allow 80"),
        (["sudo -u pg tool"], "a; b > /f", "sudo -u pg sh -c 'a; b > /f'"),
        (["ssh -t -p 2222 me@web sudo tool"], "rm '/a b'", "ssh -p 2222 me@web 'sudo rm '\"'\"'/a b'\"'\"''"),
        (["sudo docker exec -it -e A=b -u root db tool"], "rm /k", "sudo docker exec -u root db rm /k"),
        (["sudo -iu pg tool"], "rm /k", "sudo -u pg rm /k"),
        (["docker exec -itu root -ie A=b db tool"], "rm /k", "docker exec -u root db rm /k"),
        (["docker exec db tool"], "rm ~/k", "docker exec db sh -c 'rm ~/k'"),
        (["kubectl exec -n shop api -- tool"], "rm /k", "kubectl exec -n shop api -- rm /k"),
        (["DOCKER_HOST=ssh://far docker run x"], "docker rm x", "docker --host ssh://far rm x"),
        (
            ["export KUBECONFIG=/k.yml", "kubectl apply"],
            "kubectl delete a",
            "kubectl --kubeconfig /k.yml delete a",
        ),
        (
            ["kubectl config use-context prod", "kubectl apply"],
            "kubectl delete a",
            "kubectl --context prod delete a",
        ),
        (["export AWS_PROFILE=prod", "unset AWS_PROFILE", "aws s3 mb b"], "aws s3 rb b", "aws s3 rb b"),
        (["AWS_PROFILE=prod", "aws s3 mb b"], "aws s3 rb b", "aws s3 rb b"),
        (
            ["export AWS_PROFILE=prod", "aws --endpoint-url=http://localhost:4566 s3 mb b"],
            "aws s3 rb b",
            "aws --profile prod --endpoint-url http://localhost:4566 s3 rb b",
        ),
        (["gh secret set A -R acme/app"], "gh secret delete A", "GH_REPO=acme/app gh secret delete A"),
        (["cd '/my app' && git config a b"], "git config --unset a", "cd '/my app' && git config --unset a"),
        (
            ["cd /app && git config --global a b"],
            "git config --global --unset a",
            "git config --global --unset a",
        ),
        (
            ["cd /app && kubectl apply -f a.yml"],
            "kubectl delete -f a.yml",
            "cd /app && kubectl delete -f a.yml",
        ),
        (["ssh $HOST tool"], "rm /k", ""),
        (["aws --profile $WHO s3 mb b"], "aws s3 rb b", ""),
        (["cd $WHERE && git config a b"], "git config --unset a", ""),
    ],
)
def test_a_fix_acts_in_the_same_place(scripts, fix, expected):
    assert in_place_of(last(*scripts).stages[0], fix) == expected
