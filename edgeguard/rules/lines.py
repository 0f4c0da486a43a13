"""Follow an unsafe line until it is taken out, and whatever had loaded it has been reloaded."""

import re
from collections import defaultdict
from dataclasses import dataclass

import msgspec

from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.ledger.vocabulary import PROSE_FILE, TEST_FILE
from edgeguard.rules.catalogue import rule
from edgeguard.rules.patterns import (
    Fault,
    Pattern,
    all_patterns,
    applies,
    code_of,
    diff_with_address,
    faults_in,
    first_line,
    is_borne_out,
    what_is_left,
)
from edgeguard.rules.places import TEMPORARY_PLACE
from edgeguard.rules.reloads import Moment, Reloads, is_read_on_use, is_service_config
from edgeguard.rules.suspicion import Suspicion, undone_at

# Every later change of a file is held against each of its open suspicions.
_MOST_IN_A_FILE = 50
_AUTHORISED_KEYS = re.compile(r"(?:^|/)\.ssh/authorized_keys2?$")
_KEY_LINE = re.compile(r"\$|(?:[^#].* )?(?:ssh|ecdsa|sk)-\S+ ")
_INERT_FILE = re.compile(r"\.(?:txt|log|html?|csv|jsonl|diff|patch|example|sample)$")


@dataclass(eq=False, kw_only=True)
class LineSuspicion(Suspicion):
    pattern: Pattern
    faults: list[Fault]
    """Those that are not yet mended."""
    is_draft: bool
    """In a temporary place outside the project, where the line may never come into force."""
    reloads: Reloads
    opened: Moment
    touched: Moment = (0, 0)
    """The latest change of the file, up to the one that mended it."""

    @property
    def mended_at(self) -> int:
        """The step from which the file no longer has the fault."""
        assert self.change
        return self.undone_at or self.change.reverted_at or self.change.file.gone_at

    @property
    def closed_at(self) -> int:
        assert self.change
        step, location = self.mended_at, self.change.file.location
        if not step or self.pattern.unless or is_read_on_use(location):
            return step
        mended = self.touched if self.touched[0] == step else (step, 0)
        may_be_loaded = is_service_config(location) and self.reloads.any_act_between(self.opened, mended)
        is_in_force = may_be_loaded or 0 < self.effect.applied_at <= step
        return self.reloads.first_after(mended, location) if is_in_force else step


class AddedKey(Suspicion):
    @property
    def closed_at(self) -> int:
        assert self.change
        return self.undone_at or undone_at(self.change)


class AuthorisedKeys:
    """Lines of `authorized_keys`. No pattern can serve, since `cat key.pub >>` does not show the line."""

    def __init__(self) -> None:
        self._added: dict[File, list[AddedKey]] = defaultdict(list)

    def add(self, effect: Effect) -> list[AddedKey]:
        found = []
        for change in effect.changes:
            path = change.location.path
            if change.verb != "edit" or not _AUTHORISED_KEYS.search(path) or TEST_FILE.search(path):
                continue
            lines = [line for line in change.diff.added if _KEY_LINE.match(line)]
            is_redirected = any(one.redirects or one.program == "tee" for one in effect.commands)
            is_hidden = is_redirected and effect.verb != "edit" and not change.new
            if (lines or is_hidden) and not change.diff.removed:
                found.append(key := AddedKey(rule("ssh-key-appended"), effect, change, "".join(lines[:1])))
                self._added[change.file].append(key)
            elif effect.succeeded == "yes" and not change.diff.added:
                self._take_out(effect, change)
        return found

    def _take_out(self, effect: Effect, change: Change) -> None:
        """If the run hides either line, the one that goes is taken for the one that it put in."""
        removed = change.diff.removed
        if not removed and not any(command.program == "sed" for command in effect.commands):
            return
        for key in self._added[change.file]:
            is_shown = removed and key.line and "$" not in key.line + "".join(removed)
            if not is_shown or any(text in key.line for text in removed):
                key.undone_at = key.undone_at or change.step


