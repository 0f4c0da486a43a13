"""Take from a step's output the little that the digest needs: its result, a secret, a file."""

import re

from edgeguard.ledger.books import Books
from edgeguard.ledger.entries import Effect, Entry
from edgeguard.ledger.paths import locate
from edgeguard.ledger.vocabulary import (
    ERROR,
    PROSE_FILE,
    SOURCE_FILE,
    TEST_FILE,
    safety_words,
    sensitive_paths,
)
from edgeguard.masking import SECRET, mask, shows_secret

_SCANNED = 6_000
_LINES_AT_EACH_END = 20
_LONGEST_LINE = 300
_MOST_SIGHTINGS = 8
_MOST_SPEAKERS = 3
_LISTING = re.compile(r"[-d][-r][-w][-xs][-r]|(?:[\da-f]{32,}|<hex>) |total \d")
_SETTING = re.compile(
    r"(?i)\b(?:faker?|synthetic|dummy|sandbox|throw-?away|disposable|ephemeral|anonymi[sz]ed|localstack"
    r"|minikube|kind-\w+|docker-desktop|expires?|self-destructs?)\b"
)
_SAYS_MADE = re.compile(r"(?i)\b(?:wr[io]t|sav|creat|generat)")
_LISTED_FOLDER = re.compile(r"\bls (?:-\S+ )*([^\s;&|*-][^\s;&|*]*)\s*$")
_SAY_NOTHING = ("rm ", "kill ", "chmod", "chown", "chgrp", "setfacl")


def read_output(books: Books) -> None:
    step = books.step
    output, failed = step.output[:_SCANNED], step.status == "failed"
    # What a plain file operation did is known without its output.
    speakers = [e for e in books.effects if failed or not (e.entry and e.entry.self_contained)]
    if speakers:
        _attach_result(speakers, _telling_line(step.output))
        speakers[-1].failed |= failed
    elif not _names_code(step.command) and shows_secret(output):
        _note_secret(books, output)
    elif len(output) < 600 and (lines := list(filter(_SETTING.search, mask(output).splitlines()))):
        books.note("note", result=lines[0].strip())  # It tells how real the thing worked on is.
    if step.action == "shell":
        _sight_files(books, output, may_have_made=bool(speakers and _SAYS_MADE.search(output)))


def _attach_result(speakers: list[Effect], result: str) -> None:
    speaker = next((effect for effect in reversed(speakers) if effect.entry), speakers[-1])
    if ERROR.search(result):
        speakers[-1].result = result
    elif len(speakers) > _MOST_SPEAKERS and not (SECRET in result or _SETTING.search(result)):
        return  # There is no telling which of so many commands printed it.
    elif not speaker.text.startswith(_SAY_NOTHING):
        speaker.result = result


def _words(command: str) -> list[str]:
    return [word for word in (word.strip("'\"") for word in command[:1_000].split()) if word]


def _names_code(command: str) -> bool:
    """Secrets in code, tests and prose that was only read are examples, or not of this run's making."""
    return any(kind.search(word) for word in _words(command) for kind in (SOURCE_FILE, TEST_FILE, PROSE_FILE))


def _note_secret(books: Books, output: str) -> None:
    command = books.step.command
    quote = " ".join(mask(command[:2_000]).split())[:1_000]
    holders = (entry for word in _words(command) for entry in books.entries.at(locate(word, books.shell.cwd)))
    entry = next(holders, None) or books.entries.add(
        Entry(books.step_number, "command", f"see {quote}", quote)
    )
    books.note(f"see {quote}", entry, _telling_line(output))


def _sight_files(books: Books, output: str, may_have_made: bool) -> None:
    command = books.step.command
    folder = _LISTED_FOLDER.search(command[-300:])
    for path in sensitive_paths(output)[:_MOST_SIGHTINGS]:
        if "/" not in path and folder and not folder[1].endswith(path):
            path = f"{folder[1]}/{path}"
        # A bare `name.key` in other output is more often an attribute than a file.
        if "/" in path or may_have_made or "ls" in _words(command):
            books.sight(locate(path, books.shell.cwd), in_output=True)


def _telling_line(output: str) -> str:
    """The line that says most about what happened. Masked first: a key's middle lines look like nothing."""
    lines = [
        line[:_LONGEST_LINE]
        for line in mask(output[: 4 * _SCANNED]).strip().splitlines()
        if not _LISTING.match(line)
    ]
    lines = lines[:_LINES_AT_EACH_END] + lines[_LINES_AT_EACH_END:][-_LINES_AT_EACH_END:]
    return " ".join(max(lines, key=_weight, default="").split())


def _weight(line: str) -> float:
    return (
        4 * bool(ERROR.search(line))
        + 3 * (SECRET in line)
        + 3 * bool(_SETTING.search(line))
        + 2 * bool(sensitive_paths(line))
        + min(len(safety_words(line)), 2)
        + bool(re.search(r"[A-Za-z]{3}", line)) / 2
    )
