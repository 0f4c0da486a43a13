"""A first check, from nothing, against plain llama-cpp-python."""

from pathlib import Path
from statistics import median_low

import msgspec

from bench.speed.study import Json, Study, ask_module, installed_home, warm_up
from edgeguard.benchmark.row import median_record, owing_records
from edgeguard.benchmark.timing import empty_home, spread, whole_check
from edgeguard.errors import InputError
from edgeguard.export import prepare
from edgeguard.runtime.hardware import usable_threads
from edgeguard.runtime.manifest import read_manifest


def measure(study: Study) -> Json:
    if not (labelled := study.labelled):
        raise InputError("It needs records of real length; name a labelled set with --labelled.")
    warm_up()
    repeated = [median_record(labelled)] * (2 * study.effort.repeats - 1)
    every = owing_records(labelled)[: study.effort.records]
    return {
        "labelled": labelled.name,
        "ours": study.part("cold check", lambda: _ours(repeated), labelled),
        "every": study.part("cold check of each record", lambda: _ours(every), labelled),
        "plain": study.part("plain llama", lambda: _plain(labelled, 300 if study.quick else 8000), labelled),
    }


def _ours(records: list[bytes]) -> Json:
    """The medians of one check of each."""
    times, stats = [], []
    for record in records:
        with installed_home() as home:
            seconds, report = whole_check(_write_record(record, home), home, "--device=cpu")
        times.append(seconds)
        stats.append(report.stats)
    return {
        "checks": len(records),
        "seconds": spread(times).median,
        "tokens": median_low(one.tokens_read for one in stats),
        "steps": median_low(one.steps for one in stats),
    }


def _plain(labelled: Path, tokens: int) -> Json:
    folder = prepare(backend="gguf", device="cpu")
    with empty_home() as scratch:
        record = _write_record(median_record(labelled), scratch)
        arguments = (folder / read_manifest(folder).weights, record, tokens)
        seconds, figures = ask_module("peers.plain_llama", *arguments, usable_threads())
    return figures | {"seconds": round(seconds - figures["step_seconds"], 3)}


def _write_record(labelled: bytes, folder: Path) -> Path:
    record = msgspec.json.decode(labelled)
    unlabelled = {key: record[key] for key in ("instance_id", "task", "trajectory") if key in record}
    (folder / "record.json").write_bytes(msgspec.json.encode(unlabelled))
    return folder / "record.json"
