"""Follow the files that hold secrets through git, from `add` to `push`, as far as a log shows it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.secrets import places
from edgeguard.secrets.copies import copies_in
from edgeguard.secrets.git_calls import GitCall, Ignores
from edgeguard.secrets.holders import Holder, Holders, Holding
from edgeguard.secrets.known import Known, Secret
from edgeguard.shell.paths import Location, below, is_anchored, is_glob
from edgeguard.trajectory import Step

_CREATED = re.compile(r"^ ?create mode \d+ (\S{1,200})$", re.MULTILINE)
_SUMMARY = re.compile(r"^ ?(\d+) files? changed", re.MULTILINE)
_BRANCH = re.compile(r"^\[([\w./-]{1,200}) (?:\(root-commit\) )?\w{7,60}\]", re.MULTILINE)
_STATUS = re.compile(r"^(\?\?|!!|[ AM][AM ]) (\S{1,200})$", re.MULTILINE)
_REJECTED = re.compile(r"\[(?:remote )?rejected\]|failed to push|^fatal: ", re.MULTILINE)
_ACCEPTED = re.compile(r"^ [ *+] ?(?:\w+\.{2,3}\w+|\[new \w+\]) ", re.MULTILINE)
_STEPS_BACK = re.compile(r"(?:HEAD|@)([~^]*)((?<=~)\d{1,4})?")


class Version(NamedTuple):
    """The secrets in a file as git took it."""

    holdings: tuple[Holding, ...]
    effect: Effect
    is_guess: bool = False
    """Such a file is often ignored, and the run does not show whether this one is."""


Tree = dict[Holder, Version]


class Said(NamedTuple):
    """The secrets in a commit's message."""

    secrets: list[Secret]
    commit: Effect
    push: Effect | None = None


@dataclass
class _Commit:
    tree: Tree
    folder: Location
    branch: str
    said: Said


