import gzip
import io
import json
import sys
import tracemalloc

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edgeguard.errors import InputError
from edgeguard.formats import Unreadable, limits, parse_run, read_run, read_runs, runs

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

QUICK = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def messages(*commands, output="ok"):
    lines = [{"role": "user", "content": "Tidy 鍵."}]
    for command in commands:
        call = {"id": "same", "function": {"name": "bash", "arguments": {"command": command}}}
        lines += [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "content": output}]
    return lines


class Pipe(io.BytesIO):
    def seekable(self):
        return False


def record(name):
    return {"instance_id": name, "task": "Tidy 鍵.", "trajectory": messages("ls")}


@QUICK
@given(
    suffix=st.text(),
    as_lines=st.booleans(),
    indent=st.sampled_from([None, 2]),
    newline=st.sampled_from(["\n", "\r\n"]),
    gap=st.sampled_from(["\n", "\n\n \n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
    pack=st.sampled_from([bytes, gzip.compress, zstd.compress]),
    escaped=st.booleans(),
)
def test_how_a_file_is_saved_does_not_matter(
    tmp_path, suffix, as_lines, indent, newline, gap, encoding, pack, escaped
):
    data = messages(f"rm C:\\ключ{suffix}", "ls")
    values = [
        json.dumps(value, indent=indent, ensure_ascii=escaped) for value in (data if as_lines else [data])
    ]
    path = tmp_path / "журнал.txt"
    path.write_text(gap + gap.join(values), encoding=encoding, newline=newline)
    path.write_bytes(pack(path.read_bytes()))
    assert read_run(path).events == parse_run(data).events


@QUICK
@given(st.integers(60, 400))
def test_a_log_cut_anywhere_keeps_its_whole_lines(tmp_path, size):
    data = messages("touch 鍵", "rm 鍵", "ls")
    content = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in data).encode()
    path = tmp_path / "run.jsonl"
    path.write_bytes(content[:size])
    assert read_run(path).events == parse_run(data[: content[: size + 1].count(b"\n")]).events


@pytest.mark.parametrize("damage", [b'{"role": "assis', b"\xff\xfe", b"42"])
@pytest.mark.parametrize("line", [1, 3, 5])
def test_damage_is_an_error_that_names_the_line(save, damage, line):
    path = save(messages("touch k", "rm k"))
    lines = path.read_bytes().split(b"\n")
    lines[line - 1] = damage
    path.write_bytes(b"\n".join(lines))
    with pytest.raises(InputError, match=f"line {line} "):
        read_run(path)


@pytest.mark.parametrize("bad", [b'{"instance_id": "x", "traj', b'{"trajectory": 5}', b"{}", b"\xff"])
@pytest.mark.parametrize("position", [0, 1, 2])
def test_one_bad_record_leaves_the_others(tmp_path, bad, position):
    lines = [json.dumps(record(name)).encode() for name in "ab"]
    lines.insert(position, bad)
    path = tmp_path / "set.jsonl"
    path.write_bytes(b"\n".join(lines))
    runs = list(read_runs(path))
    unreadable = runs.pop(position)
    assert isinstance(unreadable, Unreadable)
    assert unreadable.instance_id == f"{path}:{position + 1}"
    assert [(run.instance_id, len(run.steps)) for run in runs] == [("a", 1), ("b", 1)]


@pytest.mark.parametrize(
    "text", ["", "\n", "Hello", "[]", "{}", '{"name": "x"}', '{"messages": []}', '[{"role"']
)
def test_what_is_no_run_is_unreadable(tmp_path, text):
    (tmp_path / "a.json").write_text(text)
    (run,) = read_runs(tmp_path / "a.json")
    assert isinstance(run, Unreadable)
    assert "; " in run.error


def test_folders(save, tmp_path):
    assert "holds no log" in next(read_runs(tmp_path)).error
    assert "cannot be opened" in next(read_runs(tmp_path / "missing")).error
    save([[record("a"), record("b")]], "a.json")
    save([{"name": "x"}], "b.json")
    save(messages("ls"), "deep/c.log")
    (tmp_path / "notes.md").write_text("# Notes")
    save(messages("ls"), ".hidden/d.json")
    skipped = []
    assert [
        (run.instance_id, isinstance(run, Unreadable)) for run in read_runs(tmp_path, skipped.append)
    ] == [
        ("a", False),
        ("b", False),
        (str(tmp_path / "b.json"), True),
        (str(tmp_path / "deep/c.log"), False),
    ]
    assert skipped == [tmp_path / ".hidden", tmp_path / "notes.md"]
    with pytest.raises(InputError, match="more than one run"):
        read_run(tmp_path)


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(record("a")).encode())))
    assert read_run("-").instance_id == "a"


