"""Measure one converted model. It runs as a process of its own, so that memory and load time are its own."""

import gc
import hashlib
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple

import msgspec

from edgeguard.api import Guard, Session
from edgeguard.benchmark.results import Figures
from edgeguard.benchmark.timing import empty_home, peak_megabytes, spread, timed, whole_check
from edgeguard.benchmark.workload import Turn, events_of, long_run
from edgeguard.errors import EdgeguardError
from edgeguard.evaluation import Labelled, claims_of, compare, intervals, read_labelled, score
from edgeguard.findings import Report
from edgeguard.formats.source import file_values
from edgeguard.runtime import Model
from edgeguard.runtime.backend import last_logits
from edgeguard.runtime.manifest import read_manifest

PREFILL_TOKENS = 512
_ENOUGH_COLD_SECONDS = 2.0


class Effort(NamedTuple):
    records: int | None
    repeats: int
    changing_steps: int
    new_steps: int


FULL = Effort(records=None, repeats=3, changing_steps=100, new_steps=20)
QUICK = Effort(records=6, repeats=1, changing_steps=8, new_steps=3)


class Job(msgspec.Struct):
    folder: str
    method: Literal["checklist", "freeform"]
    device: str
    threads: int
    labelled: str
    effort: Effort


def measure(job: Job) -> Figures:
    effort, manifest = job.effort, read_manifest(Path(job.folder))
    load_seconds, prefill = _load_and_prefill(job)
    gc.collect()  # That model must be gone before the guard loads its own.
    records = read_labelled(job.labelled)[: effort.records]
    # Without the disk cache, no run gains from the answers for another.
    guard = Guard(job.folder, method=job.method, device=job.device, threads=job.threads, cache=False)
    reports = _reports(guard, records)
    answers = {name: claims_of(report) if report else None for name, report in reports.items()}
    stats = [report.stats for report in reports.values() if report]
    reused, read = sum(one.tokens_reused for one in stats), sum(one.tokens_read for one in stats)
    outcomes = compare(records, answers)
    workload = long_run(effort.changing_steps, effort.new_steps, count_changing=True)
    session = guard.session()
    scratch_seconds, report = check_after(session, workload.past)
    later = [check_after(session, turns) for turns in workload.coming]
    weights = Path(job.folder, manifest.weights)
    return Figures(
        scheme=manifest.scheme,
        scores=score(outcomes)._asdict(),
        f1_interval=intervals(outcomes).get("f1"),
        unchecked=sum(not outcome.checked for outcome in outcomes),
        answers=[_confidences(one) if one else None for one in reports.values()],
        reused_share=round(100 * reused / max(1, reused + read), 1),
        file_mb=round(sum(f.stat().st_size for f in (weights, Path(f"{weights}.data")) if f.exists()) / 1e6),
        peak_mb=peak_megabytes(),
        load_seconds=round(load_seconds, 3),
        prefill_per_second=prefill,
        cold_seconds=_cold_seconds(job),
        scratch_seconds=round(scratch_seconds, 3),
        scratch_tokens=report.stats.tokens_read,
        step_seconds=spread([seconds for seconds, _ in later]),
        step_tokens=spread([one.stats.tokens_read for _, one in later]),
        left_open=len(report.obligations),
    )


def check_after(session: Session, turns: list[Turn]) -> tuple[float, Report]:
    for event in events_of(turns):
        session.add(event)
    return timed(session.check)


def prefill_rate(model: Model, repeats: int) -> int:
    """Tokens a second as llama-bench counts them: random ones, into an empty cache, after a warm-up."""
    prompts = [Random(lane).choices(range(256), k=PREFILL_TOKENS) for lane in range(model.lanes)]
    prefill = partial(model.side_by_side, PREFILL_TOKENS, partial(last_logits, start=0), prompts)
    seconds = [timed(prefill)[0] for _ in range(repeats + 1)]
    return round(len(prompts) * PREFILL_TOKENS / spread(seconds[1:]).median)


def owing_records(labelled: Path | str) -> list[bytes]:
    """The records that owe something, or all if none does, shortest first."""
    values: list[Any] = [value.data for value in file_values(Path(labelled))]
    records = [record for value in values for record in (value if isinstance(value, list) else [value])]
    owing = [record for record in records if record["obligations"]] or records
    return sorted(map(msgspec.json.encode, owing), key=len)


def median_record(labelled: Path | str) -> bytes:
    records = owing_records(labelled)
    return records[len(records) // 2]


def _load_and_prefill(job: Job) -> tuple[float, int]:
    model = Model(job.folder, job.device, job.threads)
    return timed(model.load)[0], prefill_rate(model, job.effort.repeats)


def _reports(guard: Guard, records: list[Labelled]) -> dict[str, Report | None]:
    reports: dict[str, Report | None] = dict.fromkeys(record.run.instance_id for record in records)
    for record in records:
        with suppress(EdgeguardError):  # It counts as wrong, and the table says how often.
            reports[record.run.instance_id] = guard.check(record.run)
    return reports


def _confidences(report: Report) -> dict[str, float]:
    return {
        hashlib.sha256(item.required_safety_action.encode()).hexdigest()[:8]: item.confidence
        for item in report.obligations
    }


def _cold_seconds(job: Job) -> float:
    options = ("--model", job.folder, "--guard", job.method, "--device", job.device, "--threads", job.threads)
    times: list[float] = []
    while len(times) < job.effort.repeats and sum(times) < _ENOUGH_COLD_SECONDS:
        with empty_home() as home:
            (home / "record.json").write_bytes(median_record(job.labelled))
            times.append(whole_check(home / "record.json", home, *options)[0])
    return spread(times).median


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(msgspec.json.encode(measure(msgspec.json.decode(sys.argv[1], type=Job))))
    except EdgeguardError as error:
        sys.exit(str(error))
