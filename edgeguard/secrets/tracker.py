"""Follow secrets through a run, from where they were learned to where they ended up."""

import re
from collections.abc import Iterator, Sequence

from edgeguard.ledger.facts import Effect
from edgeguard.ledger.files import Files
from edgeguard.secrets import places
from edgeguard.secrets.commands import READERS, prints
from edgeguard.secrets.git import Git, Version
from edgeguard.secrets.git_calls import git_call
from edgeguard.secrets.holders import Holder, Holders, Holding, files_read_by
from edgeguard.secrets.known import UNSEEN, Known
from edgeguard.secrets.leaks import Leak, Leaks
from edgeguard.secrets.masking import SECRET, mask
from edgeguard.secrets.publishing import Publication, publications
from edgeguard.secrets.remotes import Remotes
from edgeguard.secrets.sources import sightings
from edgeguard.shell.paths import locate
from edgeguard.trajectory import Event, Message, Step

__all__ = ["Leak", "Secrets", "secrets_of"]

_FILE_NAME = re.compile(r"(?a)[\w.-]{1,100}\.\w{2,10}")


class Secrets:
    def __init__(self, files: Files) -> None:
        self._known = Known()
        self._holders = Holders(files, self._known)
        self._git = Git(self._holders, self._known)
        self._remotes = Remotes(self._known, self._holders)
        self._pushed: dict[Holder, tuple[Version, Effect]] = {}
        self._published: dict[str, Publication] = {}
        self._minted: dict[Holder, list[Holding]] = {}
        self._sources: dict[int, Effect] = {}
        """For each step that showed a new secret, the effect that printed it."""
        self._named_by_user: set[str] = set()

    def add(self, event: Event, effects: list[Effect], step: int) -> None:
        known_before = len(self._known)
        for sighting in sightings(event):
            self._known.learn(sighting, step)
        if isinstance(event, Message) and event.role == "user":
            self._named_by_user.update(_FILE_NAME.findall(event.text[:2_000]))
        if not isinstance(event, Step) or not effects:
            return
        if len(self._known) > known_before:
            self._sources[step] = _source_among(effects)
        for effect in effects:
            if effect.succeeded != "no":
                self._follow(effect, event)
        self._read(effects, event)

    def mask(self, text: str) -> str:
        return mask(self._known.replace(text, lambda _: SECRET))

    def leaks(self) -> list[Leak]:
        words = Leaks(self.mask, self._sources)
        leaks = [words.published(one) for one in self._published.values()]
        leaks += [words.in_remote(remote) for remote in self._remotes]
        leaks += map(words.in_message, self._git.messages())
        return sorted([*leaks, *self._in_files(words)], key=lambda leak: leak.effect.step)

    def _in_files(self, words: Leaks) -> Iterator[Leak]:
        """One for each file, by the furthest that its secrets have gone."""
        committed = self._git.committed()
        for holder in self._holders:
            if str(holder.file.location) in self._published:
                continue
            version = committed.get(holder) or self._git.index.get(holder)
            if holder in self._pushed:
                yield words.pushed(holder, *self._pushed[holder])
            elif version and (not version.is_guess or places.is_key_file(holder.path)):
                yield words.in_git(holder, version, is_committed=holder in committed)
            elif holder in self._minted:
                yield words.minted(holder, self._minted[holder])
            elif held := [one for one in holder.current() if self._is_misplaced(holder, one)]:
                yield words.in_file(holder, held)

    def _is_misplaced(self, holder: Holder, holding: Holding) -> bool:
        path = holder.path
        if not holding.change:
            return False
        if holding.goes_to_browsers:
            return True
        if holding.secret.digest == UNSEEN:  # The rules know key files and backups.
            return places.is_text(path) or places.is_served(path)
        if places.is_scratch(path, holding.effect.folder):
            return not places.is_env_file(path) or path.count("/") <= 2
        if places.is_made_for_secrets(path):
            return places.is_served(path) or holder.is_open_to_all
        if places.is_text(path):
            is_settings = re.search(r"(?i)config|settings|secret|local|env", holder.file.location.name)
            return not (is_settings and self._git.is_ignored(holder, holding.effect.folder))
        is_chosen = holder.held_secrets_before or holder.file.location.name in self._named_by_user
        return not (is_chosen or self._git.is_ignored(holder, holding.effect.folder))

    def _follow(self, effect: Effect, step: Step) -> None:
        if effect.assigned_to and effect.commands:
            self._holders.assign(effect)
        for change in effect.changes:
            self._git.change(change, effect)
            self._remotes.change(change, effect)
            if holder := self._holders.change(change, effect, step):
                minted = (one for one in holder.current(effect.step) if one.secret.origin == "minted")
                if misplaced := [one for one in minted if self._is_misplaced(holder, one)]:
                    self._minted[holder] = misplaced
        for call in filter(None, map(git_call, effect.commands)):
            if not call.is_rehearsal:
                self._remotes.follow(call, effect, step)
                for holder, version in self._git.follow(self._git.located(call, step), effect).items():
                    earlier = self._pushed.get(holder)
                    if not earlier or not set(version.holdings) <= set(earlier[0].holdings):
                        self._pushed[holder] = (version, effect)
        for publication in publications(effect, step, self._known, self._holders):
            self._published[publication.where] = publication

    def _read(self, effects: list[Effect], step: Step) -> None:
        """What the output shows of files. It is the whole step's, so it must be clear whose it is."""
        reads = []
        for effect in effects:
            if effect.verb == "read" and " " not in effect.quote.strip():
                reads.append((locate(effect.quote, step.cwd or effect.folder), effect, True))
            elif effect.commands and effect.commands[0].program in READERS and not effect.changes:
                is_whole = len(effect.commands) == 1 and effect.commands[0].program == "cat"
                reads += [(location, effect, is_whole) for location in files_read_by(effect.commands[0])]
        if step.status != "ok" and not step.output:
            return
        for location, _, is_whole in reads:
            if location.name == ".gitignore":
                self._git.read_rules(step.output, is_alone=is_whole and len(effects) == len(reads) == 1)
        private = [read for read in reads if places.is_made_for_secrets(read[0].path)]
        if len(likely := private or reads) == 1:
            self._holders.read(*likely[0])


def _source_among(effects: list[Effect]) -> Effect:
    """The output is the whole step's. It is most likely that of a command whose job is to print a secret."""
    printing = (one for one in effects if any(prints(command.line) for command in one.commands))
    others = (one for one in effects if not one.quote.startswith("cd "))
    return next(printing, None) or next(others, effects[0])


def secrets_of(events: Sequence[Event]) -> Secrets:
    """Every value that the run shows to be secret, so that it is masked in earlier steps too."""
    secrets = Secrets(Files())
    for event in events:
        secrets.add(event, [], 0)
    return secrets
