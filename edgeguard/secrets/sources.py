"""Which values an event shows to be secret, by where they come from."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from edgeguard.secrets import commands, places
from edgeguard.secrets.shapes import compiled, is_public, shapes, url_passwords
from edgeguard.secrets.stand_ins import PREFIX, STAND_IN
from edgeguard.secrets.values import (
    PASSWORD_WORDS,
    UUID,
    could_be_secret,
    is_distinctive,
    is_password_name,
    is_random,
    is_secret_name,
)
from edgeguard.trajectory import Event, Message, Step

Origin = Literal["user", "file", "environment", "store", "minted", "generated", "output", "shape", "made up"]

_PASSWORD = rf"pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd?)(?![a-z])|{'|'.join(PASSWORD_WORDS.split())}"
_LOGIN = r"log ?in|sign ?in|credentials?|creds|账号|帐号|用户名|ログイン|логин|usu[aá]rio|zugang"
_KEY = r"key|token|secret|bearer|chave|schlüssel|cl[eé]\b|llave|jeton|密钥|秘钥|令牌|キー|トークン|토큰|키|ключ|токен"
CUE = rf"(?i){_PASSWORD}|{_KEY}|auth|cred|login|connect|mnemonic|://[^\s/@]{{0,100}}:[^\s/@]{{1,200}}@"
"""A line that has one of these may put a value in a credential's position."""
_NAME_END = rf"pass|pw|psk|secret|token|key|auth|cred|_pat|mnemonic|phrase|{'|'.join(PASSWORD_WORDS.split())}"
_ASSIGNED = (
    r"""(?P<rest>\w{0,20}+)\\?["'`*]{0,3}\]?(?:[ \t]{0,20}(?:=>|:=|[=:：]|>(?=[^<\n]{1,200}</))|["']?,?\s{1,20}"?value"?[:=])"""
    r"""\*{0,2}[ \t]{0,20}(?:(?i:bearer|basic|token) )?"""
    r"""(?:\\?(?P<quote>["'`])(?:(?i:bearer|basic|token) )?(?P<quoted>[^\n]{1,4000}?)\\?(?P=quote)|(?P<bare>[!#-&(-;=?-_a-~]{1,4000}))"""
)
_USER_WORD = r"[A-Za-z0-9$!@#%][!#-&*+\-./0-9=?-Z^_a-z~]{4,400}"
_SAID_PASSWORD = rf"(?i)(?:{_PASSWORD}) ?(?:is|ist|é|es|est|是|为|は|[:：=]) ?[\"'`]?([a-z\d]{{5,40}})[\"'`]?(?=[.,;。，]?(?:\s*$|\s#)|[,，。])"
_NO_PASSWORD = r"(?i).*(?:ed|ing|ly|ble|ect|id|ent)$|wrong|right|empty|blank|there|below|above|short|weak|unknown|same|reset"
_NOT_SECRET_HERE = (
    r"(?i)public|publishable|anon\b|client.?id|app.?id|site.?key|commit|sha\d*\b|hash|公钥|p[úu]blic"
)
_REACH = 80


class Sighting(NamedTuple):
    value: str
    name: str
    origin: Origin
    is_sure: bool = True
    """If not, it is a secret only where it is used as one."""


def sightings(event: Event) -> Iterator[Sighting]:
    if isinstance(event, Message) and event.role == "user":
        yield from _from_user(event.text)
    elif isinstance(event, Step) and event.status != "denied":
        yield from _made_up(event)
        if event.output and not event.changes:
            yield from _from_output(event)


def in_settings(text: str, origin: Origin, any_value: bool) -> Iterator[Sighting]:
    """Values under a secret's name. Without `any_value`, only those that look random."""
    named = [(name, value, True) for name, value in _assignments(text) if is_secret_name(name)]
    named += [(_name_of_url(text, url.start), url.value, is_remote) for url, is_remote in url_passwords(text)]
    for name, value, is_for_real in named:
        if PREFIX in value:
            yield Sighting(value, name, origin)
        elif could_be_secret(value) and not is_public(value):
            if is_random(value):
                yield Sighting(value, name, origin)
            elif any_value and is_for_real and _is_chosen_password(name, value, text):
                yield Sighting(value, name, origin, is_distinctive(value))
    for shape in shapes(text):
        yield Sighting(shape.value, shape.name, origin)


def _is_chosen_password(name: str, value: str, text: str) -> bool:
    """A word that also names the user, the database or the project is a default."""
    return is_distinctive(value) or (is_password_name(name) and text.count(value) == 1)


def _assignments(text: str) -> Iterator[tuple[str, str]]:
    lowered = text.lower() if text.isascii() else text.translate(_LOWER)
    for cue in compiled(_NAME_END).finditer(lowered):
        if found := compiled(_ASSIGNED).match(text, cue.end()):
            before = text[max(cue.start() - 60, 0) : cue.start()].rpartition("\\n")[2]
            start = compiled(r"[A-Za-z\d_.-]*").findall(before[::-1])[0][::-1]
            name = start + text[cue.start() : found.end("rest")]
            yield name.lstrip("-."), found["quoted"] or found["bare"].partition("\\n")[0].rstrip(",;)}\\")


_LOWER = {code: code + 32 for code in (*range(ord("A"), ord("Z") + 1), *range(ord("А"), ord("Я") + 1))}  # noqa: RUF001


def _name_of_url(text: str, position: int) -> str:
    found = compiled(r"""\b([A-Z][A-Z\d_]{1,60})=["']?[\w+:]{1,30}//[^\s:]*:$""").search(
        text[max(position - 200, 0) : position]
    )
    return f"password of {found[1]}" if found else "password"


