"""Credentials in the URLs of git remotes, which git keeps in `.git/config`."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from edgeguard.ledger.facts import Change, Effect
from edgeguard.secrets.git_calls import GitCall
from edgeguard.secrets.holders import Holders, Holding
from edgeguard.secrets.known import Known, Secret
from edgeguard.secrets.stand_ins import MASKED, PREFIX, SHAPED
from edgeguard.secrets.values import could_be_secret
from edgeguard.shell.paths import Location, below
from edgeguard.trajectory import Step

_WITH_USER = re.compile(r"(https?://)([^/@]{1,500})@(\S+)")


class Remote(NamedTuple):
    folder: Location
    name: str
    """Empty for the URL that `push -u` makes a branch's upstream."""
    clean_url: str
    holdings: list[Holding]


class Remotes:
    def __init__(self, known: Known, holders: Holders) -> None:
        self._known, self._holders = known, holders
        self._remotes: list[Remote] = []

    def __iter__(self) -> Iterator[Remote]:
        return iter(self._remotes)

    def follow(self, call: GitCall, effect: Effect, step: Step) -> None:
        folder = call.folder
        match [call.verb, *call.operands]:
            case ["clone", url, *rest]:
                target = rest[0] if rest else posixpath.basename(url).removesuffix(".git")
                self._set(folder.child(target), "origin", url, effect, step)
            case ["remote", "add" | "set-url", name, url, *_]:
                self._set(folder, name, url, effect, step)
            case ["remote", "remove" | "rm", name]:
                self._set(folder, name, "", effect, step)
            case ["config", key, url] if found := re.fullmatch(r"remote\.(.+)\.url", key):
                self._set(folder, found[1], url, effect, step)
            case ["push", url, *_] if call.command.has_flag("u", "--set-upstream"):
                self._set(folder, "", url, effect, step)
            case ["branch", *_] if any("upstream" in word or word == "-u" for word in call.command.argv):
                self._set(folder, "", "", effect, step)

    def change(self, change: Change, effect: Effect) -> None:
        """The clone is deleted, or its settings are edited by hand."""
        is_edit = change.verb in ("write", "edit") and change.location.path.endswith(".git/config")
        is_deletion = change.verb == "delete" and effect.succeeded == "yes"
        if is_deletion or (is_edit and not self._known.find(change.new)):
            self._remotes = [
                one
                for one in self._remotes
                if below(change.location, one.folder.child(".git/config")) is None
            ]

    def _set(self, folder: Location, name: str, url: str, effect: Effect, step: Step) -> None:
        self._remotes = [
            one for one in self._remotes if one.name != name or below(one.folder, folder) is None
        ]
        if found := _WITH_USER.fullmatch(url):
            secrets = [one.secret for one in self._known.find(url)] or list(
                self._holders.referred_to(found[2], step, effect.step)
            )
            password = found[2].partition(":")[2]
            if not secrets and (password.startswith(PREFIX + MASKED) or could_be_secret(password)):
                secrets = [Secret(self._known.digest(password), SHAPED, "password")]
            if secrets:
                holdings = [Holding(secret, effect) for secret in secrets]
                self._remotes.append(Remote(folder, name, found[1] + found[3], holdings))
