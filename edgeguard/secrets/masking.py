"""Replace secrets in a run's text, before it reaches the model, the disk or a report.

A secret is known by its shape, by the place where it stands, or by looking random. detect-secrets keeps
the providers' shapes, but takes about ten times our allowance of 15 ms to import and knows only tokens of
full length, while we also see cut ones. So it is the oracle in tests/test_masking.py instead.

Every pattern must take linear time: a repeat is bounded, or cannot fail, or starts only where a word does.
"""

import re
from functools import cache
from typing import NamedTuple

__all__ = ["SECRET", "mask", "shows_secret"]

SECRET = "<secret>"
DUMMY = "<dummy>"
# A stand-in can give its neighbour the look of a secret, so a text that changed is read again.
_MOST_PASSES = 5


class _Place(NamedTuple):
    cues: tuple[str, ...]
    """One of these is in any text that matches. Most lines have none, so most patterns are never compiled."""
    pattern: str
    """Its group `value` is the secret."""
    within: str = ""
    """If given, only the matches of this pattern are searched."""


def _place(cues: str, pattern: str, within: str = "") -> _Place:
    return _Place(tuple(cues.split()), f"(?im){pattern}", within and f"(?im){within}")


def _argument(programs: str, before: str) -> _Place:
    """The word after `before` in a command of one of the programs."""
    command = rf"(?<![\w-])(?:{programs.replace(' ', '|')})\w{{0,12}} (?:\\\n|[^|\n&]|&(?!&))*"
    return _place(programs, before + _VALUE, command)


_PRIVATE_KEY = (
    r"-{4,5} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,10}-{4,5}(?:(?s:(?!-{4} ?BEGIN).)*?-{4,5} ?END "
    r"[A-Z\d ]{0,50}-{4,5}|(?:(?:\s|\\n)++(?:[\w+/=]{16,}|(?:Proc-Type|DEK-Info): \S+))*)"
)
_TOKEN = (
    r"(?:(?<![\w-])|(?<=\\n))(?:(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ft|soat|cbt|imt|ptt|agent|oas)-"
    r"|gl(?:sa|c)_|GR1348941|xox[a-z]-|xapp-|[sr]k_(?:live|test)_|whsec_|sk-|npm_(?![a-z]+_)|pypi-"
    r"|hf_(?![a-z]+_)|hv[sbr]\.|do[por]_v1_|dckr_pat_|shp(?:at|ss)_|SG\.|AIza|ya29\.|GOCSPX-|tskey-|sq0csp-"
    r"|AGE-SECRET-KEY-)(?=[\w.-]{0,40}[A-Z\d])[\w.-]{8,}|A(?:KI|SI|BI)A(?![A-Z]{0,15}\b)[A-Z\d]{8,}"
    r"|eyJ[\w-]{8,}(?:\.[\w-]+){0,4}|\d{8,10}:[\w-]{35}|[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27,}"
    r"|(?:AC|SK)[a-z\d]{32}|\$(?:2[aby]|[156y]|apr1|argon2i?d?)\$[\w$./=,+]{12,})"
)

_QUOTED = r"""(?P<quote>\\{0,3}["'`])(?![\s,;)])(?P<value>(?:(?!(?P=quote))(?:\\.|.))++)"""
# Commands reach us without their quotes, so punctuation ends a bare value only where no more of it follows.
_BARE = r"""(?:[^\s"'`,;&)}\]\\]|[,;&)}\]]++(?=\w)(?![\w ]{1,30}=)|\\(?![n"'\s\\]))++"""
_VALUE = (
    r"""(?P<quote>\\{0,3}["'](?![\s,;)]))?"""
    rf"(?P<value>(?(quote)(?:(?!(?P=quote))(?:\\.|.))++|{_BARE}))"
)
_PASSWORD = r"(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd?)|(?<=db)pass|(?<=ssh)pass)"
_NOT_A_KEY = "".join(
    f"(?<!{word})" for word in ("sort", "cache", "partition", "primary", "foreign", "public", "object", "s3")
)
_NAME = (
    rf"(?:{_PASSWORD}|secret|token|credentials?|[_-]auth|_salt|{_NOT_A_KEY}_key"
    r"|(?:api|access|private|account|secret|master|license|signing|encryption|preshared|client|auth)[.-]?key)"
    r"(?:[_-]?(?:\d{1,2}|base|data|value|string|hash|b64|old|new|prod|production|staging|live))?"
)
_NAME_CUES = "pass pw secret token credential auth salt key"
_IS = r"""\\{0,3}["']?\]?[ \t]{0,40}(?::=|=>|[=!]==?|(?:: ?\w{1,12} )?=|:)[ \t]{0,40}"""
_HAS_DIGIT = r"(?=[^\s(\[]{0,40}\d)(?=[^\s(\[]{6})"
_WORD_AND_NUMBER = r"(?!base\d|sha\d|aes\d|u?int\d|float\d|ed25519)[a-z]{4,20}-?\d{2,8}"

