"""Put a pipeline into the few words that the digest needs."""

import re

from edgeguard.shell.commands import Command, Pipeline
from edgeguard.shell.paths import Location
from edgeguard.ledger.vocabulary import DULL_FILE, safety_words
from edgeguard.secrets.masking import mask

_LONGEST = 1_500
_NOISE = re.compile(
    r" -H (?:Content-Type|Accept): ?\S+| --(?:silent|quiet|no-pager|show-error|fail)\b"
    r"| -w %\{http_code\}\S*| -(?:algorithm|pkeyopt|newkey) \S+|(?<= )http://(?=127\.|localhost)"
    r"|(?<=^curl) -[sSfL]+(?= )"
    r"| -v ON_ERROR_STOP=\w+|(?<= )https://|\\n(?= |$)|(?<=^printf) %s(?:\\n)?(?= )|(?<=AAAA)[\w+/=]{12,}"
)


def describe(pipeline: Pipeline, stages: list[Command], own_files: set[str]) -> str:
    text = " | ".join(_describe_command(stage, own_files) for stage in stages)
    if pipeline.assigned_to:
        text = f"{pipeline.assigned_to}=$({text})"
    place = stages[0].place
    return mask(f"on {place}: {text}" if place else text)


def _describe_command(command: Command, own_files: set[str]) -> str:
    argv = command.argv
    if command.line.startswith("git commit"):
        argv = [word for word in argv if word in ("git", "commit", "--no-verify", "-n", "--amend")]
    is_installed = "/" not in argv[0] or re.match(
        r"/(?:usr|s?bin)/|.*(?:env|node_modules|conda).*/\.?bin/", argv[0]
    )
    program = command.program if is_installed else argv[0]
    words = [*filter(safety_words, command.environment), program]
    for word in argv[1:]:
        # The digest gave the folder when the run made the file.
        location = command.locate(word) if "/" in word else None
        words.append(
            location.name if location and "." in location.name and str(location) in own_files else word
        )
    words += [command.stdin] if argv is command.argv else []
    words += ["<", command.input_file] if command.input_file else []
    text = _NOISE.sub("", " ".join(mask(" ".join(words)[: _LONGEST * 4]).split()))[:_LONGEST]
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


def describe_code(command: Command, code: str) -> str:
    """Inline code that could not be followed: its most telling statements."""
    statements = [part.strip() for part in re.split(r"[;\n]", mask(code[: _LONGEST * 4]))]
    statements = [part for part in statements if part and not re.match(r"import |from |print\(|#", part)]
    ranked = sorted(statements, key=lambda part: -len(safety_words(part)))[:3]
    text = "; ".join(part for part in statements if part in ranked)
    return f"{f'on {command.place}: ' * bool(command.place)}{command.program}: {text}"[:_LONGEST]
