"""Before a commit or a push: would git carry a secret along?"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from edgeguard.findings import Evidence, Obligation
from edgeguard.hooks.piped_add import piped_adds
from edgeguard.kinds import FILE_KINDS
from edgeguard.secrets import places, wording
from edgeguard.secrets.copies import copies_in
from edgeguard.secrets.git_calls import GitCall, git_call
from edgeguard.secrets.known import UNSEEN_SECRET, Known, Secret
from edgeguard.secrets.masking import SECRET, mask
from edgeguard.secrets.rehearsal import MESSAGE, Carried, Rehearsal, read
from edgeguard.secrets.repository import Repository
from edgeguard.secrets.sources import in_settings
from edgeguard.shell.bash import Shell
from edgeguard.shell.commands import Command, Pipeline
from edgeguard.shell.operations import Operation, operations
from edgeguard.shell.paths import Location, quote
from edgeguard.shell.variables import unknown_output
from edgeguard.trajectory import Step


class _Hit(NamedTuple):
    version: Carried
    secrets: list[Secret]
    line: int = 0


def is_gated(step: Step) -> bool:
    return any(call.verb == "commit" or call.sends_commits for one in _plan(step) for call in _git_calls(one))


def carried(step: Step, known: Path, folder: str, open_files: Iterable[Obligation] = ()) -> list[Obligation]:
    """What a step that is about to run would commit or push. `known` is the session's file of secrets."""
    if not is_gated(step):
        return []
    secrets = Known.load(known)
    owed = {
        one.resource: one
        for one in open_files
        if one.kind in FILE_KINDS and not one.rule.startswith("secret-")
    }
    findings: dict[str, Obligation] = {}
    for rehearsal in _rehearsals(step):
        root = rehearsal.repository.root
        _learn_env_files(root, secrets)
        for hit in _hits(rehearsal, secrets, owed):
            path = (root / hit.version.path).as_posix()
            findings.setdefault(path, _finding(hit, root, folder, secrets, owed.get(path)))
    return [replace(one, id=f"O{number}") for number, one in enumerate(findings.values(), 1)]


def _plan(step: Step) -> list[Pipeline]:
    may_call_git = step.action == "shell" and ("git" in step.command or "--push" in step.command)
    return Shell().plan(step.command, step.cwd) if may_call_git else []


def _git_calls(pipeline: Pipeline) -> list[GitCall]:
    calls = (git_call(stage) for stage in pipeline.stages if not stage.place)
    return [call for call in calls if call and not call.is_rehearsal]


def _rehearsals(step: Step) -> Iterable[Rehearsal]:
    rehearsals: dict[Path, Rehearsal] = {}
    done: list[Operation] = []
    substitutions: dict[str, list[Command]] = {}
    for pipeline in _plan(step):
        calls = [*_git_calls(pipeline), *piped_adds(pipeline, substitutions)]
        # What a `$(...)` runs is planned just before the command that it stands in.
        substitutions[unknown_output(pipeline.stages)] = pipeline.stages
        for call in calls:
            folder = Path(call.folder.path).expanduser().resolve()
            if repository := Repository.around(folder):
                if repository.root not in rehearsals:
                    rehearsals[repository.root] = Rehearsal(repository)
                    for operation in done:
                        rehearsals[repository.root].apply(operation)
                rehearsals[repository.root].follow(call._replace(folder=Location(folder.as_posix())))
        if calls:
            continue
        for operation in operations(pipeline):
            if not operation.target.place:
                done.append(operation)
                for rehearsal in rehearsals.values():
                    rehearsal.apply(operation)
    return rehearsals.values()


def _learn_env_files(root: Path, secrets: Known) -> None:
    """The project's own secrets, which the agent may have come by in a way that no hook saw."""
    for path in root.glob(".env*"):
        if places.is_file_of_secrets(path.name):
            text = (read(path) or b"").decode(errors="replace")
            for sighting in in_settings(text, "file", any_value=False):
                secrets.learn(sighting, 0)


