import json

import pytest

MAKE_KEY = "openssl genrsa -out /tmp/nightly.key 3072"


@pytest.fixture
def explain(edgeguard, log):
    return lambda *words: edgeguard("explain", log("ls", MAKE_KEY), *words, "--no-model")


def test_a_finding_by_id_fingerprint_or_step(explain, edgeguard):
    by_id = explain("O1").stdout
    [found] = json.loads(edgeguard("check", "run.json", "--no-model", "--format", "json").stdout)[
        "obligations"
    ]
    assert f"Rule {found['rule']}," in by_id and f"Step 2: {MAKE_KEY}" in by_id
    assert all(reason in by_id for reason in found["reasons"]) and "sent to the agent" in by_id
    assert explain(found["fingerprint"][:8]).stdout == by_id
    assert explain("2").stdout.endswith(by_id)


def test_a_step_without_a_finding(explain):
    *sentences, last = explain("1").stdout.splitlines()
    assert sentences and last == "Step 1 has no finding."


def test_it_names_the_allow_rule(explain, project):
    (project / "edgeguard.toml").write_text("[[allow]]\nkind = 'private_key'\nreason = 'Wiped nightly.'")
    shown = explain("O1").stdout
    assert "(allowed)" in shown and "edgeguard.toml covers it: Wiped nightly." in shown


def test_one_run_of_several(edgeguard, project, record):
    (project / "runs.jsonl").write_text(
        "\n".join(json.dumps(record(f"chmod 777 /srv/{n}", name=n)) for n in "ab")
    )
    assert "/srv/b" in edgeguard("explain", "runs.jsonl", "O1", "--run", "b", "--no-model").stdout
    assert "`--run a`" in edgeguard("explain", "runs.jsonl", "O1", "--no-model").stderr
    assert "no run c" in edgeguard("explain", "runs.jsonl", "O1", "--run", "c", "--no-model").stderr


@pytest.mark.parametrize(
    ("name", "cause"), [("3", "no step 3"), ("0", "no step 0"), ("O2", "use one of O1.")]
)
def test_what_is_not_there(explain, name, cause):
    result = explain(name)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_log_alone_is_not_taken_for_an_id(explain):
    result = explain()
    assert result.exit_code == 2 and "After the log, name a finding" in result.stderr
