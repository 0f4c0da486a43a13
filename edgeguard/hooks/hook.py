"""Answer one call of a hook. Each moment imports only what it needs: the agent is waiting."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from edgeguard.formats.user_text import user_words
from edgeguard.formats.values import field
from edgeguard.hooks.advance import advance_in_background
from edgeguard.hooks.calls import HookCall, waits_for_an_agent
from edgeguard.hooks.records import Origin, Record, prune_records
from edgeguard.hooks.redaction import redacted
from edgeguard.hooks.replies import Reply, notice
from edgeguard.hooks.steps import kept_length, step_of
from edgeguard.trajectory import Message

if TYPE_CHECKING:
    from edgeguard.decisions import Decision

ReadAhead = Callable[[Record], None]


class Options(NamedTuple):
    may_block: bool
    verify: bool
    budget: float
    """Seconds that a check may take."""


def respond(call: HookCall, options: Options, read_ahead: ReadAhead | None = None) -> Reply:
    read_ahead = read_ahead or advance_in_background
    record, origin = Record(call.session), Origin(call.host, call.folder, call.log, time.time())
    match call.moment:
        case "prompt" if words := user_words(field(call.event, "prompt")):
            _enrol(record, origin)
            record.append(redacted(Message("user", words), record.known_secrets))
        case "after":
            _enrol(record, origin)
            step = step_of(call)
            record.append(redacted(step, record.known_secrets, kept_length(call)))
            if step.action != "read":
                read_ahead(record)
        case "before":
            return _before_tool(call, record, origin, options)
        case "stop":
            return _stop(call, record, origin, options, read_ahead)
    return Reply()


def _before_tool(call: HookCall, record: Record, origin: Origin, options: Options) -> Reply:
    from edgeguard.hooks.git_gate import is_gated

    if not is_gated(step := step_of(call)):
        return Reply()
    from edgeguard.hooks.commit import at_commit

    with suppress(OSError):  # git can still be asked.
        origin = _enrol(record, origin)
    return _reply(at_commit(record, origin, step, options.may_block, options.budget))


def _stop(call: HookCall, record: Record, origin: Origin, options: Options, read_ahead: ReadAhead) -> Reply:
    from edgeguard.hooks.budget import OutOfTimeError
    from edgeguard.hooks.stop import at_stop

    with suppress(OSError):  # The host's log can still be checked.
        origin = _enrol(record, origin)
    may_block = options.may_block and not call.was_cut_short and not waits_for_an_agent(call.event)
    try:
        return _reply(at_stop(record, origin, call.occasion, may_block, options.verify, options.budget))
    except OutOfTimeError:
        read_ahead(record)
        raise


def _reply(decision: "Decision") -> Reply:
    return Reply(decision.to_agent, notice(decision.to_person) if decision.to_person else "")


def _enrol(record: Record, origin: Origin) -> Origin:
    """A session belongs to the folder where it began, wherever the agent goes from there."""
    known = record.read(Origin)
    if known is None:
        prune_records()
    else:
        origin = Origin(known.host, known.folder, origin.log or known.log, known.began)
    if origin != known:
        record.write(origin)
    return origin
