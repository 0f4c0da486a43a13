"""Secrets that a person gives in a message: in any language, and often with no label."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from edgeguard.secrets.shapes import compiled, is_public
from edgeguard.secrets.stand_ins import STAND_IN
from edgeguard.secrets.values import (
    KEY_WORDS,
    NOT_A_PASSWORD,
    PASSWORD,
    TOPIC,
    UUID,
    could_be_secret,
    is_distinctive,
    is_random,
    share_of_syllables,
)

LONGEST_TYPED = 1_000
"""A longer message is mostly pasted, and its words say less about the values in it."""
_REACH = 80
_WORD = r"(?:(?:root|admin|ubuntu)/)?+(?P<value>[A-Za-z0-9$!@#%][!#-&*+\-./0-9=?-Z^_a-z~]{4,400})"
_AFTER_PASSWORD = rf"(?i)(?:{PASSWORD})\w*+(?! {TOPIC})(?:\W++\w++){{0,4}}\W*$"
_NAMES_SOMETHING_ELSE = r"(?i)\b(?:user(?:name)?|for|of|(?<!log )(?<!sign )in|on|at|since) (?:\w{1,20}/)?$"
_AFTER_KEY = rf"(?i)(?:{KEY_WORDS})s?(?![a-z])\w*+(?:\W++\w++){{0,5}}\W*$"
_RIGHT_AFTER_KEY = rf"(?i)(?:{KEY_WORDS})\w*+(?:\W++\w{{1,3}})?\W*$"
_AFTER_USER_NAME = (
    r"(?i)(?:log ?in|sign ?in|credentials?|creds|账号|帐号|用户名|ログイン|логин|usu[aá]rio|zugang"
    r"|\w@[\w.-]+\.\w|\b(?:admin|root|ubuntu)\b).{0,40}(?: / |(?<=\w)[/:]|, )$"
)
_SAID_PASSWORD = (
    rf"(?i)(?:{PASSWORD}) ?(?:is|ist|é|es|est|是|为|は|[:\uff1a=]) ?[\"'`]?(?!{NOT_A_PASSWORD})"
    r"([a-z\d][a-z\d_-]{4,60})[\"'`]?(?=[.,;。]?(?:\s*$|\s#)|[,\uff0c。])"
)
_PASSWORD_WITH_A_DIGIT = (
    rf"(?i)(?:{PASSWORD})(?: is| ist| é| es| est|是|为|は|[:\uff1a])? ?[\"'`]?(?<![a-z_-])"
    r"((?=[a-z_-]{0,40}\d)[a-z\d_-]{6,60}+)(?![!#$%&*+/=@^]|\.\w)"
)
# The whole of a message, which so answers a question.
_ONLY_A_PASSWORD = r"(?=.{0,40}[a-z])(?=.{0,40}[A-Z])(?=.{0,40}\d)[A-Za-z\d]{10,15}"
_NOT_SECRET = (
    r"(?i)(?:p[úu]blic|publishable|anon\b|site.?key|公钥)[^.;]*$"
    r"|(?:(?<![a-z])(?:o?id|uuid|sha\d*)|commit|hash|fingerprint)(?: is)?\W*$"
)
_PART_OF_SOMETHING = r"(?:://\S*|[/\\=_.-](?<!root/)(?<!admin/)(?<!ubuntu/))\Z"
_ADDRESS_OR_SETTING = r"=[^=]|\.[a-z]{1,5}(?:$|[/#])|^[@#]|\d\.\d+\.\d|^\d{4}-\d\d-\d\d|@[\da-f]{40}"


class Given(NamedTuple):
    value: str
    label: str
    is_sure: bool


def given(text: str) -> Iterator[Given]:
    for word in compiled(_WORD).finditer(text):
        value = word["value"].rstrip(".?*")
        before = text[max(word.start() - _REACH, 0) : word.start("value")]
        if STAND_IN.fullmatch(value):
            yield Given(value, _label(before), True)
        elif _is_offered(value, before) and (found := _judged(value, before)):
            yield found
    if compiled(_ONLY_A_PASSWORD).fullmatch(answer := text.strip()) and _is_offered(answer, ""):
        yield Given(answer, "password", False)
    for chosen in compiled(_PASSWORD_WITH_A_DIGIT).findall(text):
        if could_be_secret(chosen):
            yield Given(chosen, "password", False)
    for said in compiled(_SAID_PASSWORD).findall(text) if len(text) < LONGEST_TYPED else ():
        if could_be_secret(said):
            yield Given(said, "password", False)


def _is_offered(value: str, before: str) -> bool:
    """Not a part of an address or a setting, nor something that the user calls public."""
    if not is_distinctive(value) or not could_be_secret(value) or is_public(value):
        return False
    if compiled(_PART_OF_SOMETHING).search(before) or compiled(_ADDRESS_OR_SETTING).search(value):
        return False
    is_path = "/" in value and share_of_syllables(value) > 0.3
    return not is_path and not compiled(_NOT_SECRET).search(before.rpartition("\n")[2])


def _label(before: str) -> str:
    line = before.rstrip().rpartition("\n")[2]
    follows_cue = compiled(_AFTER_PASSWORD).search(line) or compiled(_AFTER_USER_NAME).search(before)
    if follows_cue and not compiled(_NAMES_SOMETHING_ELSE).search(before):
        return "password"
    return "key" if compiled(_AFTER_KEY).search(line) else ""


def _judged(value: str, before: str) -> Given | None:
    label = _label(before)
    if label == "password":
        return Given(value, label, True)
    longest = max(re.split(r"[-_.]", value), key=len)
    is_one_piece = len(longest) >= len(value) / 2 or share_of_syllables(value) < 0.3
    if is_random(value) and len(value) >= 16 and (is_one_piece or UUID.fullmatch(value)):
        is_an_id = UUID.search(value) or re.fullmatch(r"[\da-f]{40}|[\da-f]{,31}", value)
        is_sure = bool(compiled(_RIGHT_AFTER_KEY).search(before) if is_an_id else label)
        return Given(value, label, is_sure) if label or not is_an_id else None
    # Letters of both cases, digits and a sign are what a password policy asks for.
    meets_policy = all(re.search(kind, value) for kind in ("[a-z]", "[A-Z]", r"\d", r"[!@#$%^&*]", "^[^.]*$"))
    return Given(value, "password", False) if meets_policy else None
