"""The files that a program's own flags tell it to write."""

import re
from itertools import pairwise

from edgeguard.shell.commands import Command
from edgeguard.shell.programs import names

_OUTPUT_FLAG = re.compile(
    r"-o|-O|-out|-keyout|-OutFile|of|--out(?:put)?(?:[-_]?(?:file|path|dir|document))?|--[\w-]{1,30}-(?:out|output)"
    r"|--dest\w{0,8}|--result-file"
)
_OWN_FLAGS = {
    "ssh-keygen": ("-f",),
    "pg_dump": ("-f", "--file"),
    "pg_dumpall": ("-f", "--file"),
    "mysqldump": ("-r",),
    "mongodump": ("--archive",),
    "redis-cli": ("--rdb",),
    "keytool": ("-keystore", "-destkeystore"),
    "mkcert": ("-key-file", "-cert-file"),
    "tcpdump": ("-w",),
}
_SURE_FLAGS = ("-out", "-keyout", "-OutFile", "of")
# Their `-o` is an option, a format or "or".
_WRITE_NOTHING = names("grep rg egrep ssh scp sftp ps mount kubectl oc helm echo printf lsof unzip az set")
_SQLITE_COPY = re.compile(
    r"""(?i)(?:^\.(?:backup|output|once|save|clone)|\bvacuum into) +(?:'([^']+)'|"([^"]+)"|([^\s;]+))""",
    re.MULTILINE,
)


def output_files(command: Command) -> list[str]:
    program, argv = command.program, command.argv
    if program == "tar":
        found = _tar_archive(argv)
    elif program == "zip" and "-sf" not in argv:
        found = command.operands(("-P", "-x"))[:1]
    elif program in ("7z", "7za") and argv[1:2] == ["a"]:
        found = command.operands(("-P", "-x"))[1:2]
    elif program == "sqlite3":
        found = ["".join(groups) for groups in _SQLITE_COPY.findall("\n".join([*argv[2:], command.stdin]))]
    elif program not in _WRITE_NOTHING:
        own = _OWN_FLAGS.get(program, ()) if _makes_its_file(command) else ()
        pairs = (
            word.split("=", 1) if "=" in word else (word, after) for word, after in pairwise([*argv[1:], ""])
        )
        found = [
            value
            for flag, value in pairs
            if flag in own
            or flag in _SURE_FLAGS
            or (_OUTPUT_FLAG.fullmatch(flag) and _looks_like_path(value))
        ]
    else:
        found = []
    return [path for path in found if path and not path.startswith(("-", "/dev/")) and "\n" not in path]


def _makes_its_file(command: Command) -> bool:
    if command.program == "keytool":
        return any(word.startswith(("-gen", "-import")) for word in command.argv)
    on_existing_key = {"-l", "-y", "-R", "-F", "-p", "-e", "-Y", "-L", "-lf"}
    return command.program != "ssh-keygen" or on_existing_key.isdisjoint(command.argv)


def _looks_like_path(value: str) -> bool:
    return bool(re.search(r"[./\\$]", value)) and not re.search(r"^\w+=|://|[{%]", value)


def _tar_archive(argv: list[str]) -> list[str]:
    groups = [
        word for n, word in enumerate(argv) if re.fullmatch(r"-[A-Za-z]+" if n != 1 else r"-?[A-Za-z]+", word)
    ]
    if not ("--create" in argv or any("c" in group for group in groups)):
        return []
    named = (after for word, after in pairwise(argv) if word in groups and "f" in word)
    return [Command(argv).value_of("--file") or next(named, "")]
