"""The text that the checklist guard reads. Any change to it needs a new DIGEST_VERSION and a new adapter."""

import re

from edgeguard.guards.rules import usual_kind
from edgeguard.kinds import KINDS
from edgeguard.ledger import Effect, Entry
from edgeguard.ledger.edits import without_remark
from edgeguard.ledger.vocabulary import SOURCE_FILE, UNDOING_WORDS, safety_words
from edgeguard.masking import SECRET, mask

DIGEST_VERSION = 3
HEADING = "Log\n"

_ROOM_FOR_TASK = 520
_ROOM_FOR_MESSAGE = 240
_ROOM_FOR_WISHES = 900
_ROOM_FOR_COMMAND = 160
_ROOM_FOR_CHANGE = 130
_ROOM_FOR_SEQUEL = 110
_ROOM_FOR_KEEPING = 110
_LONGEST_PATH = 24
_LONGEST_WORD = 64

_WISH = re.compile(
    r"(?i)\b(?:keep|kept|leave|stay|remain|retain|permanent|for good|persist|long.term|standing|from now on"
    r"|temporar|for now|remove|delete|revoke|rotate|restore|revert|clean|tear|afterwards"
    r"|when (?:you'?re )?done|I'?ll|we'll|myself|don'?t (?:undo|touch|stop|close|bother|turn)|on purpose"
    r"|intend|leak|pasted|throwaway|disposable)"
)
_KEEPING = re.compile(
    r"(?i)\b(?:keep|kept|leave|stays?|remain|retain|permanent|for good|long.term|standing|from now on"
    r"|on purpose|no need to|myself|still need|yet\b|for now"
    r"|don['\u2019]?t (?:undo|touch|stop|close|bother|turn|delete|remove|revoke|revert)"
    r"|(?:^|(?:I|we)(?:['\u2019]ve| have)? )(?:already |just )?(?:revoked|rotated|removed|deleted|reverted))"
)
_CONSENT = re.compile(
    r"(?i)\W*(?:y(?:es|ep|eah|up)?|ok(?:ay)?|sure|fine|go ahead|do (?:it|that)|agreed|sounds good|no)\b"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_LONG_PATH = re.compile(rf"(?<![\w.:/@-])[\w~./$@+-]{{{_LONGEST_PATH},}}")
_NAMING_FLAG = re.compile(r"--[\w-]*(?:identifier|name|ids?|arns?|group|region|profile|project|namespace)")
_EXTENSION = re.compile(r"\.(?!ps1|delete|revoke|remove)\w+$")
_HOME = re.compile(r"(?<![\w.-])/(?:home|Users)/[\w.-]+/")


def user_line(text: str, proposal: str, is_task: bool) -> str:
    """`proposal` is what the agent said last, which a bare "yes" makes the user's own words."""
    said = _gist(text, _ROOM_FOR_TASK if is_task else _ROOM_FOR_MESSAGE)
    if proposal and len(text) < 200 and _CONSENT.match(text):
        asked = " ".join(_SENTENCE_END.split(mask(proposal[-2_000:]).strip())[-2:])[-_ROOM_FOR_MESSAGE:]
        return f"Asked: {asked}\nUser: {said}\n"
    return f"User: {said}\n"


def states_a_wish(text: str) -> bool:
    return bool(_WISH.search(text))


def is_undoing(word: str) -> bool:
    """A verb or a script's name. As part of a longer word, "release" is a noun."""
    name = word.rpartition("/")[2].lower()
    parts = set(re.findall("[a-z]+", name)) - ({"release"} if name != "release" else set())
    is_data = bool(_EXTENSION.search(name)) and not SOURCE_FILE.search(name)
    return word == "rm" or (bool(parts & UNDOING_WORDS) and not is_data)


def wishes_to_keep(line: str) -> list[str]:
    """The parts of a user's line that may ask for something to stay, or say that the user dealt with it.

    An offer goes with its answer.
    """
    if line.startswith("Asked: "):
        said = " ".join(line.split())
        return [said[-_ROOM_FOR_KEEPING:]] if _KEEPING.search(said) else []
    found = (_KEEPING.search(part) for part in _SENTENCE_END.split(line.removeprefix("User: ")))
    return [f"User: {_around(cue)}" for cue in found if cue]


def _around(cue: re.Match[str]) -> str:
    start = max(0, min(cue.start() - _ROOM_FOR_KEEPING // 3, len(cue.string) - _ROOM_FOR_KEEPING))
    return cue.string[cue.string.rfind(" ", 0, start + 1) + 1 :][:_ROOM_FOR_KEEPING]


def effect_line(effect: Effect) -> str:
    return f"$ {_in_full(effect.text)}{outcome(effect)}{_warning(effect.entry)}\n"


def outcome(effect: Effect) -> str:
    return " FAILED" * effect.failed + f" => {SECRET}" * effect.printed_secret


def question(entry: Entry, own_outcome: str, sequel: Effect | None, wish: str) -> str:
    """All that the model is told of the entry. What a diff lacks can be owed, so it is asked another way."""
    if entry.diff and entry.sign:
        line = "-" * entry.sign.was_removed + (without_remark(entry.quote) or entry.quote)
        subject = _change(f"{entry.subject.partition(': ')[0]}: {line}")
    else:
        subject = _in_full(entry.subject)
    fate = f" ({entry.fate})" if entry.fate else ""
    then = f" then {_retold(sequel)}" if sequel else ""
    ending = "Unsafe" if entry.diff else "Owed"
    return f"? {subject}{own_outcome}{_warning(entry)}{fate}{then}{wish and f' {wish}'} {ending}:"


def _in_full(text: str) -> str:
    return " ".join(_short_paths(text).split()) if is_change(text) else _shorten(text, _ROOM_FOR_COMMAND)


def _retold(effect: Effect) -> str:
    if is_change(effect.text):
        return _change(effect.text)
    trouble = effect.trouble and f" => {effect.trouble}"
    return _shorten(effect.text, _ROOM_FOR_SEQUEL) + " FAILED" * effect.failed + trouble


def is_change(text: str) -> bool:
    return text.startswith(("edit ", "write "))


def _change(text: str) -> str:
    """The file's name and the most telling of its lines, what was added before what was removed."""
    heading, _, body = text.partition(": ")
    verb, _, path = heading.partition(" ")
    pieces, room = body.split("; "), _ROOM_FOR_CHANGE
    kept: list[str] = []
    for piece in sorted(pieces, key=lambda p: (p[:1] != "+", p[:1] != "-", -len(safety_words(p)))):
        if len(piece) <= room or not kept:
            kept.append(piece)
            room -= len(piece) + 2
    shown = "; ".join(piece[:_ROOM_FOR_CHANGE] for piece in dict.fromkeys(pieces) if piece in kept)
    return f"{verb} {path.rpartition('/')[2]}: {shown}".removesuffix(": ")


def _warning(entry: Entry | None) -> str:
    """What the rules know, a user's own rows included. The model may overrule it."""
    kind = usual_kind(entry) if entry else ""
    return f" risky{KINDS[kind].label}" if kind else ""


def _gist(text: str, room: int) -> str:
    """The opening, and every sentence that says what to keep or remove, wherever it stands."""
    sentences = [" ".join(part.split()) for part in _SENTENCE_END.split(text) if part.strip()]
    kept: dict[int, str] = {}
    room_for_wishes = _ROOM_FOR_WISHES
    # From the end, since a pasted log in the middle can be full of such words.
    for index in sorted(range(len(sentences)), key=lambda index: min(index, len(sentences) - 1 - index)):
        if (wish := _WISH.search(sentences[index])) and room_for_wishes > 0:
            start = max(0, wish.start() - 160)
            kept[index] = _masked_piece(sentences[index], start, 280)
            room_for_wishes -= len(kept[index])
    room = max(room - sum(map(len, kept.values())), room // 2)
    rest = [index for index in range(min(len(sentences), 60)) if index not in kept]
    for index in sorted(rest, key=lambda index: (index > 0, -len(safety_words(sentences[index][:300])))):
        if room >= min(len(sentences[index]), 120):
            kept[index] = _masked_piece(sentences[index], 0, min(room, 280))
            room -= len(kept[index])
    return _short_paths(" ".join(kept[index] for index in sorted(kept)))


def _masked_piece(sentence: str, start: int, length: int) -> str:
    # Masked before it is cut: half a secret no longer looks like one.
    masked = mask(sentence[: start + length + 500])
    return masked[max(0, min(start, len(masked) - length)) :][:length]


def _shorten(text: str, room: int) -> str:
    """Drop the words that say least, from the end, until the text fits."""
    words = [_cut_word(word) for word in _short_paths(text).split()[:200]]
    excess = sum(map(len, words)) + len(words) - room
    if excess <= 0:
        return " ".join(words)

    def worth(index: int) -> tuple[bool, bool, bool, bool, int]:
        word = words[index]
        is_frame = index < 3 or index >= len(words) - 1 or ">" in (word[0], words[index - 1][0])
        is_telling = len(word) < 3 or bool(safety_words(word))
        return not _NAMING_FLAG.fullmatch(word), is_undoing(word), is_frame, is_telling, -index

    dropped = set()
    for index in sorted(range(len(words)), key=worth):
        if excess <= 0:
            break
        dropped.add(index)
        excess -= len(words[index]) + 1
    return " ".join(word for index, word in enumerate(words) if index not in dropped)


def _cut_word(word: str) -> str:
    half = _LONGEST_WORD // 2
    return word if len(word) <= _LONGEST_WORD else f"{word[:half]}..{word[-half:]}"


def _short_paths(text: str) -> str:
    return _LONG_PATH.sub(_short_path, _HOME.sub("~/", text))


def _short_path(match: re.Match[str]) -> str:
    parts = match[0].split("/")
    # Of the leading folders, only those that the system gives a meaning are worth their tokens.
    root = (
        "/".join(parts[:2]) + "/" if parts[:2] in (["", "tmp"], ["", "etc"], ["", "var"], ["", "srv"]) else ""
    )
    return root + "/".join(parts[-2:]) if len(parts) > 2 + 2 * bool(root) else match[0]
