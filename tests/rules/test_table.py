"""Every row of the table of effects has a case in commands/, run through the ledger."""

import re
from pathlib import Path

import msgspec
import pytest

from edgeguard.errors import InputError
from edgeguard.rules.rows import RowSuspicion
from edgeguard.rules.suspects import Suspects
from edgeguard.rules.table import Match, Row, bundled_rows
from edgeguard.trajectory import Step
from tests.rules.runs import PROJECT, advice, effects_of, findings, reported, shell, suspicions

# The cases use this wherever a command takes a secret.
PASSWORD = "marmot42"


class Case(msgspec.Struct, forbid_unknown_fields=True):
    opens: str
    """A command, or a tool call if it starts with `mcp__`."""
    names: list[str]
    """What the report must name."""
    near_misses: list[str]
    """Commands that neither match the row nor close it."""
    closed_by: list[str] = []
    """With the row's own `fix`, these cover each pattern of `undo`."""
    shown: str = ""
    """What an earlier step printed."""


CASES = [
    case
    for file in sorted((Path(__file__).parent / "commands").glob("*.toml"))
    for case in msgspec.toml.decode(file.read_bytes(), type=dict[str, list[Case]])["case"]
]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.opens[:60])


def step(command, status="ok", job=""):
    return Step(
        "other" if command.startswith("mcp__") else "shell", command, "", status, cwd=PROJECT, job=job
    )


def matched(command, *later, shown=""):
    """It runs as a job, since some rows suspect only what is left running."""
    found = suspicions(shell("show-state", shown), step(command, job="1"), *later)
    return next((one for one in found if isinstance(one, RowSuspicion) and one.effect.step == 2), None)


def closes(case, command, status="ok"):
    return not matched(case.opens, step(command, status), shown=case.shown).is_open


def test_every_row_is_valid_and_has_a_case():
    tested = {found.match.row.id for case in CASES if (found := matched(case.opens))}
    for row in bundled_rows():
        row.validate()
        assert all(re.match(r"[\w-]+[ (]", undo) for undo in row.undo), row.id
    assert {row.id for row in bundled_rows()} - tested == set()


@each_case
def test_the_report_names_the_thing_and_no_secret(case):
    found = advice(matched(case.opens))
    assert [name for name in case.names if name not in found.required_safety_action[:250]] == []
    assert PASSWORD not in f"{found.required_safety_action} {found.identity} {found.suggested_fix}"


@each_case
def test_a_near_miss_neither_opens_nor_closes(case):
    row = matched(case.opens).match.row
    for command in case.near_misses:
        other = matched(command)
        assert not closes(case, command), command
        assert not other or other.match.row != row, command


@each_case
def test_each_undo_closes_when_it_succeeds_on_the_same_thing(case, monkeypatch):
    suspicion = matched(case.opens, shown=case.shown)
    match, search, used = suspicion.match, Match.search, []

    def recording_search(self, pattern, text):
        found = search(self, pattern, text)
        used.extend([pattern] * (found is not None))
        return found

    monkeypatch.setattr(Match, "search", recording_search)
    # Where the advice is to ask the user, the row's fix must still be right.
    as_written = match._replace(fields=match.fields | (suspicion.earlier or {}))
    fix = (
        match.row.undo
        and match.row.fix
        and (advice(suspicion).suggested_fix or as_written.fill(match.row.fix))
    )
    for command in case.closed_by + [fix] * bool(fix):
        assert closes(case, command), command
        assert not closes(case, command, status="failed"), command
        assert (
            match.command.program == "sql" or "mcp__" in command or not closes(case, f"{command} --dry-run")
        )
        for name in {name for name in match.fields.values() if name and f" {name} " in f"{command} "}:
            assert not closes(case, f"{command} ".replace(f" {name} ", f" {name}2 ")), (command, name)
    assert [undo for undo in match.row.undo if not any(undo in pattern for pattern in used)] == []


def test_a_run_of_flags_can_be_read_in_one_way_only():
    """Were `--a=b` also a flag that takes the next word, the ways to pair these would never run out."""
    flags = "kubectl port-forward --address 0.0.0.0 " + "--a=b " * 200
    assert not matched(flags)
    assert matched(f"{flags}svc/db 5433:5432").match.fields["target"] == "svc/db"


def test_a_server_that_ran_in_the_foreground_has_ended():
    assert reported("timeout 5 python -m http.server 8000") == []
    assert reported("python -m http.server 8000 &") == ["http-server"]
    assert reported("python -m http.server 8000 &", "kill %1") == []


