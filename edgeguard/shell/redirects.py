"""Where a command's input comes from, and where its output and errors go."""

import re

from tree_sitter import Node

from edgeguard.shell.commands import Command, Redirect
from edgeguard.shell.machine import Streams
from edgeguard.shell.trace import Stream
from edgeguard.shell.words import Expander, Word, source


def apply_redirects(
    nodes: list[Node], command: Command, outer: Streams, expand: Expander
) -> tuple[Streams, list[Word]]:
    """Give the command its input and files. The words are arguments that came after a redirect."""
    if not nodes:
        return outer, []
    streams, words = Streams(outer.stdout, outer.stderr, outer.files, outer.stdin), []
    for node in nodes:
        if node.type == "file_redirect":
            given = node.children_by_field_name("destination")
            _to_file(node, expand.text(given[0]) if given else "-", command, streams)
            words += [word for child in given[1:] for word in expand.words(child)]
        elif node.type == "herestring_redirect":
            command.stdin = expand.text(node.children[-1])
        else:
            is_literal = any(
                c.type == "heredoc_start" and re.search(r"['\"\\]", source(c)) for c in node.children
            )
            bodies = (child for child in node.children if child.type == "heredoc_body")
            command.stdin = "".join(expand.document(body, is_literal) for body in bodies)
            if node.children[0].type == "<<-":
                command.stdin = re.sub(r"(?m)^\t+", "", command.stdin)
            words += [
                word for child in node.children_by_field_name("argument") for word in expand.words(child)
            ]
    return streams, words


def _to_file(node: Node, target: str, command: Command, streams: Streams) -> None:
    operator = next((child.type for child in node.children if not child.is_named), "")
    descriptor = source(node.children[0]) if node.children[0].type == "file_descriptor" else "1"
    if operator.startswith("<"):
        command.input_file = target if operator == "<" and target != "/dev/null" else command.input_file
        return
    copied = {"/dev/stdout": "1", "/dev/stderr": "2"}.get(target, target if operator == ">&" else "")
    is_file = not copied.isdigit() and not re.match(r"/dev/(?:null|tty|fd)|-$|\$\(tee ", target)
    is_both = operator.startswith("&") or (operator == ">&" and is_file)
    stream: Stream = {"1": streams.stdout, "2": streams.stderr}.get(copied, "hidden")
    if descriptor == "2" or is_both:
        streams.stderr = stream
    if descriptor == "1" and copied != "1":
        streams.stdout, streams.files = stream, []
        if is_file:
            command.redirects.append(Redirect(command.locate(target), operator.endswith(">>")))
