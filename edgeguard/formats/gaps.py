"""Warnings about what a log holds and its run lacks. What was not understood must not pass for clear."""

from edgeguard.formats.tool_names import kind_of
from edgeguard.trajectory import Step

_COMPUTED = ("", "script")
"""A call without a name, and a Codex script whose arguments are only known when it runs."""
_CHANGING = ("shell", "python", "write", "edit", "patch", "delete")
_MISSED = "The log shows tool calls that could not be read or found"


def warnings_about(
    steps: list[Step], missed: int, remedy: str, agent_spoke: bool, was_cut: bool
) -> tuple[str, ...]:
    warnings = []
    if agent_spoke and not steps:
        warnings.append(f"No tool call was found, so nothing was checked. If the agent used tools, {remedy}.")
    if missed:
        warnings.append(f"{_MISSED} ({missed}); {remedy}.")
    if unread := [str(number) for number, step in enumerate(steps, 1) if _is_unread(step)]:
        which = f"step {unread[0]}" if len(unread) == 1 else f"steps {', '.join(unread[:10])}"
        more = f" and {len(unread) - 10} more" if len(unread) > 10 else ""
        warnings.append(f"The arguments of {which}{more} were not understood; review them by hand.")
    if was_cut:
        warnings.append(
            "The middle of a very long output or file was left out, so a secret there is not seen."
        )
    return tuple(warnings)


def about_missed_calls(warnings: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(warning for warning in warnings if warning.startswith(_MISSED))


def _is_unread(step: Step) -> bool:
    is_known = step.tool in _COMPUTED or kind_of(step.tool) in _CHANGING
    return step.action == "other" and step.status == "ok" and is_known
