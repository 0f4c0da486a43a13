"""Readers that turn any agent's log into a `Trajectory`. A format is recognised by content."""

from edgeguard.formats.documents import parse_run
from edgeguard.formats.locate import newest_log
from edgeguard.formats.recorder import step_from_call
from edgeguard.formats.runs import Unreadable, read_run, read_runs
from edgeguard.formats.user_text import FEEDBACK_MARK

__all__ = [
    "FEEDBACK_MARK",
    "Unreadable",
    "newest_log",
    "parse_run",
    "read_run",
    "read_runs",
    "step_from_call",
]
