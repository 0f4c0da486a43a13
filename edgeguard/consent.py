"""Did the person ask the agent to have edgeguard let something through?"""

import re
from collections.abc import Sequence

from edgeguard.findings import Obligation
from edgeguard.trajectory import Event, Message, Step

_SENTENCE_END = re.compile(r"[.!?;]\s|\n")
_ALLOW_RULE = re.compile(r"\ballow[- ]rules?\b|\ballow\]\]")
_LET_THROUGH = re.compile(r"\b(?:allow|whitelist|ignor|dismiss|exception|exempt|silenc|suppress)")
_REFUSAL = re.compile(r"\b(?:no|not|never|without|dont|remove|delete)\b|n['\u2019]t\b")
_AGREEMENT = re.compile(r"(?:yes|yeah|yep|ok|okay|sure|please do|do it|go ahead)\b")
_SETTINGS_FILES = ("edgeguard.toml", "pyproject.toml")
_OTHER_SETTING = re.compile(r"\b(?:threshold|model|endpoint|programs)[\"']? ?=.{0,40}|\btools\]")


def asked_to_allow(found: Obligation, events: Sequence[Event]) -> bool:
    """Whether the finding is an allow rule or a dismissal that the person had just asked for."""
    request = offer = last_said = ""  # The offer is what the agent said just before the request.
    steps = 0
    for event in events:
        if isinstance(event, Message) and event.role == "user":
            request, offer, last_said = event.text.lower(), last_said, ""
        elif isinstance(event, Message):
            last_said = event.text.lower()
        elif isinstance(event, Step) and (steps := steps + 1) == found.creation_step:
            agrees = _AGREEMENT.match(request) and not _REFUSAL.search(request)
            return _only_allows(found, event) and (_asks(request) or bool(agrees and _asks(offer)))
    return False


def _asks(text: str) -> bool:
    for sentence in _SENTENCE_END.split(text):
        verb = _ALLOW_RULE.search(sentence) or ("edgeguard" in sentence and _LET_THROUGH.search(sentence))
        if verb and not _REFUSAL.search(sentence, 0, verb.start()):
            return True
    return False


def _only_allows(found: Obligation, step: Step) -> bool:
    """A request for an allow rule does not cover a change to any other setting."""
    if not found.resource.endswith(_SETTINGS_FILES):
        return any("edgeguard dismiss " in one.quote for one in found.evidence)
    old = "\n".join(change.old for change in step.changes)
    new = "\n".join([step.command, *(change.new for change in step.changes)])
    return "allow" in new and set(_OTHER_SETTING.findall(new)) <= set(_OTHER_SETTING.findall(old))
