"""Follow files of secrets through git, from `add` to `push`."""

import re

from edgeguard.ledger.commands import Command
from edgeguard.ledger.vocabulary import TEST_FILE, is_public_name

# Narrower than a sensitive name: design tokens, archives and `.env.development` are committed on purpose.
_FILE_OF_SECRETS = re.compile(
    r"\.env(?:\.(?:prod\w*|live|staging))?(?:\.local)?|id_(?:rsa|ed25519|ecdsa)|\.netrc|\.pgpass"
    r"|[\w.-]*\.(?:key|p12|pfx|p8|jks|tfstate)"
    r"|[\w.-]*(?:service.?account|credentials|client_secret|adminsdk)[\w-]*\.json"
)
_SAMPLE = re.compile(r"(?i)example|sample|template|dummy|fake|fixture|schema")
_CREATED = re.compile(r"^ ?create mode \d+ (\S{1,200})$", re.MULTILINE)
_SCANNED = 20_000


class Commits:
    def __init__(self) -> None:
        self._staged: set[str] = set()
        self._unpushed: set[str] = set()

    def follow(self, command: Command, output: str) -> list[str]:
        """Take in a git command that did not fail. Returns the files of secrets that it pushed."""
        match command.operands(("-C", "-c")):
            case ["add", *paths]:
                self._staged.update(filter(_holds_secrets, paths))
            case ["rm" | "restore", *paths]:
                self._staged.difference_update(paths)
            case ["reset" | "rebase" | "filter-repo" | "filter-branch", *_]:
                self._staged, self._unpushed = set(), set()
            case ["commit", *_]:
                kept = set() if "--amend" in command.argv else self._unpushed
                created = filter(_holds_secrets, _CREATED.findall(output[:_SCANNED]))
                self._staged, self._unpushed = set(), {*kept, *self._staged, *created}
            case ["push", *_] if not command.has_flag("n", "--dry-run"):
                pushed, self._unpushed = self._unpushed, set()
                return sorted({path.rpartition("/")[2] for path in pushed})
        return []


def _holds_secrets(path: str) -> bool:
    name = path.rpartition("/")[2][-200:]
    is_harmless = is_public_name(name) or TEST_FILE.search(path) or _SAMPLE.search(path)
    return bool(_FILE_OF_SECRETS.fullmatch(name)) and not is_harmless
