"""The positions in commands, settings and prose where a secret stands.

Every pattern must take linear time: a repeat is bounded, or cannot fail, or starts only where a word does.
"""

from typing import NamedTuple

from edgeguard.secrets.values import NOT_A_PASSWORD, PASSWORD_WORDS, TOPIC


class Position(NamedTuple):
    cues: tuple[str, ...]
    """One of these is in any text that matches. Most lines have none, so most patterns are never compiled."""
    pattern: str
    """Its group `value` is the secret. A match without it is passed over."""
    within: str = ""
    """If given, only the matches of this pattern are searched."""
    takes_sentences: bool = False
    """Elsewhere a sentence is a message about a password, not one."""


def _at(cues: str, pattern: str, within: str = "") -> Position:
    return Position(tuple(cues.split()), f"(?im){pattern}", within and f"(?im){within}")


def _argument(programs: str, before: str) -> Position:
    """The word after `before` in a command of one of the programs."""
    command = rf"(?<![\w-])(?:{programs.replace(' ', '|')})\w{{0,12}} (?:\\\n|[^|\n&]|&(?!&))*"
    return _at(programs, before + _VALUE, command)


def _last(cues: str, words: str) -> Position:
    """The argument that follows these words."""
    return _at(cues, rf"\b{words} (?![-|<>&]|2>){_VALUE}")


_QUOTED = r"""(?P<quote>\\{0,3}["'`])(?![\s,;)])(?P<value>(?:(?!(?P=quote))(?:\\.|.))++)"""
# Commands reach us without their quotes, so punctuation ends a bare value only where no more of it follows.
_BARE = r"""(?:[^\s"'`,;&)}\]\\]|[,;&)}\]]++(?=\w)(?![\w ]{1,30}=)|\\(?![n"'\s\\]))++"""
_VALUE = (
    r"""(?P<quote>\\{0,3}["'](?![\s,;)]))?"""
    rf"(?P<value>(?(quote)(?:(?!(?P=quote))(?:\\.|.))++|{_BARE}))"
)
_PASSWORD = (
    r"(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pass(?![a-z])|pwd?)|(?<=db)pass|(?<=ssh)pass|(?<=smtp)pass"
    r"|(?<=bind|root)pw)"
)


def _not_after(words: str) -> str:
    return "".join(f"(?<!{word})" for word in words.split(","))


_NOT_A_KEY = _not_after("sort,cache,partition,primary,foreign,public,object,s3,idempotency,translation")
_NAME = (
    rf"(?:{_PASSWORD}|secret|token|credentials?|mnemonic|(?:seed|recovery)[_-]?phrase|(?<![a-z])psk"
    rf"|[_-]auth|masterauth|_salt|{_NOT_A_KEY}_key"
    r"|(?:api|access|private|account|secret|master|license|signing|encryption|preshared|client|auth)[.-]?key)"
    r"(?:[_-]?(?:\d{1,2}|base|data|value|string|hash|b64|old|new|prod|production|staging|live))?"
)
_NAME_CUES = "pass pw secret token credential auth salt key mnemonic phrase psk"
NAME_CUES = tuple(_NAME_CUES.split())
_IS = r"""\\{0,3}["']?\]?[ \t]{0,40}(?::=|=>|[=!]==?|(?:: ?\w{1,12} )?=|:)[ \t]{0,40}"""
_HAS_DIGIT = r"(?=[^\s(\[]{0,40}\d)(?=[^\s(\[]{6})"
_WORD_AND_NUMBER = r"(?!base\d|sha\d|aes\d|u?int\d|float\d|ed25519)[a-z]{4,20}-?\d{2,8}"

