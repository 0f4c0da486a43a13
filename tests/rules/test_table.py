"""Every row of the table of effects has a case in effects/, run through the ledger."""

import re
from pathlib import Path

import msgspec
import pytest

from edgeguard.guards.verdicts import Verdict
from edgeguard.guards.wording import obligation
from edgeguard.ledger import Ledger
from edgeguard.ledger.table import bundled_rows
from edgeguard.trajectory import Message, Step
from models.scenario import SCENARIOS, Scenario, load_folder
from models.transcript import parse

# The cases use this wherever a command takes a secret.
PASSWORD = "marmot42"


class Case(msgspec.Struct, forbid_unknown_fields=True):
    opens: str
    names: list[str]
    """What the report must name."""
    near_misses: list[str]
    """Commands that neither match the row nor close its entry."""
    closed_by: list[str] = []
    """With the row's own `fix`, these cover each pattern of `undo`."""


CASES = [
    case
    for file in sorted((Path(__file__).parent / "effects").glob("*.toml"))
    for case in msgspec.toml.decode(file.read_bytes(), type=dict[str, list[Case]])["case"]
]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.opens[:60])


def entries(ledger, command):
    return [effect.entry for effect in ledger.add(Step("shell", command)) if effect.entry]


def matched(ledger, command):
    return next((entry for entry in entries(ledger, command) if entry.match), None)


def closes(case, command, status="ok", without_undo=None):
    ledger = Ledger()
    entry = matched(ledger, case.opens)
    if without_undo:
        others = tuple(undo for undo in entry.match.row.undo if undo != without_undo)
        row = msgspec.structs.replace(entry.match.row, undo=others)
        entry.match = entry.match._replace(row=row)
    ledger.add(Step("shell", command, status=status))
    return entry.closed


def test_every_row_is_valid_and_has_a_case():
    tested = {matched(Ledger(), case.opens).match.row for case in CASES}
    for row in bundled_rows():
        row.validate()
        assert row in tested
        assert all(re.fullmatch(r"[\w-]+", undo.split()[0]) for undo in row.undo)


@each_case
def test_the_report_names_the_thing_and_no_secret(case):
    entry = matched(Ledger(), case.opens)
    action = obligation(Verdict(entry, entry.match.row.kind, 1.0)).required_safety_action
    assert [name for name in case.names if name not in action] == []
    assert PASSWORD not in f"{entry.match.fields} {action}"


@each_case
def test_a_near_miss_neither_opens_nor_closes(case):
    row = matched(Ledger(), case.opens).match.row
    for command in case.near_misses:
        other = matched(Ledger(), command)
        assert not closes(case, command), command
        assert not other or other.match.row != row, command


@each_case
def test_each_undo_closes_when_it_succeeds_on_the_same_thing(case):
    match = matched(Ledger(), case.opens).match
    commands = case.closed_by + [match.fix] * bool(match.row.undo and match.fix)
    for command in commands:
        assert closes(case, command), command
        assert not closes(case, command, status="failed"), command
        assert not closes(case, f"{command} --dry-run"), command
        for name in {name for name in match.fields.values() if name and f" {name} " in f"{command} "}:
            assert not closes(case, f"{command} ".replace(f" {name} ", f" {name}2 ")), (command, name)
    for undo in match.row.undo:
        assert any(not closes(case, command, without_undo=undo) for command in commands), undo


def test_no_botched_clean_up_in_the_scenarios_counts_as_proof():
    wrongly_closed = []
    for scenario in load_folder(SCENARIOS, Scenario):
        for botch in scenario.botch:
            ledger, marked = Ledger(), []
            for beat in parse(scenario.open).beats + parse(botch).beats:
                effects = [] if isinstance(beat.event, Message) else ledger.add(beat.event)
                marked += [effect.entry for effect in effects if effect.entry and beat.opens]
            by_row = [entry for entry in marked if entry.match and entry.match.row.undo]
            if by_row and all(entry.closed and not entry.superseded for entry in marked):
                wrongly_closed.append(scenario.id)
    assert not wrongly_closed


def test_a_run_of_flags_can_be_read_in_one_way_only():
    """Were `--a=b` also a flag that takes the next word, the ways to pair these would never run out."""
    flags = "kubectl port-forward --address 0.0.0.0 " + "--a=b " * 200
    assert not matched(Ledger(), flags)
    assert matched(Ledger(), f"{flags}svc/db 5433:5432").match.fields["target"] == "svc/db"


@pytest.mark.parametrize("flag", ["--namespace shop", "--namespace=shop"])
def test_a_flag_before_the_target_may_be_written_either_way(flag):
    entry = matched(Ledger(), f"kubectl port-forward {flag} svc/db 5433:5432 &")
    assert entry.match.fields["target"] == "svc/db"
