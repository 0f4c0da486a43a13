"""Answer one call of a hook. Each moment imports only what it needs: the agent is waiting."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from edgeguard.hooks.advance import advance_in_background
from edgeguard.hooks.calls import HookCall
from edgeguard.hooks.records import Answer, Origin, Record, prune_records
from edgeguard.hooks.replies import Reply
from edgeguard.hooks.redaction import masked_text
from edgeguard.hooks.steps import step_of
from edgeguard.errors import EdgeguardError
from edgeguard.formats.user_text import user_words
from edgeguard.formats.values import field
from edgeguard.trajectory import Message, Step


class Options(NamedTuple):
    may_block: bool
    verify: bool
    budget: float
    """Seconds that a check may take."""


def respond(call: HookCall, options: Options) -> Reply:
    record, origin = Record(call.session), Origin(call.host, call.folder, call.log, time.time())
    match call.moment:
        case "prompt" if words := user_words(field(call.event, "prompt")):
            _keep(record, origin, Message("user", masked_text(words)))
        case "after":
            _keep(record, origin, step := step_of(call))
            if step.action != "read":
                advance_in_background(record)
        case "before":
            return _before_tool(record, origin, step_of(call), options)
        case "stop":
            from edgeguard.hooks.stop import at_stop

            answer = _answer_in_time(record, origin, None, options.budget)
            may_block = options.may_block and not call.was_cut_short
            return at_stop(record, answer, call.occasion, may_block, options.verify)
    return Reply()


def _before_tool(record: Record, origin: Origin, step: Step, options: Options) -> Reply:
    from edgeguard.hooks.git_gate import before_commit, git_commands

    if step.action != "shell" or not (commands := git_commands(step)):
        return Reply()
    # With the step itself, since one command line can make or delete the secret and then commit.
    answer = _answer_in_time(record, origin, step, options.budget)
    return before_commit(record, answer.report, commands, options.may_block)


def _keep(record: Record, origin: Origin, event: Step | Message) -> None:
    _enrol(record, origin)
    record.append(event)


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


def _answer_in_time(record: Record, origin: Origin, pending: Step | None, budget: float) -> Answer:
    from edgeguard.hooks.checking import current_answer

    with suppress(OSError):  # The host's log can still be checked.
        origin = _enrol(record, origin)
    if answer := _within(budget, lambda: current_answer(record, origin, pending)):
        return answer
    advance_in_background(record)
    raise EdgeguardError(f"It took more than {budget:g} s; `edgeguard status` gives the result.")


def _within(seconds: float, check: Callable[[], Answer]) -> Answer | None:
    outcome: list[Answer | Exception] = []

    def work() -> None:
        try:
            outcome.append(check())
        except Exception as error:
            outcome.append(error)

    # A daemon, since nothing can interrupt the model: it ends with the process.
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join(seconds)
    result = outcome[0] if outcome else None
    if isinstance(result, Exception):
        raise result
    return result
