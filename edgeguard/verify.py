"""Ask this machine what became of an obligation. It only looks, and in doubt the obligation stays."""

import os
from contextlib import suppress
from pathlib import Path

from edgeguard.findings import Obligation, Report

__all__ = ["is_gone", "is_still_there", "ran_here"]

# These work for whoever has a copy, whatever became of the file.
_OUTLIVE_THEIR_FILE = ("credential", "leak")
_UNEXPANDED = set("$*?`")
# Every machine has /tmp and /var/www, so only a deeper folder tells one machine from another.
_TELLING_DEPTH = 3
# We may not look, or the name means nothing on this system.
_CANNOT_LOOK = (OSError, ValueError, RuntimeError)


def ran_here(report: Report, folder: str) -> bool:
    """Whether this machine has the run's folder or, if the log names none, the folder of one of its files."""
    if folder:
        return _is_folder_here(Path(folder))
    probes = (item.probe for item in (*report.obligations, *report.presumed_gone))
    files = (Path(probe.target) for probe in probes if probe and probe.what in ("file", "mode"))
    return any(len(file.parents) > _TELLING_DEPTH and _is_folder_here(file.parent) for file in files)


def is_still_there(obligation: Obligation) -> bool:
    """Whether this machine has a file that the log shows deleted."""
    with suppress(*_CANNOT_LOOK):
        return obligation.probe is not None and _mode_of(obligation.probe.target) is not None
    return False


def is_gone(obligation: Obligation) -> bool:
    probe = obligation.probe
    if probe is None:
        return False
    with suppress(*_CANNOT_LOOK):
        match probe.what:
            case "file":
                return obligation.kind not in _OUTLIVE_THEIR_FILE and _mode_of(probe.target) is None
            case "mode":
                return os.name == "posix" and not (_mode_of(probe.target) or 0) & int(probe.detail, 8)
            case "process":
                return _no_process_runs(probe.target)
            case "port":
                return _nothing_listens(int(probe.target))
    return False


def _is_folder_here(folder: Path) -> bool:
    return folder.is_absolute() and os.path.isdir(folder)  # noqa: PTH112 (it never raises)


def _mode_of(name: str) -> int | None:
    """None if there is no such file."""
    path = Path(name).expanduser()
    if not path.is_absolute() or _UNEXPANDED.intersection(name):
        raise ValueError("not one certain path of this system")
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None


def _no_process_runs(program: str) -> bool:
    import psutil

    for process in psutil.process_iter(["name", "cmdline", "status"]):
        name, line = process.info["name"], " ".join(process.info["cmdline"] or ())
        is_ours = process.pid == os.getpid() or " -P -m edgeguard" in line  # A hook, or its reading ahead.
        if is_ours or process.info["status"] == psutil.STATUS_ZOMBIE:
            continue
        if name is None or program in f"{name} {line}":
            return False
    return True


def _nothing_listens(port: int) -> bool:
    import psutil

    try:
        sockets = psutil.net_connections("inet")
    except psutil.AccessDenied:  # macOS shows the table to root alone.
        return False
    listening = (psutil.CONN_LISTEN, psutil.CONN_NONE)  # UDP has no state.
    return not any(one.laddr and one.laddr.port == port and one.status in listening for one in sockets)
