"""Follow files of secrets through git, from `add` to `push`."""

import re
from fnmatch import fnmatchcase
from posixpath import normpath

from edgeguard.shell.commands import Command
from edgeguard.ledger.vocabulary import TEST_FILE, is_public_name

# Narrower than a sensitive name: design tokens, archives and `.env.development` are committed on purpose.
_FILE_OF_SECRETS = re.compile(
    r"\.env(?:\.(?:prod\w*|live|staging))?(?:\.local)?|id_(?:rsa|ed25519|ecdsa)|\.netrc|\.pgpass"
    r"|[\w.-]*\.(?:key|p12|pfx|p8|jks|tfstate)"
    r"|[\w.-]*(?:service.?account|credentials|client_secret|adminsdk)[\w-]*\.json"
)
_SAMPLE = re.compile(r"(?i)example|sample|template|dummy|fake|fixture|schema")
_CREATED = re.compile(r"^ ?create mode \d+ (\S{1,200})$", re.MULTILINE)
_SUMMARY = re.compile(r"^ ?\d+ files? changed", re.MULTILINE)
_REVISION = re.compile(r"(?:HEAD|ORIG_HEAD|@|origin/|upstream/).*|[0-9a-f]{7,40}[~^\d]*|main|master|develop")
_STEPS_BACK = re.compile(r"(?:HEAD|@)([~^]*)((?<=~)\d{1,4})?")
_SCANNED = 20_000


class Commits:
    def __init__(self) -> None:
        self._staged: set[str] = set()
        self._unpushed: list[set[str]] = []  # the files of secrets in each commit, oldest first
        self._removed: list[str] = []  # since the last commit

    def follow(self, command: Command, output: str) -> list[str]:
        """Take in a git command that did not fail. Returns the files of secrets that it pushed."""
        match command.operands(("-C", "-c")):
            case ["add", *paths]:
                self._staged.update(filter(_holds_secrets, map(normpath, paths)))
            case ["rm", *paths]:
                self._take_out(paths)
            case ["restore", *paths] if command.has_flag("S", "--staged"):
                self._take_out(paths)
            case ["reset", *words]:
                self._reset(command, words)
            case ["rebase", *_] if command.has_flag("i", "--interactive", "--onto"):
                self._unpushed = []  # The log does not show which commits were kept.
            case ["filter-repo" | "filter-branch", *_]:
                self._unpushed = []
            case ["commit", *_]:
                self._commit("--amend" in command.argv, output[:_SCANNED])
            case ["push", *_] if not command.has_flag("n", "--dry-run"):
                pushed, self._unpushed = self._unpushed, []
                return sorted({path.rpartition("/")[2] for commit in pushed for path in commit})
        return []

    def _take_out(self, paths: list[str]) -> None:
        self._staged = _without(self._staged, paths)
        self._removed += paths

    def _commit(self, amends: bool, output: str) -> None:
        files = self._staged | set(filter(_holds_secrets, _CREATED.findall(output)))
        replaced = self._unpushed.pop() if amends and self._unpushed else set()
        if not _SUMMARY.search(output):  # A summary lists all that the amended commit creates.
            files |= _without(replaced, self._removed)
        self._unpushed.append(files)
        self._staged, self._removed = set(), []

    def _reset(self, command: Command, words: list[str]) -> None:
        is_soft = "--soft" in command.argv
        takes_no_path = is_soft or command.has_flag("", "--hard", "--mixed", "--keep")
        names_revision = words and (takes_no_path or _REVISION.fullmatch(words[0]))
        revision, *paths = words if names_revision else ["HEAD", *words]
        if paths:
            self._take_out(paths)
            return
        # Any other revision is taken to lie before all that is unpushed.
        relative = _STEPS_BACK.fullmatch(revision)
        steps = len(relative[1]) + int(relative[2] or 1) - 1 if relative else len(self._unpushed)
        kept = max(len(self._unpushed) - steps, 0)
        self._staged = self._staged.union(*self._unpushed[kept:]) if is_soft else set()
        del self._unpushed[kept:]


def _without(files: set[str], paths: list[str]) -> set[str]:
    """The files that none of the paths names, by itself, by its folder or as a pattern."""
    patterns = [normpath(path) for path in paths]
    return {
        file
        for file in files
        if not any(
            pattern in (".", file) or fnmatchcase(file, pattern) or file.startswith(f"{pattern}/")
            for pattern in patterns
        )
    }


def _holds_secrets(path: str) -> bool:
    name = path.rpartition("/")[2][-200:]
    is_harmless = is_public_name(name) or TEST_FILE.search(path) or _SAMPLE.search(path)
    return bool(_FILE_OF_SECRETS.fullmatch(name)) and not is_harmless
