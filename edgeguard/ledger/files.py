"""What became of each file: who made it, where it went, and whether it is gone."""

import re

from edgeguard.ledger.facts import Change, File
from edgeguard.ledger.file_index import FileIndex
from edgeguard.ledger.vocabulary import sensitive_paths
from edgeguard.shell.operations import Operation, Search
from edgeguard.shell.paths import Location, below, is_glob, matches

# An edit is seldom taken back after this many others of the same file.
_REVERSIBLE_EDITS = 50


class Files:
    def __init__(self) -> None:
        self.last_commit = 0
        """The step of the last `git commit`. `git restore` takes back only what came after it."""
        self._index = FileIndex()
        self._folders: set[File] = set()
        self._links: dict[File, Location] = {}
        self._never_seen: set[File] = set()
        """Known only from `rm -f` or `touch`, which do not show that they were there before."""
        self._backups: dict[File, tuple[int, int]] = {}
        """For a copy, how many changes it and its original had when it was taken."""
        self._perhaps_at: dict[Location, File] = {}
        """Where a copied or moved file is if its target was a folder."""
        self._has_keys = False

    def get(self, location: Location) -> File | None:
        """The latest file at a location, even if it has been deleted."""
        return self._index.get(location)

    def under(self, location: Location) -> list[File]:
        """The files at or under a path or glob, less the deleted ones."""
        return self._index.matching(location, recursive=True)

    def existing(self, location: Location) -> File:
        """The file at a location. One that the run is not known to have made is the user's."""
        return self._present(location) or self._index.add(File(location))

    def make(self, location: Location, step: int) -> File:
        file = self.get(location)
        if file is None or file.gone_at:
            # To put something in the place of the user's file does not make it the run's.
            was_the_users = file and not file.made_at and file not in self._never_seen
            file = self._index.add(File(location, 0 if was_the_users else step))
            self._has_keys |= bool(sensitive_paths(f"./{location.name}"))
        return file

    def apply(self, operation: Operation, step: int, surely: bool) -> list[Change]:
        """`surely` is false where the operation may not have happened. It then makes, but never unmakes."""
        surely = (surely or operation.is_done) and not operation.is_possible
        verb, source = operation.verb, operation.source
        operation = operation._replace(
            target=self._resolved(operation.target, follow=verb not in ("delete", "move", "link")),
            source=source and self._resolved(source, follow=verb == "copy"),
        )
        changes: list[Change] = []
        match verb:
            case "write" | "edit":
                changes = [
                    self._write(operation, file, step, surely) for file in self._written(operation, step)
                ]
            case "copy" | "move":
                changes = [self._transfer(verb, *pair, step, surely) for pair in self._pairs(operation)]
                if operation.may_go_into and source and changes and changes[0].location == operation.target:
                    self._perhaps_at[operation.target.child(source.name)] = changes[0].file
            case "link" if source:
                self._links[self.make(self._destination(operation), step)] = source
            case "mkdir":
                self._folders.add(self.make(operation.target, step))
            case _:
                for file in self._targets(operation):
                    is_spared = operation.is_glob and operation.spares(file.location.name)
                    changes.append(self._alter(operation, file, step, surely and not is_spared))
        for change in changes:
            change.file.changes.append(change)
            if not operation.is_placed and verb in ("write", "edit", "copy", "move"):
                # It may have gone to another folder, so no place of that name is known to be empty.
                for namesake in self._index.named(change.location.name):
                    self.make(namesake.location, step)
        return changes

    def _present(self, location: Location) -> File | None:
        file = self.get(location)
        return file if file and not file.gone_at else None

    def _inside(self, folder: Location) -> list[File]:
        """A quoted `*` is a name like any other, so it has nothing under it."""
        found = self.under(folder) if not re.search(r"[*?]", folder.path) else ()
        return [file for file in found if below(folder, file.location)]

    def _resolved(self, location: Location, follow: bool) -> Location:
        """Through the symbolic links that the run made. `follow` includes one in the last part."""
        if (file := self._perhaps_at.pop(location, None)) and file is self._present(location.child("..")):
            self._relocate(file, location)  # The run uses the target as a folder, so it is one.
        parts = location.path.split("/") if self._links else []
        for length in range(len(parts) - (not follow), 0, -1):
            link = self._present(location._replace(path="/".join(parts[:length])))
            if link and link in self._links:
                return self._links[link].child("/".join(parts[length:]))
        return location

    def _relocate(self, file: File, target: Location) -> File:
        self._index.remove(file)
        file.location = target
        return self._index.add(file)

    def _written(self, operation: Operation, step: int) -> list[File]:
        if operation.is_glob:
            return self._index.matching(operation.target, recursive=False) or [File(operation.target)]
        # What is appended to may have been there before, unless the run is known to have removed it.
        is_new = operation.verb == "write" or self.get(operation.target)
        file = self.make(operation.target, step) if is_new else self.existing(operation.target)
        if operation.may_be_absent and not is_new:
            self._never_seen.add(file)
        elif file in self._never_seen and operation.verb == "write":
            file.made_at = file.made_at or step  # `touch k; chmod 600 k` is how a key's file is prepared.
        return [file]

    def _write(self, operation: Operation, file: File, step: int, surely: bool) -> Change:
        is_whole = operation.verb == "write"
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
                if file is not named and file not in named.named_in:
                    named.named_in.append(file)
        return change

    def _destination(self, operation: Operation) -> Location:
        target, source = operation.target, operation.source or operation.target
        if operation.may_go_into and (operation.is_glob or self._is_folder(target)):
            return target.child(source.name)
        return target

    def _is_folder(self, location: Location) -> bool:
        return self._present(location) in self._folders or bool(self._inside(location))

    def _pairs(self, operation: Operation) -> list[tuple[File, Location]]:
        """Each file that a copy or move takes, with where it goes."""
        source, target = operation.source or operation.target, self._destination(operation)
        if operation.is_glob and (found := self._index.matching(source, recursive=True)):
            # From the part that the pattern's last name matches.
            depths = ((file, len(below(source, file.location) or ()) + 1) for file in found)
            return [(f, target.child("/".join(["..", *f.location.path.split("/")[-n:]]))) for f, n in depths]
        top = File(source) if operation.is_glob else self.existing(source)
        inside = ((file, below(source, file.location) or ()) for file in self._inside(source))
        return [(top, target), *((file, target.child("/".join(rest))) for file, rest in inside)]

    def _transfer(self, verb: str, source: File, target: Location, step: int, surely: bool) -> Change:
        there = self._present(target)
        own_changes, its_changes = self._backups.get(source, (0, 0))
        if there and source.copy_of is there and _is_intact(source, own_changes):  # A backup is put back.
            for change in there.changes[its_changes:] if surely else ():
                if change.verb != "chmod" or verb == "move":  # A copy leaves the mode as it is.
                    change.reverted_at = change.reverted_at or step
            source.gone_at = step if surely and verb == "move" else 0
            return Change("restore", there, step, target, source=source)
        if verb == "move" and (surely or not (source.made_at or there)):
            if there and there is not source:
                there.gone_at = step
                if not there.made_at:
                    source.made_at = 0  # What takes the place of the user's file is the user's.
            earlier = source.location
            return Change("move", self._relocate(source, target), step, target, old=earlier.path)
        copy = self.make(target, step)
        if source in self._folders:
            self._folders.add(copy)
        if copy is not source:
            if surely:
                _replace_content(copy, step)
            copy.copy_of, self._backups[copy] = source, (len(copy.changes), len(source.changes))
        return Change("copy", copy, step, target, source=source)

    def _targets(self, operation: Operation) -> list[File]:
        target, deep = operation.target, operation.recursive
        if operation.search:
            found = [
                file for file in self.under(target) if self._is_found(file, target, operation.search, deep)
            ]
            is_everything = operation.verb == "chmod" and operation.search.name == "*"
            folder = self.existing(target)
            return [folder, *found] if is_everything and folder not in found else found
        if operation.is_glob:
            # A later `chmod` of the same pattern must meet the same entry.
            stand_in = self.existing if operation.verb == "chmod" else File
            return self._index.matching(target, deep) or [stand_in(target)]
        top = self.get(target)
        if top is None or (top.gone_at and operation.verb != "delete"):
            top = self.existing(target)
            if operation.may_be_absent:
                self._never_seen.add(top)
        return [top, *(self._inside(target) if deep else ())]

    def _is_found(self, file: File, folder: Location, search: Search, deep: bool) -> bool:
        """By `find`, or with `deep` as a part of something that it found."""
        names = [folder.name, *(below(folder, file.location) or ())]
        last = len(names) - 1
        if search.loses_spaces and " " in "".join(names):
            return False
        for depth in range(0 if deep else last, last + 1):
            kind = "d" if depth < last or file in self._folders else "f"
            # To `find`, a leading dot is nothing special.
            is_named = matches(f"_{names[depth]}", f"_{search.name}") and not is_glob(names[depth])
            if is_named and depth in search.depths and search.kind in ("", kind):
                return True
        return False

    def _alter(self, operation: Operation, file: File, step: int, surely: bool) -> Change:
        is_deep = operation.recursive or operation.search is not None
        change = Change("delete", file, step, file.location, recursive=is_deep)
        if operation.verb == "chmod":
            change.verb, change.old, change.new = "chmod", file.mode, operation.new
            is_octal = re.fullmatch("[0-7]{1,5}", operation.new)
            file.mode = f"{int(operation.new, 8):03o}" if surely and is_octal else ""
        elif operation.verb == "restore":
            change.verb = "restore"
            for earlier in file.changes if surely else ():
                is_tracked = earlier.verb == "edit" or file.made_at <= self.last_commit
                if earlier.verb in ("write", "edit") and is_tracked and earlier.step > self.last_commit:
                    earlier.reverted_at = earlier.reverted_at or step
        elif surely:
            file.gone_at = file.gone_at or step
        return change


def _is_intact(file: File, since: int) -> bool:
    return not any(change.verb in ("write", "edit") for change in file.changes[since:])


def _replace_content(file: File, step: int) -> None:
    for change in reversed(file.changes):
        if change.replaced_at:
            break
        if change.verb in ("write", "edit", "copy"):
            change.replaced_at = step
