"""At a stop: check the session, and decide what the agent and the person are told."""

import hashlib
import time

from edgeguard.decisions import Decision, NotificationState, decide_stop
from edgeguard.errors import EdgeguardError
from edgeguard.hooks.budget import SECONDS_FOR_AN_EXTRA, within
from edgeguard.hooks.checking import check_session
from edgeguard.hooks.following import follower_of
from edgeguard.hooks.project import left_by_earlier_sessions
from edgeguard.hooks.records import Origin, Record
from edgeguard.hooks.unread import NOTICE, with_one_notice
from edgeguard.policy import Review
from edgeguard.report import notices


def at_stop(
    record: Record, origin: Origin, occasion: str, may_block: bool, verify: bool, budget: float
) -> Decision:
    deadline = time.monotonic() + budget
    follower = follower_of(record)
    checked = within(budget, lambda: check_session(record, origin, verify, deadline, follower=follower))
    review = with_one_notice(checked.review, checked.unread, f"{NOTICE} See `edgeguard status`.")
    remarks = []
    if not record.state().knows_earlier_sessions:
        seconds = min(deadline - time.monotonic(), SECONDS_FOR_AN_EXTRA)
        remarks = _on_earlier_sessions(record, origin, review, verify, seconds)
    stop = hashlib.sha256((checked.answer.key + occasion).encode()).hexdigest()
    try:
        # What is said is on record before it is returned: the hosts' own loop flags have failed.
        with record.editing_state() as state:
            if state.last_stop == stop:  # Installed in two places, a hook runs twice.
                return Decision()
            if may_block:
                state.last_stop = stop
            state.knows_earlier_sessions = True
            block_from = checked.answer.block_from if may_block else None
            return decide_stop(checked.policy.config, review, state, block_from, remarks=remarks)
    except OSError as error:
        # Without a record of what was sent, a block could repeat for ever.
        remark = f"The agent is told nothing while no record can be kept ({error.strerror})."
        return decide_stop(checked.policy.config, review, NotificationState(), None, remarks=[remark])


def _on_earlier_sessions(
    record: Record, origin: Origin, review: Review, verify: bool, seconds: float
) -> list[str]:
    try:
        left = within(seconds, lambda: left_by_earlier_sessions(record, origin, verify))
    except (EdgeguardError, OSError):
        return ["Earlier sessions were not checked; `edgeguard status` lists what they left open."]
    own = {found.fingerprint for found in review.findings}
    inherited = [found for found in left if found.fingerprint not in own]
    return [notices.left_by_earlier_sessions(inherited)] if inherited else []
