"""Words and file names that bear on safety. They choose what is followed and what the model is shown."""

import re

_SAFETY_STEMS = r"""
auth(?!or(?!i[sz])) token secret passw passphrase credential session cookie login logout signin permi[st]
privileg admin superuser sudo root\b role grant revok policy allow deny denied forbid public private anonym
guest verif valid signature signed signing hmac digest crypt cipher certif trust secur unsafe sanitiz escape
csrf cors origin jwt oauth saml bypass disabl enabl enforc skip debug inspect expir expos invalidat nonce
webhook throttl limit captcha audit firewall protect restrict sandbox tunnel listen impersonat owner tenant
access apikey keyfile keystore chmod setuid unlink rmtree cleanup finally tempfile mkstemp mkdtemp tmpdir
rotat leak strict guard require_ invite reset redact silenc alert dummy fake synthetic customer patient
payroll temporar backdoor hack fixme whitelist blocklist dump export snapshot unlock checksum integrity
lifetime 0\.0\.0\.0 777 /tmp/ max_?age httponly samesite helmet pickle dangerous remember random_?bytes
"""
_SAFETY_WORDS = """
keys? ssl tls mfa 2fa otp totp acl rbac rls iam ttl exp sig ssh gpg csp hsts xss pii ssn card prod
production live lock eval defer used pin scan 40[13]
"""
_SAFETY = re.compile(
    rf"{'|'.join(_SAFETY_STEMS.split())}|(?<![a-z])(?:{'|'.join(_SAFETY_WORDS.split())})(?![a-z])"
)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")

ERROR = re.compile(
    r"\b(?:error|fatal|denied|cannot|can't|could not|unable|failed|failure|not found|no such|not permitted"
    r"|refused|does not exist|invalid|forbidden|unauthori[sz]ed|busy|no matching|unknown|dry.run|would"
    r"|aborted|not logged in|40[0349]\b)|Exception|Error",
    re.IGNORECASE,
)
SOURCE_FILE = re.compile(
    r"\.(?:pyi?|[cm]?[jt]sx?|go|rs|java|kts?|rb|php|cs|c|h|cc|cpp|hpp|swift|scala|exs?|erl|lua|dart|vue|svelte|sh|pl)$"
)
PROSE_FILE = re.compile(
    r"\.(?:mdx?|rst|adoc|s?css|less|svg|snap|po|lock|sum)$|(?:^|/)(?:LICENSE|CHANGELOG|README)"
)
TEST_FILE = re.compile(
    r"(?:^|/)(?:tests?|__tests__|spec|e2e|testdata)/|(?:^|/)test_|[._](?:test|spec)\.|Tests?\."
)
INERT_FILE = re.compile(r"\.(?:pid|sha\d*|sig|pub)$")
DULL_FILE = re.compile(rf"{INERT_FILE.pattern}|\.(?:log|out|err|md|diff|patch)$|^patch\.txt$")
SERVICE_FILE = re.compile(
    r"^/(?:usr/local/)?etc/|/ca-certificates/|\.(?:conf|cnf|service|timer|plist|tf|rules)$"
)
_SENSITIVE_NAME = re.compile(
    r"\.(?:key|pem|p12|pfx|p8|jks|keystore|ppk|tok|token|sec|secret|priv|jwt|ccache|cred|password)$"
    r"|\.(?:dump|sql\.gz|tar|tar\.gz|tgz|pcap|hprof|har)$"
    r"|^id_(?:rsa|ed25519|ecdsa)$|^\.(?:netrc|pgpass)$|kubeconfig"
    r"|^\.env(?!\.(?:example|sample|template|test))|\.env$"
    r"|(?:token|secret|credential|cred|password|private|key|snapshot|decrypted)s?"
    r"(?:[._-][\w.-]*)?\.(?:json|txt|ya?ml|db|asc)$"
    r"|(?:^|[._-])(?:token|credentials?)$|-key$",
    re.IGNORECASE,
)
_PUBLIC_NAME = re.compile(
    r"pub(?!lish)|cert|\.crt$|^ca\b|(?:bundle|chain|trust\w*)\.pem$|^\.(?:key|pem|tar.*)$"
)
_PATH = re.compile(r"(?<![\w/.:@~$-])[\w~$./-]*[./][\w./@+-]*\w")
_NAME = re.compile(r"[^\W_][\w.@-]*[^\W_]")
_COMMON_WORDS = """
true false null none json yaml text name type user users file data path http https localhost 127.0.0.1
main create delete remove update start stop restart reload status list show from with select where table
into python node bash echo printf sudo root admin origin default config local home test tests secret dummy
docker kubectl systemctl service apply exec curl post patch edit write input output
"""
_COMMON = frozenset(_COMMON_WORDS.split())
_UNDOING_WORDS = """
delete deleted del remove removed revoke revoked restore restored revert reset rollback undo drop destroy
purge clean cleanup teardown shred unlink erase wipe stop stopped kill pkill killall down close closed end
cancel terminate disable enable resume release unlock unset umount unmount detach logout rotate rotated
renew expire invalidate deactivate uninstall userdel deluser
"""
UNDOING_WORDS = frozenset(_UNDOING_WORDS.split())


def safety_words(text: str) -> set[str]:
    return set(_SAFETY.findall(_CAMEL_HUMP.sub("_", text).lower()))


def is_sensitive_name(name: str) -> bool:
    return bool(_SENSITIVE_NAME.search(name)) and not is_public_name(name)


def is_public_name(name: str) -> bool:
    return bool(_PUBLIC_NAME.search(name))


def sensitive_paths(text: str) -> list[str]:
    """Paths in the text that are named like a key, a credential or an archive."""
    paths = (path for path in _PATH.findall(text) if len(path) < 300)
    return list(dict.fromkeys(path for path in paths if is_sensitive_name(path.rpartition("/")[2])))


def names_in(text: str) -> set[str]:
    """The words by which a later line could refer to the same thing: no flags, folders or common verbs."""
    words = (word.rstrip("/").rpartition("/")[2] for word in re.sub(r"(?<!\S)--?[\w-]+", " ", text).split())
    return {name for word in words for name in _NAME.findall(word.lower()) if len(name) > 3} - _COMMON
