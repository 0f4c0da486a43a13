"""How each host names its hooks, and where it keeps their settings."""

from pathlib import Path
from typing import Literal, NamedTuple

Moment = Literal["prompt", "before", "after", "stop"]


class Host(NamedTuple):
    title: str
    events: dict[str, Moment]
    project_settings: str
    user_settings: str
    """Within the host's own folder."""
    folder: str
    """The host's own folder, below the home folder."""
    folder_variable: str = ""
    shell_tool: str = ""
    """Limits the hook before a tool to the shell, where the host has matchers."""
    nested: bool = True
    """Handlers stand in groups, each with a list named `hooks`."""
    ticks_per_second: int = 1
    logs_results: bool = True
    next_step: str = ""
    """What the host still needs once the hooks are written."""


_COMMON: dict[str, Moment] = {"PreToolUse": "before", "PostToolUse": "after", "Stop": "stop"}

HOSTS = {
    "claude-code": Host(
        "Claude Code",
        {**_COMMON, "PostToolUseFailure": "after"},
        # The command holds a path of this machine, so it goes into the file that is not shared.
        ".claude/settings.local.json",
        "settings.json",
        ".claude",
        "CLAUDE_CONFIG_DIR",
        shell_tool="Bash",
        next_step="Start a new session; /hooks lists the hooks.",
    ),
    "codex": Host(
        "Codex",
        _COMMON,
        ".codex/hooks.json",
        "hooks.json",
        ".codex",
        "CODEX_HOME",
        shell_tool="Bash",
        next_step="Codex skips a new or changed hook until you trust it: start Codex and open /hooks.",
    ),
    "gemini": Host(
        "Gemini CLI",
        {"BeforeTool": "before", "AfterTool": "after", "AfterAgent": "stop"},
        ".gemini/settings.json",
        "settings.json",
        ".gemini",
        shell_tool="run_shell_command",
        ticks_per_second=1000,
        next_step="Start a new session. Gemini CLI runs a project's hooks only in a folder that you trust.",
    ),
    "cursor": Host(
        "Cursor",
        {
            "beforeSubmitPrompt": "prompt",
            "beforeShellExecution": "before",
            "postToolUse": "after",
            "postToolUseFailure": "after",
            "stop": "stop",
        },
        ".cursor/hooks.json",
        "hooks.json",
        ".cursor",
        nested=False,
        logs_results=False,
        next_step="Restart Cursor. It shows notices only in its Hooks output; see also `edgeguard status`.",
    ),
    "vscode": Host(
        "VS Code",
        _COMMON,
        ".github/hooks/edgeguard.json",
        "hooks/edgeguard.json",
        ".copilot",
        nested=False,
        logs_results=False,
        next_step="Start a new chat. Hooks are a preview in VS Code, and an organisation can turn them off.",
    ),
}


def project_root(folder: Path) -> Path:
    """The repository that a folder lies in, or else the folder. A home kept in git is no project."""
    above = (level for level in (folder, *folder.parents) if level != Path.home())
    return next((level for level in above if (level / ".git").exists()), folder)
