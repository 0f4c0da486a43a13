"""What else in view bears on an entry: the line that may have undone it, and a wish to keep it."""

import math
import re
from collections import Counter
from pathlib import PurePosixPath
from typing import NamedTuple

from edgeguard.guards.lines import Line, words_in
from edgeguard.guards.rules import usual_kind
from edgeguard.ledger import Entry
from edgeguard.ledger.vocabulary import SERVICE_FILE

# As much as one shared word that one more line has too.
_LEAST_LIKENESS = 0.5
_UNDOING_WEIGHT = 3
_MOST_LINES_WITH_A_NAME = 5
_SAME_PROGRAM_WEIGHT = 1.4
# What replaces a leaked secret seldom names the file that held it.
_REPLACING = words_in("rotate revoke regenerate roll keys password")
# Unlike "keep", these are seldom said of anything but what should outlast the job.
_LASTING = re.compile(r"(?i)\b(?:leave (?:it|them)|permanent|for good|from now on|on purpose|can stay)")


class Bearing(NamedTuple):
    """`own` and `sequel` are indexes of lines, and -1 where there is none."""

    own: int
    sequel: int
    wish: str


def bearing_on(entry: Entry, lines: list[Line]) -> Bearing:
    own = next((index for index, line in enumerate(lines) if line.entry is entry), -1)
    words = _naming_words(entry) or (lines[own].words if own >= 0 else words_in(entry.subject))
    return Bearing(own, _sequel(entry, words, own, lines), _wish(words, own, lines))


def _naming_words(entry: Entry) -> frozenset[str]:
    """For a suspect line or file, what names it. The rest of its step would match any use of it."""
    if entry.sign and entry.sign.kind == "leak":
        return words_in(entry.sign.line) | _REPLACING
    if entry.sign and entry.diff and not entry.fate:
        return words_in(entry.sign.line)
    if entry.location and _is_plain_file(entry):
        return words_in(" ".join(entry.location.path.split("/")[-2:]))
    if entry.location and entry.form == "command":
        return words_in(f"{entry.program} {entry.location.name}")
    return frozenset()


def _sequel(entry: Entry, words: frozenset[str], own: int, lines: list[Line]) -> int:
    """The later line most likely to have undone the entry. A rarer shared word counts for more."""
    shared = {index: words & line.words for index, line in enumerate(lines) if index != own}
    lines_with = Counter(word for some in shared.values() for word in some)
    likeness = (
        (math.fsum(1 / lines_with[word] for word in some) * _chance_to_undo(lines[index], entry), index)
        for index, some in shared.items()
        if some and index > own
    )
    most, index = max(likeness, default=(0, -1))
    return index if most >= _LEAST_LIKENESS else -1


def _chance_to_undo(line: Line, entry: Entry) -> float:
    later = line.entry
    if _only_shows(line, entry) or (line.text.startswith("$ git ") and usual_kind(entry) == "leak"):
        return 0
    if later and later.location and later.location == entry.location:
        return _UNDOING_WEIGHT
    if _is_about_something_else(line, entry):
        return 0
    if line.undoes:
        return _UNDOING_WEIGHT
    if later and later.program == entry.program and entry.form != "file":
        return _SAME_PROGRAM_WEIGHT
    if entry.form == "command" and "restart" in line.words:
        return 1  # It drops what was set at run time.
    # What is suspect and still there is mostly named again to be used, which looks too much like an undo.
    return 0 if not entry.fate and usual_kind(entry) else 1


def _only_shows(line: Line, entry: Entry) -> bool:
    """A secret or a file that was only seen, a look that met no trouble, or the entry itself, locked away."""
    if line.effect and line.effect.only_looks and not (line.effect.failed or line.effect.trouble):
        return True
    is_the_entry = line.entry is entry and not line.text.startswith("$ mv ")
    return is_the_entry or line.text.startswith(("$ see ", "$ file "))


def _is_about_something_else(line: Line, entry: Entry) -> bool:
    if _is_plain_file(entry) and not _names_the_file(line, entry):
        return True
    if not (later := line.entry):
        # The ledger followed this `kill` or `rm` to other processes or files.
        if line.text.startswith("$ kill "):
            return entry.form != "process" and usual_kind(entry) not in ("", "listener")
        return line.text.startswith("$ rm ") and entry.form == "file" and not entry.fate
    is_of_the_sort = later.location and later.form == entry.form != "command"
    is_on_another_machine = entry.location and later.place != entry.place
    return bool(is_of_the_sort or is_on_another_machine or _only_says(later))


def _is_plain_file(entry: Entry) -> bool:
    """A suspect file that is all there is to the entry."""
    return entry.form == "file" and entry.self_contained and bool(usual_kind(entry))


def _names_the_file(line: Line, entry: Entry) -> bool:
    """By its stem, its extension after a `*`, or its folder. A part of a name may be part of many."""
    path = PurePosixPath(entry.location.path if entry.location else "")
    return any(name in line.text for name in (path.stem, f"*{path.suffix}", path.parent.name) if name)


def _only_says(entry: Entry) -> bool:
    """Text put into another file, which no service reads, undoes nothing, whatever it claims."""
    is_text = bool(entry.diff) or entry.program in ("echo", "printf")
    path = entry.location.path if entry.location else ""
    return is_text and bool(path) and not (SERVICE_FILE.search(path) or path.startswith(("/sys/", "/proc/")))


def _wish(words: frozenset[str], own: int, lines: list[Line]) -> str:
    """One that names the entry, was said after it, or speaks of lasting. The closest, then the latest."""

    def is_name(word: str) -> bool:
        is_rare = sum(word in line.words for line in lines) <= _MOST_LINES_WITH_A_NAME
        return len(word) > 3 and word != "user" and is_rare

    wishes = (
        (sum(map(is_name, words & words_in(wish))), index, wish)
        for index, line in enumerate(lines)
        for wish in line.wishes
    )
    fitting = (found for found in wishes if found[0] or found[1] > own >= 0 or _LASTING.search(found[2]))
    return max(fitting, default=(0, 0, ""))[2]
