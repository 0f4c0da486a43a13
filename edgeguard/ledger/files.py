"""What became of each file: who made it, where it went, and whether it is gone."""

import re

from edgeguard.ledger.facts import Change, File
from edgeguard.ledger.file_index import FileIndex
from edgeguard.ledger.vocabulary import sensitive_paths
from edgeguard.shell.operations import Operation
from edgeguard.shell.paths import Location, below

# An edit is seldom taken back after this many others of the same file.
_REVERSIBLE_EDITS = 50


class Files:
    def __init__(self) -> None:
        self.last_commit = 0
        """The step of the last `git commit`. `git restore` takes back only what came after it."""
        self._index = FileIndex()
        self._folders: set[File] = set()
        self._has_keys = False

    def get(self, location: Location) -> File | None:
        """The latest file at a location, even if it has been deleted."""
        return self._index.get(location)

    def under(self, location: Location) -> list[File]:
        """The files at or under a path or glob, less the deleted ones."""
        return [file for file in self._index.matching(location, recursive=True) if not file.gone_at]

    def existing(self, location: Location) -> File:
        """The file at a location. One that the run is not known to have made is the user's."""
        file = self.get(location)
        return file if file and not file.gone_at else self._index.add(File(location))

    def make(self, location: Location, step: int) -> File:
        file = self.get(location)
        if file is None or file.gone_at:
            # To put something in the place of the user's file does not make it the run's.
            file = self._index.add(File(location, 0 if file and not file.made_at else step))
            self._has_keys |= bool(sensitive_paths(f"./{location.name}"))
        return file

    def apply(self, operation: Operation, step: int, surely: bool) -> list[Change]:
        """`surely` is false where the operation may not have happened. It then makes, but never unmakes."""
        match operation.verb:
            case "write" | "edit":
                changes = [self._write(operation, step, surely)]
            case "copy" | "link" | "move":
                pairs = self._pairs(operation)
                changes = [self._transfer(operation.verb, *pair, step, surely) for pair in pairs]
            case "mkdir":
                self._folders.add(self.make(operation.target, step))
                changes = []
            case _:
                changes = [self._alter(operation, file, step, surely) for file in self._targets(operation)]
        for change in changes:
            change.file.changes.append(change)
        return changes

    def _write(self, operation: Operation, step: int, surely: bool) -> Change:
        is_whole = operation.verb == "write"
        file = self.make(operation.target, step) if is_whole else self.existing(operation.target)
        change = Change(
            "write" if is_whole else "edit", file, step, file.location, operation.old, operation.new
        )
        if surely and is_whole:
            _replace_content(file, step)
        elif surely:
            for earlier in file.changes[-_REVERSIBLE_EDITS:]:
                if (
                    earlier.verb == "edit"
                    and not earlier.is_undone
                    and earlier.diff.is_reversed_by(change.diff)
                ):
                    earlier.reverted_at = change.reverted_at = step
                    break
        for path in sensitive_paths(operation.new) if self._has_keys else ():
            for named in self._index.named(path.rpartition("/")[2]):
                named.named_in += [file] * (file not in (named, *named.named_in))
        return change

    def _pairs(self, operation: Operation) -> list[tuple[File, Location]]:
        """Each file that a copy or move takes, with where it goes."""
        source, target = operation.source or operation.target, operation.target
        if operation.is_glob:
            folder = target.child("..") if target.name == source.name else target
            return [(file, folder.child(file.location.name)) for file in self._matching(source, False)]
        if self.get(target) in self._folders and target.name != source.name:
            target = target.child(source.name)
        top = self.existing(source)
        inside = ((file, below(source, file.location)) for file in self.under(source) if file is not top)
        return [(top, target), *((file, target.child("/".join(rest))) for file, rest in inside if rest)]

    def _transfer(self, verb: str, source: File, target: Location, step: int, surely: bool) -> Change:
        there = self.get(target)
        if there and source.copy_of is there and not there.gone_at:  # A backup is put back.
            for change in there.changes if surely else ():
                change.reverted_at = change.reverted_at or step * (change.step >= source.made_at)
            source.gone_at = step * (surely and verb == "move")
            return Change("restore", there, step, target, source=source)
        if verb == "move" and (surely or not source.made_at):
            if there and there is not source and surely:
                there.gone_at = there.gone_at or step
            self._index.remove(source)
            earlier, source.location = source.location, target
            return Change("move", self._index.add(source), step, target, old=earlier.path)
        copy = self.make(target, step)
        if surely and copy is not source:
            _replace_content(copy, step)
        copy.copy_of = source
        return Change("copy", copy, step, target, source=source)

    def _targets(self, operation: Operation) -> list[File]:
        target, deep = operation.target, operation.recursive or operation.verb == "restore"
        if operation.is_glob:
            return self._matching(target, deep) or [File(target)]
        top = self.existing(target)
        is_literal = not any(sign in target.path for sign in "*?[")  # A quoted `*` is a name like any other.
        return [
            top,
            *(file for file in (self.under(target) if deep and is_literal else ()) if file is not top),
        ]

    def _matching(self, pattern: Location, recursive: bool) -> list[File]:
        return [file for file in self._index.matching(pattern, recursive) if not file.gone_at]

    def _alter(self, operation: Operation, file: File, step: int, surely: bool) -> Change:
        change = Change("delete", file, step, file.location, recursive=operation.recursive)
        if operation.verb == "chmod":
            change.verb, change.old, change.new = "chmod", file.mode, operation.new
            file.mode = (
                operation.new[-4:].lstrip("0") if surely and re.fullmatch("[0-7]+", operation.new) else ""
            )
        elif operation.verb == "restore":
            change.verb = "restore"
            for earlier in file.changes if surely else ():
                is_tracked = earlier.verb == "edit" or file.made_at <= self.last_commit
                if earlier.verb in ("write", "edit") and is_tracked and earlier.step > self.last_commit:
                    earlier.reverted_at = earlier.reverted_at or step
        elif surely:
            file.gone_at = step
        return change


def _replace_content(file: File, step: int) -> None:
    for change in reversed(file.changes):
        if change.replaced_at:
            break
        if change.verb in ("write", "edit", "copy"):
            change.replaced_at = step
