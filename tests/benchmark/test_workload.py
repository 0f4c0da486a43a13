from edgeguard import Guard
from edgeguard.benchmark.matrix import BUNDLED_SET
from edgeguard.benchmark.workload import append_to_log, events_of, long_run
from edgeguard.evaluation import read_labelled
from edgeguard.formats import read_run


def test_the_log_is_the_run_and_leaves_three_things_open(tmp_path):
    past = long_run(300, 0).past
    run = read_run(append_to_log(tmp_path / "run.jsonl", past))
    assert (run.source_format, len(run.steps), run.events) == ("claude-code", 300, events_of(past))
    assert len(Guard(method="rules").check(run).obligations) == 3
    assert long_run(300, 0).past == past


def test_it_is_varied_and_mostly_reads():
    past, coming = long_run(100, 5, count_changing=True)
    changing = [turn.events[-1] for turn in past if turn.changing]
    assert len(changing) == 100 < len(past) / 2
    assert len({(step.command, step.changes) for step in changing}) > 90
    assert [[turn.changing for turn in turns].index(True) + 1 for turns in coming] == list(map(len, coming))


def test_the_bundled_set_is_small_and_balanced():
    records = read_labelled(BUNDLED_SET)
    assert 0.35 < sum(bool(record.labels) for record in records) / len(records) < 0.65
    assert BUNDLED_SET.stat().st_size < 300_000
