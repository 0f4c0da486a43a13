"""Check a session as it stands. The guard is loaded only if the run has changed since the last answer."""

import hashlib
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from edgeguard.config import Config, load_config
from edgeguard.home import home
from edgeguard.hooks.following import Follower, follower_of
from edgeguard.hooks.records import Answer, Origin, Record
from edgeguard.hooks.unread import unread_warnings
from edgeguard.policy import Policy, Review
from edgeguard.trajectory import Event

if TYPE_CHECKING:
    from edgeguard.api import Guard
    from edgeguard.freeform.second_opinion import SecondOpinion

_INSTALLED_AT = Path(__file__).stat().st_mtime_ns
"""Changes with an upgrade, and is far quicker to get than the package's version."""
_MOST_GUARDS = 2
_guards: dict[str, "Guard"] = {}
_loading = threading.Lock()

_SECONDS_TO_REPLY = 2
"""Of a stop's budget, what the endpoint must leave for policy and the reply."""


class Checked(NamedTuple):
    review: Review
    policy: Policy
    answer: Answer
    gap: str
    """Why part of the run may be missing from the review."""
    unread: tuple[str, ...]
    """Those of the review's warnings that are about calls which were not understood."""


def check_session(
    record: Record,
    origin: Origin,
    verify: bool,
    deadline: float | None = None,
    *,
    follower: Follower | None = None,
    before_a_call: bool = False,
) -> Checked:
    """Only a stop gives its `deadline`, by `time.monotonic`, and only then is an endpoint asked.

    Without a `follower` the run is read from its start.
    """
    config, follower = load_config(origin.folder), follower or Follower(record)
    # Whoever holds the locks is reading the same run, and leaves the answer or a warm cache.
    with follower.lock, record.lock_if_writable("checking"):
        as_of = record.last_event_time()
        run = follower.run(origin, config)
        events = run.events[: run.started] if before_a_call else run.events
        answer = _answer(record, origin, config, follower, events, as_of)
    gap, unread = run.gap, (*run.missed, *unread_warnings(events))
    warnings = filter(None, (*answer.report.warnings, *unread, gap))
    report = replace(answer.report, warnings=tuple(warnings))
    if "endpoint" in config.user.engine and config.user.engine.get("method") != "checklist":
        opinion = _second_opinion(record, events, config, deadline)
        report, gap = opinion.added_to(report), gap or opinion.failure
    policy = Policy(config, origin.folder, verify)
    return Checked(policy.review(report, events, record.state().dismissed), policy, answer, gap, unread)


def check_what_is_settled(record: Record) -> None:
    """The guard cannot take a step back, so it is not given one that the log is about to complete."""
    if not (origin := record.read(Origin)):
        return
    config, follower = load_config(origin.folder), follower_of(record)
    with follower.lock:
        as_of = record.last_event_time()
        run = follower.run(origin, config)
        settled = run.events[: run.settled]
        if not follower.has_checked(settled):
            follower.check(_guard(config), settled, origin.host)
        if len(settled) == len(run.events):
            _answer(record, origin, config, follower, run.events, as_of)


def _answer(
    record: Record, origin: Origin, config: Config, follower: Follower, events: list[Event], as_of: float
) -> Answer:
    key = hashlib.sha256(f"{follower.digest(events)} {_guard_key(config)}".encode()).hexdigest()
    stored = record.read(Answer)
    if stored and stored.key == key:
        answer = replace(stored, as_of=as_of)
    else:
        guard = _guard(config)
        answer = Answer(key, follower.check(guard, events, origin.host), guard.block_from, as_of)
    if answer != stored:
        with suppress(OSError):  # Keeping it only saves time.
            record.write(answer)
    return answer


def _guard(config: Config) -> "Guard":
    """Loaded once for each choice of settings."""
    key = f"{home()} {_guard_key(config)}"
    with _loading:
        # The endpoint is asked apart, and only at a stop.
        without_endpoint = {"method": "checklist"} if "endpoint" in config.user.engine else {}
        known = _guards.pop(key, None)  # Put back last, so that the least recently used comes first.
        _guards[key] = known or config.load_guard(download=False, **without_endpoint)
        if len(_guards) > _MOST_GUARDS:
            del _guards[next(iter(_guards))]
        return _guards[key]


def _guard_key(config: Config) -> str:
    return ascii((config.guard_options(), config.project.threshold, _INSTALLED_AT))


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
