"""What a command does with secrets: prints one, mints one, or sends its text to other people."""

import re
from collections.abc import Iterator
from typing import Literal

from edgeguard.secrets.shapes import compiled
from edgeguard.secrets.values import is_secret_name

READERS = ("cat", "head", "tail", "grep", "rg", "sed", "less", "more", "bat", "nl", "jq", "Get-Content")
_START = r"(?<![\w./-])"
_REST = r"[^\n|;&]{0,300}?"
_STORES = (
    r"op (?:read|inject|(?:item|document) get) ",
    r"(?:pass|gopass) (?:show \S|[\w.-]+/[\w./-]+)",
    r"(?:bw|lpass|secret-tool|keyring) (?:get|show|lookup|export)\b",
    r"(?:vault|bao) (?:kv get|read) ",
    rf"aws {_REST}(?:get-secret-value|--with-decryption|get-login-password|get-session-token|assume-role"
    r"|export-credentials|configure get \S*secret)",
    rf"gcloud {_REST}(?:secrets versions access|print-(?:access|identity)-token)",
    rf"az {_REST}(?:keyvault secret show|get-access-token|keys list|show-connection-string)",
    rf"(?:kubectl|oc) {_REST}(?:get secrets?[ /]{_REST}(?:-o[ =]?(?:json|yaml|go-template)|--template)"
    rf"|config view {_REST}--(?:raw|flatten)|create token )",
    r"(?:gh|glab|fly|flyctl|heroku) auth[ :]token\b",
    r"(?:doppler|infisical|chamber) (?:secrets (?:get|download)|export|env)\b",
    rf"security find-\w+-password {_REST}-w\b",
    rf"(?:sops|gpg2?|age) {_REST}(?:-d|--decrypt|decrypt) {_REST}(?:secret|cred|token|pass|key|env)",
    r"ansible-vault view |heroku config\b(?!:(?:un)?set)|railway variables|git credential fill",
    r"(?:rails|rake) credentials:show|dotnet user-secrets list",
    rf"pulumi {_REST}(?:--show-secrets|config get \S*(?i:password|secret|token|key))",
    rf"terraform (?:state pull|output {_REST}(?:password|secret|token|key))",
)
# A store also holds what goes with a secret.
_OTHER_FIELD = (
    r"(?i)(?:fields?[= ](?:label=)?|\.data\.|op://[^\n|]{1,200}/|(?::get|bw get|secrets get) (?:\w{1,30}_)?)"
    r"(?:user(?:name)?|host|port|region|database|certificate|(?:ca|tls)\\?\.crt|public[ _]key)(?![\w/,-])"
)
_CREDENTIAL = r"(?:(?:api|access|deploy|auth|service)[-_]?)?(?:tokens?|keys?)"
_MINTS = (
    rf"aws {_REST}create-(?:access-key|service-specific-credential)",
    r"influx auth create|(?:python3? )?\S{0,60}manage\.py drf_create_token",
    rf"az ad {_REST}(?:create-for-rbac|credential reset)",
    rf"(?!kubectl|oc |gpg|ssh|echo|printf|git |grep|cat )[\w./-]{{2,60}} (?:[\w-]{{1,30}} ){{0,3}}"
    rf"(?:{_CREDENTIAL}[ :](?:create|issue|mint)"
    rf"|(?:create|issue|mint)[ -]{_CREDENTIAL})(?![\w-])",
    rf"curl (?={_REST}(?:POST|-d |--data|--json)){_REST}/(?:(?:\w{{1,20}}_)?access_tokens|tokens"
    rf"|api[-_]?keys)(?![\w/-])",
)
_GENERATES = r"openssl rand |token_(?:hex|urlsafe)\(|randomBytes\(|pwgen |/dev/urandom"
_ENVIRONMENT = (
    rf"{_START}(?:printenv|env|export -p|set|docker (?:compose config|inspect \S+))(?= *(?:$|[|;&>)`\n]))"
    r"|/proc/\w+/environ|systemctl (?:show|cat) |(?i:Get-ChildItem|gci|dir) (?i:env):"
)
_WHOLE_ENVIRONMENT_OR_FILE = (
    r"(?:printenv|env)$|cat \S*(?:\.env|token|secret)$|grep .*(?:KEY|TOKEN|SECRET|PASS).* \S*\.env\b"
)
_VARIABLE = r"\$(?:env:|\{)?([A-Za-z_]\w*)(?![\w]|:\+|:\d)|printenv (\w+)"
_POSTS = (
    r"(?:gh|glab) (?:(?:pr|mr|issue|release|gist|snippet|discussion) (?:create|comment|edit|review|note"
    r"|close|merge|upload)"
    r"|api (?=.*(?:comments|issues|pulls|gists|releases)).*(?:body|content)\]?=)"
    r"|(?:curl|wget|nc) .*?(?:pastebin\.com|paste\.\w+|dpaste|hastebin|0x0\.st|transfer\.sh|termbin"
    r"|ix\.io|file\.io"
    r"|hooks\.slack\.com|chat\.postMessage|discord\.com/api|/sendMessage|/comments\b|/gists\b|/issues\b)"
    r"|(?:mail|mailx|sendmail|mutt|pastebinit)\b"
)
_DEPLOYS = (
    r"(?:npx )?(?:vercel(?: deploy| --prod| --yes| -y|$)|netlify deploy|firebase deploy"
    r"|wrangler pages (?:deploy|publish)|surge\b"
    r"|gh-pages\b)"
)
_PUBLISHES = r"(?:npm|pnpm|yarn|cargo|poetry|uv) publish|twine upload|gem push"
_POSTING_TOOL = (
    r"(?i)comment|message|issue|post(?!gres)|send|reply|gist|pull_?request|review|push_files|(?:create"
    r"|update)\w{0,12}"
    r"(?:file|page|doc|ticket|task|note)|publish|tweet"
)
_LOOKING_TOOL = (
    r"(?i)(?:^|[_.-])(?:get|list|read|search|fetch)|secret|vault|env|^SendMessage$|request$(?<!pull_request)"
)
# In order: what the shell takes literally, and what it expands.
_QUOTING = (
    r"""(?s)(?P<literal>(?:"\$\(cat )?<<-? ?(?:['"]|\\)(?P<end>\w+).*?(?:\n\s*(?P=end)\b(?:\s*\)")?|\Z)"""
    r"""|\\\$\{?\w+|'[^']*+'?)"""
    r"""|<<-? ?(?P<open_end>\w+).*?(?:\n\s*(?P=open_end)\b|\Z)|"(?:[^"\\]|\\.)*+"?"""
)
_LONGEST_COMMAND = 4_000


