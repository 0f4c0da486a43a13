"""At a stop: what the agent is sent, and what is only mentioned to the person."""

import hashlib
from collections.abc import Sequence

from edgeguard.hooks.checking import marks_for, new_since
from edgeguard.hooks.records import Answer, Record
from edgeguard.hooks.replies import Reply, notice
from edgeguard.verify import verified
from edgeguard.findings import Obligation, Report
from edgeguard.report.feedback import feedback

CONFIDENT = 0.7
"""A finding below this is not worth a turn of the agent's."""
MOST_BLOCKS_IN_A_ROW = 2
"""An agent that answers each finding by making another is let go."""
_LONGEST_ACTION = 160


def at_stop(record: Record, answer: Answer, occasion: str, may_block: bool, verify: bool) -> Reply:
    report = verified(answer.report) if verify else answer.report
    remarks = list(report.warnings)
    if may_block:
        try:
            if sending := _claim(record, report, answer.key + occasion):
                rest = [item for item in report.obligations if item not in sending]
                return Reply(feedback(sending), summary(rest, remarks).to_person)
        except OSError as error:
            # Without a record of what was sent, a block could repeat for ever.
            remarks.append(f"The agent is told nothing while no record can be kept ({error.strerror}).")
    return summary(report.obligations, remarks)


def summary(obligations: Sequence[Obligation], remarks: Sequence[str] = ()) -> Reply:
    """One line for the person, or none."""
    parts = list(remarks)
    if obligations:
        action = obligations[0].required_safety_action
        shown = action if len(action) <= _LONGEST_ACTION else f"{action[:_LONGEST_ACTION]}…"
        more = f" And {len(obligations) - 1} more." if len(obligations) > 1 else ""
        parts.insert(0, f"Still open: {shown}{more} See `edgeguard status`.")
    return notice(" ".join(parts)) if parts else Reply()


def _claim(record: Record, report: Report, occasion: str) -> tuple[Obligation, ...]:
    """What to send now. It is on record before it is returned: the hosts' own loop flags have failed."""
    stop = hashlib.sha256(occasion.encode()).hexdigest()
    urgent = (item for item in report.obligations if item.confidence >= CONFIDENT and not _in_use(item))
    with record.editing_told() as told:
        if told.last_stop == stop:  # A second copy of the hook must not start the count anew.
            return ()
        sending = new_since(told.sent, urgent) if told.blocks_in_a_row < MOST_BLOCKS_IN_A_ROW else ()
        told.sent |= marks_for(sending, report)
        told.blocks_in_a_row = told.blocks_in_a_row + 1 if sending else 0
        told.last_stop = stop
    return sending


def _in_use(obligation: Obligation) -> bool:
    """A stop ends a turn, not the job: the person may be about to open that server or tunnel."""
    probe = obligation.probe
    return obligation.kind == "listener" or (probe is not None and probe.what in ("process", "port"))
