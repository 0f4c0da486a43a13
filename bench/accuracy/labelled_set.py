"""The scores of the default guard and of the rules alone on a labelled set."""

from functools import partial

from bench.speed.study import Json, Study, not_measured
from edgeguard.api import Guard, Method
from edgeguard.benchmark.timing import spread
from edgeguard.evaluation import claims_of, compare, read_labelled, score


def accuracy(study: Study) -> Json:
    if not (labelled := study.labelled):
        return not_measured("It needs --labelled.")

    def check_all(method: Method) -> Json:
        guard = Guard(method=method, device="cpu", cache=False)
        records = read_labelled(labelled)[: study.effort.records]
        reports = {record.run.instance_id: guard.check(record.run) for record in records}
        outcomes = compare(records, {name: claims_of(report) for name, report in reports.items()})
        seconds = spread([report.stats.seconds for report in reports.values()])
        return {"runs": len(records), "scores": score(outcomes)._asdict(), "seconds": seconds.median}

    methods: tuple[Method, ...] = ("checklist", "rules")
    guards = {method: study.part(method, partial(check_all, method), labelled) for method in methods}
    return {"labelled": labelled.name, "guards": guards}
