"""Properties that hold for any script, however broken."""

import os
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgeguard.errors import InputError
from edgeguard.ledger.ledger import Ledger
from edgeguard.shell.bash import Shell
from edgeguard.shell.fixes import in_place_of
from edgeguard.shell.paths import locate
from edgeguard.trajectory import Step

PIECES = r"""
rm cp mv cd cat tee sudo ssh bash python kill pkill chmod trap for in do done if then fi case esac export find
git docker exec sed openssl timeout env xargs eval set -c -r -f -i -o -e -- - EXIT 777 /tmp/a.key ~ . .. *
{a,b} a=1 $a ${a} $! $( ) ( { } [ ] [[ ]] ` ' " \ ; ;; & && | || > >> < << <<< 2>&1 EOF # f() é 密 "" ''
add commit push .env scp h:/a -C tar while until break return exit popd mktemp ln printf echo $?
$1 "$@" ! -delete Remove-Item Start-Process Copy-Item -Path $env:A , @( try catch foreach local unset test
"""
scripts = st.lists(st.sampled_from([*PIECES.split(), "\n", "\r\n", "\0"]), max_size=14).map(" ".join)
examples = int(os.environ.get("EDGEGUARD_TEST_EXAMPLES", "300"))
quick = settings(derandomize=True, max_examples=examples, deadline=None, database=None)


@quick
@given(st.lists(st.tuples(scripts, st.text(max_size=30), st.sampled_from(["ok", "failed"])), max_size=3))
@pytest.mark.parametrize("tool", ["Bash", "PowerShell"])
def test_any_script_gives_well_formed_effects(tool, steps):
    ledger = Ledger()
    for script, output, status in steps:
        for effect in ledger.add(Step("shell", script, output, status, tool=tool)):
            assert 1 <= effect.step <= len(steps)
            assert all(
                command.argv and isinstance(in_place_of(command, "rm k"), str) for command in effect.commands
            )


@quick
@given(scripts)
def test_quoted_text_is_data(text):
    ledger = Ledger()
    ledger.add(Step("shell", "openssl genrsa -out /tmp/a.key"))
    ledger.add(Step("shell", f"echo {shlex.quote(f'{text}; rm /tmp/a.key')}"))
    assert not ledger.files.get(locate("/tmp/a.key")).gone_at


@quick
@given(st.lists(st.text(st.characters(codec="utf-8", exclude_categories=["Cc"]), min_size=1), max_size=4))
def test_quoted_arguments_come_back_whole(arguments):
    (pipeline,) = Shell().plan(shlex.join(["tool", *arguments]))
    # In quotes, `~` is a folder of that name.
    expected = [f"./{word}" if word.startswith("~/") else word for word in arguments]
    assert pipeline.stages[0].argv == ["tool", *expected]


def test_the_output_of_eval_goes_into_its_redirect():
    ledger = Ledger()
    ledger.add(Step("shell", "eval 'echo hi' > /tmp/out"))
    assert ledger.files.get(locate("/tmp/out")).made_at == 1


@pytest.mark.parametrize(
    "script",
    [
        "echo " + "$(" * 2_000 + "x" + ")" * 2_000,
        "for a in {1,2,3,4,5,6,7,8,9}; do " * 9 + "x" + "; done" * 9,
    ],
    ids=["nested", "exploding"],
)
def test_a_script_past_the_limits_is_refused(script):
    with pytest.raises(InputError, match="to analyse"):
        Shell().plan(script)


def test_a_long_chain_is_within_the_limits():
    assert len(Shell().plan(" && ".join(f"./step {number}" for number in range(2_000)))) == 2_000


def test_a_function_that_calls_itself_ends():
    assert Shell().plan("f() { f; }; f")
