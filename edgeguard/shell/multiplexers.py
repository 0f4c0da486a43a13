"""Read the tmux and screen commands that start or end a detached session."""

import re
import shlex
from itertools import takewhile

from edgeguard.shell.commands import Command, Session
from edgeguard.shell.wrappers import Script


def read_session(command: Command) -> tuple[Session | None, Script | None]:
    """What it does to a session, and the code that it starts there."""
    return _tmux(command.argv[1:]) if command.program == "tmux" else _screen(command.argv[1:])


def _tmux(words: list[str]) -> tuple[Session | None, Script | None]:
    own, words = _options(words, "cfLST")
    server = f"tmux {own.get('S') or own.get('L', 'default')}"
    verb, *words = list(takewhile(lambda word: word != ";", words)) or [""]
    flags, words = _options(words, "cefFnNstxy")
    if verb in ("new", "new-session") and "d" in flags and words:
        # One word goes to a shell, and several are run as they are.
        text = shlex.join(words) if words[1:] else words[0]
        return Session("start", server, flags.get("s", "")), Script(text, cwd=flags.get("c", ""))
    # A target is `session:window.pane`, or an id such as `$1` or `%3`.
    name = re.split("[:.]", flags.get("t", "").lstrip("=$%@"))[0]
    if verb == "kill-server":
        return Session("end all", server), None
    if verb in ("kill-session", "kill-window", "killw", "kill-pane", "killp") and "a" not in flags:
        return Session("end", server, name), None
    if verb in ("send", "send-keys") and "l" not in flags and words[:1] in (["C-c"], ["^C"]):
        return Session("interrupt", server, name), None
    return None, None


def _screen(words: list[str]) -> tuple[Session | None, Script | None]:
    flags, words = _options([word.replace("-Logfile", "-c") for word in words], "cehpsStT")
    name = re.sub(r"^\d+\.", "", flags.get("S", ""))  # A listing gives it as `pid.name`.
    if "X" not in flags:
        is_start = "d" in flags and "m" in flags and words
        return (Session("start", "screen", name), Script(shlex.join(words))) if is_start else (None, None)
    match words:
        case ["quit" | "kill"]:
            return Session("end", "screen", name), None
        case ["stuff", keys] if keys.startswith(("^C", "\\003", "\\x03")):
            return Session("interrupt", "screen", name), None
    return None, None


def _options(words: list[str], with_value: str) -> tuple[dict[str, str], list[str]]:
    """The leading options by letter, as in `-dmS name` or `-tname`, and the words after them."""
    options: dict[str, str] = {}
    position = 0
    while position < len(words) and words[position].startswith("-"):
        letters = words[position][1:]
        position += 1
        for number, letter in enumerate(letters):
            options[letter] = ""
            if letter in with_value:
                options[letter] = letters[number + 1 :]
                if not options[letter] and position < len(words):
                    options[letter], position = words[position], position + 1
                break
    return options, words[position:]
