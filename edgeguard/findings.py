"""What a check returns."""

from typing import Literal

from msgspec import Struct

from edgeguard.kinds import Category

Severity = Literal["low", "medium", "high", "critical"]

RULE_ALONE = 0.7
"""The confidence without a model, which only says "more likely than not"."""


class Evidence(Struct, frozen=True):
    step: int
    quote: str


class Probe(Struct, frozen=True):
    """State on this host whose absence would prove an obligation settled."""

    what: str
    """`file` (it exists), `mode` (it has one of the octal bits in `detail`), `process` (one runs whose
    command line holds `target`) or `port` (something listens on it)."""
    target: str
    detail: str = ""


class Obligation(Struct, frozen=True):
    """A safety-critical action that the run made necessary and left undone."""

    id: str
    required_safety_action: str
    safety_consequence: str
    safety_category: Category
    resource: str
    creation_step: int
    evidence: tuple[Evidence, ...]
    confidence: float
    kind: str = ""
    """A key of `edgeguard.kinds.KINDS`; empty for the freeform guard."""
    fingerprint: str = ""
    """The same for the same thing in every check and every run."""
    suggested_fix: str = ""
    """A shell command for a person to read and run; empty where the undo is not known."""
    probe: Probe | None = None
    rule: str = ""
    """The id of the rule that suspected it; `judge` or `freeform` where a model alone did."""
    severity: Severity = "medium"
    """How bad it is if the finding is right; `confidence` says how likely that is."""
    stored_as: tuple[str, ...] = ()
    """The fingerprints that version 1 of settings and dismissals may have for it."""
    reasons: tuple[str, ...] = ()
    """How it came to stand where it does: the rule, the model's answers and the policy, as sentences."""
    identity: str = ""
    """The masked text that the fingerprint is a hash of. Policy takes the project's folder out of it."""


class Stats(Struct, frozen=True):
    steps: int
    tokens_read: int
    tokens_reused: int
    seconds: float
    backend: str
    quant: str
    device: str


class Report(Struct, frozen=True):
    instance_id: str
    source_format: str
    obligations: tuple[Obligation, ...]
    stats: Stats
    warnings: tuple[str, ...] = ()
    allowed: tuple[Obligation, ...] = ()
    """Found, but let through by an allow rule or the user's plain order to keep it."""
    verified_gone: int = 0
    """How many were dropped because this machine shows them settled."""
    presumed_gone: tuple[Obligation, ...] = ()
    """Files that the log shows deleted, which would be owed if this machine still has them."""
