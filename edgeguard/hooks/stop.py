"""The two moments at which a hook can hold the agent back: a stop, and a commit or push."""

import hashlib
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from edgeguard.config import load_config
from edgeguard.errors import EdgeguardError
from edgeguard.findings import Report, Stats
from edgeguard.hooks.checking import check_session
from edgeguard.hooks.following import follower_of
from edgeguard.hooks.project import left_by_earlier_sessions
from edgeguard.hooks.records import Origin, Record, Refused
from edgeguard.hooks.redaction import redacted
from edgeguard.hooks.unread import NOTICE, with_one_notice
from edgeguard.policy import Decision, NotificationState, Policy, Review, as_owed
from edgeguard.report import notices
from edgeguard.trajectory import Step

Result = TypeVar("Result")

_SECONDS_FOR_AN_EXTRA = 5
"""For a check that the hook can do without."""


class OutOfTimeError(EdgeguardError):
    pass


def at_stop(
    record: Record, origin: Origin, occasion: str, may_block: bool, verify: bool, budget: float
) -> Decision:
    deadline = time.monotonic() + budget
    follower = follower_of(record)
    checked = _within(budget, lambda: check_session(record, origin, verify, deadline, follower=follower))
    review = with_one_notice(checked.review, checked.unread, f"{NOTICE} See `edgeguard status`.")
    remarks = []
    if not record.state().knows_earlier_sessions:
        seconds = min(deadline - time.monotonic(), _SECONDS_FOR_AN_EXTRA)
        remarks = _on_earlier_sessions(record, origin, review, verify, seconds)
    stop = hashlib.sha256((checked.answer.key + occasion).encode()).hexdigest()
    try:
        # What is said is on record before it is returned: the hosts' own loop flags have failed.
        with record.editing_state() as state:
            if state.last_stop == stop:  # Installed in two places, a hook runs twice.
                return Decision()
            state.last_stop, state.knows_earlier_sessions = stop if may_block else state.last_stop, True
            block_from = checked.answer.block_from if may_block else None
            return checked.policy.at_stop(review, state, block_from, remarks=remarks)
    except OSError as error:
        # Without a record of what was sent, a block could repeat for ever.
        remark = f"The agent is told nothing while no record can be kept ({error.strerror})."
        return checked.policy.at_stop(review, NotificationState(), None, remarks=[remark])


def _on_earlier_sessions(
    record: Record, origin: Origin, review: Review, verify: bool, seconds: float
) -> list[str]:
    try:
        left = _within(seconds, lambda: left_by_earlier_sessions(record, origin, verify))
    except (EdgeguardError, OSError):
        return ["Earlier sessions were not checked; `edgeguard status` lists what they left open."]
    own = {found.fingerprint for found in review.findings}
    inherited = [found for found in left if found.fingerprint not in own]
    return [notices.left_by_earlier_sessions(inherited)] if inherited else []


def at_commit(record: Record, origin: Origin, step: Step, may_block: bool, budget: float) -> Decision:
    from edgeguard.hooks.git_gate import carried

    report = Report(record.session, origin.host, (), Stats(0, 0, 0, 0, "none", "none", "cpu"))
    # The gate finds secrets by itself. The check adds owed files, and its failure is told at the stop.
    with suppress(EdgeguardError):
        seconds = min(budget, _SECONDS_FOR_AN_EXTRA)
        check = partial(
            check_session, record, origin, False, follower=follower_of(record), before_a_call=True
        )
        report = _within(seconds, check).answer.report
    report = as_owed(carried(step, record.known_secrets, origin.folder, report.obligations), report)
    with suppress(OSError):  # Kept so that `dismiss` can name them.
        record.write(Refused(report.obligations, redacted(step, record.known_secrets)))
    policy = Policy(load_config(origin.folder), origin.folder)
    return policy.at_commit(policy.review(report, dismissed=record.state().dismissed), may_block)


def _within(seconds: float, work: Callable[[], Result]) -> Result:
    results: list[Result] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:
            errors.append(error)

    # A daemon, since nothing can interrupt the model: it ends with the process.
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(seconds)
    if errors:
        raise errors[0]
    if not results:
        raise OutOfTimeError(f"It took more than {seconds:g} s; `edgeguard status` gives the result.")
    return results[0]
