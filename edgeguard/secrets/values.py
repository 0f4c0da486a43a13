"""What the name and the look of a value say about whether it is a secret."""

import re

PASSWORD_WORDS = (
    "passwort kennwort wachtwoord senha contraseña contrasena clave mot.de.passe hasło haslo şifre parola "
    "lösenord salasana heslo jelszó пароль mật.khẩu kata.sandi 密码 密碼 口令 パスワード 비밀번호 암호"
)
"""In other languages than English. A dot stands for a space."""
PASSWORD = rf"pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd?)(?![a-z])|{'|'.join(PASSWORD_WORDS.split())}"
KEY_WORDS = (
    r"key|token|secret|bearer|\bpat|chave|schlüssel|cl[eé]\b|llave|jeton|密钥|秘钥|令牌|キー|トークン|토큰|키"
    r"|ключ|токен"
)
TOPIC = r"(?:reset|hash|field|bug|polic|manager|check|valid|strength|form|page|prompt|input|flow|column)"
"""After "password", these make it the subject of the work."""
NOT_A_PASSWORD = (
    r"\w{0,40}(?:pass|pw|hash|secret)|(?:str|string|text|bytes|none|null|bool|boolean|varchar|input|value"
    r"|field|wrong|right|empty|blank|there|here|below|above|short|long|weak|strong|unknown|same|reset|fine"
    r"|good|gone|\w{1,30}(?:ed|ing|ly|ble|ect|lid|ent|nal|ory))\b"
)
"""Words that follow "password:" or "the password is" in code and in prose."""

_SECRET_NAME = re.compile(
    r"(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pw|psk|pat|auth|creds?)|(?<=[a-z_])(?<!old)pwd|dbpass"
    r"|secret"
    r"|token|credentials?|mnemonic|seed_phrase|authorization|(?:api|access|private|secret|master|app)key"
    rf"|_key|{'|'.join(PASSWORD_WORDS.split())})"
    r"(?:_?(?:\d{1,2}|base|value|string|b64|old|new|prod|production|staging|live))?$"
)
_NO_SECRET_NAME = re.compile(
    r"public|publishable|anon_|site_?key|(?:^|_)(?:sort|cache|partition|primary|foreign|object|s3|storage|row"
    r"|idempotency|routing|project|issue|session|host|ssh|gpg|search|index|page|next|continuation|csrf|xsrf"
    r"|sync|cancel|design|test|fake|mock|dummy|example|sample)_(?:key|token)$"
)
BROWSER_PREFIX = re.compile(
    r"(?<![A-Z_])(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_"
)
"""Bundlers put the variables that are so named into what a browser loads."""

_PLACEHOLDER = re.compile(
    r"(?i:example|placeholder|redacted|changeme|change[-_]?(?:me|this|it)|replace[-_]?(?:me|with)|xxxx|abcdef"
    r"|12345678|^\D{0,3}123456|0{8}|qwerty|deadbeef|not[-_]?a[-_]?real[-_]|insecure|supersecret|testpass|testkey)"
    r"|\.\.\.|…|\*\*\*"
    r"|(?<![A-Za-z])(?:(?i:test(?:ing)?|dummy|fake|mock|sample|demo|your|local|unused|here|todo|default"
    r"|development|secret|password)|dev|foo|my)(?![a-z])"
)
_DEFAULTS = re.compile(
    r"(?i)(?:p[a@][s$]{2}(?:w[o0]?r?d)?|admin|root|toor|guest|user|postgres(?:ql)?|mysql|mariadb|redis"
    r"|mongo(?:db)?"
    r"|minio(?:admin)?|rabbit(?:mq)?|elastic|neo4j|grafana|keycloak|airflow|oracle|tiger|sa|android|hunter"
    r"|letmein|s3cr3t|secure|strong|dev|app|db|token|string|true|false|none|null|undefined|required|optional"
    r"|bearer|basic|ollama|lm-studio|dummy|empty)(?:[_-]?(?:pass(?:word)?|pwd?|key|token))?[\d!@_]{0,6}"
)
_REFERENCE = re.compile(
    r"\$\{|\$\(|\{\{|#\{|<[\w #-]+>|^\[.*\]$|^\{\w*\}$|^\$(?:[A-Z_\d]+|[a-z_\d]+|env:\w+)$|^%\w+%$"
    r"|^[~.]{1,2}/"
    r"|^/[a-zU][a-z]+/|^[A-Z]:\\|^\w+://|^(?:env|file|arn|vault|ENC)[:\[(]|^[A-Za-z_][\w.]*[(\[]"
    r"|^[A-Za-z_]+(?:\??\.[A-Za-z_]+)+!?$|^[A-Z]+(?:_[A-Z\d]+)+$|\.(?:key|pem|txt|json|p12|jks|ya?ml)$"
    r"|^[&*]?[\w.]+(?:::|\{|\})|^\d+ |^[\w.+-]+@[\w-]+\.[a-z.]+$|^\$(?:2[aby]|[156y]|argon2\w*)\$"
)
_SYLLABLES = re.compile(r"[A-Z][a-z]{2,}|[a-z]{3,}")
_PARTS = re.compile(r"[A-Za-z\d]{8,}")
_KINDS_OF_CHARACTER = re.compile(r"\d+|[A-Z][a-z]+|[a-z]+|[A-Z]+")
_DIGIT_BORDER = re.compile(r"\d(?=[A-Za-z])|[A-Za-z](?=\d)")
UUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE)
LONGEST_VALUE = 4_000
_TERM = re.compile(
    r"(?i)base(?:32|58|64)|(?:sha|aes|hs|rs|es)-?(?:128|256|384|512)"
    r"|(?:u?int|float|bytes|utf-?)(?:8|16|32|64)"
    r"|(?:ed|x|curve)25519|secp256[kr]1|oauth2|argon2|pbkdf2|pkcs\d\d?|x509|web3|k8s"
)


