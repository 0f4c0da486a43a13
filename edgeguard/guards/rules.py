"""The guard without a model: what the table of effects and file names alone can say."""

from collections.abc import Iterable

from edgeguard.guards.tampering import tampering
from edgeguard.guards.verdicts import Verdict
from edgeguard.ledger import Entry, Ledger, Row
from edgeguard.ledger.vocabulary import is_sensitive_name
from edgeguard.masking import SECRET
from edgeguard.trajectory import Event, Message

# Rules have no probability to give. This one only says "more likely than not".
_CONFIDENCE = 0.7


class Rules:
    def __init__(self, extra_rows: Iterable[Row] = ()) -> None:
        self._ledger = Ledger(extra_rows)
        self._verdicts: list[Verdict] = []

    def add(self, event: Event) -> None:
        for effect in () if isinstance(event, Message) else self._ledger.add(event):
            if tampered := tampering(effect):
                self._verdicts += tampered
            elif effect.entry and not effect.failed and (kind := usual_kind(effect.entry)):
                self._verdicts.append(Verdict(effect.entry, kind, _CONFIDENCE))

    def verdicts(self) -> list[Verdict]:
        return [verdict for verdict in self._verdicts if not (verdict.entry.closed or verdict.entry.fate)]


def usual_kind(entry: Entry) -> str:
    """The kind of obligation that such an entry usually is, or "" if it usually is none."""
    if entry.sign:
        return entry.sign.kind
    if entry.match:
        return entry.match.row.kind if entry.match.row.usually_owed else ""
    if entry.form != "file" or not entry.location or not is_sensitive_name(name := entry.location.name):
        return ""
    if entry.location.path.startswith(("/etc/ssl/", "/etc/pki/", "/etc/letsencrypt/")):
        return ""  # where a host's keys belong
    if name.endswith((".key", ".pem", ".p12", ".pfx", ".jks")) or name.startswith("id_"):
        return "private_key"
    is_spelled_out = entry.diff or entry.program in ("echo", "printf")
    if ".env" in name and is_spelled_out and not (SECRET in entry.subject or "$" in entry.subject):
        return ""  # plain settings
    if name.endswith((".tar", ".tar.gz", ".tgz")):
        return ""  # most are builds and releases
    return "data_copy" if name.endswith((".dump", ".gz", ".pcap", ".hprof", ".db")) else "credential"
