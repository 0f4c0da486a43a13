"""What output shows of files: that one is still there, its mode, or that a script made it."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.files import Files
from edgeguard.ledger.vocabulary import SOURCE_FILE, TEST_FILE, is_sensitive_name, sensitive_paths
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import Location, is_glob

_SCANNED = 8_000
_LISTERS = ("ls", "stat", "find", "dir", "Get-ChildItem")
# They name a file without needing it to be there.
_ONLY_NAME = (*_LISTERS, "test", "[", "[[", "rm", "echo", "printf", "grep", "rg", "git", "shred", "touch")
_READERS = ("cat", "head", "tail", "less", "sed", "awk", "nl", "bat", "diff", "man", "curl", "Get-Content")
_LONG_LINE = re.compile(r"[-d]([-rwxsStT]{9})\S* .* (\S+)")
_SAYS_MADE = re.compile(r"(?im)^.{0,200}\b(?:wrote|written|saved|created|generated)\b.{0,200}$")
_RUNS_A_SCRIPT = re.compile(r"python|node|(?:ba|z)?sh|make|just|npm|pnpm|ruby|perl|php|ansible\S*")


class Listings:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._listed_at: dict[Location, int] = {}
        self._scripts: deque[Effect] = deque(maxlen=20)

    def before(self, effect: Effect) -> list[Effect]:
        """Take in the sensitive files that a command uses. Returns the makings that this brings to light."""
        used = [
            command.locate(word)
            for command in effect.commands
            if command.program not in _ONLY_NAME and effect.succeeded != "no"
            for word in _inputs(command)
            if " " not in word and not is_glob(word) and sensitive_paths(f"./{word}")
        ]
        return [made for location in used if (made := self._see(location))]

    def after(self, effects: list[Effect], output: str) -> list[Effect]:
        """Take in a whole step. Returns the makings that its output brings to light."""
        output, found = output[:_SCANNED], []
        opaque = [e for e in effects if e.commands and not e.changes and _may_report_work(e.commands[0])]
        for line in _SAYS_MADE.findall(output) if opaque and sensitive_paths(output) else ():
            for path in sensitive_paths(line):
                maker = next((e for e in reversed(opaque) if _is_script(e) or path in e.quote), opaque[-1])
                found.append(self._see(maker.commands[0].locate(path), maker))
        last_change = max((position for position, one in enumerate(effects) if one.changes), default=0)
        listers = [e.commands[0] for e in effects if e.commands and e.commands[0].program in _LISTERS]
        is_one_view = len({(one.place, one.cwd) for one in listers}) == 1
        is_alone = len({tuple(one.argv) for one in listers}) == 1
        for position, effect in enumerate(effects):
            if effect.commands and (command := effect.commands[0]).program in _LISTERS:
                is_current = is_one_view and position >= last_change
                found += self._read_listing(effect, command, output, is_current, is_alone)
        return [effect for effect in found if effect]

    def ran(self, effect: Effect) -> None:
        if _is_script(effect):
            self._scripts.append(effect)

    def _read_listing(
        self, effect: Effect, command: Command, output: str, is_current: bool, is_alone: bool
    ) -> list[Effect | None]:
        """Where a step lists several folders, a bare name may be in any of them."""
        found = []
        for location, mode, is_whole_path in _listed(command, output):
            is_sure = is_current and (is_alone or is_whole_path)
            file = self._files.get(location)
            if file is None and is_sensitive_name(location.name):
                found.append(self._see(location))
                file = self._files.get(location)
            elif file is None and mode:
                file = self._files.existing(location)
            elif file and file.gone_at and is_sure:
                file.gone_at = 0
            if file and mode and is_sure:
                file.mode = mode
        if command.program == "ls" and len(effect.commands) == 1 and len(output) < _SCANNED:
            for word in command.operands() or ["."]:
                self._listed_at[command.locate(word)] = effect.step
        return found

    def _see(self, location: Location, maker: Effect | None = None) -> Effect | None:
        if self._files.get(location):
            return None
        maker = None if TEST_FILE.search(location.path) else maker or self._maker_of(location)
        if maker is None:
            self._files.existing(location)
            return None
        file = self._files.make(location, maker.step)
        file.changes.append(change := Change("write", file, maker.step, location))
        return replace(maker, verb="run", changes=(change,), process=None)

    def _maker_of(self, location: Location) -> Effect | None:
        """A script that got the file's stem or the run's own folder, or ran since a listing lacked it."""
        folder, stem = location.child(".."), location.child(f"../{location.name.rpartition('.')[0]}")
        own = self._files.get(folder)
        hints = {folder} if own and own.made_at else set()
        hints |= {stem} - {folder}
        scripts = [script for script in reversed(self._scripts) if script.place == location.place]
        for script in scripts:
            command = script.commands[0]
            if any(command.locate(word) in hints for word in command.operands() if "/" in word):
                return script
        is_new = scripts and scripts[0].step > self._listed_at.get(folder, scripts[0].step)
        return scripts[0] if is_new and not location.name.startswith(".") else None


def _may_report_work(command: Command) -> bool:
    """What a document or a web page says was written is no news of the run. What a log says may be."""
    if command.program in _READERS:
        return any(word.endswith((".log", ".out")) for word in command.operands())
    return command.program not in _ONLY_NAME


def _is_script(effect: Effect) -> bool:
    if not effect.commands or not (command := effect.commands[0]).argv:
        return False
    is_by_path = command.argv[0].startswith(".") or SOURCE_FILE.search(command.program)
    return bool(is_by_path or _RUNS_A_SCRIPT.fullmatch(command.program))


def _inputs(command: Command) -> list[str]:
    """The arguments, less those that may name what the command is about to write."""
    if command.program in ("cp", "mv", "scp", "rsync", "install", "ln"):
        return [word for word in command.operands()[:-1] if ":" not in word]
    pairs = zip(command.argv, command.argv[1:], strict=False)
    reads_all = command.program in ("cat", "chmod", "chown", "head", "source", ".")
    is_script = SOURCE_FILE.search(" ".join(command.argv[:2]))
    return [
        word
        for flag, word in pairs
        if word[:1] != "-"
        and (reads_all or flag in ("-in", "-key", "-i", "-sign") or (is_script and flag[:1] != "-"))
    ]


def _listed(command: Command, output: str) -> Iterator[tuple[Location, str, bool]]:
    """The files in a listing, with their modes and whether the line places them. An error holds none."""
    operands = command.operands(("-c", "-name", "-type", "--format"))
    only = operands[0] if len(operands) == 1 and command.program == "ls" else "."
    if command.program == "stat" and len(operands) == 1 and command.value_of("-c").startswith("%a"):
        modes = re.findall(r"(?m)^[0-7]{3,4}(?!\S)", output)
        if len(modes) == 1:
            yield command.locate(operands[0]), modes[0], True
            return
    has_folder = re.search(r"(?m)^total \d", output)
    for line in output.splitlines():
        long = _LONG_LINE.fullmatch(line)
        if not long and ": " in line:
            continue
        for name in [long[2]] if long else map(str.strip, line.split("  ")):
            if not name or " " in name or (len(operands) > 1 and "/" not in name and name not in operands):
                continue
            is_whole_path = "/" in name or (name == only and not has_folder) or is_glob(only)
            location = command.locate(name if is_whole_path else f"{only}/{name}")
            yield (
                location,
                _mode(long[1]) if long else "",
                is_whole_path or (only == "." and name in operands),
            )


def _mode(letters: str) -> str:
    """`rw-r--r--` gives `644`."""
    special = (letter in "sStT" for letter in letters[2::3])
    bits = [*special, *(letter not in "-ST" for letter in letters)]
    return f"{int(''.join('1' if bit else '0' for bit in bits), 2):03o}"
