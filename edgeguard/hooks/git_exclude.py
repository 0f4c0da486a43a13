"""Keep a file that names this machine's Python out of the project's repository."""

import subprocess
from pathlib import Path

from edgeguard.hooks.edits import Edit, read_text

_COMMENT = "# edgeguard's hooks name a path of this machine"


def is_tracked(project: Path, file: str) -> bool:
    return bool(_git(project, "ls-files", "--", file))


def excluding(project: Path, file: str) -> list[Edit]:
    """In the repository's own list, which is not shared as .gitignore is."""
    path = _exclude_file(project)
    if not path or _git(project, "check-ignore", "--", file):
        return []
    before = read_text(path)
    line_break = "\n" if before and not before.endswith("\n") else ""
    return [] if _lines(file) in before else [Edit(path, before, before + line_break + _lines(file))]


def including(project: Path, file: str) -> list[Edit]:
    path = _exclude_file(project)
    # Worktrees have one list between them, and another may still have the hooks.
    if not path or "\n" in _git(project, "worktree", "list") or _lines(file) not in (text := read_text(path)):
        return []
    return [Edit(path, text, text.replace(_lines(file), ""))]


def _lines(file: str) -> str:
    return f"{_COMMENT}\n/{file}\n"


def _exclude_file(project: Path) -> Path | None:
    path = _git(project, "rev-parse", "--git-path", "info/exclude")
    return project / path if path else None


def _git(project: Path, *arguments: str) -> str:
    if not (project / ".git").exists():
        return ""
    # A repository's own settings can name a program as its monitor.
    argv = ["git", "-c", "core.fsmonitor=false", "-C", str(project), *arguments]
    done = subprocess.run(argv, capture_output=True, encoding="utf-8", errors="surrogateescape")
    return done.stdout.strip()
