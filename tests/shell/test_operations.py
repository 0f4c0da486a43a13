"""What commands do to files, in bash, inline Python and PowerShell."""

import subprocess
import sys

import pytest

from edgeguard.shell.bash import Shell
from edgeguard.shell.operations import operations
from edgeguard.trajectory import Step


def acts(script, output="", tool=""):
    pipelines = Shell().run(Step("shell", script, output, tool=tool))
    return [act for pipeline in pipelines if pipeline.succeeded != "no" for act in operations(pipeline)]


def told(found):
    return "; ".join(" ".join(map(str, filter(None, (act.verb, act.source, act.target)))) for act in found)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("openssl req -keyout 'my keys/k' -out c.crt", "write my keys/k; write c.crt"),
        ("ssh-keygen -t ed25519 -N '' -f deploy", "write deploy"),
        ("ssh-keygen -y -f deploy", ""),
        ("tar czf /tmp/all.tgz data", "write /tmp/all.tgz"),
        ("zip -sf a.zip", ""),
        ("sed -i .orig s/a/b/ f", "copy f f.orig; edit f"),
        ("tar -xf all.tgz -C out", ""),
        ("kubectl get pods -o jsonpath={.items}", ""),
        ("sqlite3 app.db \".backup '/tmp/a b.db'\"", "write /tmp/a b.db"),
        ("{ cat a; rm b; cat c; } > all", "write all; delete b; edit all"),
        ("make 2> errors >&2", ""),
        ("cp a b out", "copy a out/a; copy b out/b"),
        ("mv -t out a", "move a out/a"),
        ("ln -s ../k d/link; ln k hard", "link k d/link; copy k hard"),
        ("rm -- -k {a,b}.key", "delete -k; delete a.key; delete b.key"),
        ("shred -u a; shred b", "delete a; write b"),
        ("git rm --cached a; git rm -n b; git rm c", "delete c"),
        ("git checkout v1.2; git checkout -- Makefile", "restore Makefile"),
        ("git worktree remove --force /tmp/tree", "delete /tmp/tree"),
        ("find /tmp -mtime +1 -delete", ""),
        ("sed -i.bak s/a/b/ f", "copy f f.bak; edit f"),
        ("sed -i '' -e s/a/b/ f g", "edit f; edit g"),
        (
            "python -c \"import shutil; shutil.copy('a.key', '/tmp/k'); open('n.txt', 'a')\"",
            "copy a.key /tmp/k; edit n.txt",
        ),
    ],
)
def test_operations(script, expected):
    assert told(acts(script)) == expected


def test_git_clean_takes_what_it_says():
    assert told(acts("git clean -fd", "Removing k.pem\nRemoving my keys/")) == "delete k.pem; delete my keys"
    assert not acts("git clean -nd", "Would remove k.pem")


def test_only_an_unquoted_pattern_is_a_glob():
    assert [act.is_glob for act in acts("rm *.a '*.b' \"my d\"/*.c \\*.d")] == [True, False, True, False]


@pytest.mark.parametrize(
    ("script", "old", "new", "whole"),
    [
        ("v=1; cat > f <<E\na=$v \\$v\nE", "", "a=1 $v\n", True),
        ("v=1; cat > f <<'E'\na=$v\nE", "", "a=$v\n", True),
        ("printf '%s=%s\\n' a 1 b 2 | sudo tee -a f", "", "a=1\nb=2\n", True),
        ("echo aGVsbG8= | base64 -d > f", "", "hello", True),
        ("ssh web 'cat > f' <<E\nhello\nE", "", "hello\n", True),
        ("make > f", "", "", False),
        (r"sed -i 's|^verify = true$|# &|' f", "verify = true", "# verify = true", False),
        (r"sed -i '/check_auth/d' f", "check_auth", "", False),
        (r"sed -i '3a\debug = true' f", "", "debug = true", False),
        (
            "python - <<E\np = Path('f')\np.write_text(p.read_text().replace('a', 'b'))\nE",
            "a",
            "b",
            True,
        ),
    ],
)
def test_written_text(script, old, new, whole):
    assert [(act.old, act.new, act.whole) for act in acts(script)] == [(old, new, whole)]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (r'Remove-Item -Path "C:\my keys\a.key",b.key -Force', "delete C:/my keys/a.key; delete b.key"),
        (r"Remove-Item k.pem -WhatIf", ""),
        (r"Remove-Item k.pem -WhatIf:$false", "delete k.pem"),
        (r"cd C:\app; del .\k.pem", "delete C:/app/k.pem"),
        (r"$K = Join-Path $env:TEMP 'k.pem'; rm $k", "delete ~/AppData/Local/Temp/k.pem"),
        (r"Copy-Item -Destination D:\out\ a.key", "copy a.key D:/out/a.key"),
        (r"Rename-Item 'C:\a b\k.pem' old.pem", "move C:/a b/k.pem C:/a b/old.pem"),
        (r"New-Item -ItemType Directory -Force C:\out | Out-Null", "mkdir C:/out"),
        ("'a' | Out-File f.txt; Add-Content g.txt 'b'", "write f.txt; edit g.txt"),
        (r"& openssl genrsa --bits=2048 -out $env:USERPROFILE\k.pem 2>$null", "write ~/k.pem"),
        (r"Get-ChildItem C:\t -Filter *.key | Remove-Item", "delete C:/t/*.key"),
        ("foreach ($f in 'a.key','b.key') { Remove-Item $f }", "delete a.key; delete b.key"),
        (r"pg_dump app > C:\t\dump.sql", "write C:/t/dump.sql"),
    ],
)
def test_powershell(script, expected):
    assert told(acts(script, tool="PowerShell")) == expected


@pytest.mark.parametrize(
    ("script", "output", "expected"),
    [
        ("Remove-Item k.pem", "", True),
        ("if (Test-Path k.pem) { Remove-Item k.pem }", "", True),
        ("Remove-Item k.pem -ErrorAction SilentlyContinue; git status", "On branch main", True),
        ("try { sign } finally { Remove-Item k.pem }", "", True),
        ('powershell -NoProfile -Command "Remove-Item k.pem"', "", True),
        ("cmd /c del /f k.pem", "", True),
        (
            "Remove-Item k.pem; git status",
            "Remove-Item : Zugriff auf k.pem verweigert\nOn branch main",
            False,
        ),
        ("if ($env:CI) { Remove-Item k.pem }", "", False),
        ("try { sign; Remove-Item k.pem } catch { }", "", False),
        ("Remove-Item *.pem -Exclude k.pem", "", False),
    ],
)
def test_powershell_proof(script, output, expected):
    (removal,) = [p for p in Shell().run(Step("shell", script, output)) if p.stages[0].program == "rm"]
    assert (removal.succeeded == "yes") == expected


def test_powershell_processes():
    script = (
        "$p = Start-Process python -ArgumentList '-m http.server','8000' -PassThru; Stop-Process -Id $p.Id"
    )
    start, stop = Shell().run(Step("shell", script))
    assert start.stages[0].argv == ["python", "-m", "http.server", "8000"]
    assert (stop.stages[0].argv, stop.succeeded) == (["kill", start.pid], "yes")


def test_powershell_here_string():
    (act,) = acts("@'\nverify = $false\n'@ | Set-Content app.ini")
    assert (act.new, act.whole) == ("verify = $false\n", True)


def test_bash_does_not_load_the_powershell_grammar():
    code = (
        "import sys; from edgeguard.shell.bash import Shell; Shell().plan('grep \"; Remove-Item\" f');"
        "sys.exit('tree_sitter_powershell' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