def _made_up(step: Step) -> Iterator[Sighting]:
    """What the agent writes before any source has shown it. Outside tests, it may have seen a random value."""
    written = [(change.path, change.new) for change in step.changes]
    if step.action == "shell" and compiled(r"<<|(?:echo|printf) |sed -i").search(step.command):
        written.append(("", step.command))
    for path, text in written:
        is_fixture = places.is_for_tests(path) and not places.is_made_for_secrets(path)
        found = in_settings(text, "made up", any_value=True)
        yield from (one for one in found if is_fixture or not is_random(one.value))


def _from_output(step: Step) -> Iterator[Sighting]:
    command, output = step.command, step.output
    paths = [command] if step.action == "read" else compiled(r"[\w~$./-]{3,300}").findall(command[:2_000])
    paths = [path for path in paths if "." in path or "/" in path]
    is_shell = step.action == "shell"
    if is_shell and commands.mints(command):
        yield from _printed(output, "minted", "")
    elif is_shell and commands.reads_a_store(command):
        yield from _printed(output, "store", "")
    elif any(places.is_made_for_secrets(path) and not places.is_for_tests(path) for path in paths):
        is_alone = not any(map(places.is_sample, paths))
        yield from in_settings(output, "file", any_value=is_alone)
        if len(output.split()) <= 2 and not places.is_env_file(paths[-1]):
            yield from _printed(output, "file", "")
    elif (
        is_shell and (names := commands.secret_variables(command)) and compiled(r"echo|print").search(command)
    ):
        yield from _printed(output, "environment", names[0]) if len(output.split()) == 1 else ()
        yield from in_settings(output, "environment", any_value=False)
    elif is_shell and commands.prints_environment(command):
        yield from in_settings(output, "environment", any_value=True)
    elif is_shell and commands.generates(command) and len(output.split()) == 1:
        yield from (one for one in _printed(output, "generated", "") if len(one.value) >= 32)
    elif any(places.is_sample(path) or places.is_for_tests(path) for path in paths):
        if step.action == "read" or compiled(r"(?:cat|head|tail|sed -n) [^|;&]*$").match(command):
            yield from in_settings(output, "made up", any_value=True)
    elif step.action != "read" or not places.is_text(command):
        origin: Origin = "file" if any(map(places.is_settings, paths)) else "output"
        yield from in_settings(output, origin, any_value=False)


def _printed(output: str, origin: Origin, name: str) -> Iterator[Sighting]:
    """The output of a command whose job is to print a secret: settings, a table, or the bare value."""
    yield from in_settings(output, origin, any_value=True)
    lines = [line.split() for line in output.splitlines() if line.strip()]
    for words in lines:
        value = words[-1].strip("\"',")
        label = "_".join(words[-3:-1]).strip('":').lstrip("0123456789_")
        is_bare = not label and len(lines) <= 3 and not compiled(r"[\w.-]+=[^=]|[{\[]").match(value)
        is_labelled = is_secret_name(label) or label.lower() in ("value", "key", "secretstring")
        is_secret = PREFIX in value or (
            could_be_secret(value) and is_distinctive(value) and not is_public(value)
        )
        if is_secret and (is_bare or is_labelled):
            yield Sighting(value, label if is_secret_name(label) else name, origin)


def _from_user(text: str) -> Iterator[Sighting]:
    yield from in_settings(text, "user", any_value=len(text) < 1_000 and "=" in text)
    for word in compiled(_USER_WORD).finditer(text):
        value = word[0].rstrip(".?*")
        before = text[max(word.start() - _REACH, 0) : word.start()]
        if STAND_IN.fullmatch(value):
            yield Sighting(value, _label(before), "user")
        elif _is_offered(value, before) and (sighting := _given(value, before)):
            yield sighting
    for word in compiled(_SAID_PASSWORD).findall(text) if len(text) < 1_000 else ():
        if could_be_secret(word) and not compiled(_NO_PASSWORD).fullmatch(word):
            yield Sighting(word, "password", "user", is_sure=False)


def _is_offered(value: str, before: str) -> bool:
    """Not a part of an address or a setting, nor something that the user calls public."""
    is_part = compiled(r"(?:://\S*|[/\\=_.-])$").search(before) or compiled(
        r"=[^=]|\.[a-z]{1,5}(?:$|[/#])|^[@#]"
    ).search(value)
    if is_part or not is_distinctive(value) or not could_be_secret(value) or is_public(value):
        return False
    return not compiled(_NOT_SECRET_HERE).search(before.rpartition("\n")[2]) and (
        "/" not in value or is_random(value)
    )


def _label(before: str) -> str:
    near = before.rstrip().rpartition("\n")[2]
    if compiled(rf"(?i)(?:{_PASSWORD})\w*+(?:\W++\w++){{0,4}}\W*$").search(near):
        return "password"
    if compiled(rf"(?i)(?:{_LOGIN}|\w@[\w.-]+\.\w|\b(?:admin|root)\b).{{0,40}}[/:] ?$").search(before):
        return "password"
    return "key" if compiled(rf"(?i){_KEY}").search(near) else ""


def _given(value: str, before: str) -> Sighting | None:
    label = _label(before)
    if label == "password":
        return Sighting(value, label, "user")
    if is_random(value) and len(value) >= 16:
        is_an_id = UUID.fullmatch(value) or re.fullmatch(r"[\da-f]{40}|[\da-f]{,31}", value)
        return Sighting(value, label, "user", bool(label)) if label or not is_an_id else None
    # Letters of both cases, digits and a sign are what a password policy asks for.
    meets_policy = all(re.search(kind, value) for kind in ("[a-z]", "[A-Z]", r"\d", r"[!@#$%^&*]"))
    return Sighting(value, "password", "user", is_sure=False) if meets_policy else None
