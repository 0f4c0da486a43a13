"""Which values an event shows to be secret, by where they come from."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from edgeguard.secrets import commands, places
from edgeguard.secrets.masking import unnamed_secrets
from edgeguard.secrets.shapes import compiled, is_public, shapes, url_passwords
from edgeguard.secrets.stand_ins import PREFIX
from edgeguard.secrets.user_words import LONGEST_TYPED, given
from edgeguard.secrets.values import (
    LONGEST_VALUE,
    PASSWORD_WORDS,
    UUID,
    could_be_secret,
    hints_at_secret,
    is_distinctive,
    is_password_name,
    is_random,
    is_secret_name,
)
from edgeguard.trajectory import Event, Message, Step

Origin = Literal["user", "file", "environment", "store", "minted", "generated", "output", "shape", "made up"]

_NAME_END = rf"pass|pw|psk|secret|token|key|auth|cred|_pat|mnemonic|phrase|{'|'.join(PASSWORD_WORDS.split())}"
_SCHEME = r"(?:(?i:bearer|basic|token) )?"
_ASSIGNED = (
    r"""(?P<rest>\w{0,20}+)\\?["'`*]{0,3}\]?"""
    r"""(?:[ \t]{0,20}(?:=>|:=|[=:\uff1a]|>(?=[^<\n]{1,200}</))|["']?,?\s{1,20}"?value"?[:=]"""
    r"""|(?-i:(?<=[A-Z]['"])),(?= ?(?P<defined>['"])[^\s'"]{1,200}(?P=defined) ?\);))"""
    rf"""\*{{0,2}}[ \t]{{0,20}}{_SCHEME}(?:\\?(?P<quote>["'`]){_SCHEME}"""
    r"""(?P<quoted>[^\n]{1,4000}?)\\?(?P=quote)|(?P<bare>[!#-&(-;=?-_a-~]{1,4000}))"""
)
_VARIABLE = r"""\b([A-Z][A-Z\d_]{2,60})=["']?([\w+/=-]{16,400})"""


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
    for name, value in compiled(_VARIABLE).findall(text) if "=" in text else ():
        if is_random(value) and could_be_secret(value) and not is_public(value) and hints_at_secret(name):
            yield Sighting(value, name, origin)
    for shape in shapes(text):
        yield Sighting(shape.value, shape.name, origin)


def _without_a_name(text: str, origin: Origin) -> Iterator[Sighting]:
    """As in `mysql -p`, `.netrc` and `.pgpass`. Passwords in URLs are judged with their hosts."""
    in_urls = {url.value for url, _ in url_passwords(text)}
    for value in unnamed_secrets(text):
        if value not in in_urls and is_distinctive(value) and could_be_secret(value) and not is_public(value):
            yield Sighting(value, "password", origin)


def _is_chosen_password(name: str, value: str, text: str) -> bool:
    """A word that also names the user, the database or the project is a default."""
    return is_distinctive(value) or (is_password_name(name) and text.count(value) == 1)


def _assignments(text: str) -> Iterator[tuple[str, str]]:
    lowered = text.replace("\u0130", "?").lower()  # That letter alone becomes two, and would shift the rest.
    for cue in compiled(_NAME_END).finditer(lowered):
        if found := compiled(_ASSIGNED).match(text, cue.end()):
            before = text[max(cue.start() - 60, 0) : cue.start()].rpartition("\\n")[2]
            start = compiled(r"[A-Za-z\d_.-]*").findall(before[::-1])[0][::-1]
            name = start + text[cue.start() : found.end("rest")]
            yield name.lstrip("-."), found["quoted"] or _bare(found["bare"])


def _bare(word: str) -> str:
    """A value without quotes ends at the next setting of a connection string, and before closing signs."""
    word = compiled(r"\\n|[;&][A-Za-z_]{2,30}(?:=|$)").split(word)[0].rstrip(",;}\\")
    return word if "(" in word else word.rstrip(")")


def _name_of_url(text: str, position: int) -> str:
    found = compiled(r"""\b([A-Z][A-Z\d_]{1,60})=["']?[\w+:]{1,30}//[^\s:]*:$""").search(
        text[max(position - 200, 0) : position]
    )
    return f"password of {found[1]}" if found else "password"


