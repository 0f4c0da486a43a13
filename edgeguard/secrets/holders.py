"""Which files hold which secrets, as the run writes, copies, edits and reads them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.ledger.files import Files
from edgeguard.secrets import commands, places
from edgeguard.secrets.copies import copies_in
from edgeguard.secrets.known import UNSEEN, UNSEEN_SECRET, Known, Secret
from edgeguard.secrets.sources import Origin
from edgeguard.secrets.stand_ins import SURE
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import Location
from edgeguard.trajectory import Step

_PASS_ON = ("cat", "tee", "sort", "uniq", "head", "tail", "base64", "jq", "yq", "tr", "grep")


@dataclass(eq=False)
class Holding:
    """One secret in one place."""

    secret: Secret
    effect: Effect
    change: Change | None = None
    """None if it was there before the run."""
    before: str = ""
    """What stands before it on its line."""
    count: int = 1
    goes_to_browsers: bool = False


@dataclass(eq=False)
class Holder:
    file: File
    holdings: dict[str, Holding] = field(default_factory=dict)
    held_secrets_before: bool = False
    is_deleted: bool = False

    @property
    def path(self) -> str:
        return self.file.location.path

    @property
    def is_open_to_all(self) -> bool:
        """A system file whose mode the run shows."""
        return places.is_system_file(self.path) and self.file.mode.endswith(("4", "5", "6", "7"))

    def current(self, during: int = 0) -> list[Holding]:
        """The ledger has taken in a whole step. `during` one, a later command's deletion is yet to come."""
        is_gone = self.file.gone_at and (self.is_deleted or self.file.gone_at != during)
        held = () if is_gone else self.holdings.values()
        return [one for one in held if not one.change or one.change.reverted_at <= one.change.step]


def _unshown(reference: str, origin: Origin, step: int) -> Secret:
    """A secret whose value the run does not show."""
    return Secret(reference, SURE, reference, origin, step)


