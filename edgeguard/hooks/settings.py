"""Put our hooks into a host's settings, or take them out. All else in the file stays."""

import difflib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

from edgeguard.hooks.hosts import HOSTS, Moment
from edgeguard.errors import InputError
from edgeguard.home import replacing
from edgeguard.secrets.masking import mask
from edgeguard.report.plain import printable

Json = dict[str, Any]

HOST_TIMEOUT_SECONDS = 30
_OUR_COMMAND = re.compile(rf"""\bedgeguard(?:\.exe)?["']? hook (?:{"|".join(HOSTS)})\b""")


class Edit(NamedTuple):
    path: Path
    before: str
    after: str
    """Empty where nothing is left, and the file goes."""

    def diff(self) -> list[str]:
        """Masked, since settings often hold keys."""
        lines = difflib.unified_diff(self.before.splitlines(), self.after.splitlines(), n=1, lineterm="")
        python = json.dumps(sys.executable, ensure_ascii=False)[1:-1]  # Its path may look random.
        shown = (python.join(map(mask, line.split(python))) for line in list(lines)[2:])
        return [printable(line.expandtabs(2)) for line in shown]

    def apply(self) -> None:
        target = self.path.resolve()  # A link into a repository of dotfiles stays a link.
        if _read(target) != self.before:
            raise InputError(f"{self.path} changed meanwhile; run the command again.")
        try:
            if not self.after and not self.path.is_symlink():
                target.unlink()
                return
            with replacing(target) as partial, partial.open("w", encoding="utf-8", newline="") as file:
                file.write(self.after or "{}\n")
                file.flush()
                os.fsync(file.fileno())
                if target.exists():
                    shutil.copymode(target, partial)
        except OSError as error:
            raise InputError(
                f"{self.path} cannot be written ({error.strerror}) and is as it was; mend that and try again."
            ) from None


def settings_file(host: str, project: Path | None) -> Path:
    """The project's, or with None the user's."""
    known = HOSTS[host]
    if project:
        return project / known.project_settings
    return Path(os.environ.get(known.folder_variable) or Path.home() / known.folder) / known.user_settings


def hook_command(host: str, mode: str, verify: bool = True) -> str:
    """By its full path, since an editor's PATH is not the shell's. -P keeps the project's modules out."""
    words = [sys.executable, "-P", "-m", "edgeguard", "hook", host]
    words += ["--mode", mode] if mode != "block" else []
    words += [] if verify else ["--no-verify"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def installing(host: str, path: Path, command: str) -> Edit:
    before = _read(path)
    settings = _parsed(before, path)
    wanted = {event: [_entry(host, moment, command)] for event, moment in HOSTS[host].events.items()}
    hooks = settings.get("hooks", {})
    if _ours_only(hooks) == wanted:
        return Edit(path, before, before)
    hooks = _without_ours(hooks)
    hooks |= {event: [*hooks.get(event, []), *entries] for event, entries in wanted.items()}
    return Edit(path, before, _written(_bare(host) | settings | {"hooks": hooks}, like=before))


def uninstalling(host: str, path: Path) -> Edit:
    before = _read(path)
    settings = _parsed(before, path)
    if not _ours_only(settings.get("hooks", {})):
        return Edit(path, before, before)
    settings["hooks"] = _without_ours(settings["hooks"])
    if not settings["hooks"]:
        del settings["hooks"]
    return Edit(path, before, "" if settings == _bare(host) else _written(settings, like=before))


def installed_commands(path: Path) -> dict[str, str]:
    """Our command for each event that has one."""
    hooks = _ours_only(_parsed(_read(path), path).get("hooks", {}))
    return {event: next(filter(_is_ours, _handlers(ours[0])))["command"] for event, ours in hooks.items()}


def _bare(host: str) -> Json:
    return {"version": 1} if host == "cursor" else {}


def _entry(host: str, moment: Moment, command: str) -> Json:
    known = HOSTS[host]
    handler = {
        "type": "command",
        "command": command,
        "timeout": HOST_TIMEOUT_SECONDS * known.ticks_per_second,
    }
    if not known.nested:
        return handler
    return {"matcher": known.shell_tool, "hooks": [handler]} if moment == "before" else {"hooks": [handler]}


def _handlers(entry: Any) -> list[Any]:
    group = entry.get("hooks") if isinstance(entry, dict) else None
    return group if isinstance(group, list) else [entry]


def _is_ours(handler: Any) -> bool:
    return isinstance(handler, dict) and bool(_OUR_COMMAND.search(str(handler.get("command"))))


def _ours_only(hooks: Json) -> Json:
    lists = {event: entries for event, entries in hooks.items() if isinstance(entries, list)}
    ours = {event: [one for one in lists[event] if any(map(_is_ours, _handlers(one)))] for event in lists}
    return {event: entries for event, entries in ours.items() if entries}


def _without_ours(hooks: Json) -> Json:
    rest = dict(hooks)
    for event, ours in _ours_only(hooks).items():
        rest[event] = []
        for entry in hooks[event]:
            if entry not in ours:
                rest[event].append(entry)
            elif others := [handler for handler in _handlers(entry) if not _is_ours(handler)]:
                rest[event].append(entry | {"hooks": others})
        if not rest[event]:
            del rest[event]
    return rest


def _read(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except FileNotFoundError:
        return ""
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); check its permissions.") from None


def _parsed(text: str, path: Path) -> Json:
    try:
        settings = json.loads(text.strip() or "{}")
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path} is not plain JSON at line {error.lineno}, and was left alone; "
            "take out any comment or stray comma, or add the hooks by hand."
        ) from None
    hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
    events = {event for host in HOSTS.values() for event in host.events}
    if not isinstance(hooks, dict) or any(not isinstance(hooks.get(event, []), list) for event in events):
        raise InputError(f"{path} has no `hooks` object with a list for each event; correct the file.")
    return dict(settings)


def _written(settings: Json, like: str) -> str:
    indent = re.search(r"^[ \t]+", like, re.MULTILINE)
    text = json.dumps(settings, indent=indent[0] if indent else 2, ensure_ascii=False) + "\n"
    return text.replace("\n", "\r\n") if "\r\n" in like else text
