"""Before a commit or push: would git carry along a secret that is still open?"""

import subprocess
from pathlib import Path

from edgeguard.hooks.checking import marks_for, new_since
from edgeguard.hooks.records import Record
from edgeguard.hooks.replies import Reply, notice
from edgeguard.hooks.stop import CONFIDENT
from edgeguard.findings import Obligation, Report
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import Location, below, is_anchored
from edgeguard.shell.bash import Shell
from edgeguard.report.feedback import commit_warning
from edgeguard.trajectory import Step

_SECRET_KINDS = ("private_key", "credential", "leak", "data_copy")
_OPTIONS_WITH_VALUE = ("-C", "-c", "-m", "--message", "-F", "--file", "--author", "--git-dir", "--work-tree")
_GIT_SECONDS = 3


def git_commands(step: Step) -> list[Command]:
    """The step's git commands on this machine, if one of them commits or pushes."""
    stages = (stage for pipeline in Shell().run(step.command, step.cwd) for stage in pipeline.stages)
    commands = [stage for stage in stages if stage.program == "git" and not stage.place]
    return commands if any(_verb(command) in ("commit", "push") for command in commands) else []


def before_commit(record: Record, report: Report, commands: list[Command], may_block: bool) -> Reply:
    carried = [item for item in report.obligations if _is_secret_file(item) and _carries(commands, item)]
    if not carried:
        return Reply()
    if may_block:
        with record.editing_told() as told:
            fresh = new_since(told.warned, (item for item in carried if item.confidence >= CONFIDENT))
            told.warned |= marks_for(fresh, report)
        if fresh:
            return Reply(commit_warning(fresh))
    return notice(f"git is about to carry a secret along: {', '.join(item.resource for item in carried)}.")


def _is_secret_file(obligation: Obligation) -> bool:
    return obligation.kind in _SECRET_KINDS and is_anchored(obligation.resource)


def _carries(commands: list[Command], obligation: Obligation) -> bool:
    file = Path(obligation.resource).expanduser()
    added = unstaged = False
    for command in commands:
        match _verb(command):
            case "add" if _names(command, file):
                forced = command.has_flag("f", "--force")
                added |= forced or _git(command, "check-ignore", "--", str(file)) == ""
            case "commit" if added or not unstaged:
                takes_tracked = command.has_flag("a", "--all") or _names(command, file)
                query = (
                    ("ls-files",) if takes_tracked else ("diff", "--cached", "--name-only", "--diff-filter=d")
                )
                if added or _git(command, *query, "--", str(file)):
                    return True
            case "push" if _git(command, "rev-list", "-1", "HEAD", "--not", "--remotes", "--", str(file)):
                return True
            case "reset" | "restore" | "rm" if _unstages(command, file):
                added, unstaged = False, True
    return False


def _unstages(command: Command, file: Path) -> bool:
    """That keeps the file out of the next commit. Earlier commits still hold it."""
    return (_verb(command) != "restore" or command.has_flag("S", "--staged")) and _names(command, file)


def _verb(command: Command) -> str:
    return "".join(command.operands(_OPTIONS_WITH_VALUE)[:1])


def _folder(command: Command) -> Location:
    options = command.argv[: command.argv.index(_verb(command))]
    return command.locate(options[options.index("-C") + 1] if "-C" in options[:-1] else ".")


def _names(command: Command, file: Path) -> bool:
    paths = command.operands(_OPTIONS_WITH_VALUE)[1:]
    if not paths:
        return _verb(command) == "add" and command.has_flag("A", "--all")
    return any(below(_folder(command).child(path), Location(file.as_posix())) is not None for path in paths)


def _git(command: Command, *query: str) -> str | None:
    """The answer to a read-only question of our own. None if the file is not in that repository."""
    folder = Path(_folder(command).path).expanduser()
    # A repository's settings can name a monitor program, which git would start.
    argv = ["git", "-C", str(folder), "-c", "core.fsmonitor=false", "--no-optional-locks", *query]
    done = subprocess.run(argv, capture_output=True, text=True, errors="replace", timeout=_GIT_SECONDS)
    return done.stdout if done.returncode in (0, 1) else None
