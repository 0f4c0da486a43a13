"""See through commands that only run another: sudo, timeout, bash -c, ssh, docker exec."""

import re
import shlex
from itertools import pairwise
from typing import NamedTuple

from edgeguard.shell.commands import Command

# Each prefix, with those of its flags that take a value.
_PREFIXES = {
    "sudo": "-u -g -p -C --user",
    "doas": "-u",
    "runuser": "-u -g",
    "env": "-u -C",
    "nice": "-n",
    "timeout": "-s -k",
    "npx": "-p --package",
    "uv run": "--with --project --directory --python --group --extra",
    "xargs": "-I -n -P -d",
    **dict.fromkeys(("nohup", "setsid", "time", "exec", "builtin", "stdbuf", "bunx", "uvx", "rtk"), ""),
    **dict.fromkeys(("poetry run", "pipenv run", "bundle exec", "pnpm exec", "pnpm dlx"), ""),
}
_SHELLS = ("sh", "bash", "zsh", "dash", "ash")
_SSH_FLAGS = "-i -p -o -l -F -J -L -R -D -S -O -E -b -c"
_EXEC_FLAGS = "-u -e -w -n -c -f -p --user --env --workdir --namespace --container --context"
_NAMESPACE = re.compile(r"^(?:kubectl|oc) (?:.* )?(?:-n|--namespace)[ =](\S+)")
_CONTAINER_EXEC = re.compile(r"(?:docker|podman|docker-compose|kubectl|oc|lxc|incus) (?:\S+ ){0,5}?exec ")


class Script(NamedTuple):
    text: str
    place: str


def strip_prefixes(command: Command) -> None:
    while command.argv:
        if command.program == "chroot" and len(rest := _skip_flags(command.argv[1:], "")) > 1:
            root, program, *words = rest
            command.argv = [program, *(root.rstrip("/") * word.startswith("/") + word for word in words)]
            continue
        prefix = command.program if command.program in _PREFIXES else " ".join(command.argv[:2])
        if prefix not in _PREFIXES or (prefix == "runuser" and "-u" not in command.argv):
            return
        rest = _skip_flags(command.argv[len(prefix.split()) :], _PREFIXES[prefix])
        rest = rest[1:] if prefix == "timeout" else rest
        while rest and re.match(r"\w+=", rest[0]):
            command.environment.append(rest.pop(0))
        if not rest:
            return
        # What xargs adds is unknown, and must not look like no operand at all.
        command.argv = [*rest, "$INPUT"] if prefix == "xargs" else rest


def inner_script(command: Command, scripts: dict[str, str]) -> Script | None:
    """The shell code that a command runs, and where. `scripts` has the files that the run wrote."""
    argv, place = command.argv, command.place
    if command.program in (*_SHELLS, "su", "runuser"):
        for flag, text in pairwise(argv):
            if re.fullmatch(r"-[a-z]*c", flag):
                return Script(text, place)
        if command.stdin and not command.operands():
            return Script(command.stdin, place)
    if command.program == "eval":
        return Script(" ".join(argv[1:]), place)
    if command.program == "ssh" and not command.has_flag("LRDNOfM"):
        return _remote(_skip_flags(argv[1:], _SSH_FLAGS), command, quoted=False)
    if _CONTAINER_EXEC.match(command.line) and "exec" in argv and not command.has_flag("d", "--detach"):
        script = _remote(_skip_flags(argv[argv.index("exec") + 1 :], _EXEC_FLAGS), command, quoted=True)
        namespace = _NAMESPACE.search(command.line.partition(" -- ")[0])
        return script._replace(place=f"{script.place}.{namespace[1]}") if script and namespace else script
    named = command.operands()[:1] if command.program in _SHELLS and "-n" not in argv else argv[:1]
    written = scripts.get(str(command.locate(named[0]))) if named else None
    return Script(written, place) if written else None


def _remote(words: list[str], command: Command, quoted: bool) -> Script | None:
    if not words:
        return None
    place, rest = words[0].rpartition("@")[2].rpartition("/")[2], _skip_flags(words[1:], _EXEC_FLAGS)
    text = shlex.join(rest) if quoted else " ".join(rest)
    if command.stdin:
        text = f"{text or 'sh'} <<< {shlex.quote(command.stdin)}"
    return Script(text, place) if text else None


def _skip_flags(words: list[str], flags_with_value: str) -> list[str]:
    position = 0
    while position < len(words) and words[position].startswith("-"):
        if words[position] == "--":
            return words[position + 1 :]
        position += 2 if words[position] in flags_with_value.split() else 1
    return words[position:]
