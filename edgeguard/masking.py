"""Replace secrets in a run's text, before it reaches the model, the disk or a report."""

import re

__all__ = ["SECRET", "mask", "shows_secret"]

SECRET = "<secret>"
DUMMY = "<dummy>"

_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----.*?(?:-----END [A-Z ]{0,50}-----|\Z)", re.DOTALL
)
_PROVIDER_TOKEN = re.compile(
    r"(?<![\w-])(?:(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt|sa)[-_]|xox[a-z]-|xapp-|[sr]k_(?:live|test)_|whsec_"
    r"|sk-|npm_|pypi-|hf_|hv[sbr]\.|do[por]_v1_|dckr_pat_|shp(?:at|ss)_|SG\.|AIza|ya29\.|tskey-|AGE-SECRET-KEY-)"
    r"(?=[\w.-]{0,40}[A-Z\d])[\w.-]{8,}|A[KS]IA[A-Z\d]{8,}|eyJ[\w-]{8,}(?:\.[\w-]+){0,2})"
)
_NAME = r"(?:pass(?:word|wd|phrase)|[_-]pass|[_-]pwd?|secret|token|(?:api|access|private|account|secret)[_-]?key|_key)"
_VALUE = r"""(?P<value>"[^"\n]{1,400}"|'[^'\n]{1,400}'|[^\s"',;&)}\]]+)"""
_QUOTED = r"""(?P<value>"[^"\n]{1,400}"|'[^'\n]{1,400}')"""
_URL_PASSWORD = re.compile(r"://[^\s/:@]{0,100}:(?P<value>[^\s/]{1,200})@")
_ENVIRONMENT_VALUE = re.compile(
    r"(?:PASS(?:WORD|WD|PHRASE)?|_PWD?|SECRET|TOKEN|_KEY|APIKEY|CREDENTIALS?|_AUTH|_DSN|_SALT)"
    rf"(?:_(?!FILE|PATH|DIR|URL|TTL|NAME|ID|EXP|LIFE|MAX|MIN)[A-Z\d]{{1,12}})?={_VALUE}"
)
_VALUES_BY_POSITION = [
    _URL_PASSWORD,
    _ENVIRONMENT_VALUE,
    *(
        re.compile(pattern, re.IGNORECASE)
        for pattern in (
            rf"""{_NAME}["']?\]? ?(?::=|=>|==|[:=]) ?{_QUOTED}""",
            # Without quotes, `token = next_token` is code: a secret has a digit, or is glued on with `=`.
            rf"{_NAME}(?: ?[:=] ?| is | )(?=[^\s(\[/]{{0,40}}\d)(?=[^\s(\[]{{6,}}(?:\s|$)){_VALUE}",
            rf"(?:(?:^|[\s?&;.-])[\w-]{{0,20}}(?:password|passwd)|[?&;-](?:token|secret|api[_-]?key|sig))={_VALUE}",
            rf"--(?:[a-z]{{1,12}}-)?(?:password|passphrase|pass|secret|token|api-?key) (?!-){_VALUE}",
            rf"(?:identified (?:with \w+ )?by|password) {_QUOTED}",
            rf"(?:bearer|authorization: ?(?:basic|token)|(?:x-[\w-]{{0,20}}|private-)(?:key|token):) ?{_VALUE}",
            rf"(?:sshpass -p ?|-(?:store|key)pass |pass:|requirepass |redis-cli [^|;\n]{{0,80}}?-a ){_VALUE}",
            rf"(?:mysql|mariadb)\w* (?:[^|;\n]{{0,120}}? )?(?-i:-p){_VALUE}",
            rf"(?:login|mongo\w*|sqlcmd) (?:[^|;\n]{{0,120}}? )?-p {_VALUE}",
            rf"curl (?:[^|;\n]{{0,200}}? )?(?:-[a-z]{{0,4}}u|--user) ['\"]?[\w.@-]{{1,60}}:{_VALUE}",
            r"""\b[\w.-]{1,40}:(?P<value>[^\s'"]{1,100})['"]? ?\| ?(?:sudo )?chpasswd""",
            rf"(?:htpasswd -\w*b\w* \S+ \S+|(?:add_user|change_password) \S+) {_VALUE}",
            r"hooks\.slack\.com/services/(?P<value>[\w/]+)",
        )
    ),
]
_NO_SECRET = re.compile(
    r"[$<{%*(\[/~]|\./|(?:true|false|none|null|nil|yes|no|on|off|required|bearer|token|\d{1,5}[smhd]?)$"
    r"|(?:process\.env|os\.|self\.|env[.:]|file:)|[\w./-]*\.(?:key|pem|txt|json|token|env|ya?ml)$",
    re.IGNORECASE,
)
_PLACEHOLDER = re.compile(
    r"test|dummy|changeme|placeholder|your[-_]|xxx|^(?:secret|password|postgres|dev|foo|\.\.\.)$"
)
_WORD = re.compile(r"[A-Za-z\d+]{10,}={0,2}")
_DIGIT_BORDER = re.compile(r"(?<=\d)[A-Za-z]|(?<=[A-Za-z])\d")
_LONG_HEX = re.compile(r"(?<![A-Za-z\d])[\da-f]{32,}(?![A-Za-z\d])")


def mask(text: str) -> str:
    text = _PROVIDER_TOKEN.sub(SECRET, _PRIVATE_KEY.sub(f"PRIVATE KEY {SECRET}", text))
    for pattern in _VALUES_BY_POSITION:
        text = pattern.sub(_mask_value, text)
    return _WORD.sub(_mask_if_random, _LONG_HEX.sub("<hex>", text))


def shows_secret(text: str) -> bool:
    """Whether the text surely holds a secret. `mask` hides more, to be safe."""
    if _PRIVATE_KEY.search(text) or _PROVIDER_TOKEN.search(text):
        return True
    values = (match for pattern in (_URL_PASSWORD, _ENVIRONMENT_VALUE) for match in pattern.finditer(text))
    return any(SECRET in _mask_value(match) for match in values)


def _mask_value(match: re.Match[str]) -> str:
    value = match["value"].strip("\"'")
    if not value or _NO_SECRET.match(value):
        return match[0]
    # The model should still be able to tell a test's password from a real one.
    stand_in = DUMMY if _PLACEHOLDER.search(value) else SECRET
    start, end = (position - match.start() for position in match.span("value"))
    return match[0][:start] + stand_in + match[0][end:]


def _mask_if_random(match: re.Match[str]) -> str:
    word = match[0]
    mixed_case = word != word.lower() and word != word.upper()
    random = len(_DIGIT_BORDER.findall(word)) >= 3 and (mixed_case or len(word) >= 24)
    return SECRET if random else word
