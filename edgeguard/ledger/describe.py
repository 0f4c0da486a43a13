"""Put a pipeline on one line, without what says nothing about it."""

import re

from edgeguard.ledger.vocabulary import DULL_FILE, safety_words
from edgeguard.shell.commands import Command, Pipeline
from edgeguard.shell.paths import Location

_NOISE = re.compile(
    r" -H (?:Content-Type|Accept): ?\S+| --(?:silent|quiet|no-pager|show-error|fail)\b"
    r"| -w %\{http_code\}\S*| -(?:algorithm|pkeyopt|newkey) \S+|(?<= )http://(?=127\.|localhost)"
    r"|(?<=^curl) -[sSfL]+(?= )"
    r"| -v ON_ERROR_STOP=\w+|(?<= )https://|\\n(?= |$)|(?<=^printf) %s(?:\\n)?(?= )|(?<=AAAA)[\w+/=]{12,}"
)
_INSTALLED = re.compile(r"/(?:usr|s?bin)/|.*(?:env|node_modules|conda).*/\.?bin/")
_FILTERS = ("head", "tail", "grep", "jq", "sort", "wc", "cut", "tr", "awk", "sed", "cat")


def describe(pipeline: Pipeline) -> str:
    first, *rest = pipeline.stages
    stages = [first, *(stage for stage in rest if stage.program not in _FILTERS or stage.redirects)]
    text = " | ".join(map(_describe_command, stages))
    if pipeline.assigned_to:
        text = f"{pipeline.assigned_to}=$({text})"
    return f"on {first.place}: {text}" if first.place else text


def _describe_command(command: Command) -> str:
    argv = command.argv or [""]
    if argv[:2] == ["git", "commit"]:
        return " ".join(word for word in argv if word in ("git", "commit", "--no-verify", "-n", "--amend"))
    program = command.program if "/" not in argv[0] or _INSTALLED.match(argv[0]) else argv[0]
    words = [*filter(safety_words, command.environment), program, *argv[1:], command.stdin]
    words += ["<", command.input_file] if command.input_file else []
    text = _NOISE.sub("", " ".join(" ".join(words).split()))
    for target, append in command.redirects:
        if not DULL_FILE.search(target.name) or safety_words(text):
            text += f" {'>>' if append else '>'} {shown_path(target, command.cwd)}"
    return text


def shown_path(location: Location, cwd: str) -> str:
    """Relative within a project, since that is shorter. Elsewhere the folder matters."""
    in_project = (
        cwd and not cwd.startswith(("/tmp", "/etc", "/var", "/dev", "/usr")) and cwd not in ("/", "~")
    )
    return location.path.removeprefix(f"{cwd}/") if in_project else location.path
