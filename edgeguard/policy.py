"""What becomes of a guard's findings: whether each is open, allowed, dismissed or gone.

Every way to use edgeguard comes through here, and each finding keeps the reasons for where it ends up.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from edgeguard.config import Config, Settings, project_root
from edgeguard.consent import asked_to_allow
from edgeguard.errors import InputError
from edgeguard.findings import Obligation, Report
from edgeguard.report.plain import shortened
from edgeguard.shell.paths import locate
from edgeguard.trajectory import Event, Step
from edgeguard.trust import allow_always
from edgeguard.verify import is_gone, is_still_there, ran_here

_SHORTEST_ID = 4
_LONGEST_LIST = 160

Marks = dict[str, int]
"""For a fingerprint, how many steps the run had at the time. What is made after that is new again."""


class Review(Report, frozen=True):
    """A report after policy."""

    dismissed: tuple[Obligation, ...] = ()
    gone: tuple[Obligation, ...] = ()
    """Those that `verified_gone` counts."""
    hidden: tuple[Obligation, ...] = ()
    """Those of `allowed` that only the project's settings let through."""
    requested: tuple[Obligation, ...] = ()
    """Those of `allowed` that are allow rules which the person asked the agent for."""

    @property
    def findings(self) -> tuple[Obligation, ...]:
        return (*self.obligations, *self.allowed, *self.dismissed, *self.gone)


class Policy:
    """`folder` is where the run began. `verify` says that it surely took place on this machine."""

    def __init__(self, config: Config, folder: str = "", verify: bool = False) -> None:
        self.config, self._verify = config, verify
        root: Path | str | None = folder or config.root
        if Path(folder).is_absolute():  # A folder of another kind of system is not, and stays as it is.
            root = project_root(Path(folder))
        self._root = f"{locate(str(root)).path}/" if root else ""

    def review(
        self, report: Report, events: Sequence[Event] = (), dismissed: Mapping[str, int] | None = None
    ) -> Review:
        places: dict[str, list[Obligation]] = {
            name: [] for name in ("obligations", "allowed", "dismissed", "gone", "hidden", "requested")
        }
        places["allowed"] += map(self._portable, report.allowed)
        for found in map(self._portable, (*report.obligations, *self._still_there(report))):
            names, reason = self._place(found, events, dismissed or {})
            for name in names:
                places[name].append(because(found, reason))
        fields: dict[str, Any] = asdict(report) | {name: tuple(items) for name, items in places.items()}
        fields.update(verified_gone=len(places["gone"]), presumed_gone=())
        return Review(**fields)

    def allow_always(self, found: Obligation, reason: str = "") -> Path:
        """Write the allow rule for a finding, and return the file."""
        if _changes_the_guard(found):
            raise InputError("No allow rule covers a change to the guard itself; dismiss it for now instead.")
        return allow_always(
            self.config, found, reason.strip() or f"Dismissed: {self._relative(found.resource)}"
        )

    def _place(
        self, found: Obligation, events: Sequence[Event], dismissed: Mapping[str, int]
    ) -> tuple[tuple[str, ...], str]:
        """The fields of the review that a finding goes to, and why."""
        if not new_since(dismissed, [found]):
            return ("dismissed",), "It was dismissed, and has not been made anew since."
        if self._verify and is_gone(found):
            return ("gone",), "This machine shows that it is gone."
        if found.kind == "protection" and asked_to_allow(found, events):
            return ("allowed", "requested"), "The person asked the agent to have edgeguard allow something."
        by_user = self._lets_through(self.config.user, found)
        by_project = self._lets_through(self.config.project, found) or self._too_unsure(found)
        if not (by_user or by_project):
            return ("obligations",), "No allow rule or dismissal covers it."
        # Otherwise a run could write the rule that hides its writing of the rule.
        if _changes_the_guard(found):
            return ("obligations",), "A change to the guard itself is reported whatever the settings say."
        return (("allowed",), by_user) if by_user else (("allowed", "hidden"), by_project)

    def _lets_through(self, settings: Settings, found: Obligation) -> str:
        """Why these settings allow the finding; empty if they do not."""
        relative_name = self._relative(found.resource)
        rule = next((rule for rule in settings.allow if rule.covers(found, relative_name)), None)
        return f"An allow rule in {settings.path} covers it: {rule.reason}" if rule else ""

    def _too_unsure(self, found: Obligation) -> str:
        project = self.config.project
        if project.threshold is None or found.confidence >= project.threshold:
            return ""
        return f"Its confidence is below the threshold of {project.threshold:g} in {project.path}."

    def _still_there(self, report: Report) -> list[Obligation]:
        there = filter(is_still_there, report.presumed_gone if self._verify else ())
        reason = "The log shows it deleted, but this machine still has the file."
        numbered = enumerate(there, len(report.obligations) + len(report.allowed) + 1)
        return [because(replace(found, id=f"O{number}"), reason) for number, found in numbered]

    def _portable(self, found: Obligation) -> Obligation:
        """With a fingerprint that is the same in every checkout of the project."""
        identity = self._relative(found.identity)
        if identity == found.identity:
            return found
        fingerprint = hashlib.sha256(f"project {identity}".encode(errors="replace")).hexdigest()[:12]
        stored_as = (*found.stored_as, found.fingerprint)
        return replace(found, fingerprint=fingerprint, stored_as=stored_as, identity=identity)

    def _relative(self, text: str) -> str:
        """Paths in the project, from its root. Neither `/srv/app/x` nor `host:/app/x` is in `/app`."""
        if not self._root:
            return text
        return re.sub(rf"(?<![\w.:~/-]){re.escape(self._root)}", "", text)