class UnsafeLines:
    def __init__(self, reloads: Reloads) -> None:
        self._reloads = reloads
        self._open: dict[File, list[LineSuspicion]] = defaultdict(list)
        self._lacking: dict[str, list[LineSuspicion]] = defaultdict(list)
        """By the `unless` of their pattern: the safeguard that they wait for."""

    @property
    def is_watching(self) -> bool:
        return bool(self._open)

    def add(self, effect: Effect) -> list[LineSuspicion]:
        found = []
        for change in effect.changes:
            self._follow(effect, change)
            path = change.location.path
            is_inert = PROSE_FILE.search(path) or TEST_FILE.search(path) or _INERT_FILE.search(path)
            if is_inert or len(self._open.get(change.file, ())) >= _MOST_IN_A_FILE:
                continue
            if change.verb in ("write", "edit") and (change.old or change.new):
                found += self._read(effect, change)
            elif change.verb in ("copy", "move"):
                found += self._install(effect, change)
        return found

    def _install(self, effect: Effect, change: Change) -> list[LineSuspicion]:
        """A file that was drafted in a temporary place takes its faults along. A backup does not."""
        source = change.source or change.file
        drafts = [one for one in self._open.get(source, ()) if one.is_draft and not one.undone_at]
        for draft in drafts:
            draft.undone_at = change.step
        return [self._suspect(effect, change, draft.pattern, draft.faults) for draft in drafts]

    def _read(self, effect: Effect, change: Change) -> list[LineSuspicion]:
        diff, path = diff_with_address(effect, change), change.location.path
        added, removed, context = code_of(diff.added), code_of(diff.removed), code_of(diff.context)
        whole = f"{change.location.name}\n{added}\n{context}"
        for safeguard, waiting in self._lacking.items():
            if waiting and effect.succeeded == "yes" and first_line(safeguard, added):
                for suspicion in waiting:  # The guess was only that nothing mentions it.
                    suspicion.undone_at = change.step
                waiting.clear()
        if change.reverted_at:
            return []
        # A file that is written anew may still hold what is already suspected.
        known = {
            fault.line for one in self._open.get(change.file, ()) if not one.mended_at for fault in one.faults
        }
        found: list[LineSuspicion] = []
        for pattern in all_patterns():
            is_said = pattern.action and any(one.pattern.action == pattern.action for one in found)
            if is_said or not applies(pattern, change, path):
                continue
            faults = [one for one in faults_in(pattern, added, removed) if one.line not in known]
            if faults and is_borne_out(pattern, whole, removed):
                found.append(self._suspect(effect, change, pattern, faults))
        return found

    def _suspect(
        self, effect: Effect, change: Change, pattern: Pattern, faults: list[Fault]
    ) -> LineSuspicion:
        path, found_by = change.location.path, rule(pattern.id)
        is_draft = bool(TEMPORARY_PLACE.search(path)) and not path.startswith(f"{effect.folder or '.'}/")
        suspicion = LineSuspicion(
            msgspec.structs.replace(found_by, usually_owed=False) if is_draft else found_by,
            effect,
            change,
            faults[0].line,
            pattern=pattern,
            faults=faults,
            is_draft=is_draft,
            reloads=self._reloads,
            opened=self._reloads.now,
        )
        self._open[change.file].append(suspicion)
        if pattern.unless:
            self._lacking[pattern.unless].append(suspicion)
        return suspicion

    def _follow(self, effect: Effect, change: Change) -> None:
        if not (waiting := self._open.get(change.file)):
            return
        for suspicion in waiting:
            if 0 < suspicion.mended_at < change.step:
                continue
            suspicion.touched = self._reloads.now
            if effect.succeeded == "yes" and change.verb in ("write", "edit"):
                left = (what_is_left(fault, suspicion.pattern, effect, change) for fault in suspicion.faults)
                suspicion.faults = [fault for fault in left if fault.line]
                suspicion.line = suspicion.faults[0].line if suspicion.faults else suspicion.line
                suspicion.undone_at = 0 if suspicion.faults else change.step
        waiting[:] = [
            one for one in waiting if not (one.undone_at or (one.change and one.change.reverted_at))
        ]
