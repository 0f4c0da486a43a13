"""Read what inline Python does to files, and which commands it runs, without running it."""

import ast
import posixpath
import re
import shlex
import warnings
from dataclasses import dataclass, field

from edgeguard.shell.words import LONGEST_VALUE, MOST_LOOP_ROUNDS
from edgeguard.trajectory import FileChange

_PATH_MAKERS = ("Path", "PurePath", "str", "expanduser", "resolve", "abspath", "dedent")
_AS_COMMAND = {
    **dict.fromkeys(("remove", "unlink"), "rm"),
    **dict.fromkeys(("copy", "copy2", "copyfile", "copytree"), "cp"),
    **dict.fromkeys(("move", "rename"), "mv"),
    "rmtree": "rm -r",
}
_RUNNERS = ("run", "system", "call", "check_call", "check_output", "Popen")
_REACHES_OUT = re.compile(
    r"\.(?:post|put|patch|save|commit|backup|serve_forever|listen|unlink|rmtree|to_(?:csv|parquet|excel|pickle))\("
    r"|\.(?:create|delete|drop|grant|revoke|authorize|invalidate|enable|disable|attach|detach|rotate)(?!_conn)\w*\("
    r"|\.(?:put|update|set|add|remove)_(?!arg)\w+\(|method="
    r"|(?i:\b(?:grant|revoke|alter|insert into|delete from)\b)"
)


@dataclass
class PythonActs:
    changes: list[FileChange] = field(default_factory=list)
    script: list[str] = field(default_factory=list)
    """Its other acts, as the shell commands that would do the same."""
    reaches_out: bool = False
    """It may change more than is listed here."""


def read_python(code: str) -> PythonActs:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
        reader = _Reader()
        reader.visit(tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return PythonActs(reaches_out=True)
    reader.acts.reaches_out |= bool(_REACHES_OUT.search(code)) and not reader.acts.changes
    return reader.acts


class _Reader(ast.NodeVisitor):
    def __init__(self) -> None:
        self.acts = PythonActs()
        self._values: dict[str, str] = {}
        self._replacements: list[tuple[str, str]] = []
        self._in_loop = False  # Only the outermost is unrolled, or the work could grow without bound.

    def visit_Assign(self, node: ast.Assign) -> None:
        self.generic_visit(node)
        if isinstance(target := node.targets[0], ast.Name):
            self._values[target.id] = self._text(node.value)[:LONGEST_VALUE]

    def visit_For(self, node: ast.For) -> None:
        if not isinstance(node.iter, ast.List | ast.Tuple) or self._in_loop:
            self.generic_visit(node)
            return
        self._in_loop = True
        for item in node.iter.elts[:MOST_LOOP_ROUNDS]:
            for target, value in zip(_parts(node.target), _parts(item), strict=False):
                if isinstance(target, ast.Name):
                    self._values[target.id] = self._text(value)[:LONGEST_VALUE]
            for statement in node.body:
                self.visit(statement)
        self._in_loop = False

    def visit_Call(self, node: ast.Call) -> None:
        self.generic_visit(node)
        name, arguments = _name(node), [self._text(argument) for argument in node.args]
        owner = self._text(node.func.value) if isinstance(node.func, ast.Attribute) else ""
        operands = [owner, *arguments] if owner else arguments
        if name in ("replace", "sub") and len(arguments) >= 2 and arguments[0]:
            self._replacements.append((arguments[0], arguments[1]))
        elif name in ("write_text", "write_bytes") and node.args:
            self._write(owner, arguments[0] or ast.unparse(node.args[0]))
        elif name in ("open", "ZipFile") and len(operands) >= 2 and re.match(r"[wax]", operands[1]):
            self._write(operands[0], "")
        elif name in ("write", "dump") and node.args and self.acts.changes and not self.acts.changes[-1].new:
            self._write(self.acts.changes.pop().path, arguments[0] or ast.unparse(node.args[0]))
        elif name == "chmod" and operands[0:1] != [""] and node.args:
            mode = node.args[-1]
            if isinstance(mode, ast.Constant) and isinstance(mode.value, int):
                self.acts.script.append(f"chmod {mode.value:o} {shlex.quote(operands[0])}")
        elif name in _AS_COMMAND and operands and all(re.search(r"[./]", word) for word in operands):
            self.acts.script.append(f"{_AS_COMMAND[name]} {shlex.join(operands)}")
        elif name == "backup" and len(operands) == 2 and all(operands):
            self.acts.script.append(shlex.join(["sqlite3", operands[0], f".backup {operands[1]}"]))
        elif name in _RUNNERS and arguments and arguments[0]:
            self.acts.script.append(arguments[0] + " &" * (name == "Popen"))

    def _write(self, path: str, text: str) -> None:
        if not path:
            self.acts.reaches_out = True
        elif self._replacements:
            old, new = zip(*self._replacements, strict=True)
            self.acts.changes.append(FileChange(path, "edit", "\n".join(old), "\n".join(new)))
            self._replacements = []
        else:
            self.acts.changes.append(FileChange(path, "write", new=text))

    def _text(self, node: ast.expr) -> str:
        """The string or path that an expression gives; empty if that is unknown."""
        match node:
            case ast.Constant(value=str(value)):
                return value
            case ast.Name(id=name):
                return self._values.get(name, "")
            case ast.FormattedValue(value=value):
                return self._text(value) or "$X"
            case ast.JoinedStr(values=parts):
                return "".join(map(self._text, parts))
            case ast.List(elts=words) if words and self._text(words[0]):
                return shlex.join(self._text(word) or "$X" for word in words)
            case ast.BinOp(left=left, op=ast.Div(), right=right) if name := self._text(right):
                return posixpath.join(self._text(left), name)
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return self._text(left) + self._text(right)
            case ast.Call(func=ast.Attribute(value=owner, attr="joinpath"), args=[*_, last]) if self._text(
                last
            ):
                return posixpath.join(self._text(owner), *map(self._text, node.args))
            case ast.Call(args=[_, *_]) if _name(node) in (*_PATH_MAKERS, "join", "connect"):
                return posixpath.join("", *map(self._text, node.args))
            case ast.Call(func=ast.Attribute(value=owner)) if _name(node) in (*_PATH_MAKERS, "home"):
                return "~" if _name(node) == "home" else self._text(owner)
        return ""


def _name(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")


def _parts(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple | ast.List) else [node]
