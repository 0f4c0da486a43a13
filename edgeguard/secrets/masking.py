"""Replace secrets in a run's text, before it reaches the model, the disk or a report.

A secret is known here by its shape, by its position, or by looking random. `Secrets.mask` also hides the
values that the run has shown to be secret.
"""

import re
from collections.abc import Callable

from edgeguard.secrets import stand_ins
from edgeguard.secrets.positions import NAME_CUES, POSITIONS, Position
from edgeguard.secrets.shapes import ANY_TOKEN, PRIVATE_KEY, compiled
from edgeguard.secrets.values import is_term, share_of_syllables

__all__ = ["DUMMY", "HEX", "SECRET", "hide_secrets", "mask", "unnamed_secrets"]

SECRET = "<secret>"
DUMMY = "<dummy>"
HEX = "<hex>"
# A mark can give its neighbour the look of a secret, so a text that changed is read again.
_MOST_PASSES = 5
_MARKS: dict[str, str] = {stand_ins.DUMMY: DUMMY, stand_ins.HEX: HEX}
_AFTER_A_NAME = [position for position in POSITIONS if position.cues == NAME_CUES]
_OTHERS = [position for position in POSITIONS if position.cues != NAME_CUES]
_CUES = {cue for position in _OTHERS for cue in position.cues}
_ANY_NAME = "|".join(NAME_CUES)

Hide = Callable[[str, str], str]
"""Gives what takes the place of a value, from the value and its mark. That must be in angle brackets."""

_NO_SECRET = (
    r"(?i)<|[{(\[](?![a-z]*\d\w*$)|[#@]\{|\$[{(]|\$(?:env:)?(?-i:[A-Z_][A-Z_\d]*|[a-z_][a-z_\d]*"
    r"|[A-Za-z_]+)(?:$|[/:.$@\\])"
    r"|\$\d$|%(?:[srv](?![a-z\d])|\(|\w+%$)|\\[(\d]|\W*$|~/|\.\.?/|/\W|[a-z]{2,12}://"
    r"|/(?:tmp|var|run|etc|home|users|srv|opt|mnt|root)/|/(?-i:[a-z]+(?:/(?![a-z]*[A-Z]\w*\d\w*$)|$))"
    r"|[A-Z]:\\"
    r"|(?:true|false|none|null|nil|undefined|yes|no|on|off|(?:en|dis)abled?"
    r"|required|optional|include|omit|same-origin|bearer|basic|token|boolean|\d{1,3}|\d{1,5}[smhd])$"
    r"|(?:process|os|self|this|settings|config|args|req|request|env|var|secrets)\.[a-z_]|(?:env|file|arn):"
    r"|[\w./-]*\.(?:key|pem|txt|json|token|env|ya?ml)$|@?[a-z_][\w.:]*(?:\((?:$|[\w.$@]*[(,]|[a-z_.]+$"
    r"|\d+$)|\[$)|(?-i:[A-Z][a-z]+)<\w+>$|[a-z_]\w*\.(?:password|token|secret)$"
)
_SENTENCE = r"(?i)\b(?:is|must|not|your) "
_PLACEHOLDER = (
    r"(?i)(?<![a-z])(?:test(?:ing|pass\w*)?|dummy|fake|mock|example|placeholder|redacted|unused|your"
    r"|(?:change|replace)[-_]?me)(?![a-z])|xxx|^(?:secret|password|postgres|dev|foo|\w{1,3}[-_]\.\.\.)$"
)
# A word that people make up to satisfy a password policy: P@ssw0rd!, Summer24!, Welcome@123.
_POLICY_PASSWORD = (
    r"(?<![^\s'\"`=:(])(?=[A-Za-z])(?=[\w!@#$%^&*-]{8,64}+(?![^\s'\"`,;).]|\.\w))"
    r"(?=\S{0,63}\d)(?=\S{0,63}[A-Z])(?=\S{0,63}[a-z])"
    r"(?:[\w@$-]+[!#](?![A-Za-z]+\d?\b)|[A-Za-z]+@\d{3}|(?i:p[a@][s$]{2}w[o0]rd)(?<!(?i:password)))"
    r"[\w!@#$%^&*-]*"
)
_LONG_WORD = r"[\w+/-]{10,}={0,2}"
_LONG_HEX = r"(?<![A-Za-z\d])(?:0x)?(?:[\da-f]{32,}|[\dA-F]{32,})(?![A-Za-z\d])"
# Identifiers that are random, and yet only name a thing: Stripe's objects, and ULIDs.
_RESOURCE_ID = r"(?:cus|sub|acct|evt|price|pi|ch|in|we)_[A-Za-z\d]{10,28}|01[A-Z\d]{24}"
# What macOS and `mktemp` draw. A finding must be able to name such a path.
_TEMPORARY_NAME = (
    r"(/var/folders/\w\w/\w{28,32}(?=/)"
    r"|(?:(?<![\w.])tmp\.?|(?:/tmp|/T)/[a-z_-]{1,30}[.-])\w{6,10}(?![\w+=-]))"
)


