"""How the time for a check grows with the run, with and without the cache."""

import json
import sys
from functools import partial

import msgspec

from bench.speed.study import Json, Study, ask_module, warm_up
from edgeguard.api import Guard
from edgeguard.benchmark.row import check_after
from edgeguard.benchmark.timing import peak_megabytes, spread, timed, whole_check
from edgeguard.benchmark.workload import append_to_log, long_run
from edgeguard.findings import Report
from edgeguard.formats import read_run
from edgeguard.home import home


def measure(study: Study) -> Json:
    warm_up()
    effort = study.effort

    def in_own_process(steps: int) -> Json:
        return ask_module("growth", steps, effort.new_steps, effort.repeats)[1]

    lengths = (10, 100) if study.quick else (10, 100, 1_000, 10_000)
    return {"lengths": [{"steps": n} | study.part(f"{n} steps", partial(in_own_process, n)) for n in lengths]}


def _at_length(steps: int, new_steps: int, new_processes: int) -> Json:
    past, coming = long_run(steps, new_steps + new_processes)
    log, changing = append_to_log(home() / "run.jsonl", past), sum(turn.changing for turn in past)
    del past  # It would count as the guard's memory.
    guard = Guard(device="cpu")
    loading = guard.session("Tidy up.")
    loading.shell("chmod 666 /srv/notes")
    loading.check()
    session = guard.session()

    def from_scratch() -> Report:
        for event in read_run(log).events:
            session.add(event)
        return session.check()

    scratch_seconds, report = timed(from_scratch)
    in_session, in_new_process = [], []
    for number, turns in enumerate(coming):
        append_to_log(log, turns)
        if number < new_steps:
            in_session.append(check_after(session, turns))
        else:
            in_new_process.append(whole_check(log, home(), "--device=cpu")[0])
    return {
        "changing": changing,
        "left_open": len(report.obligations),
        "scratch_seconds": round(scratch_seconds, 4),
        "scratch_tokens": report.stats.tokens_read,
        "step_seconds": msgspec.to_builtins(spread([seconds for seconds, _ in in_session])),
        "step_tokens": spread([one.stats.tokens_read for _, one in in_session]).median,
        "new_process_seconds": spread(in_new_process).median,
        "peak_mb": peak_megabytes(),
    }


if __name__ == "__main__":
    print(json.dumps(_at_length(*map(int, sys.argv[1:]))))
