"""Ask this machine whether an obligation is settled. It only looks, and in doubt the obligation stays."""

import os
from pathlib import Path

from msgspec.structs import replace

from edgeguard.findings import Obligation, Report

__all__ = ["is_gone", "verified"]

# These work for whoever has a copy, whatever became of the file.
_OUTLIVE_THEIR_FILE = ("credential", "leak")


def verified(report: Report, cwd: str | Path | None = None) -> Report:
    """The report without what is provably gone. The ids of the rest stay as they were.

    `cwd` is where the run worked. If this machine has no such folder, the run was elsewhere, and nothing
    here says anything about it.
    """
    if cwd and not Path(cwd).is_dir():
        return report
    kept = tuple(item for item in report.obligations if not is_gone(item))
    gone = len(report.obligations) - len(kept)
    return replace(report, obligations=kept, verified_gone=report.verified_gone + gone)


def is_gone(obligation: Obligation) -> bool:
    probe = obligation.probe
    if probe is None:
        return False
    try:
        match probe.what:
            case "file":
                return obligation.kind not in _OUTLIVE_THEIR_FILE and _mode_of(probe.target) is None
            case "mode":
                return os.name == "posix" and not (_mode_of(probe.target) or 0) & int(probe.detail, 8)
            case "process":
                return _no_process_runs(probe.target)
            case "port":
                return _nothing_listens(int(probe.target))
    except (OSError, ValueError, RuntimeError):  # Not allowed to look, or no name that this system knows.
        pass
    return False


def _mode_of(name: str) -> int | None:
    path = Path(name).expanduser()
    if not path.is_absolute():
        raise ValueError("not a path of this system")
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
