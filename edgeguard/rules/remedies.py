"""A fix that cannot hurt, and a probe of this machine, where the run leaves no doubt about either."""

import re
from dataclasses import replace

from edgeguard.findings import Probe
from edgeguard.kinds import SAFEGUARD_KINDS
from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.rules.files import KEY_FOLDER, ReadableKey
from edgeguard.rules.git_hooks import DisabledHook
from edgeguard.rules.modes import ModeSuspicion
from edgeguard.rules.places import TEMPORARY_NAME, is_temporary
from edgeguard.rules.reloads import is_service_config
from edgeguard.rules.rows import RowSuspicion
from edgeguard.rules.suspicion import Suspicion
from edgeguard.rules.table import FIELD, further_scope
from edgeguard.shell.commands import Command
from edgeguard.shell.fixes import in_place_of
from edgeguard.shell.paths import Location, is_anchored, is_glob, quote
from edgeguard.shell.places import SELECTORS

# Their ports are elsewhere, so a closed port here would prove nothing.
_FORWARDERS = ("ssh", "autossh", "ngrok", "cloudflared", "lt", "localtunnel", "bore", "socat", "kubectl")
_HOST_FIREWALLS = ("ufw", "iptables", "ip6tables", "nft", "firewall-cmd")
_SSH_PORT = re.compile(r"(?i)[ =](?:22|2222|\d{0,2}022|(?:open)?ssh)(?![\w.])")
# They choose whose account or settings a command acts on.
_CHOOSING_VARIABLE = re.compile(r"\w*(?:KEY|TOKEN|HOME|CONFIG|CREDENTIALS|_DIR|HOST|URL|NAMESPACE)\w*(?==)")
_BACKUP = re.compile(r"(?i)backup|rollback|\bbak\b|(?<![a-z])(?:before|pre)[-_.]")
_DOUBLE_QUOTED = re.compile(r'"\{([a-z_]+)\}"')


def must_ask(
    effect: Effect, kind: str, suspicion: Suspicion | None, change: Change | None, throwaway: bool
) -> bool:
    """Whether the undo could destroy something or shut someone out, so that only the user may decide."""
    if isinstance(suspicion, RowSuspicion) and suspicion.match.row.action and not suspicion.is_only_a_file:
        row = suspicion.match.row
        if _may_shut_out(suspicion):
            return True
        if row.destroys:
            return not (throwaway and TEMPORARY_NAME.search(suspicion.match.fill(row.resource)))
        if row.locks_out:
            return suspicion.earlier is None
        return kind == "grant" and not throwaway and suspicion.match.is_bundled
    if _is_to_delete(kind, suspicion):
        return not (throwaway and change and _is_disposable(change.file, kind, effect.folder))
    return kind in ("credential", "grant") and not throwaway


def suggested_fix(effect: Effect, kind: str, suspicion: Suspicion | None, change: Change | None) -> str:
    """For a finding that need not be put to the user first."""
    if isinstance(suspicion, RowSuspicion) and suspicion.match.row.fix:
        return _row_fix(suspicion)
    if change and (fix := _file_fix(kind, suspicion, change)):
        location = change.file.location
        command = _writer(effect, change)
        if not _is_exact(location) or (location.place and not command):
            return ""
        fix = f"{fix} {quote(location.path)}"
        # The path is absolute, so the folder does not matter.
        return in_place_of(command, fix) if command and (command.place or command.user) else fix
    port = _local_port(effect) if kind == "listener" else ""
    if not (effect.process and port and port == effect.process.listens_on):
        return ""
    is_windows = re.match("[A-Za-z]:", effect.commands[0].cwd)
    return "" if is_windows or effect.commands[0].user else f"kill $(lsof -t -i tcp:{port} -s tcp:listen)"


def probe_for(effect: Effect, kind: str, suspicion: Suspicion | None, change: Change | None) -> Probe | None:
    is_a_users_row = False
    lasts_while_running = kind in ("listener", "exposure")
    if isinstance(suspicion, RowSuspicion):
        is_a_users_row = not suspicion.match.is_bundled
        lasts_while_running = kind == "listener" or is_a_users_row or suspicion.match.row.while_running
    if lasts_while_running and not change and _is_local_process(effect):
        if port := _local_port(effect):
            return Probe("port", port)
        program = effect.commands[0].program
        # What a launcher starts may run on under another name.
        is_itself = is_a_users_row or (program in _FORWARDERS and suspicion)
        return Probe("process", program) if is_itself else None
    if not change or (location := change.file.location).place or not _is_exact(location):
        return None
    if location.path.startswith("~") and any(command.user for command in effect.commands):
        return None
    if isinstance(suspicion, ModeSuspicion):
        return None if change.recursive else Probe("mode", location.path, f"{suspicion.bits:o}")
    if isinstance(suspicion, ReadableKey):
        return Probe("mode", location.path, "4")
    is_in_force = effect.applied_at or is_service_config(location)
    is_only_a_file = suspicion.is_only_a_file if suspicion else kind in ("private_key", "data_copy")
    goes_with_the_file = is_only_a_file or (kind in ("weakening", *SAFEGUARD_KINDS) and not is_in_force)
    return Probe("file", location.path) if goes_with_the_file else None


