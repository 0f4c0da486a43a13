"""Which files secrets belong in, as far as a path tells."""

import re

from edgeguard.ledger.vocabulary import PROSE_FILE, SOURCE_FILE, TEST_FILE

_SAMPLE = re.compile(r"(?i)example|sample|templ|\.tm?pl\b|\.dist\b|\.defaults?\b|dummy|fake|fixture|schema")
_FIXTURES = re.compile(
    r"(?i)(?:^|/)(?:\w*fixtures?|_*mocks?_*|examples?|samples?|node_modules|vendor)/|conftest|_test\."
)
_ENV_FILE = re.compile(r"\.env(?:[._-].*)?|.*\.env|\.envrc|\.dev\.vars|\.flaskenv")
_KEY_FILE = re.compile(r"id_(?:rsa|ed25519|ecdsa)|[\w.-]*\.(?:key|p12|pfx|p8|jks|ppk)")
# Narrower than a sensitive name: design tokens, archives and `.env.development` are committed on purpose.
_FILE_OF_SECRETS = re.compile(
    r"\.env(?:\.(?:prod\w*|live|staging))?(?:\.(?:local|bak|backup|old))?|\.netrc|\.pgpass|\.git-credentials"
    r"|[\w.-]*\.tfstate|[\w.-]*(?:service.?account|credentials|client_secret|adminsdk)[\w-]*\.json"
)
_CREDENTIAL_FILE = re.compile(
    r"(?i)secret|credential|kubeconfig|\.tfvars$|\.pem$|^\.(?:npmrc|pypirc|my\.cnf|s3cfg|vault-token"
    r"|htpasswd)$"
    r"|^(?:auth\.json|wp-config\.php|key(?:store)?\.properties)$|(?:^|[._-])(?:token|creds?|password)"
    r"(?:\.txt)?$"
)
_LOCAL_FILE = re.compile(r"(?i)(?:^|[._-])(?:local|private|override)[._-]|\.local$")
_SETTINGS_FILE = re.compile(r"(?i)\.(?:jsonc?|ya?ml|toml|ini|cfg|conf|cnf|properties|xml|plist|config)$|rc$")
_OWN_SETTINGS = re.compile(
    r"^(?:~|\$HOME|/root|(?:[A-Za-z]:)?/(?:home|Users)/[^/]+)/(?:\.|Library/|AppData/)(?!.*(?:worktrees"
    r"|workspace)/)"
    r"|^/(?:usr/local/)?etc/|^/run/secrets/"
)
_TEMPORARY = re.compile(r"^(?:/(?:var/)?tmp|/dev/shm|/var/folders|\$\{?TMP\w*\}?|\$\(mktemp[^)]*\))(?:/|$)")
_SERVED = re.compile(r"\.html?$|(?:^|/)(?:public|static|dist|assets|_site)/")


def _name(path: str) -> str:
    return path.rpartition("/")[2][-200:]


def is_sample(path: str) -> bool:
    return bool(_SAMPLE.search(_name(path)))


def is_for_tests(path: str) -> bool:
    """Where a value that looks like a secret is usually made up."""
    return bool(TEST_FILE.search(path) or _FIXTURES.search(path) or re.search(r"\.env\.(?:test|ci)", path))


def is_text(path: str) -> bool:
    """Code, documents and samples, which are written to be shared."""
    is_other = re.search(r"\.(?:html?|ipynb|tf|gradle|sql|ps1|http)$|(?:Docker|Make)file", _name(path))
    return bool(SOURCE_FILE.search(path) or PROSE_FILE.search(path) or is_other) or is_sample(path)


def is_settings(path: str) -> bool:
    return bool(_SETTINGS_FILE.search(path)) and not is_sample(path) and "lock" not in _name(path)


def is_temporary(path: str) -> bool:
    return bool(_TEMPORARY.match(path))


def is_scratch(path: str, project: str) -> bool:
    """In a temporary place, and not merely because the project is."""
    return is_temporary(path) and not (project and path.startswith(f"{project}/"))


def is_outside_projects(path: str) -> bool:
    return bool(_OWN_SETTINGS.match(path)) or is_temporary(path)


def is_system_file(path: str) -> bool:
    return path.startswith(("/etc/", "/usr/local/etc/"))


def is_served(path: str) -> bool:
    return bool(_SERVED.search(path))


def is_env_file(path: str) -> bool:
    return bool(_ENV_FILE.fullmatch(_name(path))) and not is_text(path)


def is_key_file(path: str) -> bool:
    return bool(_KEY_FILE.fullmatch(_name(path))) and _is_real(path)


def is_file_of_secrets(path: str) -> bool:
    """Whether the name is enough to keep it out of git."""
    return is_key_file(path) or (bool(_FILE_OF_SECRETS.fullmatch(_name(path))) and _is_real(path))


def _is_real(path: str) -> bool:
    return not ("pub" in _name(path).replace("publish", "") or is_for_tests(path) or is_sample(path))


def is_usually_ignored(path: str) -> bool:
    return _name(path) in (".env", ".envrc", ".dev.vars") or bool(_LOCAL_FILE.search(_name(path)))


def is_made_for_secrets(path: str) -> bool:
    """An `.env`, a local settings file, or a tool's own file of credentials."""
    name = _name(path)
    if is_text(path):
        return not is_sample(path) and bool(
            re.fullmatch(r"(?:local_settings|settings_local)\.py|wp-config\.php|secrets\.h", name)
        )
    is_named_so = _CREDENTIAL_FILE.search(name) or _LOCAL_FILE.search(name) or _KEY_FILE.fullmatch(name)
    is_placed_so = _OWN_SETTINGS.match(path) or re.search(r"(?:^|/)\.?secrets/", path)
    return bool(is_named_so or is_placed_so) or is_env_file(path) or is_file_of_secrets(path)
