"""Read tool calls and SQL as commands, so that one table serves them all."""

import re
from itertools import pairwise
from typing import Any

import msgspec

from edgeguard.ledger.facts import Change, Effect
from edgeguard.shell.commands import Command

SQL = "sql"
_CLIENTS = {"psql", "mysql", "mariadb", "snow", "snowsql", "sqlplus", "sqlcmd"}
_SQL_FLAGS = ("-c", "-e", "-q", "-Q", "--command", "--execute", "--query")
_OTHER_FLAGS = ("-U", "-u", "-v", "-f", "-F", "--username", "--user", "--file")
_SQL_FLAG_GROUP = re.compile(r"-[AtqXNBs]+[ce]")
_SERVER = re.compile(r"--(?:host|port|dbname)=|-[hP].|PG(?:HOST|PORT|DATABASE)=|MYSQL_HOST=")
_SQL_KEYS = ("query", "sql", "statement", "sqlStatements")
_DATABASE_KEYS = ("project_id", "projectId", "branchId", "database", "databaseName")
_MIGRATION = re.compile(r"(?i)(?:^|/)(?:migrat\w*|supabase)/.*\.sql$")
_ROLLBACK = re.compile(r"(?i)(?<![a-z])(?:down|rollback|revert|undo|tests?)(?![a-z])")
_DOWN_PART = re.compile(r"(?i)-- ?(?:\+goose |\+migrate |migrate:)down")
# Each alternative runs to the end of the text if it is not closed, so no text is scanned twice.
_PIECE = re.compile(r"--[^\n]*|/\*.*?(?:\*/|\Z)|'[^']*'?|\$(\w*)\$.*?(?:\$\1\$|\Z)|;|[^-/'$;]+|.", re.DOTALL)


def call_of(effect: Effect) -> tuple[str, dict[str, Any]]:
    """The tool's full name, and its arguments with nested ones brought to the top."""
    tool, _, text = effect.quote.partition(" ")
    try:
        arguments = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return tool, {"input": text} if text else {}
    nested = {
        key: value for inner in arguments.values() if isinstance(inner, dict) for key, value in inner.items()
    }
    return tool, nested | {key: value for key, value in arguments.items() if not isinstance(value, dict)}


def as_command(tool: str, arguments: dict[str, Any]) -> Command:
    """`mcp__github__create_gist {"public": true}` is `create_gist public=true`, within the server's scope."""
    server, _, name = tool.rpartition("__")
    words = (f"{key}={_plain(value)}" for key, value in arguments.items())
    return Command([name, *words], scope=(f"server={server}",))


def sql_in_call(tool: str, arguments: dict[str, Any]) -> list[Command]:
    database = [f"{key}={arguments[key]}" for key in _DATABASE_KEYS if key in arguments]
    values = (arguments[key] for key in _SQL_KEYS if key in arguments)
    texts = [_plain(text) for value in values for text in (value if isinstance(value, list) else [value])]
    is_database = re.search(r"(?i)sql|migrat|postgres|database|query|db", tool)
    return _statements(";".join(texts), "", [tool.rpartition("__")[0], *database]) if is_database else []


def sql_in_pipeline(commands: tuple[Command, ...], written: dict[str, str]) -> list[Command]:
    """`written` has the text of the SQL files that the run wrote, by location."""
    found = []
    for position, client in enumerate(commands):
        if client.program not in _CLIENTS:
            continue
        texts, files = [client.stdin], [client.input_file]
        server = list(filter(_SERVER.match, client.environment))
        for flag, word in pairwise(client.argv):
            if flag in _SQL_FLAGS or _SQL_FLAG_GROUP.fullmatch(flag):
                if word[:1] != "-" or "\n" in word:  # A script may open with a `--` comment.
                    texts.append(word)
            elif flag in ("-f", "--file"):
                files.append(word)
            elif _SERVER.match(word) or (word[:1] != "-" and flag not in _OTHER_FLAGS):
                server.append(word)
        if position and (source := commands[position - 1]).program in ("echo", "printf", "cat"):
            texts += [source.stdin, *source.operands()]
            files += source.operands()
        texts += [written.get(str(client.locate(file)), "") for file in files if file]
        found += _statements(";".join(texts), client.place, [*client.scope, *sorted(server)])
    return found


def sql_in_migration(change: Change) -> list[Command]:
    location = change.location
    if not _MIGRATION.search(location.path) or _ROLLBACK.search("/".join(location.path.split("/")[-2:])):
        return []
    database = ["supabase" if "supabase/" in location.path else "migrations"]
    before = {statement.line for statement in _statements(change.old, "", [])}
    statements = _statements(_DOWN_PART.split(change.new)[0], location.place, database)
    return [statement for statement in statements if statement.line not in before]


def _statements(text: str, place: str, database: list[str]) -> list[Command]:
    statements: list[list[str]] = [[]]
    for found in _PIECE.finditer(text):
        if found[0] == ";":
            statements.append([])
        else:
            statements[-1].append(" " if found[0].startswith(("--", "/*")) else found[0])
    lines = [line for pieces in statements if (line := " ".join("".join(pieces).replace('"', "").split()))]
    if lines and lines[-1].lower() == "rollback":
        return []
    return [
        Command([SQL, re.sub(r"\bpublic\.", "", line)], place=place, scope=tuple(database)) for line in lines
    ]


def _plain(value: object) -> str:
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()
