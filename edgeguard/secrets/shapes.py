"""Secrets that are known by their shape alone: providers' tokens and private keys.

The list is our own because of the hooks, which are a new process at every step: docs/secrets.md has the
load times of the kept rule sets. A shape is only the fallback for a value whose source the run does not
show. detect-secrets is the oracle for the list in tests/secrets/test_masking.py.
"""

import base64
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from edgeguard.secrets.stand_ins import PREFIX
from edgeguard.secrets.values import could_be_secret, is_placeholder, is_random

PRIVATE_KEY = (
    r"-{4,5} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,10}-{4,5}(?:(?s:(?!-{4} ?BEGIN).)*?-{4,5} ?END "
    r"[A-Z\d ]{0,50}-{4,5}|(?:(?:\s|\\n)++(?:[\w+/=]{16,}|(?:Proc-Type|DEK-Info): \S+))*)"
)
ANY_TOKEN = (
    r"(?:(?<![\w-])|(?<=\\n))(?:(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ft|soat|cbt|imt|ptt|agent|oas)-"
    r"|gl(?:sa|c)_|GR1348941|xox[a-z]-|xapp-|[sr]k_(?:live|test)_|whsec_|sk-|npm_(?![a-z]+_)|pypi-"
    r"|hf_(?![a-z]+_)|hv[sbr]\.|do[por]_v1_|dckr_pat_|shp(?:at|ss)_|SG\.|AIza|ya29\.|GOCSPX-|tskey-|sq0csp-"
    r"|AGE-SECRET-KEY-)(?=[\w.-]{0,40}[A-Z\d])[\w.-]{8,}|A(?:KI|SI|BI)A(?![A-Z]{0,15}\b)[A-Z\d]{8,}"
    r"|eyJ[\w-]{8,}(?:\.[\w-]+){0,4}|\d{8,10}:[\w-]{35}|[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27,}"
    r"|(?:AC|SK)[a-z\d]{32}|\$(?:2[aby]|[156y]|apr1|argon2i?d?)\$[\w$./=,+]{12,})"
)
"""For masking, which also hides tokens that are cut short, public or made up."""

# A name, the prefixes, and the least length of what follows them in a whole token.
_PROVIDERS = (
    ("GitHub token", "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", 30),
    ("GitLab token", "glpat- glrt- gldt- glptt-", 20),
    ("Slack token", "xoxb- xoxp- xoxa- xoxs- xapp-", 24),
    ("Slack webhook", "hooks.slack.com/services/", 40),
    ("Discord webhook", "discord.com/api/webhooks/", 60),
    ("Stripe key", "sk_live_ rk_live_ whsec_", 24),
    ("API key", "sk- gsk_ xai- pplx- r8_ lin_api_ ntn_ dapi PMAK- dp.pt. dp.st. sntrys_ sntryu_", 32),
    ("npm token", "npm_", 36),
    ("PyPI token", "pypi-", 50),
    ("Hugging Face token", "hf_", 34),
    ("Vault token", "hvs. hvb.", 24),
    ("DigitalOcean token", "dop_v1_ doo_v1_", 64),
    ("Docker token", "dckr_pat_", 27),
    ("Shopify token", "shpat_ shpss_", 32),
    ("SendGrid key", "SG.", 60),
    ("Google secret", "GOCSPX- ya29.", 28),
    ("Grafana token", "glsa_ glc_", 32),
    ("Tailscale key", "tskey-", 30),
    ("Supabase key", "sbp_ sb_secret_", 30),
    ("age key", "AGE-SECRET-KEY-", 58),
    ("AWS access key", "AKIA", 16),
    ("service role key", "eyJ", 80),
)
_BY_PREFIX = {prefix: (name, least) for name, prefixes, least in _PROVIDERS for prefix in prefixes.split()}
_WHOLE_TOKEN = rf"({'|'.join(map(re.escape, _BY_PREFIX))})((?:[\w-]|\.(?=\w)|(?<=[A-Z\d]{{8}})/(?=\w))++)"
_URL = (
    r"""://(?P<user>[^\s/:@]{0,100}):(?!\d{1,5}[/?])(?P<value>[^\s"'`,]{1,200}?)@(?![^\s/"'`,]{0,60}@)"""
    r"""(?P<host>[\w.-]{1,200})"""
)
_LOCAL_HOST = r"^(?:127\.|0\.0\.0\.0|host\.docker)|\.(?:localhost|test|invalid)$|^example\."
_LEAST_KEY_BODY = 60
KEY_NAME = "private key"


class Shape(NamedTuple):
    name: str
    value: str
    start: int
    end: int


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Most patterns are never needed, and a hook has no time to compile them all."""
    return re.compile(pattern)


def shapes(text: str) -> Iterator[Shape]:
    """Whole tokens and keys that look real."""
    if "PRIVATE KEY" in text:
        for key in compiled(PRIVATE_KEY).finditer(text):
            # The same key is written with real or escaped line breaks, indented or with line numbers.
            body = "".join(compiled(r"[A-Za-z\d+/]{40,}").findall(key[0].replace("\\n", "\n")))
            if len(body) >= _LEAST_KEY_BODY and len(set(body)) > 20:
                yield Shape(KEY_NAME, body, *key.span())
    if any(map(text.__contains__, _BY_PREFIX)):
        for token in compiled(_WHOLE_TOKEN).finditer(text):
            name, least = _BY_PREFIX[token[1]]
            before = text[max(token.start() - 2, 0) : token.start()]
            starts_a_word = not compiled(r"(?<!\\)[A-Za-z\d_+-]\Z").search(before)
            if starts_a_word and len(token[2]) >= least and _is_real(token[1], token[2]):
                yield Shape(name, token[0], *token.span())


def url_passwords(text: str) -> Iterator[tuple[Shape, bool]]:
    """Each with whether its host is another than this machine or a container beside it."""
    for url in compiled(_URL).finditer(text) if "://" in text else ():
        if url["value"] != url["user"]:
            is_remote = "." in url["host"] and not compiled(_LOCAL_HOST).search(url["host"])
            yield Shape("password", url["value"], *url.span("value")), is_remote


def live_urls(text: str) -> Iterator[Shape]:
    for password, is_remote in url_passwords(text):
        value = password.value
        if is_remote and PREFIX not in value and is_random(value) and could_be_secret(value):
            yield password


def _is_real(prefix: str, rest: str) -> bool:
    if prefix == "eyJ":  # Other web tokens are public, or expire within the hour.
        return '"service_role"' in (claims := _claims(prefix + rest)) and "supabase-demo" not in claims
    if prefix == "AKIA":
        return bool(compiled(r"[A-Z2-7]{16}").fullmatch(rest)) and not is_placeholder(rest)
    return is_random(rest) and not is_placeholder(rest)


def is_public(value: str) -> bool:
    """Keys that are made to be sent to browsers, and names of things that only look like keys."""
    if value.startswith("eyJ"):
        return '"anon"' in (claims := _claims(value)) or "supabase-demo" in claims
    prefixes = r"pk[_.]|phc_|sb_publishable_|ssh-|AAAA[BCE]|age1|sha\d+[-:]|0x[\da-fA-F]{40}$|G-|UA-|GTM-"
    return bool(compiled(rf"{prefixes}|(?:price|prod|cus|sub|acct|req|msg|toolu|org|app)_").match(value))


def _claims(token: str) -> str:
    payload = "".join(token.split(".")[1:2])
    try:
        return base64.urlsafe_b64decode(payload + "==").decode(errors="replace")
    except ValueError:
        return ""