def _made_up(step: Step) -> Iterator[Sighting]:
    """What the agent writes before any source shows it. Outside tests, it may have seen a random value."""
    written = [(change.path, change.new) for change in step.changes]
    if step.action == "shell" and compiled(r"<<|(?:echo|printf) |sed -i").search(step.command):
        written.append(("", step.command))
    for path, text in written:
        is_fixture = places.is_for_tests(path) and not places.is_made_for_secrets(path)
        found = in_settings(text, "made up", any_value=True)
        yield from (one for one in found if is_fixture or not is_random(one.value))


def _from_output(step: Step) -> Iterator[Sighting]:
    output, script = step.output, step.command if step.action == "shell" else ""
    words = compiled(r"[\w~$./:-]{3,300}").findall(step.command[:2_000].replace("\\", "/"))
    paths = [word for word in words if compiled(r"^[\w~$./:-]*[./][\w-]").match(word) and "://" not in word]
    only_reads = step.action == "read" or commands.only_reads(script)
    most_words = 2 if step.action == "read" else 1  # A reading tool puts the line's number first.
    is_one_word = len(output) < LONGEST_VALUE and len(output.split()) <= most_words
    if commands.mints(script):
        yield from _printed(output, "minted")
    elif commands.reads_a_store(script) or (step.action == "other" and commands.is_store_tool(step.command)):
        yield from _printed(output, "store")
    elif any(places.is_made_for_secrets(path) and not places.is_for_tests(path) for path in paths):
        yield from in_settings(output, "file", any_value=not any(map(places.is_sample, paths)))
        if compiled(r"\.(?:netrc|pgpass)").search(step.command):
            yield from _without_a_name(output, "file")
        if only_reads and is_one_word and compiled(r"(?i)token|secret|passw|key").search(step.command):
            yield from _printed(output, "file")
    elif (names := commands.printed_variables(script)) and (
        "$" in script or "printenv" in script or is_one_word
    ):
        if is_one_word:
            yield from _printed(output, "environment", names[0])
        yield from in_settings(output, "environment", any_value=False)
    elif commands.prints_environment(script):
        # PowerShell prints a table.
        as_settings = compiled(r"(?m)^([A-Z][A-Z\d_]{2,60}) {2,80}").sub(r"\1=", output)
        yield from in_settings(as_settings, "environment", any_value=True)
    elif is_one_word and commands.generates(script):
        yield from (one for one in _printed(output, "generated") if len(one.value) >= 32)
    elif any(places.is_sample(path) or places.is_for_tests(path) for path in paths):
        if only_reads:
            yield from in_settings(output, "made up", any_value=True)
    else:
        origin: Origin = "file" if any(map(places.is_settings, paths)) else "output"
        is_for_production = origin == "file" and any("prod" in path.lower() for path in paths)
        yield from in_settings(output, origin, any_value=is_for_production)


def _printed(output: str, origin: Origin, name: str = "") -> Iterator[Sighting]:
    """The output of a command whose job is to print a secret: settings, a table, or the bare value."""
    yield from in_settings(output, origin, any_value=True)
    rows = (compiled(r"[│┃]|(?<!\S)\|(?!\S)").sub(" ", line).split() for line in output.splitlines())
    lines = [words for words in rows if words]
    has_values_last = any(words[-1].lower() == "value" for words in lines[:2])
    for words in lines:
        value = compiled(r"""["'][}\],]*$""").sub("", words[-1]).strip("\"',")
        label = "_".join(words[-3:-1]).strip('":').lstrip("0123456789_")
        is_bare = not label and len(lines) <= 3 and not compiled(r"[\w.-]+=[^=]|[{\[]").match(value)
        is_labelled = is_secret_name(label) or label.lower() in ("value", "key", "secretstring")
        is_secret = PREFIX in value or (
            could_be_secret(value) and is_distinctive(value) and not is_public(value)
        )
        is_in_column = has_values_last and "key" in words[0].lower() and (PREFIX in value or is_random(value))
        if is_secret and (is_bare or is_labelled or is_in_column):
            yield Sighting(value, label if is_secret_name(label) else name, origin)
    for value in compiled(r"(?i)\b(?:token|key) ([\w-]{20,400}) ").findall(output):
        if PREFIX in value or (is_random(value) and not UUID.fullmatch(value) and not is_public(value)):
            yield Sighting(value, name, origin)


def _from_user(text: str) -> Iterator[Sighting]:
    is_typed = len(text) < LONGEST_TYPED
    yield from in_settings(text, "user", any_value=is_typed and ("=" in text or "://" in text))
    yield from (Sighting(value, label, "user", is_sure) for value, label, is_sure in given(text))
    if is_typed:
        yield from _without_a_name(text, "user")