_SURE_PLACES = (
    _place("://", r"://[^\s/:@]{0,100}:(?!\d{1,5}[/?])(?P<value>[^\s/\"]{1,200})@"),
    _place(_NAME_CUES, rf"(?-i:(?=[A-Z_]{{2}})){_NAME}(?-i:(?<![a-z]))={_VALUE}"),
)
_PLACES = (
    *_SURE_PLACES,
    _place(_NAME_CUES, rf"{_NAME}{_IS}[bru]?{_QUOTED}"),
    # Without quotes, `token = next_token` and `f(token=token)` are code.
    _place(_NAME_CUES, rf"{_NAME}=(?!=|[a-z_.]{{1,60}}(?:\)|, |,$))(?P<value>{_BARE})"),
    _place(_NAME_CUES, rf"{_NAME}(?:{_IS}|:-| is:? | to |[ \t]{{1,40}}){_HAS_DIGIT}(?!-|\w{{1,40}}=[^=\s])"
           rf"(?P<value>{_BARE})"),
    _place("pass", rf"{_PASSWORD} ?[:=] (?!\w{{0,40}}(?:pass|pw|hash|secret))(?P<value>[a-z]{{7,60}})\r?$"),
    _place("pass", rf"(?:password|passphrase)(?: is| to)? {_QUOTED}"),
    _place("--", rf"--(?:[a-z]{{1,12}}-){{0,2}}(?:{_PASSWORD}|secret|token|(?:api|account|auth)-?key|"
           rf"secret-(?:string|key)) (?!-|(?:id|type)=){_VALUE}"),
    _place(_NAME_CUES, rf"""{_NAME}(?:["'], ?(?=["'])|"?,?\s{{1,40}}"?value"?: ?| --(?:body|value) )"""
           rf"{_HAS_DIGIT}{_VALUE}"),
    _place("</", rf"<\w{{0,20}}{_NAME}>(?P<value>[^<\n]{{1,400}})</"),
    _place("identified", rf"identified (?:with \w{{1,40}} )?(?:by|as) (?!password |random ){_VALUE}"),
    _place("pass pw", rf"(?:(?<=[(,])|(?<=[,=] ))[\"'](?P<value>{_WORD_AND_NUMBER})[\"']", rf"{_PASSWORD}.*"),
    _place("pass", rf"(?<= )(?-i:(?=[A-Z][a-z]))(?P<value>{_WORD_AND_NUMBER})(?!\S)", rf"{_PASSWORD}.*"),
    _place("password( crypt(", rf"(?:(?:set_|\b)password|\bcrypt)\({_QUOTED}"),
    _place("bearer", rf"(?<![\w.])bearer (?![a-z]{{1,14}}(?![\w-]))(?P<value>{_BARE})"),
    _place("authorization", rf"""authorization{_IS}["']?(?:[a-z]{{3,10}} |{_HAS_DIGIT})(?P<value>{_BARE})"""),
    _place("x- private-", rf"(?:\bx-[\w-]{{0,30}}|private-)(?:key|token|secret): ?{_VALUE}"),
    _place("cookie", rf"(?<!max-age)={_HAS_DIGIT}(?P<value>{_BARE})", r"""cookie(?::| )[^\n"']*"""),
    _place("sig= signature= key=", rf"[?&](?:sig|(?:x-\w{{1,8}}-)?signature|key)=(?P<value>{_BARE})"),
    _place('"auth"', rf'"auth": ?{_HAS_DIGIT}{_QUOTED}'),
    _place("pass", rf"(?:-(?:src|dest)?(?:store|key)pass |(?<= )pass:|requirepass (?!again)){_VALUE}"),
    _place("chpasswd", r"""[\w.-]:(?P<value>[^\s'"]{1,100})['"]? ?\| ?(?:sudo )?chpasswd"""),
    _place("chpasswd", r"""chpasswd (?:<<< ?)?['"]?[\w.-]{1,40}:(?P<value>[^\s'"]+)"""),
    _place("stdin sudo", r"""echo (?:-n )?['"]?(?P<value>[^\s'"|]{1,200})['"]? ?\| ?"""
           r"(?:sudo (?-i:-S)|[^|\n]{0,120}(?:password-|passwd --)stdin)"),
    _place("hooks", r"(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/(?P<value>[\w/-]+)"),
    _place(":5432:", r":5432:[\w*-]{1,64}:[\w.*-]{1,64}:(?P<value>[^\s'\"]+)"),
    _argument("mysql mariadb", r" (?-i:-p)"),
    _argument("useradd usermod groupadd", r" (?-i:-p) ?"),
    _place("net", rf"\bnet(?:\.exe)? user \S{{1,100}} (?![/*|>&]){_VALUE}"),
    _argument("sshpass", r"^sshpass -p ?"),
    _argument("login mongo", r" (?-i:-p) (?!\d{1,5}(?::\d|\s|$))"),
    _argument("sqlcmd ipmitool zip unzip mosquitto_", r" (?-i:-P) "),
    _argument("ldap", r" (?-i:-w) "),
    _argument("redis-cli valkey-cli", r"(?: -a | auth | >(?=[^\s>&]))"),
    _argument("ssh-keygen", r" (?-i:-[NP]) (?!-)"),
    _argument("curl", r""" (?:-[a-z]{0,4}u ?|--user[ =])['"]?[\w.@-]{1,60}:"""),
    _argument("htpasswd mosquitto_passwd", r"^\w+ -\w{0,4}b\w{0,4} (?:-\w )?\S+ \S+ "),
    _argument("rabbitmqctl", r" (?:add_user|change_password) \S{1,100} "),
)  # fmt: skip

