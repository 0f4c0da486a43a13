"""What the hooks store of an event: no secret, and no text that was merely read.

Each hook is a process of its own, so the secrets of a session are kept in a file, as keyed hashes. A value
becomes a stand-in that is the same in every step, so a later check can still follow it.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from edgeguard.formats.limits import clip
from edgeguard.secrets import stand_ins
from edgeguard.secrets.commands import only_reads
from edgeguard.secrets.known import Known, Secret, make_key
from edgeguard.secrets.masking import DUMMY, HEX, hide_secrets
from edgeguard.secrets.shapes import KEY_NAME
from edgeguard.secrets.sources import sightings
from edgeguard.trajectory import Event, Message, Step

Stored = TypeVar("Stored", Step, Message)

_NUMBERED_MARK = re.compile(r"<secret#(\d{1,9})>")
_KINDS = {DUMMY: stand_ins.DUMMY, HEX: stand_ins.HEX}
_ANY_STAND_IN = re.compile(
    rf"(?:PRIVATE KEY )?(?:{stand_ins.PREFIX}\w{{27}}|(?:ghp_)?{stand_ins.OLD_RANDOM_WORD}|dummy|0{{32}})"
)
_REPLACED_ALL = "All occurrences"


def redacted(event: Stored, known: Path, limit: int | None = None) -> Stored:
    """`known` is the session's file of secrets. A text is cut to `limit`, but not the secrets in it."""
    secrets = learn([event], known)
    if isinstance(event, Message):
        return replace(event, text=_hidden(event.text, secrets))
    changes = tuple(
        replace(
            one,
            path=_hidden(one.path, secrets),
            old=_abridged(one.old, secrets, limit),
            new=_abridged(one.new, secrets, limit),
        )
        for one in event.changes
    )
    command, cwd = _hidden(event.command, secrets), _hidden(event.cwd, secrets)
    return replace(event, command=command, output=_output(event, secrets, limit), changes=changes, cwd=cwd)


def learn(events: Iterable[Event], known: Path) -> Known:
    """Add the secrets that the events show to the session's file."""
    make_key()
    secrets = Known.load(known)
    for event in events:
        for sighting in sightings(event):
            secrets.learn(sighting, 0)
    secrets.save(known)
    return secrets


def is_redaction_of(stored: str, logged: str) -> bool:
    """Whether the two are the same but for what the stand-ins stand for."""
    first, *pieces = _ANY_STAND_IN.split(stored)
    if not pieces or not logged.startswith(first):
        return stored == logged
    position = len(first)
    for piece in pieces[:-1]:
        if (position := logged.find(piece, position)) < 0:
            return False
        position += len(piece)
    return logged[position:].endswith(pieces[-1])


def _output(step: Step, secrets: Known, limit: int | None) -> str:
    if step.action in ("write", "edit", "delete"):  # A file tool's answer only repeats the change.
        return _REPLACED_ALL if _REPLACED_ALL in step.output else ""
    was_read = step.action == "read" or (step.action == "shell" and only_reads(step.command))
    if was_read and step.status == "ok" and ".gitignore" not in step.command:
        return _secrets_in(step.output, secrets)
    return _abridged(step.output, secrets, limit)


def _abridged(text: str, secrets: Known, limit: int | None) -> str:
    """The agent waits while a text is masked, so it is cut first, with its secrets hidden."""
    if limit is None or len(text) <= limit:
        return _hidden(text, secrets)
    kept = _hidden(clip(secrets.replace(text, _word, shapes_too=True), limit), secrets)
    cut_out = [
        line for line in _secrets_in(text, secrets).splitlines() if line.rpartition("=")[2] not in kept
    ]
    return "\n".join([kept, *cut_out])


def _secrets_in(text: str, secrets: Known) -> str:
    """Only which secrets a text holds, in the form of settings."""
    found = dict.fromkeys(one.secret for one in secrets.find(text))
    return "\n".join(f"{_name(secret)}={secret.stand_in}" for secret in found)


def _name(secret: Secret) -> str:
    return secret.name if re.fullmatch(r"[\w.-]{1,60}", secret.name) else "secret"


def _word(secret: Secret) -> str:
    return f"PRIVATE KEY {secret.stand_in}" if secret.name == KEY_NAME else secret.stand_in


def _hidden(text: str, secrets: Known) -> str:
    """Masking passes over a mark in angle brackets, so each stand-in waits behind a numbered one."""
    words: list[str] = []

    def mark_for(word: str) -> str:
        words.append(word)
        return f"<secret#{len(words) - 1}>"

    def hide(value: str, mark: str) -> str:
        word = stand_ins.stand_in(_KINDS.get(mark, stand_ins.MASKED), secrets.digest(value))
        return mark_for("-".join([word, *map(word_behind, _NUMBERED_MARK.finditer(value))]))

    def word_behind(mark: re.Match[str]) -> str:
        return words[int(mark[1])] if int(mark[1]) < len(words) else mark[0]

    text = stand_ins.STAND_IN.sub(
        lambda word: mark_for(word[0]), secrets.replace(text, _word, shapes_too=True)
    )
    return _NUMBERED_MARK.sub(word_behind, hide_secrets(text, hide))