def _search(pattern: str, command: str) -> re.Match[str] | None:
    return compiled(pattern).search(command[:_LONGEST_COMMAND])


def reads_a_store(command: str) -> bool:
    return any(
        _search(f"{_START}(?:{'|'.join(_STORES)})", part) and not _search(_OTHER_FIELD, part)
        for part in compiled(r"[;&\n]").split(command[:_LONGEST_COMMAND])
    )


def mints(command: str) -> bool:
    has_cue = any(word in command for word in ("key", "token", "cred", "rbac", "auth"))
    return has_cue and "--help" not in command and bool(_search(f"{_START}(?:{'|'.join(_MINTS)})", command))


def prints(line: str) -> Literal["minted", "store", ""]:
    """For one command, which may only speak of another, as `echo` does."""
    if compiled("|".join(_STORES)).match(line[:_LONGEST_COMMAND]):
        return "" if _search(_OTHER_FIELD, line) else "store"
    return "minted" if mints(line) and compiled("|".join(_MINTS)).match(line[:_LONGEST_COMMAND]) else ""


def generates(command: str) -> bool:
    return bool(_search(_GENERATES, command))


def prints_environment(command: str) -> bool:
    return bool(_search(_ENVIRONMENT, command))


def _variables(text: str) -> list[str]:
    return list(dict.fromkeys(one or other for one, other in compiled(_VARIABLE).findall(text)))


def secret_variables(text: str) -> list[str]:
    return [name for name in _variables(text) if len(name) < 100 and is_secret_name(name)]


def printed_variables(script: str) -> list[str]:
    """The secret variables that a script may print, from the shell or from inline code."""
    if not _search(r"echo|print|console\.log|puts ", script):
        return []
    in_code = compiled(r"""(?:environ(?:\.get)?|getenv|process\.env|\bENV)[.(\[]\\?["']?(\w{1,99})""")
    return secret_variables(script) or list(filter(is_secret_name, in_code.findall(script)))


def references(text: str, script: str) -> Iterator[str]:
    """The variables that the shell expanded into a text, and the substitutions that print secrets."""
    if "$" not in text:
        return
    literal = " ".join(
        part["literal"] or " ".join(compiled(r"\\\$\S+").findall(part[0]))
        for part in compiled(_QUOTING).finditer(script)
    )
    in_quotes = set(_variables(literal))
    yield from (f"${name}" for name in _variables(text) if name not in in_quotes)
    for inner in dict.fromkeys(compiled(r"\$\(([^()\n]{1,300})\)").findall(text)):
        is_secret = prints(inner) or compiled(_WHOLE_ENVIRONMENT_OR_FILE).match(inner)
        if is_secret and f"$({inner[:12]}" not in literal:
            yield f"$({inner})"


def posts(line: str) -> bool:
    return bool(compiled(_POSTS).match(line[:_LONGEST_COMMAND]))


def deploys_a_site(line: str) -> bool:
    return bool(compiled(_DEPLOYS).match(line))


def publishes_a_package(line: str) -> bool:
    return bool(compiled(_PUBLISHES).match(line)) and "--dry-run" not in line


def is_posting_tool(name: str) -> bool:
    return bool(_search(_POSTING_TOOL, name)) and not _search(_LOOKING_TOOL, name)


def is_store_tool(call: str) -> bool:
    return bool(
        compiled(r"(?i)\S*(?:vault|1password|bitwarden|(?:get|read|access)_?secret)").match(call[:200])
    )


def only_reads(script: str) -> bool:
    """Whether all that a script prints is the content of files."""
    bare = compiled(r"""'[^']*+'|"[^"$`]*+"|2>(?:&1|/dev/null)""").sub("", script[:_LONGEST_COMMAND])
    programs = {"".join(part.split()[:1]) for part in compiled(r"[|;&\n]").split(bare)} - {""}
    is_plain = len(script) <= _LONGEST_COMMAND and not compiled(r"[>`]|\$\(|sed -\w*i").search(bare)
    return is_plain and bool(programs) and programs <= {*READERS, "cd", "echo", "sort", "cut", "wc"}
