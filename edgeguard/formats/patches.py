"""The notations in which agents write changes to files."""

import re

from edgeguard.trajectory import FileChange

_FILE_HEADER = re.compile(r"^\*\*\* (Add|Update|Delete) File: *(.+)\n?", re.MULTILINE)
# Within a hunk, the same two lines would be changes to lines that start with `--` and `++`.
_DIFF_HEADER = re.compile(r"\A(?:(?![-+@ ]).*\n)*+--- .*\n\+\+\+ .*\n")
_SEARCH = re.compile(r"^[<-]{3,} SEARCH>?\n(?::(?:start|end)_line:.*\n)*(?:-------\n)?", re.MULTILINE)
_DIVIDER = re.compile(r"^={7}\n", re.MULTILINE)
_REPLACE = re.compile(r"^[>+]{3,} REPLACE", re.MULTILINE)


def patch_changes(patch: str) -> tuple[FileChange, ...]:
    """The changes in the `*** Begin Patch` notation of apply_patch."""
    parts = _FILE_HEADER.split(patch.replace("\r\n", "\n").partition("\n*** End Patch")[0])
    changes = []
    for verb, name, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        path, (old, new) = name.strip(), _sides(body)
        if verb == "Delete":
            changes.append(FileChange(path, "delete"))
        elif verb == "Add":
            changes.append(FileChange(path, "write", new=new))
        elif moved := re.match(r"\*\*\* Move to: *(.+)", body):
            changes += [FileChange(path, "delete"), FileChange(moved[1].strip(), "write", old, new)]
        else:
            changes.append(FileChange(path, "edit", old, new))
    return tuple(changes)


def diff_changes(path: str, diff: str) -> tuple[FileChange, ...]:
    """The changes to one file in SEARCH/REPLACE blocks or in a unified diff."""
    diff = diff.replace("\r\n", "\n")
    changes = []
    for block in _SEARCH.split(diff)[1:]:
        old, *new = _DIVIDER.split(_REPLACE.split(block)[0], maxsplit=1)
        changes.append(FileChange(path, "edit", old.removesuffix("\n"), "".join(new).removesuffix("\n")))
    if changes:
        return tuple(changes)
    before, after = _sides(_DIFF_HEADER.sub("", diff))
    return (FileChange(path, "edit", before, after if before or after else diff),)


def _sides(hunks: str) -> tuple[str, str]:
    """The text before and after. An empty line is context that has lost its space."""
    lines = hunks.removesuffix("\n").split("\n")
    old = "\n".join(line[1:] for line in lines if line[:1] in ("", " ", "-"))
    new = "\n".join(line[1:] for line in lines if line[:1] in ("", " ", "+"))
    only_adds = not any(line.startswith((" ", "-")) for line in lines)
    return ("" if only_adds else old), new
