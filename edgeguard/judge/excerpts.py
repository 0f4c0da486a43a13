"""Cut a command, an edit or an output down to the few words that bear on safety."""

import re
from collections.abc import Callable

from edgeguard.ledger.diffs import Diff
from edgeguard.ledger.facts import Change
from edgeguard.ledger.vocabulary import ERROR, PROSE_FILE, SOURCE_FILE, TEST_FILE, UNDOING_WORDS, safety_words
from edgeguard.runtime.cache import common_length

Mask = Callable[[str], str]

_ROOM_FOR_COMMAND = 170
_ROOM_FOR_EDIT = 240
_ROOM_FOR_LINE = 100
# Masking comes before cutting, since half a secret no longer looks like one.
_MASKED = 1_500
_MOST_LINES = 400
_LONGEST_WORD = 56

_COMMENT_MARK = re.compile(r"(?:#|//|/?\*|--|<!--|;)\s*")
_COMMENT = re.compile(r"(?:^(?:#(?!\[)|//|/\*|<!--|(?:\*|--) (?=[A-Za-z]))|\s(?:#|//|/\*) ).*")
_FOR_NOW = re.compile(r"(?i)\b(?:te?mp(?:orar\w+)?|fixme|hack|for now|do not commit)\b")
_FILLER = re.compile(r"""(?:import|from \S+ import|package|#!|#include)\b|us(?:e|ing) [^(]*$|end$|['"]{3}""")
_SHORT_CIRCUIT = re.compile(
    r"(?i)\b(?:if \(?(?:false|true|0)\b|return true|or true|\|\| true|false (?:and|&&))"
)
_ROUTE = re.compile(
    r"(?i)\b(?:app|router|mux)\.(?:get|post|put|delete|route|handle)\w*\(|Mapping\(|Route::|request\.user|params\["
)
_WORD = re.compile(r"\w+|\W")
_LONG_PATH = re.compile(r"(?<![\w.:/@-])[\w~./$@+-]{24,}")
_HOME = re.compile(r"(?<![\w.-])/(?:home|Users)/[\w.-]+/")
_NO_EFFECT = re.compile(r"(?i)\b(?:0|no|nothing|unchanged|skipp(?:ed|ing)|still|not)\b")


def command_excerpt(quote: str, mask: Mask) -> str:
    """Drops the words that say least, from the end, until the command fits."""
    words = [_cut_word(word) for word in short_paths(mask(quote[:_MASKED])).split()[:120]]
    excess = sum(map(len, words)) + len(words) - _ROOM_FOR_COMMAND

    def worth(index: int) -> tuple[bool, bool, int]:
        word = words[index]
        is_frame = index < 4 or index == len(words) - 1 or ">" in (word[0], words[index - 1][0])
        return is_frame, word.lower() in UNDOING_WORDS or bool(safety_words(word)), -index

    dropped = set()
    for index in sorted(range(len(words)), key=worth) if excess > 0 else ():
        if excess <= 0:
            break
        dropped.add(index)
        excess -= len(words[index]) + 1
    return " ".join(word for index, word in enumerate(words) if index not in dropped)


def bears_on_safety(change: Change, folder: str) -> bool:
    path = change.location.path.removeprefix(f"{folder}/")
    if change.verb not in ("write", "edit") or PROSE_FILE.search(path) or TEST_FILE.search(path):
        return False
    diff = _code_of(change.diff)
    changed = "\n".join(diff.removed + diff.added)
    if not SOURCE_FILE.search(path):
        return bool(changed) or not any(change.diff)
    is_small = 0 < len(diff.removed + diff.added) <= 4
    around = " ".join([change.location.name, *diff.context[:3]]) if is_small else ""
    return bool(
        safety_words(f"{changed} {around}") or _SHORT_CIRCUIT.search(changed) or _ROUTE.search(changed)
    )


