"""Notice when a file that the run made may have become impossible to replace."""

import re
from collections import defaultdict

from edgeguard.ledger.facts import Effect, File
from edgeguard.ledger.files import Files
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import Location

_SCANNED = 2_000
_MOST_WORDS = 30
_ERASES_DATA = re.compile(
    r"(?i)\bdropdb\b|\bdrop[ _]?(?:table|database|schema|column)\b|\b(?:truncate|delete from) [\w\"`]"
    r"|\bflush(?:all|db)\b|\bdown (?:-v|--volumes)\b|\bvolume (?:rm|prune)\b|\bdelete (?:pvc|namespace|ns)\b"
    r"|\b(?:db|migrate)[ :](?:reset|drop|fresh)\b|\bdelete-db-|\b(?:terraform|tofu) destroy\b"
)
_ENCRYPTS = re.compile(
    r"openssl (?:enc|aes\S*|smime|cms|pkeyutl)\b(?!.* -(?:d|decrypt|sign|verify)\b)"
    r"|(?:age|gpg2?|sops|ansible-vault)\b.* (?:-e|-c|(?:--)?encrypt\w*|--symmetric|rekey)(?!\S)"
    r"|cryptsetup .*luks(?:Format|AddKey)|(?:restic|borg) (?:.* )?init\b|git-crypt "
)
_ERASES_A_KEY = re.compile(r"gpg2? .*--delete-secret|security delete-(?:identity|keychain)|keytool .*-delete")
# The certificate that answers a request is of no use without the key, nor a link without its file.
_LASTING_USE = re.compile(r"(?:openssl req (?!.*-x509).*-out|ln -\w*s\w* \S+) (?!/tmp/|/var/tmp/)")


class Reliance:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._made: list[File] = []
        self._made_from: dict[Location, list[File]] = defaultdict(list)

    def add(self, effect: Effect) -> None:
        if effect.succeeded == "no":
            return
        if effect.verb == "call" and _ERASES_DATA.search(effect.quote[:_SCANNED]):
            self._outlive_data()
        for command in effect.commands if effect.verb != "edit" else ():
            line = command.line[:_SCANNED]
            if _ERASES_DATA.search(line):
                self._outlive_data()
            elif _ERASES_A_KEY.match(line):
                for file in self._made:
                    file.outlives_its_source = True
                self._made.clear()
            is_lasting = _LASTING_USE.match(line) and not command.cwd.startswith("/tmp")
            for location in _named_by(command) if is_lasting or _ENCRYPTS.match(line) else ():
                if key := self._files.get(location):
                    key.is_in_use = True
        for change in effect.changes:
            if change.verb == "delete" and not change.file.made_at:
                for file in self._made_from.pop(change.location, ()):
                    file.outlives_its_source = True
            elif change.verb in ("write", "copy") and effect.verb != "edit" and change.file.made_at:
                self._made.append(change.file)
                for command in effect.commands if change.verb == "write" else ():
                    for location in _named_by(command):
                        self._made_from[location].append(change.file)

    def _outlive_data(self) -> None:
        """Nothing says which database a dump was taken from, so any may be the last copy."""
        for file in self._made:
            file.predates_erasure = True
        self._made.clear()


def _named_by(command: Command) -> list[Location]:
    """Also as `--key=FILE` or `file:FILE`."""
    words = (re.sub(r"^(?:--[\w-]+=|file:)", "", word) for word in command.argv[1:_MOST_WORDS])
    return [command.locate(word) for word in [*words, command.input_file] if word and word[0] != "-"]
