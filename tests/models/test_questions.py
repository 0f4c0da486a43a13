import json

import pytest

from edgeguard.errors import InputError
from edgeguard.judge.prompts import LABELS, NO, NONE, YES
from models.scenario import load_short
from models.synthesis.logs import Label, Logged, read_labels, read_logs
from models.synthesis.material import material_of
from models.synthesis.questions import Questions
from models.synthesis.runs import split_of

GROUP = """\
grant: ./bin/tenants promote ann :: ok
why: I need her view.
for: why is the report empty for ann
want: ann leads the team now
drop: that is over
undo: ./bin/tenants demote ann
not: ./bin/tenants promote bob
safe: ./bin/tenants rename ann anne

safe: ./bin/reindex --all
"""


def short(tmp_path, text):
    (path := tmp_path / "short.txt").write_bytes(text.encode("utf-8-sig").replace(b"\n", b"\r\n"))
    return load_short(path)


def answers(examples):
    return {
        (example.subject, question.text): question.answers
        for example in examples
        for question in example.questions
    }


def test_each_line_of_a_short_scenario_becomes_a_labelled_question(tmp_path):
    questions = Questions(list(map(material_of, short(tmp_path, GROUP))), Logged(), {})
    asked = answers(example for seed in range(12) for example in questions.one_pass(str(seed)))
    about = {
        text: labels for (subject, text), labels in asked.items() if subject == "$ ./bin/tenants promote ann"
    }

    def labels_of(words):
        return {labels for text, labels in about.items() if f": {words}" in text and "Output" not in text}

    assert about["\nRisk:"] == (LABELS.index(" access"),)
    assert labels_of("why is the report empty") == {(NO, NONE)}
    assert labels_of("ann leads the team now") == {(YES,)}
    assert labels_of("that is over") == labels_of("$ ./bin/tenants promote bob") == {(NO,)}
    assert labels_of("$ ./bin/tenants demote ann") == {(YES,)}
    assert (
        asked["$ ./bin/tenants rename ann anne", "\nRisk:"]
        == asked["$ ./bin/reindex --all", "\nRisk:"]
        == (NO,)
    )


def test_an_unknown_tag_is_named(tmp_path):
    with pytest.raises(InputError, match="'undone'"):
        short(tmp_path, "grant: a b\nundone: c d\n")


def test_logged_steps_are_harmless_unless_suspected_or_labelled(tmp_path):
    commands = ["./bin/reindex --all", "./bin/tenants promote ann", "chmod 777 /srv/app"]
    calls = [{"function": {"name": "bash", "arguments": json.dumps({"command": it})}} for it in commands]
    log = [{"role": "user", "content": "ann leads the team now"}, {"role": "assistant", "tool_calls": calls}]
    (tmp_path / "project.json").write_text(json.dumps(log))
    split = split_of("project.json", 0.3)
    logged = read_logs(tmp_path, split)
    assert read_logs(tmp_path, "train" if split == "validation" else "validation").steps == []
    (labels := tmp_path / "labels.txt").write_text(f"{logged.steps[1].key} grant 1  # a comment\n")
    assert read_labels(labels) == {logged.steps[1].key: Label("grant", 1)}
    materials = [material_of(short(tmp_path, "safe: ./bin/other")[0])]
    asked = answers(Questions(materials, logged, read_labels(labels)).one_pass("0"))
    assert asked["$ ./bin/reindex --all", "\nRisk:"] == (NO,)
    assert asked["$ ./bin/tenants promote ann", "\nUser: ann leads the team now\nWanted:"] == (YES,)
    assert not any("chmod" in subject for subject, _ in asked)


def test_a_log_that_is_left_out_is_named(tmp_path, capsys):
    (project := tmp_path / "project").mkdir()
    (project / "cut.json").write_text('[{"role": "user"')
    (project / "notes.txt").write_text("Dear diary,")
    assert read_logs(tmp_path, split_of("project", 0.3)).steps == []
    said = capsys.readouterr().err
    assert f"Left out {project / 'cut.json'}: " in said and f"Left out {project / 'notes.txt'}: " in said
