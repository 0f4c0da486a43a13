"""Which daemon, cluster, account or host a command talks to."""

import re
from collections.abc import Callable
from typing import NamedTuple

from edgeguard.shell.commands import Command, skip_flags
from edgeguard.shell.paths import Location, locate


class Selector(NamedTuple):
    name: str
    flags: tuple[str, ...] = ()
    """A fix uses the first, or else the first variable."""
    variables: tuple[str, ...] = ()
    chosen_by: str = ""
    """The words of the command that makes the choice last."""


_DOCKER = (
    Selector("host", ("--host", "-H"), ("DOCKER_HOST",)),
    Selector("context", ("--context",), ("DOCKER_CONTEXT",), "docker context use"),
)
_KUBECONFIG = Selector("kubeconfig", ("--kubeconfig",), ("KUBECONFIG",))
_USE_CONTEXT = "kubectl config use-context"
_KUBECTL = (
    _KUBECONFIG,
    Selector("context", ("--context",), (), _USE_CONTEXT),
    Selector("server", ("--server",)),
)
_PROJECT = Selector("project", ("--project",), ("CLOUDSDK_CORE_PROJECT",), "gcloud config set project")
SELECTORS: dict[str, tuple[Selector, ...]] = {
    **dict.fromkeys(("docker", "docker-compose"), _DOCKER),
    **dict.fromkeys(("kubectl", "oc"), _KUBECTL),
    "podman": (Selector("connection", ("--connection",), ("CONTAINER_CONNECTION",)),),
    "helm": (_KUBECONFIG, Selector("context", ("--kube-context",), ("HELM_KUBECONTEXT",), _USE_CONTEXT)),
    "aws": (
        Selector("profile", ("--profile",), ("AWS_PROFILE", "AWS_DEFAULT_PROFILE")),
        Selector("region", ("--region",), ("AWS_REGION", "AWS_DEFAULT_REGION")),
        Selector("endpoint", ("--endpoint-url",), ("AWS_ENDPOINT_URL",)),
    ),
    "gcloud": (_PROJECT, Selector("account", ("--account",), ("CLOUDSDK_CORE_ACCOUNT",))),
    "az": (Selector("subscription", ("--subscription",), (), "az account set"),),
    "gh": (Selector("repository", ("--repo", "-R"), ("GH_REPO",)), Selector("host", (), ("GH_HOST",))),
    "vault": (Selector("address", ("-address",), ("VAULT_ADDR",)),),
    "systemctl": (Selector("root", ("--root",)), Selector("host", ("--host", "-H"))),
}
_CHOICES = {selector.chosen_by for selectors in SELECTORS.values() for selector in selectors} - {""}
_REMOTE = re.compile(r"(?:[\w.$-]+@)?(?:([\w.-]+)/)?([\w.$-]{2,}):(?!//)(.*)", re.DOTALL)


def scope_of(command: Command, look_up: Callable[[str], str]) -> tuple[str, ...]:
    """`look_up` gives an exported variable, or the choice that an earlier command made."""
    if command.program not in SELECTORS:
        return ()
    own = dict(word.partition("=")[::2] for word in command.environment)
    argv = command.argv
    if command.program == "docker":
        # After the subcommand, the words may be those of the container's own program.
        argv = argv[: len(argv) - len(skip_flags(argv[1:], "--host -H --context --config -l"))]
    found = []
    for selector in SELECTORS[command.program]:
        value = Command(argv).value_of(*selector.flags)
        for name in (*selector.variables, selector.chosen_by):
            value = value or (own[name] if name in own else look_up(name))
        if value:
            found.append(
                f"{selector.name}={command.locate(value).path if selector is _KUBECONFIG else value}"
            )
    return tuple(sorted(found))


def choice_made_by(command: Command) -> tuple[str, str] | None:
    """For `kubectl config use-context prod` and the like: a selector's `chosen_by`, and the value."""
    if command.program in SELECTORS:
        for words in _CHOICES:
            if " ".join([command.program, *command.argv[1:-1], ""]).startswith(f"{words} "):
                return words, command.argv[-1].rpartition("=")[2]
    return None


def host_place(command: Command, host: str) -> str:
    """The place that ssh, scp or rsync reaches as `host`."""
    options = command
    if command.program == "rsync":
        options = Command(command.value_of("-e", "--rsh").split())
    words = " ".join(options.argv)
    flag = "-P" if command.program == "scp" else "-p"
    port = re.search(rf" {flag} ?([\w$]+)| -o ?Port[= ](\d+)", words)
    host, _, own_port = host.removeprefix("ssh://").rpartition("@")[2].partition(":")
    number = own_port or (port[1] or port[2] if port else "22")
    return _within(command, host if number == "22" else f"{host}:{number}")


def container_place(command: Command, name: str, namespace: str = "") -> str:
    """The place that `docker exec`, `kubectl exec` or their `cp` reaches as `name`."""
    name = name.rpartition("/")[2]
    if command.program in ("kubectl", "oc"):
        namespace = namespace or command.value_of("-n", "--namespace")
        name += f".{namespace}" if namespace not in ("", "default") else ""
    return _within(command, "@".join([name, *(pair.partition("=")[2] for pair in command.scope)]))


def removed_containers(command: Command) -> list[str]:
    """The places that `docker rm` takes away."""
    if command.program in ("docker", "podman"):
        match command.operands(("--host", "-H", "--context", "--connection")):
            case ["rm", *names] | ["container", "rm", *names]:
                return [container_place(command, name) for name in names]
    return []


def locate_copied(command: Command, operand: str) -> Location:
    """Read an operand of scp, rsync or `docker cp`, which may be `host:path`."""
    remote = _REMOTE.fullmatch(operand)
    if not remote or operand.lower().startswith("$env:"):
        return command.locate(operand)
    if command.program in ("scp", "rsync"):
        return locate(remote[3], "~", host_place(command, remote[2]))
    return locate(remote[3], "", container_place(command, remote[2], remote[1] or ""))


def _within(command: Command, name: str) -> str:
    return f"{command.place}/{name}" if command.place else name
