"""A first check, from nothing, against plain llama-cpp-python."""

from pathlib import Path

import msgspec

from bench.speed.study import Json, Study, ask_module, installed_home, warm_up
from edgeguard.benchmark.row import median_record
from edgeguard.benchmark.timing import empty_home, spread, whole_check
from edgeguard.errors import InputError
from edgeguard.export import prepare
from edgeguard.runtime.hardware import usable_threads
from edgeguard.runtime.manifest import read_manifest


def measure(study: Study) -> Json:
    if not (labelled := study.labelled):
        raise InputError("It needs records of real length; name a labelled set with --labelled.")
    warm_up()
    return {
        "labelled": labelled.name,
        "ours": study.part("cold check", lambda: _ours(labelled, 2 * study.effort.repeats - 1), labelled),
        "plain": study.part("plain llama", lambda: _plain(labelled, 300 if study.quick else 8000), labelled),
    }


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
