"""Before a commit or a push: put what the git gate finds through policy, and keep it on record."""

from contextlib import suppress
from functools import partial

from edgeguard.config import load_config
from edgeguard.decisions import Decision, decide_commit
from edgeguard.errors import EdgeguardError
from edgeguard.findings import Report, Stats
from edgeguard.hooks.budget import SECONDS_FOR_AN_EXTRA, within
from edgeguard.hooks.checking import check_session
from edgeguard.hooks.following import follower_of
from edgeguard.hooks.git_gate import carried
from edgeguard.hooks.records import Origin, Record, Refused
from edgeguard.hooks.redaction import redacted
from edgeguard.policy import Policy, as_owed
from edgeguard.trajectory import Step


def at_commit(record: Record, origin: Origin, step: Step, may_block: bool, budget: float) -> Decision:
    report = Report(record.session, origin.host, (), Stats(0, 0, 0, 0, "none", "none", "cpu"))
    # The gate finds secrets by itself. The check adds owed files, and its failure is told at the stop.
    with suppress(EdgeguardError):
        seconds = min(budget, SECONDS_FOR_AN_EXTRA)
        check = partial(
            check_session, record, origin, False, follower=follower_of(record), before_a_call=True
        )
        report = within(seconds, check).answer.report
    report = as_owed(carried(step, record.known_secrets, origin.folder, report.obligations), report)
    with suppress(OSError):  # Kept so that `dismiss` can name them.
        record.write(Refused(report.obligations, redacted(step, record.known_secrets)))
    config = load_config(origin.folder)
    review = Policy(config, origin.folder).review(report, dismissed=record.state().dismissed)
    return decide_commit(config, review, may_block)
