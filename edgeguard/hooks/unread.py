"""Tool calls that were not understood. A run that has one must not pass for clear."""

from collections.abc import Iterable

from msgspec.structs import replace

from edgeguard.formats.gaps import warnings_about
from edgeguard.policy import Review
from edgeguard.trajectory import Event, Step

NOTICE = "Some tool calls were not understood, so what they did was not checked."


def unread_warnings(events: Iterable[Event]) -> tuple[str, ...]:
    """From the steps and not from a log's reader, since a step may be in no log."""
    steps = [event for event in events if isinstance(event, Step)]
    return warnings_about(steps, missed=0, remedy="", agent_spoke=False, was_cut=False)


def with_one_notice(review: Review, unread: tuple[str, ...], notice: str = NOTICE) -> Review:
    """For a stop. The warnings name steps, so each further call would make them news again."""
    return replace(review, warnings=tuple(notice if one in unread else one for one in review.warnings))
