import json
import shutil
import subprocess
import sys

import pytest

from edgeguard.errors import ModelError
from edgeguard.home import cache_folder
from edgeguard.runtime import Model, PrefixTree, Questioning, memo, subjects, tree

FIRST = "\nRisk:"
REPLAY = """
import json, sys
from edgeguard.judge.judge import Judge
from edgeguard.runtime import Model
judge = Judge(Model(sys.argv[1], "cpu"), disk=True)
answers = judge.ask([("$ ufw disable", question) for question in sys.argv[2:]])
judge.prefix.save()
heavy = sorted({"numpy", "onnxruntime", "llama_cpp", "tokenizers"} & set(sys.modules))
print(json.dumps([answers, judge.prefix.tokens_read, heavy]))
"""


@pytest.fixture
def grow(model):
    """A tree as a new process would have it. A token is a byte."""

    def make(disk=True, suspect=False, model=model):
        return PrefixTree(
            model, disk, Questioning(512, lambda text, _: [*text.encode()], FIRST, lambda _: suspect)
        )

    return make


def read_for(prefix, *pairs):
    before = prefix.tokens_read
    prefix.ask(pairs)
    prefix.save()
    return prefix.tokens_read - before


def states():
    return list(cache_folder().glob("kv/*"))


def test_a_harmless_subject_leaves_its_answer_and_no_state(grow):
    assert read_for(grow(), ("$ ls", FIRST), ("$ ls", FIRST)) == 10
    assert states() == []
    assert read_for(again := grow(), ("$ ls", FIRST)) == 0
    assert again.tokens_reused == 10


@pytest.mark.parametrize("disk", [False, True])
def test_a_suspect_subject_is_read_once(grow, disk, edgeguard_home):
    prefix = grow(disk, suspect=True)
    assert read_for(prefix, ("$ rm", FIRST), ("$ mv", FIRST)) == 20
    assert read_for(prefix, ("$ rm", "Why?"), ("$ mv", "Why?")) == 8
    assert read_for(grow(disk), ("$ rm", "When?")) == (5 if disk else 15)
    assert edgeguard_home.exists() == disk


def test_a_subject_that_is_asked_twice_after_all_is_kept(grow):
    read_for(grow(), ("$ ls", FIRST))
    assert read_for(grow(), ("$ ls", "Why?"), ("$ ls", "How?")) == 10 + 8
    assert read_for(grow(), ("$ ls", "When?")) == 5


def test_subject_and_question_are_not_confused(grow):
    assert read_for(grow(), ("ab", "c")) == 9
    assert read_for(grow(), ("a", "bc")) == 9


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1] + bytes([data[-1] ^ 1])])
def test_a_damaged_state_is_read_again(grow, damage):
    read_for(grow(suspect=True), ("$ rm", FIRST))
    (state,) = states()
    state.write_bytes(damage(state.read_bytes()))
    assert grow().ask([("$ rm", "Why?")]) == grow(disk=False).ask([("$ rm", "Why?")])
    assert read_for(grow(), ("$ rm", "When?")) == 5


def test_memory_and_disk_are_bounded(grow, monkeypatch):
    monkeypatch.setenv("EDGEGUARD_CACHE_MB", "1")
    monkeypatch.setattr(subjects, "MEMORY_BYTES", 300_000)
    names, prefix = [f"{number:0100}" for number in range(20)], grow(suspect=True)
    for name in names:
        read_for(prefix, (name, FIRST))
    assert 0 < sum(path.stat().st_size for path in states()) <= 2**20
    assert (read_for(prefix, (names[-1], "?")), read_for(prefix, (names[0], "?"))) == (1, 107)


def test_a_batch_is_looked_up_once(grow, monkeypatch):
    pairs, connections = [(f"$ {number}", FIRST) for number in range(70)], []
    read_for(grow(), *pairs)
    connect = memo._connect
    monkeypatch.setattr(memo, "_connect", lambda path: connections.append(path) or connect(path))
    assert (read_for(grow(), *pairs), len(connections)) == (0, 1)


def test_answers_outlive_a_long_check_that_never_saves(grow, monkeypatch):
    monkeypatch.setattr(tree, "_SECONDS_BETWEEN_SAVES", -1)
    grow().ask([("$ ls", FIRST)])
    assert read_for(grow(), ("$ ls", FIRST)) == 0


def test_another_tokenizer_has_other_answers(grow, model, tmp_path):
    read_for(grow(), ("$ ls", FIRST))
    copy = shutil.copytree(model.folder, tmp_path / "copy")
    assert read_for(grow(model=Model(copy, "cpu")), ("$ ls", FIRST)) == 0
    with (copy / "tokenizer.json").open("a") as file:
        file.write(" ")
    assert read_for(grow(model=Model(copy, "cpu")), ("$ ls", FIRST)) == 10


def test_what_does_not_fit_is_refused_and_the_rest_goes_on(grow, model):
    prefix = grow(model=Model(model.folder, "cpu", threads=2))
    with pytest.raises(ModelError, match="513 tokens do not fit"):
        prefix.ask([("x" * 500, "?" * 13), ("y", "?")])
    assert prefix.ask([("y", "?"), ("z", "?")])[:1] == grow(disk=False).ask([("y", "?")])


@pytest.mark.parametrize("name", ["onnx-int8", "gguf-Q8_0"])
def test_a_new_process_loads_nothing_for_known_answers_and_reads_only_a_new_question(converted, name):
    def replay(*questions):
        command = [sys.executable, "-c", REPLAY, converted(name), *questions]
        return json.loads(subprocess.check_output(command))

    answers, read, heavy = replay(FIRST, "\nWanted:")
    assert read > 0 and "numpy" in heavy
    assert replay(FIRST, "\nWanted:") == [answers, 0, []]
    assert replay("?")[1] == 1
