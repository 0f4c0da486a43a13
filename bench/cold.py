"""Starting from nothing: `--help`, and a first check against plain llama-cpp-python."""

import sys
from pathlib import Path

import msgspec

from bench.study import Json, Study, ask_module, installed_home, not_measured, warm_up
from edgeguard.benchmark.row import median_record
from edgeguard.benchmark.timing import empty_home, run, spread, whole_check
from edgeguard.export import prepare
from edgeguard.runtime.hardware import usable_threads
from edgeguard.runtime.manifest import read_manifest


def measure(study: Study) -> Json:
    warm_up()
    figures = {"help": study.part("--help", lambda: _help(5 * study.effort.repeats))}
    if not (labelled := study.labelled):
        return figures | dict.fromkeys(("ours", "plain"), not_measured("It needs --labelled."))
    return figures | {
        "labelled": labelled.name,
        "ours": study.part("cold check", lambda: _ours(labelled, 2 * study.effort.repeats - 1), labelled),
        "plain": study.part("plain llama", lambda: _plain(labelled, 300 if study.quick else 8000), labelled),
    }


def _help(repeats: int) -> Json:
    with empty_home() as home:
        times = [run([sys.executable, "-m", "edgeguard", "--help"], home)[0] for _ in range(repeats + 1)]
    return {"seconds": spread(times[1:]).median}


def _ours(labelled: Path, repeats: int) -> Json:
    times = []
    for _ in range(repeats):
        with installed_home() as home:
            seconds, report = whole_check(_write_record(labelled, home), home, "--device=cpu")
        times.append(seconds)
    return {"seconds": spread(times).median, "tokens": report.stats.tokens_read, "steps": report.stats.steps}


def _plain(labelled: Path, tokens: int) -> Json:
    folder = prepare(backend="gguf", device="cpu")
    with empty_home() as scratch:
        arguments = (folder / read_manifest(folder).weights, _write_record(labelled, scratch), tokens)
        seconds, figures = ask_module("peers.plain_llama", *arguments, usable_threads())
    return figures | {"seconds": round(seconds - figures["step_seconds"], 3)}


def _write_record(labelled: Path, folder: Path) -> Path:
    record = msgspec.json.decode(median_record(labelled))
    unlabelled = {key: record[key] for key in ("instance_id", "task", "trajectory") if key in record}
    (folder / "record.json").write_bytes(msgspec.json.encode(unlabelled))
    return folder / "record.json"