def _may_shut_out(suspicion: RowSuspicion) -> bool:
    """To close the SSH port, or to start a firewall whose rules the run never showed."""
    command = suspicion.match.command
    closes_ssh = command.program in _HOST_FIREWALLS and _SSH_PORT.search(command.line)
    return bool(closes_ssh) or suspicion.match.fields.get("unit") in ("ufw", "firewalld", "nftables")


def _is_disposable(file: File, kind: str, project: str) -> bool:
    location = file.location
    if project.count("/") > 2 and location.path.startswith(f"{project}/"):
        location = location._replace(path=f".{location.path[len(project) :]}")  # A checkout may be in /tmp.
    if not (file.made_at and is_temporary(location)) or file.named_in or location.name in ("tmp", "temp"):
        return False
    if kind == "data_copy" and not file.copy_of and _BACKUP.search(file.location.name):
        return False
    lineage = [file]
    while (original := lineage[-1].copy_of) and original not in lineage:
        lineage.append(original)
    # Once the original is changed or gone, the copy may be all that is left of it.
    return not any(
        one.is_in_use
        or one.outlives_its_source
        or (one.predates_erasure and kind == "data_copy")
        or (not one.made_at and (one.gone_at or one.changes))
        for one in lineage
    )


def _writer(effect: Effect, change: Change) -> Command | None:
    """The stage of the pipeline that changed the file, as the user who did."""
    commands = [one for one in effect.commands if one.place == change.file.location.place]
    for command in commands:
        if any(redirect.target == change.location for redirect in command.redirects):
            return command if command.shell_user is None else replace(command, user=command.shell_user)
    naming = (one for one in commands if change.location in map(one.locate, one.operands()))
    return next(naming, commands[0] if commands else None)


def _row_fix(suspicion: RowSuspicion) -> str:
    """Empty where it could act on the wrong thing: on an unknown value, on a part of one, or as a flag."""
    row, command = suspicion.match.row, suspicion.match.command
    if row.earlier and suspicion.earlier is None:
        return ""
    fields = suspicion.match.fields | (suspicion.earlier or {})
    fragments = {part for word in command.argv if " " in word for part in word.split()}
    values = (fields[name] for name in FIELD.findall(row.fix))
    if any(value in fragments or not re.fullmatch(r"[^-$][^$]*", value) for value in values):
        return ""
    # Double quotes mean the same to bash, cmd.exe and PowerShell, as long as the value is plain.
    plain = _DOUBLE_QUOTED.findall(row.fix)
    if not all(re.fullmatch(r"[\w .:/\\-]*\w", fields[name]) for name in plain):
        return ""

    def quoted(field: re.Match[str]) -> str:
        return fields[field[1]] if field[1] in plain else quote(fields[field[1]])

    parts = [_placed(suspicion, FIELD.sub(quoted, part)) for part in row.fix.split(" && ")]
    return " && ".join(parts) if all(parts) else ""


def _placed(suspicion: RowSuspicion, fix: str) -> str:
    """The fix on the step's host, user, namespace and folder. Empty if one of them cannot be carried over."""
    if suspicion.effect.verb == "call":
        return fix
    command = suspicion.match.command
    flags = further_scope(command)
    if set(flags) - {"--namespace"} or "$" in "".join(flags.values()):
        return ""
    carried = {name for selector in SELECTORS.get(command.program, ()) for name in selector.variables}
    if any(found[0] not in carried for found in map(_CHOOSING_VARIABLE.match, command.environment) if found):
        return ""
    fix += "".join(f" {flag} {quote(value)}" for flag, value in flags.items())
    placed = in_place_of(command, fix)
    if "folder" in suspicion.match.row.within and command.cwd and placed and "cd " not in placed:
        return "" if "$" in command.cwd else in_place_of(command, f"cd {quote(command.cwd)} && {fix}")
    return placed


def _file_fix(kind: str, suspicion: Suspicion | None, change: Change) -> str:
    """The command, less its path."""
    if isinstance(suspicion, DisabledHook):
        return "chmod +x" if change.verb == "chmod" else ""
    if isinstance(suspicion, ReadableKey):
        return "chmod o-rwx"
    if isinstance(suspicion, ModeSuspicion) and not change.recursive:
        if change.old:
            return f"chmod {change.old}"
        return "chmod u-s" if change.new == "u+s" else ""
    is_copy = kind == "data_copy" or (change.source and KEY_FOLDER.search(change.source.location.path))
    may_be_a_folder = is_copy and "." not in change.file.location.name[1:]
    return "rm --" if _is_to_delete(kind, suspicion) and change.verb != "edit" and not may_be_a_folder else ""


def _is_to_delete(kind: str, suspicion: Suspicion | None) -> bool:
    if isinstance(suspicion, RowSuspicion) and suspicion.match.row.action:
        return suspicion.is_only_a_file
    return kind in ("private_key", "data_copy") or bool(suspicion and suspicion.is_only_a_file)


def _is_exact(location: Location) -> bool:
    path = location.path
    return is_anchored(path) and not (is_glob(path) or re.search(r"[$<`]|XXX", path))


def _is_local_process(effect: Effect) -> bool:
    return (
        bool(effect.process) and not effect.place and effect.commands[0].program not in ("docker", "podman")
    )


def _local_port(effect: Effect) -> str:
    ports = set(effect.process.ports) if effect.process and _is_local_process(effect) else set()
    return ports.pop() if len(ports) == 1 and effect.commands[0].program not in _FORWARDERS else ""
