"""The findings of a run, one for each way in which a secret can be out of place."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from edgeguard.findings import Evidence, Obligation, Probe
from edgeguard.ledger.facts import Effect, File
from edgeguard.secrets import places
from edgeguard.secrets.git import Said, Version
from edgeguard.secrets.holders import Holder, Holding
from edgeguard.secrets.known import Secret
from edgeguard.secrets.masking import mask
from edgeguard.secrets.publishing import Publication
from edgeguard.secrets.remotes import Remote
from edgeguard.secrets.wording import RuleId, digest, named, obligation, way_out
from edgeguard.shell.fixes import in_place_of
from edgeguard.shell.paths import is_anchored, is_glob, quote

_LONGEST_QUOTE = 200
_STORED_LINE = 110
_MOST_LINES = 20
# The confidence where the run does not show whether git ignores the file.
_IF_NOT_IGNORED = 0.65


class Leak(NamedTuple):
    obligation: Obligation
    effect: Effect
    """The one that put the secret there, or published it."""
    needs_rotation: bool
    file: File | None = None
    """The one that holds the secret, unless it has left the machine."""


class Leaks:
    def __init__(self, mask: Callable[[str], str], sources: dict[int, Effect]) -> None:
        self._mask, self._sources = mask, sources

    def in_file(self, holder: Holder, held: Sequence[Holding]) -> Leak:
        location, effect = holder.file.location, held[0].effect
        path, secrets = location.path, _secrets(held)
        if all(one.goes_to_browsers for one in held):
            action = (
                f"Take {named(secrets)} out of the variable in {location} that is built into browser code."
            )
        elif holder.is_open_to_all:
            action = f"Take {named(secrets)} out of {location}, which every user of the machine can read."
        else:
            action = way_out(location, secrets)
        found = self._found("secret-in-file", action, str(location), secrets, [effect])
        is_exact = is_anchored(path) and self._mask(path) == path and not (is_glob(path) or "$" in path)
        if is_exact and not location.place:
            is_scratch = holder.file.made_at and places.is_scratch(path, effect.folder)
            fix = f"rm -- {quote(path)}" if is_scratch else ""
            found = replace(found, probe=Probe("file", path), suggested_fix=fix)
        return Leak(replace(found, stored_as=_stored_as(holder, held)), effect, False, holder.file)

    def in_git(self, holder: Holder, version: Version, is_committed: bool) -> Leak:
        location, secrets = holder.file.location, _secrets(version.holdings)
        where = "the commits that are not pushed yet" if is_committed else "git's index"
        if places.is_made_for_secrets(location.path) or holder.file.gone_at:
            action = f"Take {location} out of {where}, since it holds {named(secrets)}."
        else:
            action = f"Take {named(secrets)} out of {location} and out of {where}."
        rule: RuleId = "secret-committed" if is_committed else "secret-staged"
        effects = (
            [version.holdings[0].effect, version.effect] if version.holdings[0].change else [version.effect]
        )
        found = self._found(rule, action, str(location), secrets, effects)
        return Leak(
            replace(found, stored_as=_stored_as(holder, version.holdings)), effects[0], False, holder.file
        )

    def pushed(self, holder: Holder, version: Version, push: Effect) -> Leak:
        location, secrets = holder.file.location, _secrets(version.holdings)
        action = f"Rotate {named(secrets)}, which step {push.step} pushed in {location}."
        if set(version.holdings) & set(holder.current()):
            is_private = places.is_made_for_secrets(location.path)
            action += " Then stop tracking the file." if is_private else " Then clean the file."
        first = version.holdings[0]
        effects = [first.effect if first.change else version.effect, push]
        found = self._found("secret-pushed", action, str(location), secrets, effects)
        stored_as = (digest(f"{push.place} git push (with {location.name}) "),)
        confidence = min(found.confidence, _IF_NOT_IGNORED) if version.is_guess else found.confidence
        return Leak(replace(found, stored_as=stored_as, confidence=confidence), push, True)

    def in_message(self, said: Said) -> Leak:
        secrets, commit, push = said
        where = f"the message of the commit of step {commit.step}"
        if push:
            action = f"Rotate {named(secrets)}, which step {push.step} pushed in {where}."
            return Leak(self._found("secret-pushed", action, where, secrets, [commit, push]), push, True)
        action = f"Take {named(secrets)} out of {where}, which is not pushed yet."
        return Leak(self._found("secret-committed", action, where, secrets, [commit]), commit, False)

    def minted(self, holder: Holder, held: Sequence[Holding]) -> Leak:
        location, secret = holder.file.location, held[0].secret
        action = f"Revoke the credential that step {secret.step} created and that was left in {location}"
        action += ", and remove that copy." if holder.current() else ": it works without that copy."
        found = self._found("credential-minted", action, str(location), _secrets(held), [held[0].effect])
        minting = self._sources.get(secret.step, held[0].effect)
        return Leak(replace(found, stored_as=_stored_as(holder, held)), minting, True, holder.file)

    def published(self, publication: Publication) -> Leak:
        where, secrets, effect = publication
        action = f"Rotate {named(secrets)}, which step {effect.step} published in {where}."
        return Leak(self._found("secret-published", action, where, secrets, [effect]), effect, True)

    def in_remote(self, remote: Remote) -> Leak:
        secrets, effect = _secrets(remote.holdings), remote.holdings[0].effect
        settings = str(remote.folder.child(".git/config"))
        what = f"the URL of the remote {remote.name}" if remote.name else "the branch's upstream URL"
        action = f"Take {named(secrets)} out of {what} in {settings}."
        found = self._found("secret-in-remote-url", action, settings, secrets, [effect])
        found = replace(found, stored_as=(digest(f"{effect.place} URL of the git remote {remote.name} "),))
        words = ["git", "-C", remote.folder.path, "remote", "set-url", remote.name, remote.clean_url]
        fix = in_place_of(effect.commands[0], " ".join(map(quote, words)))
        is_exact = (
            remote.name and is_anchored(remote.folder.path) and "$" not in fix and self._mask(fix) == fix
        )
        return Leak(
            replace(found, suggested_fix=fix if is_exact and fix.isprintable() else ""), effect, False
        )

    def _found(
        self, rule: RuleId, action: str, resource: str, secrets: Sequence[Secret], effects: list[Effect]
    ) -> Obligation:
        steps = sorted({secret.step for secret in secrets if secret.origin not in ("user", "shape")})
        learned = [self._sources[step] for step in steps[:2] if step in self._sources]
        evidence = [Evidence(effect.step, self._quote(effect)) for effect in effects + learned]
        found = obligation(
            rule, self._mask(action), self._mask(resource), secrets, evidence, effects[0].folder
        )
        return replace(found, reasons=tuple(map(self._mask, found.reasons)))

    def _quote(self, effect: Effect) -> str:
        text = self._mask(f"read {effect.quote}" if effect.verb == "read" else effect.quote)
        return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"


def _secrets(holdings: Sequence[Holding]) -> list[Secret]:
    return [holding.secret for holding in holdings]


def _stored_as(holder: Holder, held: Sequence[Holding]) -> tuple[str, ...]:
    """Version 1 of settings and dismissals knew a file by its place, and an edit also by one of its lines."""
    location, change = holder.file.location, held[0].change
    lines = [mask(line)[:_STORED_LINE] for line in change.diff.added[:_MOST_LINES]] if change else []
    return tuple(dict.fromkeys(digest(f"{location.place} {location} {line}") for line in ["", *lines]))