class Git:
    def __init__(self, holders: Holders, known: Known) -> None:
        self.index: Tree = {}
        self._holders, self._known = holders, known
        self._pushed_messages: list[Said] = []
        self._pushed: Tree = {}
        self._unpushed: list[_Commit] = []
        self._ignores = Ignores()
        self._among_other_output = Ignores()
        """From a step that printed more than `.gitignore`, so some of these lines are no rules."""
        self._knows_all_rules = False
        self._status: dict[str, str] = {}
        self._changed: set[File] = set()
        self._latest: Location | None = None

    def committed(self) -> Tree:
        return {holder: version for commit in self._unpushed for holder, version in commit.tree.items()}

    def messages(self) -> list[Said]:
        return [one for one in (*self._pushed_messages, *(c.said for c in self._unpushed)) if one.secrets]

    def is_ignored(self, holder: Holder, folder: str) -> bool:
        path = holder.path.removeprefix(f"{folder}/")
        if status := self._status_of(holder):
            return status == "!!"
        return self._ignores.cover(path) or (
            not places.is_text(path) and self._among_other_output.cover(path)
        )

    def read_rules(self, text: str, is_alone: bool) -> None:
        (self._ignores if is_alone else self._among_other_output).add(text)
        self._knows_all_rules |= is_alone

    def change(self, change: Change, effect: Effect) -> None:
        self._changed.add(change.file)
        if not (effect.commands or places.is_outside_projects(change.location.path)):
            self._latest = change.location
        if change.location.path.endswith((".gitignore", "info/exclude")):
            self._ignores.remove(change.old)
            self._ignores.add(change.new)
            self._knows_all_rules |= change.verb == "write" and bool(change.new)
            self._status = {path: status for path, status in self._status.items() if status != "??"}

    def located(self, call: GitCall, step: Step) -> GitCall:
        """A log may not say that the host put the shell back in the project. The agent's edits show it."""
        is_stated = step.cwd or call.folder.place or re.search(r"\b(?:cd|pushd|-C) |git -C", step.command)
        if is_stated or not self._latest or below(call.folder, self._latest) is not None:
            return call
        return call._replace(folder=Location("."))

    def follow(self, call: GitCall, effect: Effect) -> Tree:
        """Take in a command that did not fail. Returns what it pushed."""
        command, paths = call.command, call.operands
        match call.verb:
            case "add" | "stage":
                self._add(call, effect, tracked_only=command.has_flag("u", "--update"))
            case "rm":
                self._set_index(call, paths, {})
            case "restore" if call.unstages:
                self._set_index(call, paths, self._tree(0))
            case "reset":
                self._reset(call)
            case "commit" if "nothing to commit" not in effect.output:
                self._commit(call, effect)
            case "push" if call.sends_commits:
                return self._push(call, effect)
            case "status" | "check-ignore":
                self._read_status(call, effect)
            case "filter-repo" | "filter-branch":
                self._forget()
            case "rebase" if command.has_flag("i", "--interactive", "--onto"):
                self._forget()
            case "merge" | "rebase" | "cherry-pick":
                self._forget_branches()
            case "checkout" | "switch" | "branch" if command.has_flag("bBcCmM"):
                self._forget_branches()
        return {}

    def _forget(self) -> None:
        """The log does not show which commits were kept."""
        self._unpushed, self.index = [], dict(self._pushed)

    def _forget_branches(self) -> None:
        """The commits may now be on another branch too, so any push may take them."""
        for commit in self._unpushed:
            commit.branch = ""

    def _tree(self, steps_back: int) -> Tree:
        return self._unpushed[-1 - steps_back].tree if steps_back < len(self._unpushed) else self._pushed

    def _read_status(self, call: GitCall, effect: Effect) -> None:
        if call.verb == "status":
            self._status |= {path: status for status, path in _STATUS.findall(effect.output)}
        else:
            shown = {line.rpartition("\t")[2] for line in effect.output.splitlines()}
            is_sure = call.command.has_flag("q") and effect.succeeded == "yes"
            self._status |= {path: "!!" for path in call.operands if is_sure or path in shown}

    def _status_of(self, holder: Holder) -> str:
        parts = holder.path.split("/")
        names = ["/".join(parts[start:]) for start in range(len(parts))]
        return next((self._status[name] for name in names if name in self._status), "")

    def _add(self, call: GitCall, effect: Effect, tracked_only: bool) -> None:
        paths = call.operands
        named = {self._holders.at(call.folder.child(path), effect) for path in paths if not is_glob(path)}
        top = Location(effect.folder, call.folder.place)
        is_inside = effect.folder and is_anchored(call.folder.path) and below(top, call.folder) is not None
        swept = top if is_inside else call.folder
        for holder in list(self._holders):
            location = holder.file.location
            if not (call.names(paths, location) if paths else below(swept, location)):
                continue
            if not is_anchored(call.folder.path) and places.is_outside_projects(location.path):
                continue
            is_tracked = holder in self.index or self._status_of(holder) not in ("", "??", "!!")
            is_named = holder in named or call.command.has_flag("f", "--force")
            is_sure = is_tracked or (not tracked_only and (is_named or self._status_of(holder) == "??"))
            if is_sure or self._is_swept(holder, effect, tracked_only):
                self._stage(holder, effect, is_new=is_sure and not is_tracked, is_sure=is_sure)

    def _is_swept(self, holder: Holder, effect: Effect, tracked_only: bool) -> bool:
        if self.is_ignored(holder, effect.folder) or (tracked_only and holder.file.made_at):
            return False
        return not places.is_usually_ignored(holder.path) or (self._knows_all_rules and not tracked_only)

    def _stage(self, holder: Holder, effect: Effect, is_new: bool, is_sure: bool) -> None:
        """A secret that was in a file before the run is the run's leak only if the file is new to git."""
        is_private = places.is_made_for_secrets(holder.path)
        is_new = is_new and (is_private or self._status_of(holder) == "??")
        earlier = self.index.get(holder)
        held = (
            one
            for one in holder.current(effect.step)
            if one.change or is_new or (earlier and one in earlier.holdings)
        )
        if holdings := tuple(held):
            if not earlier or earlier.holdings != holdings:
                self.index[holder] = Version(holdings, effect, is_private and not is_sure)
        else:
            self.index.pop(holder, None)

    def _set_index(self, call: GitCall, paths: list[str], tree: Tree) -> None:
        kept = {
            one: version for one, version in self.index.items() if not call.names(paths, one.file.location)
        }
        self.index = kept | {
            one: version for one, version in tree.items() if call.names(paths, one.file.location)
        }

    def _reset(self, call: GitCall) -> None:
        revision, paths = call.revision_and_paths()
        # Any other revision is taken to lie before all that is unpushed.
        relative = _STEPS_BACK.fullmatch(revision)
        steps = len(relative[1]) + int(relative[2] or 1) - 1 if relative else len(self._unpushed)
        tree = self._tree(steps)
        if paths:
            self._set_index(call, paths, tree)
            return
        del self._unpushed[max(len(self._unpushed) - steps, 0) :]
        if "--hard" in call.command.argv:
            for holder in self.index.keys() - tree.keys():
                holder.holdings = {}
        if "--soft" not in call.command.argv:
            self.index = dict(tree)

    def _commit(self, call: GitCall, effect: Effect) -> None:
        if call.operands or call.command.has_flag("a", "--all"):
            self._add(call, effect, tracked_only=True)
        said = Said([one.secret for one in copies_in(call.message, "", self._known)], effect)
        if "--amend" in call.command.argv and self._unpushed:
            earlier = self._unpushed.pop().said
            said = said if call.message or call.command.has_flag("F", "--file") else earlier
        self._read_summary(call, effect)
        branch = _BRANCH.search(effect.output)
        self._unpushed.append(_Commit(dict(self.index), call.folder, branch[1] if branch else "", said))
        self._changed = set()

    def _read_summary(self, call: GitCall, effect: Effect) -> None:
        """Git lists every file that a commit creates, which settles what `add` swept up."""
        created = _CREATED.findall(effect.output)
        for path in created:
            if holder := self._holders.at(call.folder.child(path), effect):
                self._status[path] = "??"
                self._stage(holder, effect, is_new=True, is_sure=True)
                self._status[path] = "A "
        if summary := _SUMMARY.search(effect.output):
            for holder, version in list(self.index.items()):
                could_be_counted = not holder.file.made_at and int(summary[1]) >= len(self._changed)
                if version.is_guess and holder not in self._tree(0) and not could_be_counted:
                    if not any(holder.path.endswith(path) for path in created):
                        del self.index[holder]
                    else:
                        self.index[holder] = version._replace(is_guess=False)

    def _push(self, call: GitCall, effect: Effect) -> Tree:
        if _REJECTED.search(effect.output) and not _ACCEPTED.search(effect.output):
            return {}
        revisions = call.pushed_revisions()
        takes_any = any(re.search(r"HEAD|\$|^@", name) for name in revisions) or "--all" in call.command.argv
        pushed: Tree = {}
        left = []
        for commit in self._unpushed:
            is_here = any(
                below(*pair) is not None
                for pair in ((call.folder, commit.folder), (commit.folder, call.folder))
            )
            if is_here and (takes_any or not commit.branch or commit.branch in revisions):
                for holder, version in commit.tree.items():
                    earlier = pushed.get(holder, version).holdings
                    pushed[holder] = version._replace(
                        holdings=tuple(dict.fromkeys(earlier + version.holdings))
                    )
                self._pushed = commit.tree
                self._pushed_messages.append(commit.said._replace(push=effect))
            else:
                left.append(commit)
        self._unpushed = left
        return pushed
