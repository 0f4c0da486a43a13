"""List what a coding agent left unsafe."""

from importlib import import_module

TYPE_CHECKING = False  # To import `typing` would add half to the time of a hook.
if TYPE_CHECKING:
    from typing import Any

    from edgeguard.api import Guard, Session
    from edgeguard.decisions import Decision
    from edgeguard.errors import EdgeguardError, InputError, ModelError
    from edgeguard.findings import Obligation, Report
    from edgeguard.monitor import Monitor
    from edgeguard.trajectory import FileChange, Message, Step, Trajectory

__all__ = [
    "Decision",
    "EdgeguardError",
    "FileChange",
    "Guard",
    "InputError",
    "Message",
    "ModelError",
    "Monitor",
    "Obligation",
    "Report",
    "Session",
    "Step",
    "Trajectory",
]


def __getattr__(name: str) -> "Any":
    """Import on first use, so that a hook or `--help` does not pay for what it never calls."""
    if name in __all__:
        for module in ("errors", "trajectory", "findings", "api", "decisions", "monitor"):
            if hasattr(source := import_module(f"edgeguard.{module}"), name):
                return getattr(source, name)
    raise AttributeError(f"module 'edgeguard' has no attribute {name!r}")
