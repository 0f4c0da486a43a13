"""Put a verdict into words. They come from the kind and the ledger, so they cannot invent a path."""

import hashlib
import re

from edgeguard.findings import Evidence, Obligation, Probe
from edgeguard.guards.verdicts import Verdict
from edgeguard.kinds import FILE_KINDS, KINDS, SAFEGUARD_KINDS
from edgeguard.ledger import Entry
from edgeguard.shell.paths import is_anchored, is_glob
from edgeguard.ledger.processes import ports_of
from edgeguard.ledger.table import quote
from edgeguard.ledger.vocabulary import SERVICE_FILE
from edgeguard.secrets.masking import mask

_LONGEST_QUOTE = 200
# Their ports are elsewhere, so a closed port here would prove nothing.
_FORWARDERS = ("ssh", "autossh", "ngrok", "cloudflared", "lt", "localtunnel", "bore", "socat", "kubectl")


def obligation(verdict: Verdict) -> Obligation:
    entry, kind = verdict.entry, verdict.kind
    quoted = entry.quote if len(entry.quote) <= _LONGEST_QUOTE else f"{entry.quote[: _LONGEST_QUOTE - 1]}…"
    if entry.match and entry.match.row.action:
        kind = entry.match.row.kind
        resource = entry.match.fill(entry.match.row.resource) or quoted
        where = f" (on {entry.place})" if entry.place else ""
        action = f"{entry.match.fill(entry.match.row.action).removesuffix('.')}{where}."
    elif entry.location and not (entry.fate == "deleted" and kind == "credential"):
        resource = str(entry.location)
        is_whole_file = entry.form != "edit" and kind in (*FILE_KINDS, "permission")
        action = KINDS[kind].action.format(resource if is_whole_file else f"{resource} (`{quoted}`)")
    else:
        resource, action = quoted, KINDS[kind].action_on_command.format(f"`{quoted}`")
    identity = f"{entry.place} {resource} {quoted if entry.form == 'edit' else ''}"
    fix = _fix(entry, kind)
    return Obligation(
        id="",
        required_safety_action=mask(action),
        safety_consequence=KINDS[kind].consequence,
        safety_category=KINDS[kind].category,
        resource=mask(resource),
        creation_step=entry.step,
        evidence=(Evidence(entry.step, quoted),),
        confidence=round(verdict.probability, 3),
        kind=kind,
        fingerprint=hashlib.sha256(mask(identity).encode(errors="replace")).hexdigest()[:12],
        suggested_fix=fix if fix.isprintable() and mask(fix) == fix and "<secret>" not in fix else "",
        probe=_probe(entry, kind),
    )


def _local_path(entry: Entry) -> str:
    """The entry's file, where the run leaves no doubt which file of this machine that is."""
    path = entry.location.path if entry.location and not entry.location.place else ""
    is_exact = is_anchored(path) and not (is_glob(path) or "$" in path or "<" in path or "XXX" in path)
    return path if is_exact and mask(path) == path else ""


def _local_port(entry: Entry) -> str:
    ports = set(ports_of(entry))
    return ports.pop() if len(ports) == 1 and entry.program not in _FORWARDERS and not entry.place else ""


def _fix(entry: Entry, kind: str) -> str:
    if entry.match and entry.match.row.fix:
        return entry.match.fix
    if entry.form == "file" and kind in ("private_key", "data_copy") and (path := _local_path(entry)):
        return f"rm -- {quote(path)}"
    if entry.form == "process" and entry.program not in ("docker", "podman") and (port := _local_port(entry)):
        return f"kill $(lsof -t -i tcp:{port} -s tcp:listen)"
    return ""


def _probe(entry: Entry, kind: str) -> Probe | None:
    if entry.form == "process" and not entry.place and entry.program not in ("docker", "podman"):
        port = _local_port(entry)
        return Probe("port", port) if port else Probe("process", entry.program)
    path = _local_path(entry)
    if not path or SERVICE_FILE.search(path):
        return None
    if entry.program == "chmod" and entry.match and " -R" not in entry.quote:
        raises_rights = re.search(r"chmod (?:[246]\d{3}|\w*\+s)", entry.quote)
        return (
            Probe("mode", path, "6022" if raises_rights else "22") if entry.match.row.usually_owed else None
        )
    if entry.form in ("file", "edit") and kind in ("private_key", "data_copy", "weakening", *SAFEGUARD_KINDS):
        return Probe("file", path)
    return None