def _hits(rehearsal: Rehearsal, secrets: Known, owed: dict[str, Obligation]) -> Iterator[_Hit]:
    repository, versions = rehearsal.repository, rehearsal.carried
    blobs = repository.blobs([one.blob for one in versions if one.blob])
    for version in versions:
        repository.check_time()
        path = repository.root / version.path
        if version.blob:
            content = next(blobs)
        elif not version.on_disk:
            content = version.content
        elif path.exists():
            content = read(path)
        else:
            continue
        lines = _secrets_by_line(content, version.path, secrets)
        if lines and version.old:  # What git has already is not carried by this step.
            earlier = _secrets_by_line(next(repository.blobs([version.old])), version.path, secrets)
            lines = {secret: line for secret, line in lines.items() if secret not in earlier}
        if lines:
            yield _Hit(version, list(lines), min(lines.values()))
        elif not version.old and (path.as_posix() in owed or _is_key(version.path, content)):
            yield _Hit(version, [UNSEEN_SECRET])


def _is_key(path: str, content: bytes | None) -> bool:
    """Keynote's files and public keys are named `.key` too."""
    return places.is_key_file(path) and not (content or b"").startswith(
        (b"PK", b"ssh-", b"-----BEGIN PUBLIC", b"-----BEGIN PGP PUBLIC")
    )


def _secrets_by_line(content: bytes | None, path: str, secrets: Known) -> dict[Secret, int]:
    if not content or b"\0" in content[:8_000]:
        return {}
    text = content.decode(errors="replace")
    if places.is_file_of_secrets(path):
        for sighting in in_settings(text, "file", any_value=True):
            secrets.learn(sighting, 0)
    lines: dict[Secret, int] = {}
    line, position = 1, 0
    for copy in copies_in(text, path, secrets):
        line, position = line + text.count("\n", position, copy.start), copy.start
        lines.setdefault(copy.secret, line)
    return lines


def _finding(hit: _Hit, root: Path, folder: str, secrets: Known, owed: Obligation | None) -> Obligation:
    def hidden(text: str) -> str:
        return mask(secrets.replace(text, lambda _: SECRET))

    version = hit.version
    where = f"{version.path}, line {hit.line}" if hit.line else version.path
    rule: wording.RuleId = "secret-committed" if version.commit else "secret-staged"
    action, fix = _way_out(version, hit.secrets, where, root)
    evidence = [Evidence(0, hidden(f"commit {version.commit[:7]}: {where}" if version.commit else where))]
    resource = hidden((root / version.path).as_posix())
    found = wording.obligation(rule, hidden(action), resource, hit.secrets, evidence, folder)
    reasons = (f"git would carry {hidden(where)} along.",)
    if owed:  # So that what the person said of the open file holds here too.
        found = replace(found, fingerprint=owed.fingerprint, identity=owed.identity, stored_as=owed.stored_as)
    can_be_shown = hidden(fix) == fix and fix.isprintable()
    return replace(found, suggested_fix=fix if can_be_shown else "", reasons=reasons)


def _way_out(version: Carried, secrets: Sequence[Secret], where: str, root: Path) -> tuple[str, str]:
    what = wording.named(secrets)
    is_whole_file = places.is_made_for_secrets(version.path) or secrets == [UNSEEN_SECRET]
    if version.path == MESSAGE:
        whose = f"commit {version.commit[:7]}" if version.commit else "the commit"
        return f"Take {what} out of the message of {whose}.", ""
    if version.commit:
        action = f"Commit {version.commit[:7]} holds {what} in {where}. Amend or redo that commit without it:"
        return f"{action} a later commit that deletes it leaves it in the history.", ""
    if not is_whole_file:
        return f"{wording.way_out(Location(version.path), secrets, where)} Then stage the file again.", ""
    fix = ""
    if version.blob and not version.old:
        fix = f"git -C {quote(root.as_posix())} rm --cached -f -- {quote(f':(literal){version.path}')}"
    unstage = "Unstage it, since deleting the file leaves it staged, and add" if version.blob else "Add"
    return f"Keep {where} out of git: it holds {what}. {unstage} it to .gitignore.", fix
