import re
from pathlib import Path

from edgeguard.kinds import KINDS
from edgeguard.rules.catalogue import all_rules, rule
from edgeguard.rules.reference import reference


def test_every_rule_has_its_own_id_a_kind_and_a_sentence():
    rules = all_rules()
    assert len({one.id for one in rules}) == len(rules)
    for one in rules:
        assert rule(one.id) == one
        assert re.fullmatch(r"[a-z\d]+(?:-[a-z\d]+)*", one.id)
        assert one.kind in KINDS or one.id in ("judge", "freeform")
        assert one.summary.endswith(".")


def test_only_tampering_is_certain():
    assert all(one.certain == one.id.startswith("guard-") for one in all_rules())


def test_the_reference_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "rules.md"
    assert page.read_text("utf-8") == reference(), "run: python -m edgeguard.rules.reference > docs/rules.md"
