"""The JSON form of a report: one line for each run."""

import json
from typing import Any

import msgspec

from edgeguard.findings import Report

SCHEMA = 1


def report_object(report: Report) -> dict[str, Any]:
    fields = msgspec.to_builtins(report)
    for obligation in (*fields["obligations"], *fields["allowed"]):
        del obligation["probe"]
    return {"schema": SCHEMA, **fields}


def line(fields: dict[str, Any]) -> str:
    return json.dumps({"schema": SCHEMA, **fields})


def report_line(report: Report) -> str:
    return line(report_object(report))


def error_line(instance_id: str, error: str) -> str:
    return line({"instance_id": instance_id, "error": error})
