"""Parse bash, and put right what the grammar arranges differently from the shell."""

import re
from typing import NamedTuple

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

_BASH = Language(tree_sitter_bash.language())
# The grammar does not know a here-string with a file descriptor.
_NUMBERED_HERE_STRING = re.compile(r" \d<<<")
_OPERATORS = ("&&", "||", "|", "|&")


class Unit(NamedTuple):
    """One stage of a pipeline."""

    operator: str
    """The one before it."""
    node: Node | None
    redirects: list[Node]
    is_negated: bool = False


def parse(script: str) -> Node:
    script = _NUMBERED_HERE_STRING.sub(" <<<", script.replace("\r\n", "\n"))
    return Parser(_BASH).parse(script.encode(errors="replace")).root_node


def pipelines_of(statement: Node) -> list[list[Unit]]:
    """The pipelines of `a | b && c > f`, in order.

    The grammar nests a list to the left, puts a redirect around all that comes before it, and hangs the rest
    of a here-document's line under the here-document.
    """
    found: list[list[Unit]] = []
    pending, operator, is_negated = [statement], "", False
    while pending:
        node = pending.pop()
        kind = node.type
        if kind in ("list", "pipeline", "redirected_statement", "negated_command"):
            pending += reversed(node.children)
        elif kind in _OPERATORS:
            operator = kind
        elif kind == "!":
            is_negated = True
        elif kind.endswith("_redirect") and found and not operator:
            found[-1][-1].redirects.append(node)
            if kind == "heredoc_redirect":
                pending += reversed([child for child in node.children[2:] if "heredoc_" not in child.type])
        elif node.is_named and kind != "comment":
            command, redirects = (None, [node]) if kind.endswith("_redirect") else (node, [])
            unit = Unit(operator, command, redirects, is_negated)
            if found and operator in ("|", "|&"):
                found[-1].append(unit)
            else:
                found.append([unit])
            operator, is_negated = "", False
    return found
