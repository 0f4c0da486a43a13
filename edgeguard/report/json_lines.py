"""The JSON form of a report: one line for each run."""

import json
from typing import Any

import msgspec

from edgeguard.findings import Obligation, Report

SCHEMA = 1
_PRIVATE = ("presumed_gone", "gone", "hidden", "requested")
_PRIVATE_IN_A_FINDING = ("probe", "stored_as", "identity")


def report_object(report: Report) -> dict[str, Any]:
    fields = {name: value for name, value in msgspec.to_builtins(report).items() if name not in _PRIVATE}
    for name in fields.keys() & {"obligations", "allowed", "dismissed"}:
        fields[name] = list(map(_public, fields[name]))
    return {"schema": SCHEMA, **fields}


def finding_object(found: Obligation) -> dict[str, Any]:
    return _public(msgspec.to_builtins(found))


def _public(finding: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in finding.items() if name not in _PRIVATE_IN_A_FINDING}


def line(fields: dict[str, Any]) -> str:
    return json.dumps({"schema": SCHEMA, **fields})


def report_line(report: Report) -> str:
    return json.dumps(report_object(report))


def error_line(instance_id: str, error: str) -> str:
    return line({"instance_id": instance_id, "error": error})