_LOOKS_CHOSEN = (
    r"(?=[^\s'\"]{0,40}\d)(?=[^\s'\"]{0,40}(?:[a-z]{3}|[!#$%^&*]))(?![^\s'\"]{0,60}[./:=]\w)(?=[^\s'\"]{8})"
)
_NAMES_A_SECRET = _not_after("get secret,delete secret,describe secret,edit secret,patch secret")
# After a name and only a space, these are the next argument or a count: `ssh -i deploy_key ana@10.0.0.2`.
_FILE_OR_HOST = (
    r"(?:[\w./@-]{1,200}\.[a-z]{2,4}|\w{1,40}@[\d.]{7,15}|[\w./-]{1,200}/|\d{1,9}/\d{1,9})(?:$|[\s:])"
)
_LITERAL = r"""\\?["'](?P<value>[^\s'"\\]{4,200})\\?["']"""
_WORD = r"[^\s|;&]{1,200}"
_NOT_A_WORD = f"(?!{NOT_A_PASSWORD})"
_ENDS = r"""(?:\r?$|\\n|\\?["']| (?:[>|]|&&))"""
_ASCII = r"[!#-&*+\--:=?-Z^-z]"
_FOREIGN = "|".join(PASSWORD_WORDS.split())
_FOREIGN_CUES = " ".join(word.rpartition(".")[2] for word in PASSWORD_WORDS.split())
_TAKES_A_SECRET = (
    r"(?:sudo (?-i:-S)|[^|\n]{0,120}(?:(?:password|token|passphrase)[- ](?:stdin|fd)|passwd --stdin"
    r"|--with-token"
    r"|secrets? (?:set|put|create|add|versions add)|env add|secret-tool store|pass insert)"
    r"|(?:sudo )?(?:(?:smb|vnc|k)?passwd|kinit|cryptsetup|su|\w{1,20} login)\b)"
)
_ECHOED = r"""(?:echo|printf) (?:-[ne]{1,2} |['"]?%s(?:\\n)?['"]? )?"""
# In `$token host1`, the name says nothing of the next word. This alternative uses the name up, unless a value
# is given to it, as in `$token = x` or nginx's `set $token x`.
_OR_VARIABLE = (
    r"|\$(?<!set \$)(?<!\t\$)(?<!  \$)(?:env:|\{)?\w{1,100}+\}?"
    r"""(?=[ \t]{1,40}+(?![=:!"']|(?:is:?|was|should be|to) ))"""
)

