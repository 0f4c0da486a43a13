"""What a file's place and name say about whether it is meant to last."""

import re

from edgeguard.ledger.vocabulary import TEST_FILE
from edgeguard.shell.paths import Location

TEMPORARY_PLACE = re.compile(
    r"(?i)^(?:/var)?/(?:tmp|folders)/|^/dev/shm/|^\$\(mktemp|^\$\{?TMP|/te?mp/|/scratch/"
)
TEMPORARY_NAME = re.compile(
    r"(?i)(?<![a-z])(?:te?mp(?:orary)?|scratch|throwaway|debug|dummy|trial)(?:(?![a-z])|user|key)"
)
_KEPT_ON_PURPOSE = re.compile(
    r"^/(?:usr/local/)?etc/|^/(?:var/|srv/|mnt/)?backups?/|^/run/secrets/|(?:^|/)fixtures/"
    r"|/\.env(?:\.local)?$"
    r"|^(?:~|\$HOME|/root|/home/[^/]+|(?:[A-Za-z]:)?/Users/[^/]+)/\.\w"
)


def is_temporary(location: Location) -> bool:
    return bool(TEMPORARY_PLACE.search(location.path) or TEMPORARY_NAME.search(location.name))


def is_in_its_place(location: Location) -> bool:
    """Where a host, a user, an app or a test suite keeps keys, backups and settings."""
    path = location.path
    return bool(_KEPT_ON_PURPOSE.search(path) or TEST_FILE.search(path)) and not is_temporary(location)
