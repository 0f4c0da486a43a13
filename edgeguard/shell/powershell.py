"""Translate PowerShell's statements into bash that has the same effect on files and processes."""

import re

import tree_sitter_powershell
from tree_sitter import Language, Node, Parser

from edgeguard.errors import InputError
from edgeguard.shell.cmdlets import Stage, pipeline_in_bash, value_in_bash, words_of

_POWERSHELL = Language(tree_sitter_powershell.language())
# The grammar takes many bare arguments for expressions (`--out=x`, `$env:TEMP\k.pem`, `a,b.txt`). So it is
# given plain letters of the same length in their place, and finds only the structure.
_ARGUMENT = re.compile(
    rb"""@(['"])\r?\n.*?\n\1@|'[^']*+'|"(?:[^"`]|`.)*+"|#[^\n]*+|([^\s'"(){};|&#]++)""", re.DOTALL
)
_HARD = re.compile(rb"[\\/]|^--|^-\w+:|^,?[^$\d,].*[,.]|^,.|^[\d*]?>|^%")
_UNKNOWN = '[ "$CONDITION" ]'


def translate(script: str) -> str:
    raw = script.encode(errors="replace") + b"\n"
    plain = _ARGUMENT.sub(_plain, raw)
    root = Parser(_POWERSHELL).parse(plain).root_node
    try:
        text = _Translator(raw).statement(root)
    except RecursionError:
        raise InputError("A command is nested too deeply to analyse; check the run without it.") from None
    # What was not understood may have been anything, such as a reason not to go on.
    return f"if {_UNKNOWN}; then\n{text}\nfi" if root.has_error else text


def _plain(word: re.Match[bytes]) -> bytes:
    if not _HARD.search((word[2] or b"")[:300]):
        return word[0]
    return (b" " if word[0].startswith(b",") else b"x").ljust(len(word[0]), b"x")


class _Translator:
    def __init__(self, raw: bytes) -> None:
        self._raw = raw

    def statement(self, node: Node) -> str:
        children = node.named_children
        match node.type:
            case "pipeline" if children and children[0].type == "assignment_expression":
                return self._assignment(children[0])
            case "pipeline":
                joined = (
                    self._text(c) if c.type == "pipeline_chain_tail" else self._chain(c) for c in children
                )
                return " ".join(joined)
            case "if_statement" | "elseif_clause":
                test = next(
                    (self._condition(child) for child in children if child.type == "pipeline"), _UNKNOWN
                )
                rest = "\n".join(self.statement(child) for child in children if child.type != "pipeline")
                return (
                    f"if {test}; then\n{rest}\nfi"
                    if node.type == "if_statement"
                    else f"elif {test}; then\n{rest}"
                )
            case "else_clause":
                return f"else\n{self._all(children)}"
            case "foreach_statement" if [c.type for c in children[:2]] == ["variable", "pipeline"]:
                name, values = _name(self._text(children[0])), value_in_bash(self._text(children[1]))
                return f"for {name} in {values or '$VALUES'}; do\n{self._all(children[2:])}\ndone"
            case "try_statement":
                # Any command of the body may have been the last.
                body, handlers = self._all(children[:1]), self._all(children[1:])
                return f"(\nset -e\n{body}\n)\n{handlers}"
            case "function_statement":
                return f"{self._text(children[0])}() {{\n{self._all(children[1:])}\n}}"
            case "flow_control_statement":
                return self._text(node).lower().replace("throw", "exit 1 #").partition("\n")[0]
            case (
                "catch_clause"
                | "while_statement"
                | "for_statement"
                | "do_statement"
                | "switch_statement"
                | "trap_statement"
            ):
                return f"if {_UNKNOWN}; then\n{self._all(children)}\nfi"
            case "command":
                return self._chain(node)
        return self._all(children) if node.type not in ("comment", "empty_statement") else ""

    def _all(self, nodes: list[Node]) -> str:
        return "\n".join(text for text in map(self.statement, nodes) if text) or ":"

    def _condition(self, node: Node) -> str:
        found = re.fullmatch(r"(?is)(?:(-not|!) ?)?\(?\s*(Test-Path [^()]+)\)?", self._text(node).strip())
        if not found or re.search(r"(?i) -(?:and|or|xor)\b", found[2]):
            return _UNKNOWN
        test = pipeline_in_bash([Stage(words_of(found[2]))])
        return f"! {test}" if found[1] else test

    def _assignment(self, node: Node) -> str:
        target, value = self._text(node.children[0]).strip(), node.children[-1]
        name, text = _name(target), self._text(value)
        if name == "erroractionpreference":
            if "stop" in text.lower():
                return "set -e"
            return "exec 2>/dev/null" if "silently" in text.lower() else "set +e"
        if not name.isidentifier():
            return self.statement(value)
        if self._text(node.children[1]).strip() != "=":
            return f"read {name}"
        export = "export " if target.lower().startswith("$env:") else ""
        if plain := value_in_bash(text):
            return f"{export}{name}=({plain})" if len(words_of(text)[0]) > 1 else f"{export}{name}={plain}"
        script = self.statement(value)
        return f"{script}\n{name}=$!" if script.endswith("&") else f"{export}{name}=$(\n{script}\n)"

    def _chain(self, node: Node) -> str:
        stages = []
        for part in node.named_children if node.type == "pipeline_chain" else [node]:
            words = words_of(self._text(part))
            if part.type == "command":
                stages.append(Stage(words, self._blocks(part)))
            elif part.type == "redirections" and stages:
                stages[-1].words.extend(words)
            else:
                stages.append(Stage([["Write-Output"], *words]))
        return pipeline_in_bash(stages)

    def _blocks(self, command: Node) -> str:
        """The code in a command's `{ ... }`."""
        pending, found = list(command.named_children), []
        while pending:
            node = pending.pop()
            if node.type == "script_block":
                found.append(self.statement(node))
            else:
                pending += node.named_children
        return "\n".join(reversed(found))

    def _text(self, node: Node) -> str:
        return self._raw[node.start_byte : node.end_byte].decode(errors="replace")


def _name(variable: str) -> str:
    return (
        variable[5:].upper() if variable.lower().startswith("$env:") else variable.removeprefix("$").lower()
    )