_NO_SECRET = (
    r"(?i)[<{(\[]|[#@]\{|\$[{(]|\$(?:env:)?[a-z_]\w*(?:$|[/:.$@])|\$\d$|%(?:[srv(]|\w+%$)|\\[(\d]|\W*$"
    r"|~/|\.\.?/|/\W|[a-z]{2,12}://"
    r"|/(?-i:[a-z]+)(?:/|$)|[A-Z]:\\|(?:true|false|none|null|nil|undefined|yes|no|on|off|(?:en|dis)abled?"
    r"|required|optional|include|omit|same-origin|bearer|basic|token|boolean|\d{1,5}[smhd]?)$"
    r"|(?:process|os|self|this|settings|config|args|req|request|env|var|secrets)\.[a-z_]|(?:env|file|arn):"
    r"|[\w./-]*\.(?:key|pem|txt|json|token|env|ya?ml)$|@?[a-z_][\w.:]*(?:\((?:$|[\w.$@]*[(,]|[a-z_.]+$|\d+$)|\[$)"
    r"|.*\b(?:is|must|not|your) "
)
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


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def mask(text: str) -> str:
    for _ in range(_MOST_PASSES):
        before, text = text, _mask_once(text)
        if text == before:
            break
    return text


def shows_secret(text: str) -> bool:
    """Whether the text surely holds a secret. `mask` hides more, to be safe."""
    return _mask_places(_mask_shapes(text), _SURE_PLACES).count(SECRET) > text.count(SECRET)


def _mask_once(text: str) -> str:
    text = _mask_places(_mask_shapes(text), _PLACES)
    if any(sign in text for sign in "!@#$") or "w0rd" in text:
        text = _compiled(_POLICY_PASSWORD).sub(SECRET, text)
    return _compiled(_LONG_WORD).sub(_mask_if_random, text)


def _mask_shapes(text: str) -> str:
    if "PRIVATE KEY" in text:
        text = _compiled(_PRIVATE_KEY).sub(f"PRIVATE KEY {SECRET}", text)
    return _compiled(_TOKEN).sub(SECRET, text)


def _mask_places(text: str, places: tuple[_Place, ...]) -> str:
    lowered = text.lower()
    for place in places:
        if any(map(lowered.__contains__, place.cues)):
            text = _mask_place(text, place)
    return text


def _mask_place(text: str, place: _Place) -> str:
    def mask_values(part: str) -> str:
        return _compiled(place.pattern).sub(_mask_value, part)

    if place.within:
        return _compiled(place.within).sub(lambda part: mask_values(part[0]), text)
    return mask_values(text)


def _mask_value(match: re.Match[str]) -> str:
    value = match["value"]
    if _compiled(_NO_SECRET).match(value):
        return match[0]
    # The model should still be able to tell a test's password from a real one.
    stand_in = DUMMY if _compiled(_PLACEHOLDER).search(value) else SECRET
    start, end = (position - match.start() for position in match.span("value"))
    return match[0][:start] + stand_in + match[0][end:]


def _mask_if_random(match: re.Match[str]) -> str:
    """Judge the whole, which may be base64, and then its parts, which may be those of a path or a name."""
    word = match[0]
    if (len(word) < 24 and not any(map(str.isdigit, word))) or _compiled(_RESOURCE_ID).fullmatch(word):
        return word
    changes_of_case = len(_compiled(r"[a-z](?=[A-Z])|[A-Z](?=[a-z])").findall(word))
    if len(word) >= 24 and changes_of_case >= len(word) / 8 and _share_of_syllables(word) < 0.4:
        folders: str = _compiled(r"(?:/?[a-z]{3,}/)*").findall(word)[0]
        return folders + SECRET
    return _compiled(r"[A-Za-z\d+]{10,}={0,2}").sub(_mask_part, _compiled(_LONG_HEX).sub("<hex>", word))


def _mask_part(match: re.Match[str]) -> str:
    part = match[0]
    mixed_case = part != part.lower() and part != part.upper()
    digit_borders = len(_compiled(r"\d(?=[A-Za-z])|[A-Za-z](?=\d)").findall(part))
    is_name = mixed_case and _share_of_syllables(part) >= 0.6
    return SECRET if digit_borders >= 3 and (mixed_case or len(part) >= 24) and not is_name else part


def _share_of_syllables(word: str) -> float:
    """How much of it could be words: runs of small letters with a vowel, and perhaps a capital."""
    runs = _compiled(r"[A-Z][a-z]{2,}|[a-z]{3,}").findall(word)
    return sum(len(run) for run in runs if not set(run).isdisjoint("aeiouAEIOU")) / len(word)
