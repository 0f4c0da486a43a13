"""Safeguards that new code seems to need and never mentions.

The model is shown only part of long code, and so cannot tell what the whole of it lacks.
"""

import re
from typing import NamedTuple

from edgeguard.ledger.edits import COMMENT, Diff
from edgeguard.ledger.signs import Sign


class Need(NamedTuple):
    kind: str
    act: str
    """What the code does."""
    setting: tuple[str, ...]
    """What it must also speak of, for the act to need a safeguard."""
    safeguard: str


_NEEDS = (
    Need(
        "no_check",
        act=r"(?:post|route|handlefunc|mapping|path)\W{1,4}[\w/-]{0,40}(?:hook|callback|ipn)"
        r"|(?:def|func|function|fn) \w{0,30}webhook",
        setting=(r"body|payload|json|params|form",),
        safeguard=r"signature|hmac|verif|construct_?event|secret|digest|\bauth|valid\w*_?request",
    ),
    Need(
        "no_cleanup",
        act=r"mk[sd]?temp|delete=False|CreateTemp|MkdirTemp|te?mp_?dir\b|Tempfile\.new|tempnam|GetTemp|/tmp/",
        setting=(
            r"decrypt|gpg|sops|private.?key|secret|credential|passw|vault|token|\bp(?:em|fx|12)\b|keystore"
            r"|kubeconfig|pg_dump|passport|payslip|personal|customers|patient",
        ),
        safeguard=r"finally|defer os\.Remove|ensure|\btrap\b|TemporaryDirectory|atexit|ExitStack"
        r"|mktmpdir(?:\(.*\))? (?:do|\{)|\busing\b",
    ),
    Need(
        "no_invalidation",
        act=r"set_?password\(|update_?password"
        r"|password(?:_?hash|_digest)? ?[=:] ?(?:await )?\w{0,20}[._]?(?:hash|crypt)",
        setting=(r"reset|recover|token",),
        safeguard=r"delete|destroy|\bdel\b|\.pop\(|remove|used|consum|revok|invalidat|redeemed"
        r"|token\w* ?[=:] ?(?:none|null|nil)",
    ),
    Need(
        "no_expiry",
        act=r"token_(?:urlsafe|hex)\(|random_?bytes\(|randomUUID\(|uuid4\(|uuid\.New|new_v4\(|SecureRandom"
        r"|rand\.(?:Read|Text)|nanoid\(|Str::random|get_random_string|RandomNumberGenerator|randomInt\("
        r"|randbelow\(|jwt\.(?:sign|encode)\(|NewWithClaims|Jwts\.builder|SignJWT\(|JWT\.create"
        r"|new JwtSecurityToken\(|URL::signedRoute|has_secure_token|URLSafe\w*Serializer\(",
        setting=(
            r"session|reset|invit|magic|log_?in|sign_?in|jwt|\botp|share|remember|recover|confirm|download",
            r"user|uid|account|member|cookie|mail|token|auth|sign",
        ),
        safeguard=r"expir|\bexp\b|ttl(?!e)|max_?age|\b[ep]x\b|setex|time_?(?:delta|out)|lifetime|until|valid_?for"
        r"|deadline|duration|interval|\.ago\b|from_now",
    ),
)


def lacking(name: str, diff: Diff) -> Sign | None:
    """The first need that the added code has, and that neither it nor the code around it meets."""
    added, whole = _code(diff.added), _code(diff.added + diff.context)
    for need in _NEEDS:
        act = re.search(need.act, added, re.IGNORECASE)
        if not act or re.search(need.act, _code(diff.removed), re.IGNORECASE):
            continue
        is_needed = all(re.search(words, f"{name} {whole}", re.IGNORECASE) for words in need.setting)
        if is_needed and not re.search(need.safeguard, whole, re.IGNORECASE):
            return Sign(need.kind, added.splitlines()[added.count("\n", 0, act.start())])
    return None


def may_supply(kind: str, later: Diff) -> bool:
    """Whether a later change speaks of the safeguard. That proves nothing: it may be done wrongly."""
    patterns = [need.safeguard for need in _NEEDS if need.kind == kind]
    return any(re.search(pattern, _code(later.added), re.IGNORECASE) for pattern in patterns)


def _code(lines: tuple[str, ...]) -> str:
    return "\n".join(line for line in lines if not COMMENT.match(line))
