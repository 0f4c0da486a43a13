"""The command that a host runs for a hook."""

import json
import os
import re
import shlex
import sys
from pathlib import PureWindowsPath

from edgeguard.hooks.hosts import HOSTS, Moment

_OURS = re.compile(rf"""\bedgeguard(?:\.exe)?["']? hook ({"|".join(HOSTS)})\b""")
_DID_NOT_START = {"systemMessage": "edgeguard did not start and checked nothing. Install it again."}


def hook_words(host: str, mode: str = "block", verify: bool = True, shared: bool = False) -> list[str]:
    """By its full path, since an editor's PATH is not the shell's. -P keeps the project's modules out.

    A file that is `shared` through git can hold no path of this machine.
    """
    words = ["edgeguard"] if shared else [sys.executable, "-P", "-m", "edgeguard"]
    words += ["hook", host]
    words += ["--mode", mode] if mode != "block" else []
    return words + ([] if verify else ["--no-verify"])


def command_line(words: list[str], host: str, moment: Moment, windows: bool = os.name == "nt") -> str:
    """It ends with status 0 even if the program is gone: Copilot and Gemini CLI take a failure for "deny"."""
    if not windows:
        reply = json.dumps(_DID_NOT_START if moment == "stop" else {})
        return f"{shlex.join(words)} || echo {shlex.quote(reply)}"
    # One spelling for Git Bash and PowerShell, since hosts of both kinds read Claude Code's file.
    # PowerShell takes a word that begins with a quote for a string, so the drive stays outside.
    program = PureWindowsPath(words[0]).as_posix()
    line = f"{program[:2]}{shlex.quote(program[2:])} {shlex.join(words[1:])}"
    # Codex may use cmd.exe, which has no `;`, and it does not take a missing program for "deny".
    return line if host == "codex" else f"{line}; exit 0"


def host_named_in(command: str) -> str:
    """Empty if the command is not one of our hooks."""
    return found[1] if (found := _OURS.search(command)) else ""


def words_of(command: str, windows: bool = os.name == "nt") -> list[str]:
    """The reverse of `command_line`, also for what earlier versions wrote. Raises `ValueError`."""
    words = shlex.split(command.removesuffix("; exit 0").replace("\\", "/") if windows else command)
    return words[: words.index("||")] if "||" in words else words
