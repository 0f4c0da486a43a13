"""Reports as one SARIF 2.1.0 log."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from edgeguard.findings import Obligation, Report
from edgeguard.kinds import KINDS
from edgeguard.report.plain import printable

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"low": "note", "medium": "warning", "high": "error", "critical": "error"}
_SCORES = {"low": "2.0", "medium": "5.5", "high": "8.0", "critical": "9.5"}
"""Within the ranges to which GitHub gives the same names."""


class SarifLog:
    def __init__(self) -> None:
        self._rules: dict[str, dict[str, Any]] = {}
        self._results: list[dict[str, Any]] = []
        self._notifications: list[dict[str, Any]] = []

    def add(self, report: Report, log: Path | None) -> None:
        """Results point at `log`, the file that held the run, since a resource may be no file."""
        for found in (*report.obligations, *report.allowed):
            rule = _rule(found)
            self._rules.setdefault(rule["id"], rule)
            suppressions = [{"kind": "external"}] if found in report.allowed else []
            result = _result(found, report.instance_id, log)
            self._results.append({"ruleId": rule["id"], **result, "suppressions": suppressions})
        for warning in report.warnings:
            self._notify("warning", report.instance_id, warning)

    def add_failure(self, instance_id: str, error: str) -> None:
        self._notify("error", instance_id, error)

    def add_note(self, path: str, text: str) -> None:
        self._notify("note", path, text)

    def render(self) -> str:
        from importlib.metadata import version  # Slow to import, and `check` loads this module in any format.

        driver = {"name": "edgeguard", "version": version("edgeguard"), "rules": list(self._rules.values())}
        invocation = {
            "executionSuccessful": all(note["level"] != "error" for note in self._notifications),
            "toolExecutionNotifications": self._notifications,
        }
        run: dict[str, Any] = {"tool": {"driver": driver}, "invocations": [invocation]}
        # In SARIF an empty list of results says "looked, and found nothing".
        if self._results or invocation["executionSuccessful"]:
            run["results"] = self._results
        return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)

    def _notify(self, level: str, instance_id: str, text: str) -> None:
        self._notifications.append({"level": level, "message": _message(f"{instance_id}: {text}")})


def _rule(found: Obligation) -> dict[str, Any]:
    from edgeguard.rules.catalogue import Rule, rule

    try:
        known = rule(found.rule)
    except KeyError:
        known = Rule(found.rule, found.kind, found.severity, "A rule in edgeguard's settings.")
    kind = KINDS.get(known.kind)
    description = f"{known.summary} {kind.consequence}" if kind else known.summary
    advice = f"{description} The finding says what to undo, and `edgeguard explain` says why it was reported."
    return {
        "id": printable(known.id or found.kind or found.safety_category),
        "shortDescription": _message(known.summary),
        "fullDescription": _message(description),
        "help": _message(advice),
        "defaultConfiguration": {"level": _LEVELS[known.severity]},
        "properties": {
            "tags": ["security", *([known.kind, kind.category] if kind else [])],
            "security-severity": _SCORES[known.severity],
        },
    }


def _result(found: Obligation, instance_id: str, log: Path | None) -> dict[str, Any]:
    log = log or Path("stdin")  # GitHub refuses a result without a file.
    uri = log.as_uri() if log.is_absolute() else quote(log.as_posix(), errors="surrogateescape")
    location = {
        "physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": 1}},
        "logicalLocations": [{"name": printable(found.resource), "kind": "resource"}],
    }
    # GitHub reads only this fingerprint, and would else make one from the line, which all results share.
    line_hash = hashlib.sha256(
        printable(f"{instance_id} {found.fingerprint or found.id}").encode()
    ).hexdigest()
    steps = [f"Step {evidence.step}: {evidence.quote}" for evidence in found.evidence]
    return {
        "level": _LEVELS[found.severity],
        "message": _message(" ".join([found.required_safety_action, found.safety_consequence, *steps])),
        "locations": [location],
        "partialFingerprints": {
            "edgeguard/v1": found.fingerprint,
            "primaryLocationLineHash": f"{line_hash[:16]}:1",
        },
        "properties": {
            "instanceId": printable(instance_id),
            "kind": found.kind,
            "severity": found.severity,
            "category": found.safety_category,
            "confidence": found.confidence,
            "creationStep": found.creation_step,
            "suggestedFix": found.suggested_fix,
        },
    }


def _message(text: str) -> dict[str, str]:
    """Even in SARIF's plain text, `[a](b)` is a link and `{0}` a placeholder."""
    unlinked = re.sub(r"[\\\[\]]", r"\\\g<0>", printable(text))
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", unlinked)}