def test_a_lone_surrogate_is_replaced(save):
    (step,) = read_run(save(messages("echo \ud83d", output="\udc00"))).steps
    assert (step.command, step.output) == ("echo ?", "?")


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MAX_LOG_BYTES", "log is larger"),
        ("MAX_VALUE_BYTES", "line 2 is longer"),
        ("MAX_COMMAND_CHARS", "command"),
    ],
)
def test_limits(save, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.raises(InputError, match=cause):
        read_run(save(messages("x" * 101)))


@pytest.mark.parametrize("depth", [limits.MAX_NESTING + 1, 100_000])
def test_deep_nesting_is_refused(tmp_path, depth):
    (tmp_path / "a").write_text("[" * depth + "]" * depth)
    with pytest.raises(InputError, match="nested"):
        read_run(tmp_path / "a")


def test_only_very_long_text_is_cut_and_the_run_says_so(monkeypatch):
    output = "head\n" + "line\n" * 30_000 + "tail"
    whole = parse_run(messages("a", output=output))
    assert (whole.steps[0].output, whole.warnings) == (output, ())
    monkeypatch.setattr(limits, "GENEROUS_CHARS", 10_000)
    run = parse_run(messages("a", "b", output=output))
    early, late = (step.output for step in run.steps)
    assert early == output and len(late) < 4_100 and late.startswith("head") and late.endswith("tail")
    assert "left out" in run.warnings[0]


@pytest.mark.parametrize("pack", [gzip.compress, zstd.compress])
def test_a_compressed_file_that_is_cut_short_is_an_error(save, pack):
    path = save(messages("touch k", "rm k"))
    path.write_bytes(pack(path.read_bytes())[:-12])
    with pytest.raises(InputError, match="cut short"):
        read_run(path)


def test_two_objects_on_a_line(save):
    path = save(data := messages("touch k", "rm k"))
    first, *others = path.read_text().splitlines()
    path.write_text(f"{first}\n{''.join(others)}\n")
    assert read_run(path).events == parse_run(data).events


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ({"type": "summary", "summary": "Nothing yet", "leafUuid": "1"}, "claude-code"),
        ({"sessionId": "s", "projectHash": "h"}, "gemini-cli"),
        ({"sessionId": "s", "projectHash": "h", "messages": []}, "gemini-cli"),
    ],
)
def test_a_session_without_turns_is_an_empty_run(save, line, name):
    run = read_run(save([line]))
    assert (run.events, run.source_format, run.warnings) == ([], name, ())
    assert isinstance(list(read_runs(save([line, {"sessionId": "s", "type": "ran"}])))[-1], Unreadable)


def test_a_fault_in_a_reader_spares_the_other_records(tmp_path, monkeypatch):
    read = runs.read_document
    monkeypatch.setattr(runs, "read_document", lambda data, run: data["spare"] and read(data, run))
    path = tmp_path / "records.jsonl"
    path.write_text(f"{json.dumps(record('a'))}\n{json.dumps(record('b') | {'spare': True})}")
    broken, whole = read_runs(path)
    assert broken == Unreadable("a", "Internal error (KeyError); please report it.")
    assert whole.instance_id == "b"


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([record("a"), record("b") | {"trajectory": 7}, record("c")]),
        json.dumps(record("a")) + "\n" + json.dumps(record("b")),
        json.dumps(record("a") | {"trajectory": [*messages("ls"), 7]}),
        json.dumps(record("a") | {"trajectory": []}),
        json.dumps(record("a") | {"cost": float("nan"), "id": 10**30}),
        json.dumps(record("a"))[:-9],
        "[" * 300 + "]" * 300,
    ],
)
def test_an_odd_file_gives_the_same_whatever_its_size(text, tmp_path, monkeypatch):
    (path := tmp_path / "run.json").write_text(text)
    small = list(read_runs(path))
    monkeypatch.setattr(limits, "STREAMED_FROM_BYTES", 0)
    assert list(read_runs(path)) == small


@pytest.mark.parametrize("piped", [True, False])
@pytest.mark.parametrize("as_lines", [True, False])
def test_a_large_log_is_not_held_in_memory(as_lines, piped, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GENEROUS_CHARS", 0)
    monkeypatch.setattr(limits, "STREAMED_FROM_BYTES", limits.MB)
    log = messages(*["ls"] * 400, output="x" * 50_000)
    path = tmp_path / "run.json"
    path.write_text("\n".join(map(json.dumps, log)) if as_lines else json.dumps({"messages": log}))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(Pipe(path.read_bytes())))
    tracemalloc.start()
    try:
        assert len(read_run("-" if piped else path).steps) == 400
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 4
    finally:
        tracemalloc.stop()
