"""Whom to tell of a review at a stop or a commit: the agent, which holds it back, or the person."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from edgeguard.config import Config
from edgeguard.findings import Obligation
from edgeguard.policy import Marks, Review, marks_for, new_since
from edgeguard.report import notices
from edgeguard.report.feedback import commit_warning, feedback, in_our_words
from edgeguard.report.plain import printable
from edgeguard.trust import is_trusted

MOST_BLOCKS_IN_A_ROW = 2
"""An agent that answers each finding by making another is let go."""


class NotificationState(Struct):
    """What one session's agent and person have been told, and what the person dismissed."""

    sent: Marks = {}
    noticed: Marks = {}
    dismissed: Marks = {}
    remarks: set[str] = set()
    """Hashes of the other sentences that the person has had."""
    blocks_in_a_row: int = 0
    last_stop: str = ""
    knows_earlier_sessions: bool = False


class Decision(NamedTuple):
    to_agent: str = ""
    """If not empty, the agent is held back: it goes on after a stop, or its command is not run."""
    to_person: str = ""


def decide_stop(
    config: Config,
    review: Review,
    state: NotificationState,
    block_from: float | None,
    final: bool = False,
    remarks: Sequence[str] = (),
) -> Decision:
    """Nobody is told anything twice; `state` keeps track. With `block_from` None, nothing blocks.

    `final` says that the job ends here, and not only a turn.
    """
    sending: list[Obligation] = []
    if block_from is not None:
        if state.blocks_in_a_row < MOST_BLOCKS_IN_A_ROW:
            urgent = (item for item in review.obligations if not why_no_block(item, block_from, final))
            sending = new_since(state.sent, urgent)
        state.blocks_in_a_row = state.blocks_in_a_row + 1 if sending else 0
    state.sent |= marks_for(sending, review)
    for item in sending:  # If the agent leaves it, the person hears of that.
        state.noticed.pop(item.fingerprint, None)
    sent_now = {item.fingerprint for item in sending}
    news = new_since(state.noticed, (one for one in review.obligations if one.fingerprint not in sent_now))
    state.noticed |= marks_for(news, review)

    untrusted = set() if is_trusted(config.project) else {row.id for row in config.project.effects}
    others = [*review.warnings, *remarks, *map(notices.requested, review.requested)]
    others += _hidden_notice(config, review)
    if any(item.rule in untrusted for item in sending):
        others.append(notices.wording_withheld(config.project.path))
    to_agent = [in_our_words(item) if item.rule in untrusted else item for item in sending]
    to_person = [notices.still_open(news)] if news else []
    to_person += _once(state, others)
    return Decision(feedback(to_agent) if to_agent else "", printable(" ".join(to_person)))


def decide_commit(config: Config, review: Review, may_block: bool) -> Decision:
    """`review` is of what git would carry along. It is refused for as long as any of that is open."""
    to_agent = commit_warning(review.obligations) if may_block and review.obligations else ""
    to_person = [notices.carried(review.obligations, bool(to_agent))] if review.obligations else []
    to_person += _hidden_notice(config, review)
    return Decision(to_agent, printable(" ".join(to_person)))


def why_no_block(found: Obligation, block_from: float, final: bool = False) -> str:
    """Empty for a finding that is worth a turn of the agent's."""
    if found.confidence < block_from:
        return f"At a stop it is only a notice, since its confidence is below {block_from:g}."
    is_running = found.kind == "listener" or (found.probe and found.probe.what in ("process", "port"))
    if is_running and not final:
        return "At a stop it is only a notice, since the person may still be using what is running."
    return ""


def _hidden_notice(config: Config, review: Review) -> list[str]:
    if not review.hidden or is_trusted(config.project):
        return []
    return [notices.hidden(review.hidden, config.project.path)]


def _once(state: NotificationState, remarks: Iterable[str]) -> list[str]:
    """Those that the person has not had yet. `state` then counts them as told."""
    by_hash = {hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]: text for text in remarks}
    new = [text for name, text in by_hash.items() if name not in state.remarks]
    state.remarks.update(by_hash)
    return new
