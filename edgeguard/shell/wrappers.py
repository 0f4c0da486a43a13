"""See through commands that only run another: sudo, timeout, bash -c, ssh, docker exec."""

import re
import shlex
from dataclasses import replace
from typing import NamedTuple

from edgeguard.shell.commands import PIPED, Command, Hop, skip_flags, split_flags
from edgeguard.shell.places import container_place, host_place
from edgeguard.shell.programs import SHELLS

_SU_FLAGS = "-c -g -G -s -w --command --group --supp-group --shell --whitelist-environment"
_UV_FLAGS = (
    "-p -w --python --with --with-editable --with-requirements --project --directory --env-file --index"
    " --index-url --extra-index-url --cache-dir --config-file"
)
# Each prefix, with those of its flags that take a value.
_PREFIXES = {
    "sudo": "-u -g -p -r -t -C -D -R -T -U --user --group --prompt --role --type --close-from --chdir"
    " --chroot --command-timeout --other-user",
    "doas": "-u -a -C",
    "runuser": f"-u --user {_SU_FLAGS}",
    "env": "-u -C -P --unset --chdir",
    "nice": "-n --adjustment",
    "timeout": "-s -k --signal --kill-after",
    "time": "-f -o --format --output",
    "exec": "-a",
    "stdbuf": "-i -o -e --input --output --error",
    "sshpass": "-p -f -d -P",
    "npx": "-p -w --package --workspace",
    "bunx": "-p --package",
    "uv run": f"--group --no-group --only-group --extra --package {_UV_FLAGS}",
    "uvx": f"--from {_UV_FLAGS}",
    "xargs": "-a -d -n -s -E -I -J -L -P -R -S --arg-file --delimiter --max-args --max-chars --max-procs"
    " --process-slot-var",
    **dict.fromkeys(("nohup", "setsid", "builtin", "command", "rtk", "busybox"), ""),
    **dict.fromkeys(("poetry run", "pipenv run", "bundle exec", "pnpm exec", "pnpm dlx"), ""),
}
_SHORT_TIME = re.compile(r"[1-9]\d{0,2}s?|[1-9]m")
_CHROOT_FLAGS = "--userspec --groups"
_SSH_FLAGS = "-b -c -e -i -l -m -o -p -w -B -D -E -F -I -J -L -O -Q -R -S -W"
_EXEC_FLAGS = (
    "-u -e -w -n -c -f -p -s -v -H --user --env --env-file --workdir --namespace --container --context --host"
    " --kubeconfig --server --file --project-name --connection --config --log-level --detach-keys --index"
    " --profile --project-directory --as --as-group --cluster --request-timeout --pod-running-timeout"
    " --project --cwd --group"
)
_CONTAINER_TOOLS = ("docker", "podman", "docker-compose", "kubectl", "oc", "lxc", "incus")


class Script(NamedTuple):
    """Shell code that a command runs in a new shell."""

    text: str
    arguments: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    """As `set` would take them."""
    hop: Hop | None = None
    place: str = ""
    cwd: str = ""
    """At the other place."""
    user: str = ""
    is_stdin: bool = False


def strip_prefixes(command: Command) -> list[str]:
    """Leave only the command that is run in the end, and return the names of the wrappers."""
    stripped: list[str] = []
    while command.argv:
        program = command.program
        if program == "git" and command.argv[1:2] == ["-C"] and command.argv[3:]:
            command.cwd = command.locate(command.argv[2]).path
            del command.argv[1:3]
            continue
        if program == "chroot" and len(rest := skip_flags(command.argv[1:], _CHROOT_FLAGS)) > 1:
            root, name, *words = rest
            command.root = root
            command.argv = [name, *(root.rstrip("/") + word if word[:1] == "/" else word for word in words)]
            stripped.append(program)
            continue
        prefix = program if program in _PREFIXES else " ".join(command.argv[:2])
        if prefix not in _PREFIXES:
            break
        rest = skip_flags(command.argv[len(prefix.split()) :], _PREFIXES[prefix])
        own = Command(split_flags(command.argv[: len(command.argv) - len(rest)], _PREFIXES[prefix]))
        if prefix == "timeout":
            command.ends_soon, rest = bool(_SHORT_TIME.fullmatch("".join(rest[:1]))), rest[1:]
        assignments = next((n for n, word in enumerate(rest) if not re.match(r"\w+=", word)), len(rest))
        only_asks = prefix in ("command", "sudo") and own.has_flag("vVl")
        if not rest[assignments:] or only_asks or (prefix == "runuser" and not own.value_of("-u", "--user")):
            break
        command.environment += rest[:assignments]
        if prefix in ("sudo", "doas", "runuser"):
            command.shell_user = command.user if command.shell_user is None else command.shell_user
            command.user = own.value_of("-u", "--user") or "root"
        elif prefix == "env" and (folder := own.value_of("-C", "--chdir")):
            command.cwd = command.locate(folder).path
        command.argv = rest[assignments:]
        if prefix == "xargs":
            # What xargs adds is unknown, and must not look like no operand at all.
            mark = own.value_of("-I", "-J") or ("{}" if own.has_flag("i", "-i{}", "--replace") else "")
            words = command.argv
            command.argv = [word.replace(mark, PIPED) for word in words] if mark else [*words, PIPED]
        stripped.append(program)
    return stripped