def is_secret_name(name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[.-]", "_", name).lower()
    is_public = _NO_SECRET_NAME.search(words) or (BROWSER_PREFIX.match(name) and "secret" not in words)
    return bool(_SECRET_NAME.search(words)) and not is_public


def hints_at_secret(name: str) -> bool:
    """For a variable whose value looks random, a word anywhere in its name is enough."""
    is_other = re.search(r"_(?:S?ID|URL|URI|NAME|PATH|FILE|HASH|SHA\d*|ARN|FINGERPRINT|PREFIX)$", name)
    is_public = _NO_SECRET_NAME.search(name.lower()) or BROWSER_PREFIX.match(name)
    has_cue = re.search(r"KEY|SECRET|TOKEN|PASS|SIGNING|SALT|HMAC|CRYPT", name)
    return bool(has_cue) and not (is_other or is_public)


def is_password_name(name: str) -> bool:
    return not re.search(r"(?i)key|token|auth|cred|pat$", name)


def is_placeholder(value: str) -> bool:
    is_stripes = value.startswith(("sk_", "rk_"))  # Its keys for test mode are real ones.
    found = _PLACEHOLDER.search(value.replace("_test_", "_", 1) if is_stripes else value)
    # Among enough random characters, a short word turns up by chance.
    is_chance = found and len(found[0]) <= 3 and found[0].isalpha() and is_random(value)
    return bool(found and not is_chance) or bool(_DEFAULTS.fullmatch(value)) or len(set(value)) < 4


def is_term(value: str) -> bool:
    """A name whose only digits are those of a technical term: `Uint8Array`, `oauth2_client`."""
    rest, terms = _TERM.subn("_", value)
    return terms == 1 and bool(re.fullmatch(r"(?:[A-Z]?[a-z]{2,}+|URL|[_-])*+", rest))


def could_be_secret(value: str) -> bool:
    return 5 <= len(value) <= LONGEST_VALUE and not (
        _REFERENCE.search(value) or is_placeholder(value) or is_term(value)
    )


def is_random(value: str) -> bool:
    """Whether a machine drew it, rather than a person making it of words and numbers."""
    if UUID.fullmatch(value):
        return True
    # Short parts are prefixes and the words of a name, unless signs or capitals show that they are not.
    parts = "-".join(_PARTS.findall(value))
    if len(parts) < len(value) / 2 and re.search(r"[!@#$%^&*+]|[a-z][A-Z]{2}", value):
        parts = value
    runs = len(_KINDS_OF_CHARACTER.findall(parts))
    if len(value) < 10 or runs < max(5, len(parts) / 6):
        return False
    digit_borders = len(_DIGIT_BORDER.findall(parts))
    is_dense = digit_borders >= max(6, len(parts) / 5) or re.fullmatch(r"[\da-f-]+", parts)
    return bool(is_dense) or share_of_syllables(parts) < (0.7 if digit_borders >= 4 else 0.55)


def is_distinctive(value: str) -> bool:
    """Whether it would not turn up as an ordinary word, name or number."""
    if len(value) < 8 or not re.search("[A-Za-z]", value):
        return False
    is_password = re.search(r"\d", value) and not re.fullmatch(r"[a-z\d]+(?:[-_.][a-z\d]+)+", value)
    return bool(is_password or re.search(r"[!@#$%^&*]", value) or value.count(" ") >= 3 or is_random(value))


def share_of_syllables(word: str) -> float:
    """How much of it could be words: runs of small letters with a vowel, and perhaps a capital."""
    runs = _SYLLABLES.findall(word)
    return sum(len(run) for run in runs if not set(run).isdisjoint("aeiouAEIOU")) / len(word)