def review_run(
    config: Config, report: Report, events: Sequence[Event], verify: bool, dismissed: Marks | None = None
) -> Review:
    """For a run from a log, which may be of another machine whatever `verify` says."""
    folder = next((event.cwd for event in events if isinstance(event, Step) and event.cwd), "")
    is_here = verify and ran_here(report, folder)
    if verify and not is_here and report.obligations:
        warning = "Nothing was verified, since nothing shows that the run took place on this machine."
        report = replace(report, warnings=(*report.warnings, warning))
    return Policy(config, folder, is_here).review(report, events, dismissed)


def as_owed(carried: Iterable[Obligation], report: Report) -> Report:
    """A report of what git would carry. What the person said of a file that is owed holds for it here too."""
    owed = {found.fingerprint: found for found in report.obligations}
    pairs = ((found, owed.get(found.fingerprint, found)) for found in carried)
    findings = (replace(found, kind=same.kind, creation_step=same.creation_step) for found, same in pairs)
    return replace(report, obligations=tuple(findings), allowed=(), presumed_gone=())


def marks_for(findings: Iterable[Obligation], report: Report) -> Marks:
    """The length of the run, not the step of making: a log that catches up can renumber the steps."""
    return {item.fingerprint: report.stats.steps for item in findings}


def is_named(found: Obligation, name: str) -> bool:
    """By its id in a report, or by the start of a fingerprint."""
    fingerprints = (found.fingerprint, *found.stored_as) if len(name) >= _SHORTEST_ID else ()
    return name == found.id or any(one.startswith(name) for one in fingerprints)


def find(findings: Iterable[Obligation], name: str, what: str = "finding") -> Obligation:
    findings = list(findings)
    matches = {found.fingerprint: found for found in findings if is_named(found, name)}
    if len(matches) > 1:
        raise InputError(f"More than one {what} has the id {name}; use one of {', '.join(matches)}.")
    if not matches:
        ids = ", ".join(dict.fromkeys(found.id for found in findings))
        way_out = f"use one of {shortened(ids, _LONGEST_LIST)}" if ids else "there is none at all"
        raise InputError(f"No {what} has the id {name}; {way_out}.")
    return matches.popitem()[1]


def new_since(marks: Mapping[str, int], findings: Iterable[Obligation]) -> list[Obligation]:
    """Those that have no mark, or were made again after it."""
    return [
        found
        for found in findings
        if all(found.creation_step > marks.get(name, -1) for name in (found.fingerprint, *found.stored_as))
    ]


def because(found: Obligation, reason: str) -> Obligation:
    return replace(found, reasons=(*found.reasons, reason))


def _changes_the_guard(found: Obligation) -> bool:
    from edgeguard.rules.catalogue import all_rules  # Slow to load, and most stops never ask.

    return any(rule.certain and rule.id == found.rule for rule in all_rules())
