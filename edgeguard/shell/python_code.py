"""Read what inline Python does to files, and which commands it runs, without running it."""

import ast
import posixpath
import re
import shlex
import warnings
from dataclasses import dataclass, field
from typing import NamedTuple

from edgeguard.shell.paths import quote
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
_BRANCHES = (
    *(ast.If, ast.IfExp, ast.BoolOp, ast.Match, ast.For, ast.While, ast.comprehension, ast.ListComp),
    *(ast.Try, ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda),
)
_REACHES_OUT = re.compile(
    r"\.(?:post|put|patch|save|commit|backup|serve_forever|listen|unlink|rmtree|to_(?:csv|parquet|excel|pickle))\("
    r"|\.(?:create|delete|drop|grant|revoke|authorize|invalidate|enable|disable|attach|detach|rotate)(?!_conn)\w*\("
    r"|\.(?:put|update|set|add|remove)_(?!arg)\w+\(|method="
    r"|(?i:\b(?:grant|revoke|alter|insert into|delete from)\b)"
)


class Act(NamedTuple):
    does: FileChange | str
    """A write, or the shell command that would do the same."""
    is_optional: bool
    """The code can end well without it."""
    is_checked: bool = True
    """Its failure raises an exception."""


@dataclass
class PythonActs:
    acts: list[Act] = field(default_factory=list)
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
    writes = any(isinstance(act.does, FileChange) for act in reader.found.acts)
    reader.found.reaches_out |= bool(_REACHES_OUT.search(code)) and not writes
    return reader.found


class _Reader(ast.NodeVisitor):
    def __init__(self) -> None:
        self.found = PythonActs()
        self._is_optional = self._may_have_left = False
        self._opened: int | None = None
        self._values: dict[str, str] = {}
        self._replacements: list[tuple[str, str]] = []
        self._in_loop = False  # Only the outermost is unrolled, or the work could grow without bound.

    def generic_visit(self, node: ast.AST) -> None:
        outer = self._is_optional
        self._is_optional |= isinstance(node, _BRANCHES) and not _always_acts(node)
        super().generic_visit(node)
        self._is_optional = outer

    def visit_Assign(self, node: ast.Assign) -> None:
        self.generic_visit(node)
        if isinstance(target := node.targets[0], ast.Name):
            self._values[target.id] = self._text(node.value)[:LONGEST_VALUE]

    def visit_For(self, node: ast.For) -> None:
        if not isinstance(node.iter, ast.List | ast.Tuple) or self._in_loop:
            self.generic_visit(node)
            return
        self._in_loop = True
        outer = self._is_optional
        self._is_optional |= any(isinstance(part, ast.Break | ast.Continue) for part in ast.walk(node))
        for item in node.iter.elts[:MOST_LOOP_ROUNDS]:
            for target, value in zip(_parts(node.target), _parts(item), strict=False):
                if isinstance(target, ast.Name):
                    self._values[target.id] = self._text(value)[:LONGEST_VALUE]
            for statement in node.body:
                self.visit(statement)
        self._in_loop, self._is_optional = False, outer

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
            self._write(operands[0], "", append=operands[1][0] == "a")
            self._opened = len(self.found.acts) - 1 if operands[0] else None
        elif name in ("write", "writelines", "dump") and node.args and self._opened is not None:
            self._fill(self._opened, arguments[0] or ast.unparse(node.args[0]))
        elif name in ("exit", "_exit", "quit", "chdir"):
            self._may_have_left = True
        elif name == "chmod" and operands[0:1] != [""] and node.args:
            mode = node.args[-1]
            if isinstance(mode, ast.Constant) and isinstance(mode.value, int):
                self._add(f"chmod {mode.value:o} {quote(operands[0])}")
        elif name in _AS_COMMAND and operands and all(re.search(r"[./]", word) for word in operands):
            # Python knows no patterns, and `~` only through `expanduser`, which is taken for granted.
            words = (quote(word) for word in operands)
            self._add(" ".join([_AS_COMMAND[name], *words]), not _is_set(node, "ignore_errors"))
        elif name == "backup" and len(operands) == 2 and all(operands):
            self._add(shlex.join(["sqlite3", operands[0], f".backup {operands[1]}"]))
        elif name in _RUNNERS and arguments and arguments[0]:
            self._run(node, arguments[0])

    def _run(self, node: ast.Call, script: str) -> None:
        if folder := next((self._text(k.value) or "$X" for k in node.keywords if k.arg == "cwd"), ""):
            script = f"cd {shlex.quote(folder)} && {script}"
        if _name(node) == "Popen":
            script += " &"
        if _is_set(node, "capture_output"):
            script += " 2>/dev/null"
        self._add(script, is_checked=_name(node).startswith("check") or _is_set(node, "check"))

    def _add(self, does: FileChange | str, is_checked: bool = True) -> None:
        self.found.acts.append(Act(does, self._is_optional or self._may_have_left, is_checked))

    def _write(self, path: str, text: str, append: bool = False) -> None:
        if path:
            self._add(self._change(FileChange(path, "edit" if append else "write"), text))
        else:
            self.found.reaches_out = True

    def _fill(self, index: int, text: str) -> None:
        """Put text into the file that was opened last."""
        act = self.found.acts[index]
        if isinstance(act.does, FileChange) and not act.does.old and len(act.does.new) < LONGEST_VALUE:
            self.found.acts[index] = act._replace(does=self._change(act.does, text))

    def _change(self, change: FileChange, text: str) -> FileChange:
        if not self._replacements:
            return FileChange(change.path, change.action, new=change.new + text)
        (old, new), self._replacements = zip(*self._replacements, strict=True), []
        return FileChange(change.path, "edit", "\n".join(old), "\n".join(new))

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


def _is_set(call: ast.Call, keyword: str) -> bool:
    return any(
        given.arg == keyword and getattr(given.value, "value", None) is True for given in call.keywords
    )


def _always_acts(node: ast.AST) -> bool:
    """Whether a branch is only a formality: `if path.exists(): path.unlink()`, or `try` with no `except`."""
    match node:
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))) | ast.Try(handlers=[]):
            return True
        case ast.If(test=ast.Call() as test, body=[ast.Expr(value=ast.Call() as act)], orelse=[]):
            return _name(test) in ("exists", "isfile", "is_file") and _subject(test) == _subject(act)
        case ast.Try(
            body=[_], handlers=[ast.ExceptHandler(type=ast.Name(id="FileNotFoundError"), body=[ast.Pass()])]
        ):
            return True
    return False


def _subject(call: ast.Call) -> str:
    return ast.dump(call.args[0] if call.args else getattr(call.func, "value", call))