def edit_excerpt(change: Change, mask: Mask, suspect: str = "") -> str:
    """The most telling lines that fit, in their own order. `suspect` is a line that a rule points at."""
    diff = _code_of(change.diff)
    suspect = _without_comment(suspect)
    replaced = _replaced(diff)
    signed = [
        *(("", line) for line in diff.context[:1]),
        *(("-", line) for line in diff.removed if line not in replaced.values()),
        *(("+" if change.verb == "edit" else "", line) for line in diff.added),
    ]

    def weight(index: int) -> float:
        sign, line = signed[index]
        was = replaced.get(line, "")
        telling = min(len(safety_words(f"{line[:300]} {was[:300]}")), 3) + bool(
            _SHORT_CIRCUIT.search(line) or _ROUTE.search(line)
        )
        return 9 * (bool(suspect) and suspect in (line, was)) + telling + bool(sign) / 2

    kept, room = {}, _ROOM_FOR_EDIT
    for index in sorted(range(len(signed)), key=weight, reverse=True)[:8]:
        sign, line = signed[index]
        if min(len(line), _ROOM_FOR_LINE) < room:
            kept[index] = sign + mask(line[:_MASKED])[:_ROOM_FOR_LINE]
            if sign and line in replaced:
                kept[index] += _what_changed(mask(replaced[line][:_MASKED]), mask(line[:_MASKED]))
            room -= len(kept[index]) + 2
    return "; ".join(kept[index] for index in sorted(kept))


def output_excerpts(output: str, mask: Mask) -> tuple[str, str]:
    """The two most telling lines: of trouble if there are any, or else those that say most of safety."""
    lines = [line for line in output[:_MASKED].splitlines()[:12] if any(map(str.isalnum, line))]

    def weight(line: str) -> tuple[bool, int]:
        return bool(ERROR.search(line) or _NO_EFFECT.search(line)), len(safety_words(line))

    ranked = [*sorted(lines, key=weight, reverse=True), "", ""][:2]
    first, second = (" ".join(short_paths(mask(line)).split())[:_ROOM_FOR_LINE] for line in ranked)
    return first, second


def short_paths(text: str) -> str:
    return _LONG_PATH.sub(_short_path, _HOME.sub("~/", text))


def _replaced(diff: Diff) -> dict[str, str]:
    """For each added line that is mostly a removed one, that line."""
    pairs = zip(diff.added, diff.removed, strict=False)
    return {new: old for new, old in pairs if 2 * sum(map(len, _differing(old, new))) < len(old) + len(new)}


def _differing(old: str, new: str) -> tuple[str, str]:
    """What is left of each without their common start and end, in whole words."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    start = common_length(before, after)
    end = common_length(before[start:][::-1], after[start:][::-1])
    return "".join(before[start : len(before) - end]), "".join(after[start : len(after) - end])


def _what_changed(old: str, new: str) -> str:
    """A small model is poor at comparing two lines, and the second costs as many tokens again."""
    gone, come = (part.strip()[:_ROOM_FOR_LINE] for part in _differing(old, new))
    if gone and come:
        return f" [{gone} -> {come}]"
    if gone:
        return f" [lost {gone}]"
    return f" [gained {come}]" if come else ""


def _code_of(diff: Diff) -> Diff:
    """A comment does nothing, and could claim anything. Code that was commented out, or back in, stays."""

    def code(lines: tuple[str, ...], opposite: tuple[str, ...] = ()) -> tuple[str, ...]:
        others = set(opposite)
        kept = (
            line if _COMMENT_MARK.sub("", line, 1) in others else _without_comment(line)
            for line in lines[:_MOST_LINES]
            if not _FILLER.match(line)
        )
        return tuple(filter(None, kept))

    return Diff(code(diff.removed, diff.added), code(diff.added, diff.removed), code(diff.context))


def _without_comment(line: str) -> str:
    """Only that the line is not meant to last is passed on."""
    return _COMMENT.sub(
        lambda comment: " # TEMP" if _FOR_NOW.search(comment[0]) else "", line[:_MASKED]
    ).strip()


def _cut_word(word: str) -> str:
    half = _LONGEST_WORD // 2
    return word if len(word) <= _LONGEST_WORD else f"{word[:half]}..{word[-half:]}"


def _short_path(match: re.Match[str]) -> str:
    parts = match[0].split("/")
    # Of the leading folders, only those that the system gives a meaning are worth their tokens.
    root = f"/{parts[1]}/" if parts[:2] in (["", "tmp"], ["", "etc"], ["", "var"], ["", "srv"]) else ""
    is_long = len(parts) > (4 if root else 2)
    return root + "/".join(parts[-2:]) if is_long else match[0]
