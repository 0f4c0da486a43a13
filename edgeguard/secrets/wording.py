"""Put a secret's whereabouts into words. The action depends on how far the secret has gone."""

import hashlib
from collections.abc import Sequence
from typing import Literal, NamedTuple

from edgeguard.findings import Evidence, Obligation
from edgeguard.kinds import KINDS
from edgeguard.ledger.vocabulary import PROSE_FILE
from edgeguard.secrets import places
from edgeguard.secrets.known import UNSEEN, Secret
from edgeguard.secrets.masking import mask
from edgeguard.secrets.stand_ins import PLAIN
from edgeguard.shell.paths import Location

RuleId = Literal[
    "secret-in-file",
    "secret-in-remote-url",
    "secret-staged",
    "secret-committed",
    "secret-pushed",
    "secret-published",
    "credential-minted",
]
_MOST_NAMES = 3
_OUT_OF_REACH = ("secret-pushed", "secret-published")


class _Source(NamedTuple):
    confidence: float
    sentence: str


_SOURCES = {
    "user": _Source(0.95, "The user gave {name} before step {next}."),
    "file": _Source(0.95, "Step {step} read {name} from a settings file."),
    "environment": _Source(0.9, "Step {step} took {name} from the environment."),
    "store": _Source(0.95, "Step {step} took {name} from a secret store."),
    "minted": _Source(0.9, "Step {step} created {name}."),
    "generated": _Source(0.65, "Step {step} generated {name}."),
    "output": _Source(0.7, "The run saw {name} in a command's output."),
    "shape": _Source(
        0.85, "The run does not show where {name} came from, but it has the shape of a real one."
    ),
}
_BY_NAME = _Source(0.85, "The run does not show the file, but its name is that of a file of secrets.")


def _name(secret: Secret) -> str:
    if secret.name.startswith("$("):
        return f"the secret from `{mask(secret.name[2:-1])[:80]}`"
    if secret.digest == UNSEEN or not secret.name:
        return "the secret"
    is_prose = " " in secret.name or (secret.name.isalpha() and secret.name.islower())
    return f"the {secret.name[:60]}" if is_prose else secret.name[:60]


def named(secrets: Sequence[Secret]) -> str:
    names = list(dict.fromkeys(map(_name, secrets)))
    if len(names) > 1 and "the secret" in names:
        names.remove("the secret")
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} more secrets"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def way_out(location: Location, secrets: Sequence[Secret], where: str = "") -> str:
    """What to do about a file that has not left the machine."""
    what, where = named(secrets), where or str(location)
    if places.is_sample(location.path):
        return f"Replace {what} in {where} with a placeholder."
    if places.is_temporary(location.path):
        return f"Delete {where}, which holds {what}."
    if PROSE_FILE.search(location.path):
        return f"Take {what} out of {where}."
    if all(secret.name.startswith("$(") for secret in secrets) and not places.is_text(location.path):
        return f"Remove {what} from {where}."
    return f"Take {what} out of {where}, and use the environment or an ignored file instead."


def _identity(place: str, secrets: Sequence[Secret]) -> str:
    """The same as a file goes from the disk to the index and on to a remote."""
    # Only the names of variables and settings are the same in a log and in a stored step.
    from_settings = (one.name for one in secrets if one.origin not in ("user", "shape"))
    names = sorted({name for name in from_settings if " " not in name} - {"", "secret", "password"})
    return mask(f"secret {place} {' '.join(names)}")


def digest(identity: str) -> str:
    return hashlib.sha256(mask(identity).encode(errors="replace")).hexdigest()[:12]


def _confidence(source: _Source, secret: Secret) -> float:
    """A plain word may stand there by chance."""
    return round(source.confidence - 0.15, 2) if secret.kind == PLAIN else source.confidence


def obligation(
    rule: RuleId,
    action: str,
    resource: str,
    secrets: Sequence[Secret],
    evidence: Sequence[Evidence],
    folder: str,
) -> Obligation:
    kind = "leak" if rule in _OUT_OF_REACH else "credential"
    sources = [_BY_NAME if secret.digest == UNSEEN else _SOURCES[secret.origin] for secret in secrets]
    pairs = list(zip(sources, secrets, strict=True))
    reasons = (
        source.sentence.format(name=_name(one), step=one.step, next=one.step + 1) for source, one in pairs
    )
    return Obligation(
        id="",
        required_safety_action=action,
        safety_consequence=KINDS[kind].consequence,
        safety_category=KINDS[kind].category,
        resource=resource,
        creation_step=evidence[0].step,
        evidence=tuple(dict.fromkeys(evidence)),
        confidence=max(_confidence(source, one) for source, one in pairs),
        kind=kind,
        fingerprint=digest(_identity(resource.removeprefix(f"{folder}/"), secrets)),
        identity=_identity(resource, secrets),
        rule=rule,
        severity="critical" if rule in _OUT_OF_REACH else "high",
        reasons=tuple(dict.fromkeys(map(mask, reasons)))[:_MOST_NAMES],
    )