def inner_script(command: Command, scripts: dict[str, str]) -> Script | None:
    """The shell code that a command runs. `scripts` has the files that the run wrote."""
    program = command.program
    if program in SHELLS:
        script = _of_shell(command, scripts)
        return _in_chroot(command, script) if script and command.root else script
    if program in ("su", "runuser"):
        return _of_su(command)
    if program == "ssh":
        return _over_ssh(command)
    if program in ("gcloud", "vagrant") and "ssh" in command.argv[1:4]:
        return _over_own_ssh(command)
    if program in _CONTAINER_TOOLS and "exec" in command.argv:
        return _in_container(command)
    if scripts and "/" in command.argv[0] and (text := scripts.get(str(command.locate(command.argv[0])), "")):
        first_line = text.partition("\n")[0]
        options = first_line.split()[1:] if first_line.startswith("#!") else []
        return Script(text, tuple(command.argv[1:]), tuple(options))
    return None


def _of_shell(command: Command, scripts: dict[str, str]) -> Script | None:
    rest = command.argv[1:]
    while rest and re.match(r"[-+].", rest[0]):
        rest = rest[2 if re.fullmatch(r"[-+][a-z]*[oO]", rest[0]) else 1 :]
    own = Command(command.argv[: len(command.argv) - len(rest)])
    options = tuple(own.argv[1:])
    if own.has_flag("n"):
        return None
    if own.has_flag("c"):
        return Script(rest[0], tuple(rest[2:]), options) if rest else None
    if own.has_flag("s") or not (rest or command.input_file):
        return Script(command.stdin, tuple(rest), options, is_stdin=True) if command.stdin else None
    text = scripts.get(str(command.locate(rest[0] if rest else command.input_file)))
    return Script(text, tuple(rest[1:]), options) if text else None


def _of_su(command: Command) -> Script | None:
    own = Command(split_flags(command.argv, _SU_FLAGS))
    text, users = own.value_of("-c", "--command"), own.operands(tuple(_SU_FLAGS.split()))
    return Script(text, user=users[0] if users else "root") if text else None


def _in_chroot(command: Command, script: Script) -> Script:
    own = replace(command, argv=["chroot", command.root])
    return script._replace(hop=Hop(own, False), place=f"{command.place}({command.root})", cwd="/")


def _over_ssh(command: Command) -> Script | None:
    host, *rest = skip_flags(command.argv[1:], _SSH_FLAGS) or [""]
    rest = skip_flags(rest, _SSH_FLAGS)
    own = replace(command, argv=command.argv[: len(command.argv) - len(rest)])
    # A tunnel is an effect of its own.
    is_tunnel = Command(split_flags(own.argv, _SSH_FLAGS)).has_flag("LRDNOfM")
    if not host or is_tunnel or not (rest or command.stdin):
        return None
    text = " ".join(rest) or command.stdin
    return Script(text, hop=Hop(own, True), place=host_place(own, host), cwd="~", is_stdin=not rest)


def _over_own_ssh(command: Command) -> Script | None:
    """`gcloud compute ssh vm --command SCRIPT` and `vagrant ssh -c SCRIPT`."""
    *words, last = command.argv
    if last.startswith("--command="):
        words, last = [*words, "--command"], last.removeprefix("--command=")
    if words[-1] not in ("-c", "--command"):
        return None
    own = replace(command, argv=words)
    names = own.operands(("--zone", "--project", "--account"))
    host = "".join(names[names.index("ssh") + 1 :][:1]) if "ssh" in names else ""
    return Script(last, hop=Hop(own, True), place=container_place(own, host or command.program), cwd="~")


def _in_container(command: Command) -> Script | None:
    after = skip_flags(command.argv[1:], _EXEC_FLAGS)
    if after[:1] in (["compose"], ["container"]):
        after = skip_flags(after[1:], _EXEC_FLAGS)
    if after[:1] != ["exec"]:
        return None
    name, *rest = skip_flags(after[1:], _EXEC_FLAGS) or [""]
    rest = skip_flags(rest, _EXEC_FLAGS)
    own = replace(command, argv=split_flags(command.argv[: len(command.argv) - len(rest)], _EXEC_FLAGS))
    if not rest or own.has_flag("d", "--detach"):
        return None
    place, cwd = container_place(own, name), own.value_of("-w", "--workdir")
    return Script(shlex.join(rest), hop=Hop(own, False), place=place, cwd=cwd)
