"""Take from a step's output the little that the digest needs: a sign of trouble, a secret, a file.

Anyone may have written an output, so none of its own sentences is passed on.
"""

import re

from edgeguard.ledger.books import Books
from edgeguard.ledger.entries import Effect, Entry
from edgeguard.ledger.paths import locate
from edgeguard.ledger.vocabulary import ERROR, PROSE_FILE, SOURCE_FILE, TEST_FILE, sensitive_paths
from edgeguard.masking import mask, shows_secret

_SCANNED = 6_000
_MOST_SIGHTINGS = 8
_NO_EFFECT = re.compile(
    r"(?i)\b(?:(?:0|no) (?:rows|\w+ )?(?:affected|deleted|removed|revoked|found|matched)|(?:delete|update) 0"
    r"|nothing|unchanged|no changes|skipp(?:ed|ing)|still|did not|not (?:deleted|removed|running)|what if)\b"
)
_SAYS_MADE = re.compile(r"(?i)\b(?:wr[io]t|sav|creat|generat)")
_LISTED_FOLDER = re.compile(r"\bls (?:-\S+ )*([^\s;&|*-][^\s;&|*]*)\s*$")


def read_output(books: Books) -> None:
    step = books.step
    output, failed = step.output[:_SCANNED], step.status == "failed"
    # What a plain file operation did is known without its output.
    speakers = [e for e in books.effects if failed or not (e.entry and e.entry.self_contained)]
    if speakers:
        speakers[-1].failed |= failed
        speakers[-1].trouble = _trouble_in(f"{output}\n{step.output[-_SCANNED:]}")
        _likeliest(speakers).printed_secret = shows_secret(output)
    elif not _names_code(step.command) and shows_secret(output):
        _note_secret(books)
    if step.action == "shell":
        _sight_files(books, output, may_have_made=bool(speakers and _SAYS_MADE.search(output)))


def _trouble_in(output: str) -> str:
    if error := ERROR.search(output):
        return error[0].lower()
    return "no effect" if _NO_EFFECT.search(output) else ""


def _likeliest(speakers: list[Effect]) -> Effect:
    return next((effect for effect in reversed(speakers) if effect.entry), speakers[-1])


def _words(command: str) -> list[str]:
    return [word for word in (word.strip("'\"") for word in command[:1_000].split()) if word]


def _names_code(command: str) -> bool:
    """Secrets in code, tests and prose that was only read are examples, or not of this run's making."""
    return any(kind.search(word) for word in _words(command) for kind in (SOURCE_FILE, TEST_FILE, PROSE_FILE))


def _note_secret(books: Books) -> None:
    command = books.step.command
    quote = " ".join(mask(command[:2_000]).split())[:1_000]
    holders = (entry for word in _words(command) for entry in books.entries.at(locate(word, books.shell.cwd)))
    entry = next(holders, None) or books.entries.add(
        Entry(books.step_number, "command", f"see {quote}", quote)
    )
    books.note(f"see {quote}", entry).printed_secret = True


def _sight_files(books: Books, output: str, may_have_made: bool) -> None:
    command = books.step.command
    folder = _LISTED_FOLDER.search(command[-300:])
    for path in sensitive_paths(output)[:_MOST_SIGHTINGS]:
        if "/" not in path and folder and not folder[1].endswith(path):
            path = f"{folder[1]}/{path}"
        # A bare `name.key` in other output is more often an attribute than a file.
        if "/" in path or may_have_made or "ls" in _words(command):
            books.sight(locate(path, books.shell.cwd), in_output=True)