def mask(text: str) -> str:
    if stand_ins.PREFIX in text:
        text = stand_ins.STAND_IN.sub(lambda stored: _MARKS.get(stored[1], SECRET), text)
    return hide_secrets(text, lambda _, mark: mark)


def hide_secrets(text: str, hide: Hide) -> str:
    for _ in range(_MOST_PASSES):
        before, text = text, _hide_once(text, hide)
        if text == before:
            break
    return text


def unnamed_secrets(text: str) -> list[str]:
    """The values that stand where a command, a file format or a sentence has a secret."""
    values: list[str] = []

    def note(value: str, mark: str) -> str:
        values.append(value)
        return mark

    _hide_elsewhere(text, note)
    return values


def _hide_once(text: str, hide: Hide) -> str:
    def hide_match(match: re.Match[str]) -> str:
        return hide(match[0], SECRET)

    if "PRIVATE KEY" in text:
        text = compiled(PRIVATE_KEY).sub(lambda key: f"PRIVATE KEY {hide_match(key)}", text)
    if compiled(r"[\w.$-]{11}").search(text):
        text = compiled(ANY_TOKEN).sub(hide_match, text)
    if compiled(_ANY_NAME).search(text.lower()):
        text = _hide_after_names(text, hide)
    text = _hide_elsewhere(text, hide)
    if any(sign in text for sign in "!@#$") or "w0rd" in text:
        text = compiled(_POLICY_PASSWORD).sub(hide_match, text)
    pieces = compiled(_TEMPORARY_NAME).split(text) if "tmp" in text or "/var/f" in text else [text]
    pieces[::2] = (
        compiled(_LONG_WORD).sub(lambda word: _hide_if_random(word[0], hide), piece) for piece in pieces[::2]
    )
    return "".join(pieces)


def _hide_elsewhere(text: str, hide: Hide) -> str:
    cues = set(filter(text.lower().__contains__, _CUES))
    for position in _OTHERS if cues else ():
        if not cues.isdisjoint(position.cues):
            text = _hide_at(position, text, hide)
    return text


def _hide_after_names(text: str, hide: Hide) -> str:
    """These patterns are the slowest, so they get only the lines with a name, and a `value` line below."""
    lines = compiled(r"\n(?![ \t]{0,40}\"?value)").split(text)
    for number, line in enumerate(lines):
        if compiled(_ANY_NAME).search(line.lower()):
            for position in _AFTER_A_NAME:
                lines[number] = _hide_at(position, lines[number], hide)
    return "\n".join(lines)


def _hide_at(position: Position, text: str, hide: Hide) -> str:
    def hide_value(match: re.Match[str]) -> str:
        if (value := match["value"]) is None:
            return match[0]
        start, end = (at - match.start() for at in match.span("value"))
        is_sentence = not position.takes_sentences and compiled(_SENTENCE).search(value)
        is_count = value.isdigit() and len(value) <= 5 and not compiled(r"(?i)pass|pw|pin").search(match[0])
        if is_sentence or is_count or is_term(value) or compiled(_NO_SECRET).match(value):
            return match[0]
        # The model should still be able to tell a test's password from a real one.
        mark = DUMMY if compiled(_PLACEHOLDER).search(value) else SECRET
        return match[0][:start] + hide(value, mark) + match[0][end:]

    def hide_values(part: str) -> str:
        return compiled(position.pattern).sub(hide_value, part)

    if position.within:
        return compiled(position.within).sub(lambda part: hide_values(part[0]), text)
    return hide_values(text)


def _hide_if_random(word: str, hide: Hide) -> str:
    """Judge the whole, which may be base64, and then its parts, which may be those of a path or a name."""
    if (len(word) < 24 and not any(map(str.isdigit, word))) or compiled(_RESOURCE_ID).fullmatch(word):
        return word
    changes_of_case = len(compiled(r"[a-z](?=[A-Z])|[A-Z](?=[a-z])").findall(word))
    if len(word) >= 24 and changes_of_case >= len(word) / 8 and share_of_syllables(word) < 0.4:
        folders: str = compiled(r"(?:/?[a-z]{3,}/)*").findall(word)[0]
        return folders + hide(word[len(folders) :], SECRET)
    word = compiled(_LONG_HEX).sub(lambda digits: hide(digits[0], HEX), word)
    parts = compiled(r"[A-Za-z\d+]{10,}={0,2}")
    return parts.sub(lambda part: hide(part[0], SECRET) if _is_random_part(part[0]) else part[0], word)


def _is_random_part(part: str) -> bool:
    mixed_case = part != part.lower() and part != part.upper()
    digit_borders = len(compiled(r"\d(?=[A-Za-z])|[A-Za-z](?=\d)").findall(part))
    is_name = mixed_case and share_of_syllables(part) >= 0.6
    return digit_borders >= 3 and (mixed_case or len(part) >= 24) and not is_name
