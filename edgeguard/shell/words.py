"""Expand a shell word as far as the run shows its value. What is unknown keeps its `$NAME`."""

import re
from collections.abc import Callable
from itertools import islice, product

from tree_sitter import Node

MOST_LOOP_ROUNDS = 12
LONGEST_VALUE = 4_000
_MOST_WORDS = 64
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")


def source(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


class Expander:
    def __init__(self, variables: dict[str, str], substitute: Callable[[Node], str]) -> None:
        self._variables = variables
        self._substitute = substitute

    def words(self, node: Node) -> list[str]:
        """The arguments that one word gives: `a{b,c}` gives two, and so may an unquoted variable."""
        text = self.text(node)
        if node.type in ("simple_expansion", "expansion") and "$" not in text:
            return text.split()
        if node.type != "concatenation" or not any(source(child) == "{" for child in node.children):
            return [text]
        choices = [part.split(",") if index % 2 else [part] for index, part in enumerate(_BRACES.split(text))]
        return ["".join(parts) for parts in islice(product(*choices), _MOST_WORDS)]

    def text(self, node: Node) -> str:
        match node.type:
            case "word":
                # A backslash before a letter is kept: it is most likely a Windows path.
                return re.sub(r"\\([^\w.])", r"\1", source(node))
            case "raw_string":
                return source(node)[1:-1]
            case "ansi_c_string":
                return source(node)[2:-1].replace("\\n", "\n")
            case "string":
                return re.sub(r'\\(["$`\\])', r"\1", self._joined(node)[1:-1])
            case "simple_expansion" | "expansion":
                return self._variable(source(node))
            case "command_substitution" | "process_substitution":
                return self._substitute(node)
            case "concatenation" | "command_name" | "heredoc_body":
                return self._joined(node)
        return source(node)

    def _joined(self, node: Node) -> str:
        raw, pieces, position = node.text or b"", [], 0
        for child in node.named_children:
            pieces += [raw[position : child.start_byte - node.start_byte].decode(errors="replace")]
            pieces += [self.text(child)]
            position = child.end_byte - node.start_byte
        return "".join(pieces) + raw[position:].decode(errors="replace")

    def _variable(self, text: str) -> str:
        reference = re.fullmatch(r"(\s*)\$\{?(\w+|!)(?::?[-=?][^}]*)?\}?", text)
        return reference[1] + self._variables.get(reference[2], f"${reference[2]}") if reference else text
