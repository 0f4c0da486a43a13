"""What is known of files and folders while a step is walked, from earlier steps and from its own output."""

import posixpath
import re
from dataclasses import dataclass, field

from edgeguard.shell.builtins import Folders
from edgeguard.shell.commands import Command
from edgeguard.shell.output import failed_folders
from edgeguard.shell.programs import edits_in_place
from edgeguard.shell.texts import passed_on

_TEMPORARY = re.compile(r"(?<![\w./-])/(?:tmp|(?:private/)?var/folders/[\w/+-]{1,60}/T)/tmp\.\w{6,12}\b")
_SHEBANG = re.compile(r"#! ?/\S{0,30}(?:/|/env )(?:ba|z|da|k)?sh\b")


@dataclass
class Memory:
    scripts: dict[str, str] = field(default_factory=dict)
    pid_files: dict[str, str] = field(default_factory=dict)
    first_moves: dict[str, str] = field(default_factory=dict)
    folders: Folders = field(default_factory=lambda: Folders(set(), None))
    size: int = 0
    """Of the step's command, which sets how far it may expand."""
    shown_temporary: str = ""
    serial: int = 0

    def begin(self, script: str, output: str, has_cwd: bool) -> None:
        self.folders = Folders(failed_folders(output), None if has_cwd else self.first_moves)
        self.size = len(script)
        shown = set(_TEMPORARY.findall(output)) if script.count("mktemp") == 1 else set()
        self.shown_temporary = shown.pop() if len(shown) == 1 else ""

    def next_number(self) -> int:
        self.serial += 1
        return self.serial

    def name_temporary(self, mktemp: Command) -> str:
        """The real name if the step printed it, since later steps will use that. Otherwise a made-up one."""
        template = next(iter(mktemp.operands(("-p", "--suffix"))), "")
        folder = mktemp.value_of("-p", "--tmpdir") or ("/tmp" if mktemp.has_flag("t") or not template else "")
        stem, _, suffix = (template or "tmp.XXX").partition("XXX")
        name = f"{stem}XXX{self.next_number()}{suffix.lstrip('X')}{mktemp.value_of('--suffix')}"
        is_default = folder == "/tmp" and not template and not mktemp.value_of("--suffix")
        mktemp.temporary = (
            self.shown_temporary if is_default and self.shown_temporary else posixpath.join(folder, name)
        )
        self.shown_temporary = ""
        return mktemp.temporary

    def note(self, command: Command) -> bool:
        """Keep up with scripts and pid files. False if the command does nothing but write a pid file."""
        if self.scripts and (command.program in ("rm", "cp", "mv", "tee") or edits_in_place(command)):
            for word in command.operands()[-1:] if command.program == "cp" else command.operands():
                self.scripts.pop(str(command.locate(word)), None)
        for target, append in command.redirects:
            if command.program in ("echo", "printf") and command.argv[-1].startswith("$PID"):
                self.pid_files[target.name] = command.argv[-1]
                return False
            text = None if append else passed_on(command, None)
            if text and (target.name.endswith(".sh") or _SHEBANG.match(text)):
                self.scripts[str(target)] = text
            else:
                self.scripts.pop(str(target), None)
        return True