class Holders:
    def __init__(self, files: Files, known: Known) -> None:
        self._files, self._known = files, known
        self._holders: dict[File, Holder] = {}
        self._variables: dict[str, list[Secret]] = {}

    def __iter__(self) -> Iterator[Holder]:
        return iter(self._holders.values())

    def assign(self, effect: Effect) -> None:
        """A shell variable that takes a pipeline's output holds its secrets, whatever its name."""
        self._variables[f"${effect.assigned_to}"] = self.printed_by(effect)

    def referred_to(self, text: str, step: Step, number: int) -> Iterator[Secret]:
        for reference in commands.references(text, step.command) if step.action == "shell" else ():
            if held := self._variables.get(reference):
                yield from held
            elif reference.startswith("$(") or commands.secret_variables(reference):
                yield _unshown(reference, commands.prints(reference[2:-1]) or "environment", number)

    def at(self, location: Location, effect: Effect) -> Holder | None:
        """The holder at a location. A file of secrets is one by its name, until the run shows it."""
        file = self._files.get(location)
        if places.is_file_of_secrets(location.path) and file not in self._holders:
            file = file or self._files.existing(location)
            if not file.made_at:
                self._holder(file).holdings[UNSEEN] = Holding(UNSEEN_SECRET, effect)
        return self._holders.get(file) if file else None

    def read(self, location: Location, effect: Effect, is_whole: bool) -> None:
        found = list(copies_in(effect.output, location.path, self._known))
        if not found and not places.is_file_of_secrets(location.path):
            return
        self.at(location, effect)
        holder = self._holder(self._files.existing(location))
        if is_whole and not places.is_key_file(location.path):
            holder.holdings.pop(UNSEEN, None)
        if found:
            self._put_values_for_references(holder, found[0].secret)
        for copy in found:
            if copy.secret.digest not in holder.holdings:
                holder.holdings[copy.secret.digest] = Holding(
                    copy.secret, effect, before=copy.before, goes_to_browsers=copy.goes_to_browsers
                )
                holder.held_secrets_before |= not holder.file.made_at

    def _put_values_for_references(self, holder: Holder, secret: Secret) -> None:
        """Once the run shows what a reference stood for, an edit can be seen to take that out."""
        reference = next((digest for digest in holder.holdings if digest.startswith("$")), None)
        if reference and secret.digest not in holder.holdings:
            holding = holder.holdings[secret.digest] = holder.holdings.pop(reference)
            holding.secret = holding.secret._replace(digest=secret.digest)

    def change(self, change: Change, effect: Effect, step: Step) -> Holder | None:
        if change.verb == "delete" and (deleted := self.at(change.location, effect)):
            deleted.is_deleted = True
        if change.verb not in ("write", "edit", "copy"):
            return None
        added = self._added(change, effect, step)
        if not added and change.file not in self._holders:
            return None
        holder = self._holder(change.file)
        earlier = {one.secret.digest: one for one in holder.current(effect.step)}
        if change.verb == "edit":
            holder.holdings = self._after_edit(earlier, added, change, effect)
        else:
            # What a file is written with again was not put there by this step.
            kept = earlier if effect.succeeded != "yes" and not change.new else {}
            holder.holdings = kept | added
            for digest in added.keys() & earlier.keys():
                if added[digest].goes_to_browsers == earlier[digest].goes_to_browsers:
                    earlier[digest].count = added[digest].count
                    holder.holdings[digest] = earlier[digest]
        return holder

    def _holder(self, file: File) -> Holder:
        return self._holders.setdefault(file, Holder(file))

    def _added(self, change: Change, effect: Effect, step: Step) -> dict[str, Holding]:
        added: dict[str, Holding] = {}
        path = change.location.path
        for copy in copies_in(change.new, path, self._known):
            holding = Holding(copy.secret, effect, change, copy.before, 0, copy.goes_to_browsers)
            added.setdefault(copy.secret.digest, holding).count += 1
        unwritten = list(self.referred_to(change.new, step, effect.step))
        if change.source:
            unwritten += self._secrets_of(change.source.location, effect)
        elif effect.commands and not (change.new or change.old):
            unwritten += self.printed_by(effect, besides=change.location)
            if places.is_key_file(path) and change.verb == "write" and not unwritten:
                unwritten.append(UNSEEN_SECRET)
        return {one.digest: Holding(one, effect, change) for one in unwritten} | added

    def _secrets_of(self, location: Location, effect: Effect) -> list[Secret]:
        holder = self.at(location, effect)
        return [one.secret for one in holder.current(effect.step)] if holder else []

    def printed_by(self, effect: Effect, besides: Location | None = None) -> list[Secret]:
        """The secrets that come out of a pipeline, where its later stages only pass them on."""
        first, *rest = effect.commands
        if any(stage.program not in _PASS_ON for stage in rest if not commands.posts(stage.line)):
            return []
        line = " ".join([first.program, *first.argv[1:]])
        if origin := commands.prints(line):
            return [_unshown(f"$({line})", origin, effect.step)]
        if first.program == "printenv" and (names := commands.secret_variables(line)):
            return [_unshown(f"${names[0]}", "environment", effect.step)]
        if first.program not in _PASS_ON or first.program in ("jq", "yq", "tee"):
            return []
        sources = [location for location in files_read_by(first) if location != besides]
        secrets = [secret for location in sources for secret in self._secrets_of(location, effect)]
        return [one for one in secrets if all(_lets_through(stage, one) for stage in effect.commands)]

    def _after_edit(
        self, held: dict[str, Holding], added: dict[str, Holding], change: Change, effect: Effect
    ) -> dict[str, Holding]:
        removed = Counter(found.secret.digest for found in self._known.find(change.old))
        is_everywhere = bool(effect.commands) or "All occurrences" in effect.output
        for digest, holding in list(held.items()):
            now = added.pop(digest, None)
            if now and now.goes_to_browsers and not removed[digest]:
                held[digest] = now
                continue
            holding.count += (now.count if now else 0) - removed[digest]
            is_gone = (
                holding.count <= 0 or (removed[digest] and is_everywhere) or _wipes(change, effect, holding)
            )
            if is_gone and not now and effect.succeeded != "no":
                del held[digest]
        for digest in added.keys() & removed.keys():  # It only stands in the lines around the edit.
            added[digest].change = None
        return held | added


def files_read_by(command: Command) -> list[Location]:
    operands = command.operands(("-A", "-B", "-C", "-m") if command.program in ("grep", "rg") else ("-c",))
    operands = [word for word in operands if not word.isdigit()]
    if command.program in ("grep", "rg", "sed", "jq"):
        operands = operands[1:]  # The first is the pattern or the script.
    return [command.locate(path) for path in (*operands, command.input_file) if path]


def _lets_through(stage: Command, secret: Secret) -> bool:
    if stage.program != "grep":
        return True
    if stage.has_flag("oclq"):
        return False
    words = re.findall(r"\w{3,}", "".join(stage.operands()[:1]).lower())
    if stage.has_flag("v"):
        return not words or (
            secret.digest != UNSEEN and not any(word in secret.name.lower() for word in words)
        )
    return any(word in secret.name.lower() for word in words)


def _wipes(change: Change, effect: Effect, holding: Holding) -> bool:
    """Whether an edit by pattern, such as sed's, takes the value off its line. The pattern is never run."""
    if not effect.commands:
        return False
    if not change.old or (change.new and not re.search(r"[.\]][*+{]|\\[Sw][*+]", change.old)):
        return False
    words = re.findall(r"[A-Za-z]{3,}", change.old.lower())
    context = f"{holding.before} {holding.secret.name}".lower()
    return not words or not holding.before or any(word in context for word in words)