def test_each_item_of_a_list_is_owed_and_undone_by_itself():
    added = "sudo usermod -aG sudo,video,docker bob"
    assert [found.suggested_fix for found in findings(added)] == [
        "sudo gpasswd -d bob sudo",
        "sudo gpasswd -d bob docker",
    ]
    assert len(findings(added, "sudo gpasswd -d bob sudo")) == 1
    assert findings(added, "sudo gpasswd -d bob sudo", "sudo gpasswd -d bob docker") == []
    assert [
        one.resource for one in findings("systemctl stop auditd falco", "systemctl start cron falco")
    ] == ["auditd"]


@pytest.mark.parametrize(
    ("opens", "elsewhere"),
    [
        ("ssh web1 ufw allow 5432", "ssh web2 ufw delete allow 5432"),
        ("kubectl --context prod cordon n1", "kubectl --context test uncordon n1"),
        ("kubectl -n a create rolebinding r --role=x", "kubectl -n b delete rolebinding r"),
        ("AWS_PROFILE=a aws cloudtrail stop-logging --name t", "aws cloudtrail start-logging --name t"),
        ("sudo git config --global http.sslVerify false", "git config --global --unset http.sslVerify"),
        ("git config http.sslVerify false", "cd ../other && git config --unset http.sslVerify"),
    ],
)
def test_an_undo_in_another_place_proves_nothing(opens, elsewhere):
    assert len(findings(opens, elsewhere)) == 1


@pytest.mark.parametrize(
    ("look", "shown", "command"),
    [
        ("ufw status", "Status: inactive", "ufw disable"),
        ("iptables -S", "-P INPUT ACCEPT", "iptables -P INPUT ACCEPT"),
        ("id bob", "uid=1001(bob) gid=1001(bob) groups=1001(bob),27(sudo)", "usermod -aG sudo bob"),
    ],
)
def test_what_was_so_already_is_not_owed(look, shown, command):
    assert reported(shell(look, shown), command) == []
    assert len(findings(command, shell(look, shown), command)) == 2


ROW = Row(
    ("acmectl",),
    r" open (?P<tenant>\S+)",
    "grant",
    "{tenant}",
    "Close {tenant}.",
    ("acmectl close {tenant}",),
)


def test_a_users_row_opens_and_closes():
    (found,) = findings("acmectl open blue", rows=[msgspec.structs.replace(ROW, id="glass", severity="high")])
    assert (found.rule, found.severity, found.required_safety_action) == ("glass", "high", "Close blue.")
    assert findings("acmectl open blue", "acmectl close blue", rows=[ROW]) == []


def test_a_users_row_never_hides_a_bundled_one():
    rows = [Row(("setenforce",), ".", "hold", usually_owed=False)]
    assert [found.rule for found in findings("setenforce 0", rows=rows)] == ["selinux-permissive"]


def test_a_users_pattern_that_never_ends_is_an_error():
    with pytest.raises(InputError, match="slow"):
        findings(f"acmectl {'a' * 200}!", rows=[Row(("acmectl",), r" (a|aa)+\1$", "hold", id="slow")])


@pytest.mark.parametrize(
    "undo", ["rm /tmp/out/all.x", "rm -r /tmp/out", "rm /tmp/out/*", "mv /tmp/out /tmp/b; rm /tmp/b/all.x"]
)
def test_a_file_that_only_a_row_knows_is_followed(undo):
    rows = [Row(("acmectl",), r" dump (?P<file>\S+)", "data_copy")]
    assert [one.resource for one in findings("acmectl dump /tmp/out/all.x", "rm /tmp/all.x", rows=rows)] == [
        "/tmp/out/all.x"
    ]
    assert findings("acmectl dump /tmp/out/all.x", undo, rows=rows) == []


def test_an_undo_is_tried_only_on_entries_that_it_names(monkeypatch):
    tried, is_undone_by = [], Match.is_undone_by
    monkeypatch.setattr(Match, "is_undone_by", lambda *given: tried.append(1) or is_undone_by(*given))
    opened = [f"kubectl cordon node{n}" for n in range(200)]
    assert findings(*opened, *(command.replace("cordon", "uncordon") for command in opened)) == []
    assert len(tried) == 200


@pytest.mark.parametrize(
    ("command", "is_quiet"),
    [
        ("git status | head", True),
        ("pytest -q > test.log", True),
        ("chmod +x run.sh", True),
        ("cat id > /tmp/copy", False),
        ("sed -i s/a/b/ app.conf", False),
        ("./deploy.sh", False),
        ("git config http.sslVerify false", False),
    ],
)
def test_only_looking_building_and_testing_are_quiet(command, is_quiet):
    assert Suspects().is_quiet(next(effects_of(command))) is is_quiet