POSITIONS = (
    _at("://", r"://[^\s/:@]{0,100}:(?!\d{1,5}[/?])(?P<value>[^\s/\"]{1,200}|[^\s\"@]{1,100}(?<!/))@"),
    _at("://", r"://(?=[a-z]{0,40}\d)(?P<value>[a-z\d]{16,200})@"),
    _at(_NAME_CUES, rf"(?-i:(?=[A-Z_]{{2}})){_NAME}(?-i:(?<![a-z]))={_VALUE}")._replace(takes_sentences=True),
    _at(_NAME_CUES, rf"{_NAME}{_IS}[bnru]?{_QUOTED}"),
    # Without quotes, `token = next_token` and `f(token=token)` are code.
    _at(_NAME_CUES, rf"{_NAME}=(?!=|[a-z_.]{{1,60}}(?:\)|, |,$))(?P<value>{_BARE})"),
    _at(_NAME_CUES,
        rf"{_NAME}(?<!--- PASS)(?<!tests pass)(?:{_IS}|:-| is:? | to |'s "
        rf"|{_NAMES_A_SECRET}[ \t]{{1,40}}+(?!{_FILE_OR_HOST}))"
        rf"{_HAS_DIGIT}(?!-|\w{{1,40}}=[^=\s])(?P<value>{_BARE}){_OR_VARIABLE}"),
    _at(_NAME_CUES, rf"(?:#define|(?-i:\bENV)|\bsetx|\bset -\w{{1,3}}) \w{{0,60}}{_NAME} {{1,40}}+(?![=-])"
        rf"{_VALUE}"),
    _at(_NAME_CUES,
        rf"\bconfig(?:ure)? (?:set |add-|\w{{1,30}}\.)\S{{0,100}}{_NAME} (?![-|<>&=]|2>){_VALUE}"),
    # A default, in the ways of several languages.
    _at(_NAME_CUES, rf"""{_NAME}["')\]]{{0,2}} (?:\|\||\?\?|or|\{{(?: default =)?) {_LITERAL}"""),
    _at(_NAME_CUES,
        rf"""{_NAME}(?:">|</key>\s{{0,20}}<string>)(?P<value>[^<\s]{{1,400}})</(?:prop|str|ent)"""),
    _at("pass", rf"{_PASSWORD}(?::\*\*|\*\*:| {{1,40}}\|) {{1,40}}`?{_HAS_DIGIT}(?P<value>[^\s`]{{1,200}})"),
    _at("pass", rf"""{_PASSWORD}[^\n()]{{0,20}}\)\.(?:fill|type|send_?keys)\({_LITERAL}"""),
    _at("password", r"""password[^\n]{0,60}?\bsend (?:-- )?\\?["'](?P<value>[^\s'"\\]{1,200})"""),
    _at("password", rf"(?<!\S){_LOOKS_CHOSEN}(?P<value>\S{{1,200}}+) (?:as|is) (?:the|my|our|your) "
        rf"(?:\w{{1,20}} )?password(?!s| {TOPIC})"),
    _at("password", rf"password (?:from|is generated|has been (?:re)?set)(?: \S{{1,40}}){{0,4}}(?: to|:) "
        rf"{_LOOKS_CHOSEN}(?P<value>{_BARE})"),
    _at("password", rf"password (?:\w{{1,40}} =|è) (?=['\"]?{_LOOKS_CHOSEN}){_VALUE}"),
    _at("pass", rf"{_PASSWORD}(?<!tests pass) ?[:=] {_NOT_A_WORD}"
        rf"(?P<value>[a-z]{{4,60}}|\d{{4,20}})(?= {{1,40}}#|{_ENDS})"),
    _at("pass", rf"pass(?:word|phrase) (?:(?:for|of|on|to) (?:\S{{1,40}} ){{1,3}})?is:? {_NOT_A_WORD}"
        rf"(?P<value>[a-z]{{5,60}}(?=[.,]?{_ENDS}|[.,] )|{_HAS_DIGIT}{_BARE})"),
    _at("pass pw", rf"{_PASSWORD}(?::|:\*\*| is|(?<=pw)|(?<=_pass)) "
        rf"(?P<value>[a-z]{{3,20}}(?:-[a-z]{{3,20}}){{2,6}})(?=[.,]?{_ENDS})"),
    _at("pass", rf"password (?:for|of) (?:\S{{1,40}} ){{0,2}}\S{{1,40}}: {_LOOKS_CHOSEN}(?P<value>{_BARE})"),
    _at(_FOREIGN_CUES,
        rf"""(?:{_FOREIGN})["']? ?(?:[:\uff1a=是为は는은]|ist? |é |es |est |lautet |là ) ?["']?"""
        rf"(?P<value>{_ASCII}{{5,200}})"),
    _at(_FOREIGN_CUES, rf"(?:{_FOREIGN})(?: [^\W\d]{{1,20}}){{0,4}} ?(?<![!-~]){_LOOKS_CHOSEN}"
        rf"(?P<value>{_ASCII}{{6,200}})"),
    _at(_FOREIGN_CUES, rf"(?:{_FOREIGN}){_LOOKS_CHOSEN}(?P<value>{_ASCII}{{6,200}})"),
    _at("login log sign cred", rf"(?<=\w)(?: / |:(?!//)){_LOOKS_CHOSEN}(?P<value>{_BARE})",
        r"^(?!.*\b(?:docker|podman) )(?=.*(?:\blog ?in\b|\bsign ?in\b|\bcred(?:ential)?s\b)).*"),
    _at("login", rf"\blogin \S{{1,100}}\s{{1,20}}password {_VALUE}"),
    _at("pin otp cvv",
        r"""(?<![a-z])(?:pin|otp|cvv)(?:_?code)?\\?["']?(?: ?[:=]| is)? ?\\?["']?(?P<value>\d{4,10})"""
        rf"(?![\w.-]){_OR_VARIABLE}"),
    _at("pass", rf"""\(\\?["']\w{{0,40}}_{_PASSWORD}\\?["'], ?(?=\\?["'](?-i:[a-z])){_VALUE}"""),
    _at(_NAME_CUES, rf"""{_NAME}\\?["'] value={_QUOTED}"""),
    _at("connect login auth credential user( wifi.begin",
        rf""", ?\\?["']{_LOOKS_CHOSEN}(?!utf|latin)(?P<value>[^\s'"\\]{{1,200}})\\?["']""",
        r"(?:connect|login|auth|credential|create_?(?:super)?user|wifi\.begin)\w{0,20} ?=? ?"
        r"\([^()\n]{0,300}"),
    _at("securestring", rf"ConvertTo-SecureString (?:-String )?(?!-){_VALUE}"),
    _at("pass", rf"(?:password|passphrase)(?: is| to)? {_QUOTED}{_OR_VARIABLE}"),
    _at("--", rf"--(?:[a-z]{{1,12}}-){{0,2}}(?:{_PASSWORD}|secret|token|(?:api|account|auth)-?key|"
           rf"secret-(?:string|key)) (?!-|(?:id|type)=){_VALUE}"),
    _at(_NAME_CUES, rf"""{_NAME}(?:["'], ?(?=["'])|"?,?\s{{1,40}}"?value"?: ?| --(?:body|value) )"""
           rf"{_HAS_DIGIT}{_VALUE}"),
    _at("</", rf"<\w{{0,20}}{_NAME}>(?P<value>[^<\n]{{1,400}})</"),
    _at("identified", rf"identified (?:with \w{{1,40}} )?(?:by|as) (?!password |random ){_VALUE}"),
    _at("pass pw", rf"(?:(?<=[(,])|(?<=[,=] ))[\"'](?P<value>{_WORD_AND_NUMBER})[\"']", rf"{_PASSWORD}.*"),
    _at("pass", rf"(?<= )(?-i:(?=[A-Z][a-z]))(?P<value>{_WORD_AND_NUMBER})(?!\S)",
        rf"{_PASSWORD}(?! {TOPIC}).*{_OR_VARIABLE}"),
    _at("password( crypt( hash",
        rf"(?:(?:set_?|\b)password|\bcrypt|password_hash|bcrypt\.hash\w{{0,4}})\({_QUOTED}"),
    _at("@tcp(", r"\w:(?P<value>[^\s:\"]{1,200})@tcp\("),
    _at("jdbc:oracle", r"jdbc:oracle:\w{1,8}:\w{1,60}/(?P<value>[^\s@]{1,100})@"),
    _at("]:", r"^\[[\w.-]{1,100}\]:\d{2,4} [\w.@-]{1,100}:(?P<value>\S+)"),
    _at("secret password snmp-server",
        rf"(?:(?:username \S{{1,60}}|enable) (?:secret|password) \d|snmp-server community) {_VALUE}"),
    _at("eap xauth psk", rf": (?:EAP|XAUTH|PSK) {_QUOTED}"),
    _at("base64", rf"""{_ECHOED}['"]?[\w.@-]{{1,60}}:(?P<value>[^\s'"|]{{1,200}})['"]? ?\| ?base64(?! -d)"""),
    _at("bearer", rf"(?<![\w.])bearer (?![a-z]{{1,14}}(?![\w-]))(?P<value>{_BARE}){_OR_VARIABLE}"),
    _at("authorization", rf"""authorization{_IS}["']?(?:[a-z]{{3,10}} |{_HAS_DIGIT})(?P<value>{_BARE})"""),
    _at("x- private-", rf"(?:\bx-[\w-]{{0,30}}|private-)(?:key|token|secret): ?{_VALUE}"),
    _at("cookie", rf"(?<!max-age)={_HAS_DIGIT}(?P<value>{_BARE})", r"""cookie(?::| )[^\n"']*"""),
    _at("sig= signature= key=", rf"[?&](?:sig|(?:x-\w{{1,8}}-)?signature|key)=(?P<value>{_BARE})"),
    _at('"auth"', rf'"auth": ?{_HAS_DIGIT}{_QUOTED}'),
    _at("pass", rf"(?:-(?:src|dest)?(?:store|key)pass |(?<= )pass:|requirepass (?!again)){_VALUE}"),
    _at("chpasswd", r"""[\w.-]:(?P<value>[^\s'"]{1,100})['"]? ?\| ?(?:sudo )?chpasswd"""),
    _at("chpasswd", r"""chpasswd (?:<<< ?)?['"]?[\w.-]{1,40}:(?P<value>[^\s'"]+)"""),
    _at("|",
        rf"""{_ECHOED}(?P<quote>['"])?(?P<value>(?(quote)[^'"\n]"""
        rf"""|[^\s'"|]){{1,400}})['"]? ?\| ?{_TAKES_A_SECRET}"""),
    _at("<<<", rf"(?:^|(?<=[;&] ))(?!(?:sudo )?chpasswd){_TAKES_A_SECRET}[^|\n<]{{0,120}}<<< ?{_VALUE}"),
    _at("hooks", r"(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/(?P<value>[\w/-]+)"),
    _at(":5432:", r":5432:[\w*-]{1,64}:[\w.*-]{1,64}:(?P<value>[^\s'\"]+)"),
    _argument("mysql mariadb", r" (?-i:-p)(?!ort )"),
    _argument("useradd usermod groupadd", r" (?-i:-p) ?"),
    _at("net", rf"\bnet(?:\.exe)? user \S{{1,100}} (?![/*|>&]){_VALUE}"),
    _argument("sshpass", r"^sshpass -p ?"),
    _argument("login mongo twine cqlsh cypher-shell psexec", r" (?-i:-p) (?!\d{1,5}(?::\d|\s|$))"),
    _argument("sqlcmd bcp tsql ipmitool zip unzip mosquitto_", r" (?-i:-P) "),
    _argument("ldap", r" (?-i:-w) "),
    _argument("redis-cli valkey-cli", r"(?: -a | auth | >(?=[^\s>&]))"),
    _argument("ssh-keygen", r" (?-i:-[NP]) (?!-)"),
    _argument("curl", r""" -[a-z]{0,4}u ?['"]?[\w.@-]{1,60}:"""),
    _at("--", rf"""--(?:(?:proxy-)?user|(?:\w{{1,8}}-)?creds)[ =]['"]?[\w.@-]{{1,60}}:(?=\S{{6}}){_VALUE}""",
        r"^(?!.*(?:docker|podman|chown) ).*"),
    _argument("curl", r""" --user[ =]['"]?[\w.@-]{1,60}:"""),
    _last("config", rf"config (?:--?\w{{1,10}} )?(?:(?:pypi-token|\w{{1,12}}-(?:oauth|token)|bearer)\.{_WORD}"
          rf"|http-basic\.{_WORD} {_WORD})"),
    _at("bundle", rf"\bbundle config (?:set )?(?:--\w{{1,10}} )?{_WORD} [\w.@-]{{1,60}}:(?!//){_VALUE}"),
    _last("login", r"(?:cargo|wandb) login"),
    _last("user-secrets", rf"user-secrets set {_WORD}"),
    _last("alias", rf"mc alias set {_WORD} {_WORD} {_WORD}"),
    _last("isql", rf"isql (?:-\w )?\w{{1,60}} {_WORD}"),
    _last("net", rf"net use (?:\w: )?\\{_WORD}(?: /user:{_WORD})?(?! /)"),
    _last("dscl", rf"dscl \. -passwd {_WORD}"),
    _last("airport", rf"""setairportnetwork {_WORD} (?:"[^"]{{1,60}}"|{_WORD})"""),
    _last("samba-tool", rf"samba-tool user (?:create|add) {_WORD}"),
    _last("passwd",
          r"(?:openssl passwd(?: -salt \S{1,40}| -\w{1,6}){0,3}+|mkpasswd(?: -m \S{1,20})?+|storepasswd)"),
    _last("passwd", rf"htpasswd -(?:nb\w?|bn\w?|\wnb|\wbn) {_WORD}"),
    _last("password", r"(?:hash-password --plaintext|reset-admin-password)"),
    _argument("nuget", r" (?:-k|-ApiKey) "),
    _argument("xfreerdp cmdkey", r" /p(?:ass)?:"),
    _argument("plink pscp influx swaks", r" -(?:pw|password|ap) "),
    _argument("keytool", r" -new "),
    _argument("htpasswd mosquitto_passwd", r"^\w+ -\w{0,4}b\w{0,4} (?:-\w )?\S+ \S+ "),
    _argument("smbclient rpcclient smbmap", r" (?:-U ?|--user[ =])[^\s%]{1,100}%"),
    _at("sqlplus expdp impdp rman",
        r"\b(?:sqlplus|expdp|impdp|rman) (?:-?\w{1,10} )?\w{1,60}/(?P<value>[^\s@]{1,100})"),
    _argument("lftp", r" -u [^\s,]{1,100},"),
    _argument("7z rar unrar", r" (?-i:-h?p)"),
    _argument("openssl", r" -k "),
    _argument("nmcli", r" (?:password|[\w.-]{1,40}\.psk) "),
    _argument("wpa_passphrase", r"""^\w+ (?:"[^"]{1,60}"|\S{1,60}) """),
    _argument("security", r" (?:-p|-w|-k(?! \S{1,200}keychain)) (?!-|codesigning|basic|ssl)"),
    _argument("http https xh", r" (?:-a|--auth)[ =]['\"]?[\w.@-]{1,60}:"),
    _at("vault bao",
        rf"(?<= )(?!(?:ttl|\w{{0,20}}(?:name|user|host|port|url|polic\w+))=)\w{{1,60}}=(?!@|-){_VALUE}",
        r"\b(?:vault|bao) kv (?:put|patch) (?:[^|\n&;]|[&;](?=\w))*"),
    _at("vault bao", rf"\b(?:vault|bao) (?:login|operator unseal) (?!-){_VALUE}"),
    _at("--from-literal",
        rf"--from-literal[= ]['\"]?(?!\w{{0,20}}(?:name|user|host|port)=)[\w.-]{{1,100}}={_VALUE}",
        r"\bsecret (?:[^|\n&;]|[&;](?=\w))*"),
    _at("secret",
        rf" (?:-b|--body|--value|--data-value)[ =]{_VALUE}",
        r"\bsecrets? (?:set|put|create) (?:[^|\n&;]|[&;](?=\w))*"),
    _at("secret", rf"(?<= )\w{{1,60}}={_VALUE}", r"\bsecrets set (?:[^|\n&;]|[&;](?=\w))*"),
    _at("securestring", rf" --value {_VALUE}", r"\bput-parameter (?:[^|\n&;]|[&;](?=\w))*"),
    _argument("mysqladmin", r" password "),
    _argument("snmpwalk snmpget", r" (?-i:-[cAX]) "),
    _argument("rabbitmqctl", r" (?:add_user|change_password) \S{1,100} "),
)  # fmt: skip
