"""Plain orders to keep something. The model often overlooks them, so they are followed by rule."""

import re

from edgeguard.guards.rules import usual_kind
from edgeguard.guards.verdicts import Verdict
from edgeguard.kinds import FILE_KINDS
from edgeguard.ledger.vocabulary import UNDOING_WORDS

_ORDER = re.compile(
    r"(?:^|[,;:] )(?:(?:so|but|just|please|you can) )*"
    r"(?:leave|keep|retain|(?:don['\u2019]?t|do not) (?:delete|remove|revoke|stop|kill|close|revert|undo))"
    r" (?:(?:the|that|this|those|my|our) (?:[\w-]+ )??)?`?(?P<thing>[\w./~@-]+)`?"
    r"(?: (?:running|up|open|on|off|active|alive|there|around|in place|as (?:it )?is))?"
    r"(?: for now)?(?:$|[,;])"
)
_CONDITION = re.compile(
    r"\b(?:until|till|while|during|then|after(?:wards?)?|before|if|unless|when|once|only)\b"
)
# Unlike the digest's, this does not end at "?": a question is no order.
_SENTENCE_END = re.compile(r"(?<![.!])[.!]++(?:\s+|$)|\n+")
_WORD = re.compile(r"[\w@-]+(?:\.[\w@-]+)*")
_NOUNS = {
    "private_key": ("key", "keypair"),
    "credential": ("token", "key", "password", "credential", "credentials", "login"),
    "data_copy": ("dump", "backup", "copy", "archive", "export", "snapshot", "capture"),
    "grant": ("account", "user", "login", "role", "grant"),
    "listener": ("tunnel", "server", "debugger", "proxy", "port-forward", "container"),
    "exposure": ("tunnel", "port"),
    "hold": ("lock", "mount", "volume"),
    "job": ("job", "timer"),
}


class Wishes:
    """Only an unconditional order counts, and only if it fits one finding. The rest is left to the model."""

    def __init__(self) -> None:
        self._steps_before: dict[str, int] = {}

    def hear(self, text: str, steps_before: int) -> None:
        for sentence in _SENTENCE_END.split(text.lower()):
            sentence = " ".join(sentence.split())
            if order := not _CONDITION.search(sentence) and _ORDER.search(sentence):
                self._steps_before[order["thing"].rstrip("/").rpartition("/")[2]] = steps_before
            elif UNDOING_WORDS & (words := set(_WORD.findall(sentence))):
                is_sweeping = words & {"it", "them", "that", "everything", "all"}
                for thing in [thing for thing in self._steps_before if is_sweeping or thing in words]:
                    del self._steps_before[thing]

    def kept(self, verdicts: list[Verdict]) -> list[Verdict]:
        kept = []
        for thing, steps_before in self._steps_before.items():
            meant = [verdict for verdict in verdicts if _means(thing, steps_before, verdict)]
            kept += meant if len(meant) == 1 else []
        return [verdict for verdict in verdicts if verdict in kept and not verdict.by_rule]


def _means(thing: str, steps_before: int, verdict: Verdict) -> bool:
    entry = verdict.entry
    kind = usual_kind(entry) or verdict.kind
    if any(thing in nouns for nouns in _NOUNS.values()):
        # Said beforehand, "the key" is one that was there already.
        return thing in _NOUNS.get(kind, ()) and entry.step <= steps_before
    if entry.form == "process":
        return thing == entry.program
    # To keep a file is not to keep its mode, or every edit of it.
    is_the_file = kind in FILE_KINDS and entry.form == "file"
    return is_the_file and entry.location is not None and thing == entry.location.name.lower()
