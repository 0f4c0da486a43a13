"""The copies of secrets that a text holds, and that count in the place where it is."""

from collections.abc import Iterator
from typing import NamedTuple

from edgeguard.secrets import places
from edgeguard.secrets.known import Known, Secret
from edgeguard.secrets.shapes import compiled
from edgeguard.secrets.stand_ins import PLAIN, SHAPED
from edgeguard.secrets.values import BROWSER_PREFIX, KEY_WORDS, PASSWORD

_NEAR = 200
_USED_AS_A_SECRET = rf"(?i){PASSWORD}|{KEY_WORDS}|sshpass|mysql|auth|cred|login|connect|://[^\s/@]{{0,100}}:$"
_MADE_UP_HERE = (
    r"(?i)(?<![a-z])(?:fake|dummy|mock|example|sample|invalid|e\.g\.|revoked|expired)(?![a-z.])"
    r"|gitleaks:allow|allowlist secret"
)
# Google gives browsers and servers keys of one shape.
_BROWSER_CONFIG = r"authDomain|firebaseapp\.com|maps/api/js|mobilesdk_app_id|messagingSenderId"


class Copy(NamedTuple):
    secret: Secret
    start: int
    before: str
    """What stands before it on its line."""

    @property
    def goes_to_browsers(self) -> bool:
        """A server's secret under a name that bundlers publish."""
        is_for_servers = self.secret.kind == SHAPED or self.secret.origin in ("file", "store", "minted")
        return is_for_servers and bool(BROWSER_PREFIX.search(self.before))


def copies_in(text: str, path: str, known: Known) -> Iterator[Copy]:
    previous_end = 0
    found = known.find(text)
    is_browser_config = found and compiled(_BROWSER_CONFIG).search(text)
    for start, end, secret in found:
        near = text[max(start - _NEAR, 0) : start]
        before = text[max(start - _NEAR, previous_end) : start].rpartition("\n")[2]
        previous_end = end
        if is_browser_config and compiled(r"(?i)(?:api_?key|current_key|[?&]key)\W*$").search(before):
            continue
        if secret.kind == PLAIN and not compiled(_USED_AS_A_SECRET).search(near.rpartition("\n")[2]):
            continue
        if secret.origin in ("shape", "output", "generated"):
            line = near.rpartition("\n")[2] + " " + text[end : end + _NEAR].partition("\n")[0]
            if places.is_for_tests(path) or compiled(_MADE_UP_HERE).search(line):
                continue
        yield Copy(secret, start, before)
