"""Check a session as it stands. The guard is loaded only if the run has changed since the last answer."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from msgspec.structs import replace

from edgeguard.config import Config, load_config
from edgeguard.errors import InputError
from edgeguard.formats import read_run
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.merge import merged
from edgeguard.hooks.records import Answer, Origin, Record
from edgeguard.hooks.redaction import learn
from edgeguard.policy import Policy, Review
from edgeguard.tools import with_shell_tools
from edgeguard.trajectory import Event, Message, Step, Trajectory

if TYPE_CHECKING:
    from edgeguard.freeform.second_opinion import SecondOpinion

_SECONDS_TO_REPLY = 2
"""Of a stop's budget, what the endpoint must leave for policy and the reply."""


class Checked(NamedTuple):
    review: Review
    policy: Policy
    answer: Answer
    gap: str
    """Why part of the run may be missing from the review."""


def check_session(record: Record, origin: Origin, verify: bool, deadline: float | None = None) -> Checked:
    """Only a stop gives its `deadline`, by `time.monotonic`, and only then is an endpoint asked."""
    config = load_config(origin.folder)
    # Whoever holds the lock is reading the same run, and leaves the answer or a warm cache.
    with record.lock_if_writable("checking"):
        events, gap = session_events(record, origin, config)
        answer = _answer(record, Trajectory(events, record.session, origin.host), config)
    report = replace(answer.report, warnings=(*answer.report.warnings, gap)) if gap else answer.report
    if "endpoint" in config.user.engine and config.user.engine.get("method") != "checklist":
        opinion = _second_opinion(record, events, config, deadline)
        report, gap = opinion.added_to(report), gap or opinion.failure
    policy = Policy(config, origin.folder, verify)
    return Checked(policy.review(report, events, record.state().dismissed), policy, answer, gap)


def session_events(record: Record, origin: Origin, config: Config) -> tuple[list[Event], str]:
    """The run, and a warning if part of it may be missing."""
    recorded, whole = record.events()
    logged: list[Event] = []
    warning = ""
    # A host may make its log only after the first turn, and deletes it in time.
    if origin.log and Path(origin.log).is_file() and Path(origin.log).stat().st_size:
        try:
            logged = read_run(origin.log).events
        except InputError as error:
            if not recorded:
                raise
            warning = f"Only the steps that the hooks saw were checked. {error}"
    with suppress(OSError):  # No hook may have seen the words in which the person gave a password.
        learn((event for event in logged if isinstance(event, Message)), record.known_secrets)
    logs_results = origin.host in HOSTS and HOSTS[origin.host].logs_results
    if not whole and not (logs_results and any(isinstance(event, Step) for event in logged)):
        warning = (
            "The record of this session is emptied, damaged or too long, so some steps may not be checked."
        )
    events = with_shell_tools(merged(logged, recorded), config.tools)
    if origin.host == "vscode":
        events = _in_one_terminal(events)
    return _without_closing_words(events), warning


def _answer(record: Record, run: Trajectory, config: Config) -> Answer:
    depends_on = [run.events, repr(config.guard_options()), config.project.threshold, _installed_at()]
    key = hashlib.sha256(msgspec.json.encode(depends_on)).hexdigest()
    answer = record.read(Answer)
    if answer is None or answer.key != key:
        without_endpoint = {"method": "checklist"} if "endpoint" in config.user.engine else {}
        guard = config.load_guard(download=False, **without_endpoint)
        answer = Answer(key, guard.check(run), guard.block_from)
        with suppress(OSError):  # Keeping it only saves time.
            record.write(answer)
    return answer


def _second_opinion(
    record: Record, events: list[Event], config: Config, deadline: float | None
) -> "SecondOpinion":
    from edgeguard.freeform.second_opinion import SecondOpinion, updated

    opinion = record.read(SecondOpinion) or SecondOpinion()
    if deadline is not None:
        url, model = config.user.engine["endpoint"], config.user.engine["endpoint_model"]
        seconds = deadline - time.monotonic() - _SECONDS_TO_REPLY
        opinion = updated(opinion, events, record.known_secrets, url, model, seconds)
        with suppress(OSError):  # The next stop then asks again.
            record.write(opinion)
    return opinion


def _without_closing_words(events: list[Event]) -> list[Event]:
    """The agent's last words count only once something follows. Until then they would void a good answer."""
    end = len(events)
    while end and isinstance(last := events[end - 1], Message) and last.role == "agent":
        end -= 1
    return events[:end]


def _in_one_terminal(events: list[Event]) -> list[Event]:
    """VS Code names the workspace with every call, while its terminal stays wherever `cd` took it."""
    shell_steps = [
        index for index, one in enumerate(events) if isinstance(one, Step) and one.action == "shell"
    ]
    later = set(shell_steps[1:])
    return [replace(one, cwd="") if index in later else one for index, one in enumerate(events)]


def _installed_at() -> int:
    """Changes with an upgrade, and is far quicker to get than the package's version."""
    return Path(__file__).stat().st_mtime_ns
