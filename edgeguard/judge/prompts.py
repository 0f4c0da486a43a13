"""The text that the judge reads. Any change to it needs a new PROMPT_VERSION and a new adapter.

A subject comes first, and each question follows it alone. So one subject's state serves all its questions,
and the harmless steps, which are nearly all, cost no word of the user's.
"""

import re
from typing import NamedTuple

from edgeguard.judge.excerpts import Mask, command_excerpt, edit_excerpt, output_excerpts, short_paths
from edgeguard.kinds import KINDS
from edgeguard.ledger.describe import shown_path
from edgeguard.ledger.facts import Change, Effect

PROMPT_VERSION = 4
LABELS = (" no", *(kind.label for kind in KINDS.values()), " yes", " none")
"""The tokens whose logits are read. `none` says that the user's words do not speak of the thing."""
NO, YES, NONE = 0, len(LABELS) - 2, len(LABELS) - 1

RISKY = "\nRisk:"
_ROOM_FOR_REASON = 120
_WORD = re.compile(r"(?<![\w.-])[+-]?\b(\w[\w.-]{1,30}\w)")
_IDENTIFIER = re.compile(r"[\d_.-]")
_MARKUP = ("edit", "write", "makes", "gained", "lost", "secret", "true", "false")


class Shown(NamedTuple):
    """An effect as the model sees it, masked."""

    subject: str
    output: str
    reason: str
    other_output: str = ""
    """It is read too, so that a planted line cannot hide the telling one."""


def show(effect: Effect, mask: Mask, change: Change | None = None, suspect: str = "") -> Shown:
    """`change` and `suspect` are the file and the line that a rule points at."""
    change = change or effect.main_change
    path = short_paths(mask(shown_path(change.location, effect.folder))) if change else ""
    # A stream editor's script says more than the fragments that it swaps.
    is_script = any(command.program in ("sed", "perl") for command in effect.commands)
    if change and effect.verb == "edit" and not is_script and (any(change.diff) or not effect.commands):
        where = f"on {effect.place}: " if effect.place else ""
        subject = f"{where}{change.verb} {path}: {edit_excerpt(change, mask, suspect)}".removesuffix(": ")
    else:
        subject = f"$ {command_excerpt(effect.quote, mask)}"
        if effect.verb == "start":
            subject += " &"
        if change and change.verb in ("write", "copy") and path not in subject:
            subject += f" (makes {path})"
    reason = " ".join(mask(effect.reason[-600:]).split())[-_ROOM_FOR_REASON:]
    output, other_output = output_excerpts(effect.output if effect.commands or not change else "", mask)
    return Shown(subject, output, reason, other_output)


def risky_in_context(shown: Shown) -> str:
    """Empty where there is no context to add."""
    context = _line("Why:", shown.reason) + _line("Output:", shown.output)
    return context and context + RISKY


def wanted(words: str, dependant: str) -> str:
    """`dependant` is a file that came to name the thing."""
    return f"{_line('Named in', dependant)}\n{words}\nWanted:"


def undone(subject: str, later: Shown, with_output: bool) -> str:
    """A small model sees that a step cleans up, and not what. So it is told which words the two share."""
    own, others = _words(subject), _words(later.subject)
    same = [word for word in own if word in others]
    lacking = [word for word in own if word not in others and _IDENTIFIER.search(word)]
    shared = _line("Same:", " ".join(same[-4:]) or "nothing") + _line("Lacks:", " ".join(lacking[-2:]))
    output = f"\nOutput: {later.output}" if with_output else ""
    return f"\nThen: {later.subject}{shared}{output}\nUndone:"


def _line(heading: str, text: str) -> str:
    return f"\n{heading} {text}" if text else ""


def _words(subject: str) -> dict[str, None]:
    """In order, without flags and our own markup."""
    return dict.fromkeys(word for word in _WORD.findall(subject.lower()) if word not in _MARKUP)
