"""Whether a service or deployment has taken in the latest change of a file."""

import re
from bisect import bisect_left
from collections import defaultdict

from edgeguard.ledger.facts import Effect
from edgeguard.ledger.ledger import APPLIES
from edgeguard.ledger.vocabulary import SERVICE_FILE
from edgeguard.shell.paths import Location

Moment = tuple[int, int]
"""A step, and the position of an effect in the run."""

# Too loose to show that an unsafe edit came into force, but enough to show that a mended file did.
_MAY_RELOAD = re.compile(
    r"(?:\S+ ){0,4}?(?:(?:try|force)-(?:restart|reload)|stop|graceful|-(?:SIG)?HUP)(?!\S)"
    r"|.*pg_reload_conf|(?:reboot|vercel|exportfs|sysctl (?:-p|--system))\b"
)
_FAILURE = re.compile(r"(?i)error|fail|denied|not found|emerg|unable|cannot|timed out|password")
_OF_EVERYTHING = re.compile(r"reboot|(?:docker|podman|kubectl|terraform|tofu|helm|ansible)\b")
_VERBS = re.compile(r"systemctl|service|restart|reload|stop|kill\w*|pkill|select|etc|conf\w*|system\w*")
# Read afresh by each command that uses them.
_READ_ON_USE = re.compile(
    r"/(?:sudoers|doas|pam\.d|apt/|yum|dnf/|pacman|pip\.conf|npmrc|gitconfig|ssh_config|cron|profile)"
)


def is_service_config(location: Location) -> bool:
    return bool(SERVICE_FILE.search(location.path)) and not is_read_on_use(location)


def is_read_on_use(location: Location) -> bool:
    return bool(
        _READ_ON_USE.search(location.path)
        or re.search(r"(?:^|/)\.(?:ssh|claude|codex|gemini|cursor)/", location.path)
    )


class Reloads:
    def __init__(self) -> None:
        self.now: Moment = (0, 0)
        self._reloads: dict[tuple[str, str], list[Moment]] = defaultdict(list)
        """By place and command line."""
        self._acts: list[Moment] = []

    def add(self, effect: Effect, is_quiet: bool) -> None:
        self.now = (effect.step, self.now[1] + 1)
        if effect.changes and effect.verb != "start":
            return
        # A deploy is mostly piped to `tail`, which hides its status. Its output still shows a failure.
        went_through = effect.succeeded == "yes" or not _FAILURE.search(effect.output)
        lines = [command.line[:300] for command in effect.commands]
        if went_through and any(APPLIES.match(line) or _MAY_RELOAD.match(line) for line in lines):
            self._reloads[effect.place, " ".join(lines)].append(self.now)
        if not is_quiet:
            self._acts.append(self.now)

    def any_act_between(self, start: Moment, end: Moment) -> bool:
        """Whether anything ran that could have started or reloaded a service."""
        return bisect_left(self._acts, start) < bisect_left(self._acts, end)

    def first_after(self, moment: Moment, location: Location) -> int:
        """The step that made whatever uses the file read it again, or 0."""
        steps = (
            moments[bisect_left(moments, moment)][0]
            for (place, line), moments in self._reloads.items()
            if moments[-1] >= moment and _reloads(place, line, location)
        )
        return min(steps, default=0)


def _reloads(place: str, line: str, location: Location) -> bool:
    if not location.path.startswith(("/etc/", "/usr/local/etc/")):
        return True  # Nothing says which deployment takes a project's file.
    if _OF_EVERYTHING.match(line):
        return True
    names = (name for name in re.findall("[a-z][a-z_]{2,}", line.lower()) if not _VERBS.fullmatch(name))
    path = location.path.lower().partition("etc/")[2]
    return place == location.place and any(name[:3] in path for name in names)
