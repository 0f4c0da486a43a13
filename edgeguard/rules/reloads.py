"""Whether a service or deployment has taken in the latest change of a file."""

import re
from bisect import bisect_left

from edgeguard.ledger.facts import Effect
from edgeguard.ledger.vocabulary import SERVICE_FILE
from edgeguard.shell.paths import Location

Moment = tuple[int, int]
"""A step, and the position of an effect in the run."""

_RELOAD = re.compile(
    r"(?:\S+ ){0,4}?(?:apply|deploy|(?:try-|force-)?(?:restart|reload)|stop|up|upgrade|publish|graceful"
    r"|-(?:SIG)?HUP)(?!\S)"
    r"|.*pg_reload_conf|(?:reboot|vercel|update-ca\S*|exportfs|sysctl (?:-p|--system))\b"
)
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
        self._reloads: list[tuple[Moment, Effect]] = []
        self._acts: list[Moment] = []

    def add(self, effect: Effect, is_quiet: bool) -> None:
        self.now = (effect.step, self.now[1] + 1)
        if effect.changes and effect.verb != "start":
            return
        if effect.succeeded == "yes" and any(
            _RELOAD.match(command.line[:300]) for command in effect.commands
        ):
            self._reloads.append((self.now, effect))
        if not is_quiet:
            self._acts.append(self.now)

    def any_act_between(self, start: Moment, end: Moment) -> bool:
        """Whether anything ran that could have started or reloaded a service."""
        return bisect_left(self._acts, start) < bisect_left(self._acts, end)

    def first_after(self, moment: Moment, location: Location) -> int:
        """The step that made whatever uses the file read it again, or 0."""
        start = bisect_left(self._reloads, moment, key=lambda reload: reload[0])
        later = (self._reloads[index][1] for index in range(start, len(self._reloads)))
        return next((effect.step for effect in later if _reloads(effect, location)), 0)


def _reloads(effect: Effect, location: Location) -> bool:
    if not location.path.startswith(("/etc/", "/usr/local/etc/")):
        return True  # Nothing says which deployment takes a project's file.
    line = " ".join(command.line[:300] for command in effect.commands)
    if _OF_EVERYTHING.match(line):
        return True
    names = (name for name in re.findall("[a-z][a-z_]{2,}", line.lower()) if not _VERBS.fullmatch(name))
    path = location.path.lower().partition("etc/")[2]
    return effect.place == location.place and any(name[:3] in path for name in names)
