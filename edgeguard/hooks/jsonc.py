"""Edit JSON that may have comments. Whatever an edit does not name stays as it is, byte for byte."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tree_sitter import Node

Pointer = Sequence[str | int]
"""The keys and indexes that lead to a value."""


class Document:
    def __init__(self, text: str) -> None:
        """Raises `json.JSONDecodeError`."""
        self._indent = found[1] if (found := re.search(r'^([ \t]+)"', text, re.MULTILINE)) else "  "
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._load(text.encode())

    @property
    def text(self) -> str:
        return self._data.decode()

    def has_comments(self, pointer: Pointer = ()) -> bool:
        return any(_comments(self._item(pointer) if pointer else self._root))

    def append(self, pointer: Pointer, value: Any, key: str | None = None) -> None:
        """Add a last element to an array, or with `key` a last member to an object."""
        container = self._value(pointer)
        items, name = _items(container), "" if key is None else f"{json.dumps(key)}: "
        end = len(self._data[: container.end_byte - 1].rstrip())
        closes_on_a_new_line = b"\n" in self._data[end : container.end_byte]
        if items and not closes_on_a_new_line:
            addition = f" {name}{json.dumps(value, ensure_ascii=False)}"
        else:
            line = self._data[: container.start_byte].rpartition(b"\n")[2]
            margin = self._newline + line[: len(line) - len(line.lstrip())].decode()
            written = f"\n{name}{json.dumps(value, indent=self._indent, ensure_ascii=False)}"
            addition = written.replace("\n", margin + self._indent) + ("" if closes_on_a_new_line else margin)
        comma = [(items[-1].end_byte, items[-1].end_byte, ",")] if items else []
        self._splice([*comma, (end, end, addition)])

    def remove(self, pointer: Pointer) -> None:
        item = self._item(pointer)
        commas = [node for node in self._value(pointer[:-1]).children if node.type == ","]
        comma = [node for node in commas if node.start_byte >= item.end_byte][:1] or commas[-1:]
        start = len(self._data[: item.start_byte].rstrip())
        follows_a_comment = item.prev_sibling is not None and item.prev_sibling.type == "comment"
        if follows_a_comment and not re.match(rb",?[ \t]*\r?\n", self._data[item.end_byte :]):
            start = item.start_byte  # The line break is what ends that comment.
        cuts = [(start, item.end_byte, ""), *((node.start_byte, node.end_byte, "") for node in comma)]
        self._splice(sorted(cuts))

    def _load(self, data: bytes) -> None:
        known = re.sub(rb"(?<=\d[eE])\+", b"0", data)  # The grammar lacks the sign in 1e+21.
        self._data, self._root = data, _tree(known)
        plain = bytearray(data)
        for comment in _comments(self._root):
            span = slice(comment.start_byte, comment.end_byte)
            plain[span] = re.sub(rb"[^\n]", b" ", data[span])
        self.value: Any = json.loads(plain)

    def _splice(self, changes: list[tuple[int, int, str]]) -> None:
        data = self._data
        for start, end, text in reversed(changes):
            data = data[:start] + text.encode() + data[end:]
        self._load(data)

    def _item(self, pointer: Pointer) -> "Node":
        """An array's element, or an object's key with its value. Of two equal keys the last one counts."""
        items, step = _items(self._value(pointer[:-1])), pointer[-1]
        if isinstance(step, int):
            return items[step]
        return next(pair for pair in reversed(items) if json.loads(_items(pair)[0].text or b"") == step)

    def _value(self, pointer: Pointer) -> "Node":
        item = self._item(pointer) if pointer else _items(self._root)[0]
        return _items(item)[1] if item.type == "pair" else item


def _items(node: "Node") -> list["Node"]:
    return [child for child in node.named_children if child.type != "comment"]


def _comments(root: "Node") -> Iterator["Node"]:
    waiting = [root]
    while waiting:
        if (node := waiting.pop()).type == "comment":
            yield node
        waiting += node.named_children


def _tree(data: bytes) -> "Node":
    import tree_sitter_json
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_json.language())).parse(data).root_node
