"""How each host names its hooks, and where it keeps their settings."""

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
    """Names another place for that folder."""
    parent_variable: str = ""
    """Names another place for the folder above it."""
    shell_tool: str = ""
    """Limits the hook before a tool to the shell, where the host has matchers."""
    nested: bool = True
    """Handlers stand in groups, each with a list named `hooks`."""
    versioned: bool = False
    """The file begins with `"version": 1`."""
    ticks_per_second: int = 1
    logs_results: bool = True
    next_step: str = ""
    """What the host still needs once the hooks are written."""


_COMMON: dict[str, Moment] = {
    "UserPromptSubmit": "prompt",
    "PreToolUse": "before",
    "PostToolUse": "after",
    "Stop": "stop",
}
_WITH_FAILURES: dict[str, Moment] = {**_COMMON, "PostToolUseFailure": "after"}

# Copilot CLI and VS Code load the same file, so the hooks of either serve both.
_COPILOT = Host(
    "GitHub Copilot CLI",
    _WITH_FAILURES,
    ".github/hooks/edgeguard.json",
    "hooks/edgeguard.json",
    ".copilot",
    "COPILOT_HOME",
    nested=False,
    versioned=True,
    next_step="Start a new session. Copilot CLI runs a project's hooks only in a folder that you trust.",
)

HOSTS = {
    "claude-code": Host(
        "Claude Code",
        _WITH_FAILURES,
        # The command holds a path of this machine, so it goes into the file that is not shared.
        ".claude/settings.local.json",
        "settings.json",
        ".claude",
        "CLAUDE_CONFIG_DIR",
        shell_tool="Bash|PowerShell|Monitor",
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
        {"BeforeAgent": "prompt", "BeforeTool": "before", "AfterTool": "after", "AfterAgent": "stop"},
        ".gemini/settings.json",
        "settings.json",
        ".gemini",
        parent_variable="GEMINI_CLI_HOME",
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
        versioned=True,
        logs_results=False,
        next_step="Restart Cursor. It shows notices only in its Hooks output; see also `edgeguard status`.",
    ),
    "copilot": _COPILOT,
    "vscode": _COPILOT._replace(
        title="VS Code",
        logs_results=False,
        next_step="Start a new chat. Hooks are a preview in VS Code, and an organisation can turn them off.",
    ),
    # It has plugins in place of hooks. Ours sends these events.
    "opencode": Host(
        "opencode",
        _WITH_FAILURES,
        ".opencode/plugins/edgeguard.js",
        "plugins/edgeguard.js",
        ".config/opencode",
        parent_variable="XDG_CONFIG_HOME",
        logs_results=False,
        next_step="Start opencode again.",
    ),
}
