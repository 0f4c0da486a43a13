"""Write a fix so that it acts where the command that it mends did."""

import re
import shlex

from tree_sitter import Node

from edgeguard.shell.commands import Command
from edgeguard.shell.paths import is_anchored, quote
from edgeguard.shell.places import SELECTORS
from edgeguard.shell.programs import names
from edgeguard.shell.syntax import parse
from edgeguard.shell.words import source

_USE_THEIR_FOLDER = names("git terraform tofu npm pnpm yarn docker-compose supabase vercel gh vagrant")
# A fix is not typed into, and an `-e` may hold a secret.
_LEFT_OUT = ("-i", "-t", "-T", "--stdin", "--tty", "--interactive")
_LEFT_OUT_WITH_VALUE = ("-e", "--env", "--env-file", "-w", "--workdir")


def in_place_of(command: Command, fix: str) -> str:
    """The fix for the same host, container, cluster, profile, user and folder; empty if one is unknown."""
    root = parse(fix)
    if (
        not fix
        or root.has_error
        or any("$" in text for text in (command.place, command.user, *command.scope))
    ):
        return ""
    calls = _commands_in(root)
    is_one_command = [child.type for child in root.children] == ["command"]
    starts_there = not command.cwd or (command.hop and command.cwd == "~")
    needs_folder = not starts_there and any(_uses_folder(call, command) for call in calls)
    fix = _with_scope(fix, calls, command)
    if command.user and not fix.startswith("sudo "):
        sudo = "sudo" if command.user == "root" else f"sudo -u {quote(command.user)}"
        fix, is_one_command = f"{sudo} {fix if is_one_command else _in_shell(fix)}", True
    if needs_folder:
        if "$" in command.cwd:
            return ""
        fix, is_one_command = f"cd {quote(command.cwd)} && {fix}", False
    if command.hop is None:
        return "" if command.place else fix
    outer, takes_script = command.hop
    prefix = _route(outer)
    if any("$" in word for word in prefix):
        return ""
    if takes_script:
        fix = shlex.quote(fix)
    elif not is_one_command or re.search(r"[~*?$]|^\w+=", fix):
        fix = _in_shell(fix)  # Outside a shell nothing expands `~` or a pattern.
    return in_place_of(outer, " ".join([*map(quote, prefix), fix]))


def _commands_in(node: Node) -> list[Node]:
    inner = [command for child in node.named_children for command in _commands_in(child)]
    return [node, *inner] if node.type == "command" else inner


def _words(call: Node) -> list[Node]:
    words = [child for child in call.named_children if child.type != "variable_assignment"]
    return words[1:] if len(words) > 1 and source(words[0]) == "sudo" else words


def _uses_folder(call: Node, command: Command) -> bool:
    program, *words = (source(word).strip("'\"") for word in _words(call))
    if program == "gh" and (command.scope or words[:1] in (["gist"], ["auth"], ["ssh-key"], ["api"])):
        return False
    if program in _USE_THEIR_FOLDER or "compose" in words[:3]:
        return not {"--global", "--system", "-C"} & set(words)
    if program == "ssh":
        words = words[:-1]
    # A relative path that the fix took over from the command.
    return any(
        word in command.argv
        and not is_anchored(word)
        and re.match(r"\.{0,2}[\w/-]*(?:/|\.[a-z])", word)
        and not re.search(r"@|^\d+/(?:tcp|udp)$", word)
        for word in words
    ) and (is_anchored(command.cwd) or not any(word.startswith(f"{command.cwd}/") for word in words))


def _with_scope(fix: str, calls: list[Node], command: Command) -> str:
    raw, chosen = fix.encode(errors="replace"), dict(pair.split("=", 1) for pair in command.scope)
    for call in sorted(calls, key=lambda call: -call.start_byte):
        name, *rest = _words(call)
        tool, given = source(name), {source(word).partition("=")[0] for word in rest}
        flags = variables = ""
        for selector in SELECTORS.get(tool, ()):
            if selector.name not in chosen or not given.isdisjoint(selector.flags):
                continue
            value = quote(chosen[selector.name])
            if selector.flags and tool not in ("gh", "vault"):
                flags += f" {selector.flags[0]} {value}"
            elif value not in given:
                variables += f"{selector.variables[0]}={value} "
        position = call.end_byte if tool == "az" else name.end_byte
        raw = (
            raw[: name.start_byte]
            + variables.encode()
            + raw[name.start_byte : position]
            + flags.encode()
            + raw[position:]
        )
    return raw.decode(errors="replace")


def _route(outer: Command) -> list[str]:
    """The words of `ssh` or `docker exec` that a fix needs."""
    if outer.program == "ssh":
        return [word for word in outer.argv if word not in ("-t", "-tt")]
    kept, words = [], iter(outer.argv)
    for word in words:
        if word in _LEFT_OUT_WITH_VALUE:
            next(words, "")
        elif word not in _LEFT_OUT and word.partition("=")[0] not in _LEFT_OUT_WITH_VALUE:
            kept.append(word)
    return kept


def _in_shell(script: str) -> str:
    return f"sh -c {shlex.quote(script)}"
