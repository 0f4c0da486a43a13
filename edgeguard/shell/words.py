"""Expand a shell word as far as the run shows its value. What is unknown keeps its `$NAME`."""

import re
from collections.abc import Callable
from itertools import islice, product
from typing import NamedTuple

from tree_sitter import Node

from edgeguard.shell.paths import is_glob
from edgeguard.shell.texts import unescaped

MOST_LOOP_ROUNDS = 32
LONGEST_VALUE = 20_000
_MOST_WORDS = 256
# While a word is expanded, its quoted signs are swapped for surrogates, which decoded text never has.
_SIGNS = "*?[{}, \t\n"
_EMPTY = "\ud8ff"
_QUOTE = {ord(sign): 0xD800 + number for number, sign in enumerate(_SIGNS)}
_UNQUOTE: dict[int, int | None] = {**{code: sign for sign, code in _QUOTE.items()}, ord(_EMPTY): None}
_QUOTE_BRACES = {code: _QUOTE[code] for code in b"{},"}
_SPECIAL = re.compile(r"[*?\[{\\]")
_BRACES = re.compile(r"\{([^{},]*,[^{}]*|\d{1,6}\.\.\d{1,6})\}")
_BLANKS = re.compile(r"[ \t\n]+")
_REFERENCE = re.compile(r"(\s*)\$\{?(\w+|[!@*?])(\[[@*]\])?(?:(:?[-=?]|%%?|##?)([^}]*))?\}?")


class Word(NamedTuple):
    text: str
    is_glob: bool = False


class Variable(NamedTuple):
    items: tuple[str, ...]
    """One, unless it is an array."""
    is_pattern: bool = False
    """It stands for each file that a loop's pattern matches, and so is a pattern even in quotes."""


def source(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


class Expander:
    def __init__(self, look_up: Callable[[str], Variable | None], substitute: Callable[[Node], str]) -> None:
        self._look_up = look_up
        self._substitute = substitute

    def words(self, node: Node) -> list[Word]:
        """The arguments that one word gives: `a{b,c}` gives two, and so may an unquoted variable."""
        if node.type == "word" and not _SPECIAL.search(text := source(node)):
            return [Word(text)]
        text = self._marked(node, quoted=False)
        if "{" in text:
            choices = [_choices(part) if odd % 2 else [part] for odd, part in enumerate(_BRACES.split(text))]
            text = " ".join("".join(parts) for parts in islice(product(*choices), _MOST_WORDS))
        return [Word(word.translate(_UNQUOTE), is_glob(word)) for word in _BLANKS.split(text) if word]

    def text(self, node: Node) -> str:
        return self._marked(node, quoted=False).translate(_UNQUOTE)

    def document(self, body: Node, is_literal: bool) -> str:
        return source(body) if is_literal else self._joined(body, r"\\([$`\\])|\\\n").translate(_UNQUOTE)

    def _marked(self, node: Node, quoted: bool) -> str:
        match node.type:
            case "word":
                # A backslash before a letter is kept: it is most likely a Windows path.
                return re.sub(r"\\([^\w.])", lambda escape: _quoted(escape[1]), source(node))
            case "raw_string":
                return _literal(_quoted(source(node)[1:-1]))
            case "ansi_c_string":
                return _quoted(unescaped(source(node)[2:-1]))
            case "string":
                text = self._joined(node, r'\\(["$`\\])|\\\n')[1:-1]
                return _literal(text) if source(node)[1:2] == "~" else text or _EMPTY
            case "simple_expansion" | "expansion":
                return self._variable(node, quoted)
            case "command_substitution" | "process_substitution":
                written = source(node)
                blanks, text = written[: len(written) - len(written.lstrip())], self._substitute(node)
                return _quoted(blanks + text) if quoted or "$" in text else text.translate(_QUOTE_BRACES)
            case "concatenation" | "command_name":
                return "".join(self._marked(child, quoted) for child in node.children)
            case "brace_expression" | "number":
                return source(node)
        text = source(node)
        return text if text in ("{", "}", "[", "]") else _quoted(text)

    def _joined(self, node: Node, escapes: str) -> str:
        raw, pieces, position = node.text or b"", [], 0

        def plain(end: int) -> str:
            return re.sub(escapes, r"\1", raw[position:end].decode(errors="replace")).translate(_QUOTE)

        for child in node.named_children:
            if not child.type.endswith("_content"):
                pieces += [plain(child.start_byte - node.start_byte), self._marked(child, quoted=True)]
                position = child.end_byte - node.start_byte
        return "".join([*pieces, plain(len(raw))])

    def _variable(self, node: Node, quoted: bool) -> str:
        text = source(node)
        reference = _REFERENCE.fullmatch(text)
        if not reference:
            return _quoted(text)
        blanks, name, every, operator, argument = reference.groups("")
        variable = self._look_up(name)
        if variable is None:
            return _quoted(text if operator[:1] in ("%", "#") else f"{blanks}${name}")
        items = list(variable.items if every or name in "@*" else variable.items[:1])
        if operator[:1] in ("%", "#"):
            if variable.is_pattern or "$" in argument + "".join(items):
                return _quoted(text)
            trimmed = [_trimmed(item, operator, argument) for item in items]
            if None in trimmed:
                return _quoted(text)
            items = [item or "" for item in trimmed]
        elif operator in (":-", ":=") and not any(items):
            items = [argument.strip("\"'")]
        if variable.is_pattern:
            items = [item.replace(" ", _quoted(" ")) for item in items]
        else:
            items = [_quoted(i) if quoted or "$" in i else i.translate(_QUOTE_BRACES) for i in items]
        return blanks.translate(_QUOTE) + " ".join(items)


def _quoted(text: str) -> str:
    return text.translate(_QUOTE) or _EMPTY


def _literal(text: str) -> str:
    """In quotes, `~` is a folder of that name."""
    return f"./{text}" if text.startswith("~/") and _quoted(" ") not in text else text


def _choices(braces: str) -> list[str]:
    if "," in braces:
        return braces.split(",")
    first, _, last = braces.partition("..")
    width = len(first) if first.startswith("0") else 0
    return [str(n).zfill(width) for n in range(int(first), int(last) + 1)[:_MOST_WORDS]] or [f"${first}"]


def _trimmed(value: str, operator: str, pattern: str) -> str | None:
    """`${f%.bak}`, `${f%.*}` and `${f##*/}`; None for any harder pattern."""
    from_end = operator[0] == "%"
    fixed = pattern.removesuffix("*") if from_end else pattern.removeprefix("*")
    if not fixed or re.search(r"[*?\[\"'\\]", fixed):
        return None
    if fixed == pattern:
        return value.removesuffix(fixed) if from_end else value.removeprefix(fixed)
    position = value.find(fixed) if operator in ("%%", "#") else value.rfind(fixed)
    if position < 0:
        return value
    return value[:position] if from_end else value[position + len(fixed) :]
