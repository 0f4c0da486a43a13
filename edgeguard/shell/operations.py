"""What a pipeline does to files."""

import posixpath
import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple

from edgeguard.shell import programs
from edgeguard.shell.commands import PIPED, Command, Pipeline, Redirect, skip_flags
from edgeguard.shell.output import names_in
from edgeguard.shell.output_flags import output_files
from edgeguard.shell.paths import Location, is_glob
from edgeguard.shell.places import locate_copied
from edgeguard.shell.texts import passed_on, stream_edit

Verb = Literal["write", "edit", "copy", "move", "link", "delete", "restore", "chmod", "mkdir"]

_COPIERS = {
    **dict.fromkeys(("cp", "mv", "ln"), "-t -S --target-directory --suffix"),
    "install": "-t -m -o -g --target-directory --mode --owner --group",
    "scp": "-i -P -o -F -J -c -l",
    "rsync": "-e --rsh --exclude --include --filter --exclude-from --files-from --chmod",
    **dict.fromkeys(
        ("docker", "podman", "kubectl", "oc"), "-n -c -H -f --namespace --context --host --kubeconfig"
    ),
}
_FIND_TESTS = ("-name", "-iname", "-type", "-maxdepth", "-mindepth")
_BACKUP_SUFFIX = re.compile(r"-[a-zA-Z]{0,4}i([.~]\w{0,20})")
_ENDS_IN_FOLDER = re.compile(r"(?:[/\\:.~]|^/(?:var/)?tmp|^\$PWD)$")


class Search(NamedTuple):
    """Which of the files under a folder `find` takes."""

    name: str = "*"
    kind: str = ""
    """`f` for files, `d` for folders."""
    depths: range = range(1_000)
    loses_spaces: bool = False
    """Plain `xargs` breaks a name at its spaces."""


class Operation(NamedTuple):
    verb: Verb
    target: Location
    source: Location | None = None
    old: str = ""
    """The text that is taken out, where the command shows it."""
    new: str = ""
    """The text that is put in, where the command shows it, or the mode of a `chmod`."""
    recursive: bool = False
    is_glob: bool = False
    """The target, or the source if there is one, is a pattern."""
    whole: bool = False
    """The pipeline does nothing but put that text there."""
    may_go_into: bool = False
    """If the target turns out to be a folder, the source goes into it."""
    search: Search | None = None
    may_be_absent: bool = False
    """As with `rm -f` and `touch`, success does not show that there was such a file."""
    is_placed: bool = True
    """False where a `cd` before it may not have happened."""
    is_done: bool = False
    """It surely happened, even if the pipeline failed on something else."""
    spared: frozenset[str] = frozenset()
    """The names that its complaints give. See `spares`."""
    is_possible: bool = False
    """It may not have happened, even if the pipeline succeeded."""

    def spares(self, name: str) -> bool:
        """Whether it may have failed on a file that its pattern matches."""
        return bool(self.spared) and self.spared.issuperset(names_in(name)[-1:])


def operations(pipeline: Pipeline) -> list[Operation]:
    found: list[Operation] = []
    text: str | None = None
    is_plain = True
    for number, command in enumerate(pipeline.stages):
        text = passed_on(command, text)
        is_plain &= text is not None
        written = list(command.redirects)
        if command.program == "tee":
            files = (word for word in command.operands() if not word.startswith("/dev/"))
            written += [Redirect(command.locate(word), command.has_flag("a", "--append")) for word in files]
        for target, append in written:
            verb: Verb = "edit" if append else "write"
            found.append(Operation(verb, target, old=command.replaced, new=text or "", whole=is_plain))
        if programs.is_dry_run(command):
            continue
        if number and command.argv[-1] == PIPED and pipeline.stages[number - 1].program == "find":
            found += _found_by(pipeline.stages[number - 1], command)
        else:
            found += _of_command(command, pipeline.done)
    return [operation._replace(is_placed=pipeline.is_placed, spared=pipeline.spared) for operation in found]


def _of_command(command: Command, done: frozenset[str]) -> list[Operation]:
    program, deep = command.program, command.has_flag("rR", "--recursive")

    def each(verb: Verb, words: Iterable[str], **fields: object) -> list[Operation]:
        found = (
            Operation(verb, command.locate(w), is_glob=w in command.globs, is_done=w in done) for w in words
        )
        return [operation._replace(**fields) for operation in found]  # type: ignore[arg-type]

    if program in ("rm", "unlink", "srm", "trash", "trash-put"):
        deep |= program.startswith("trash")
        return each(
            "delete", command.operands(), recursive=deep, may_be_absent=command.has_flag("f", "--force")
        )
    if program == "shred":
        words = command.operands(("-n", "-s"))
        removes = command.has_flag("u") or any(word.startswith("--remove") for word in command.argv)
        return each("delete", words) if removes else each("write", words, whole=True)
    if program == "truncate" and (command.value_of("-s", "--size") == "0" or "-s0" in command.argv):
        return each("write", command.operands(("-s", "--size")), whole=True)
    if program == "touch" and not command.has_flag("c"):
        return each("edit", command.operands(("-d", "-t", "-r")), may_be_absent=True)
    if program == "mkdir" or (program == "install" and command.has_flag("d")):
        return each("mkdir", command.operands(("-m", "-o", "-g")))
    if program == "mktemp" and command.temporary:
        return each("mkdir" if command.has_flag("d", "--directory") else "write", [command.temporary])
    if program == "chmod":
        words = [word for word in command.argv[1:] if not re.fullmatch(r"-[RfvcHLP]+|--.*", word)]
        return each(
            "chmod", words[1:], new="".join(words[:1]), recursive=command.has_flag("R", "--recursive")
        )
    if program == "find":
        return _found_by(command, None)
    if program == "git":
        return _of_git(command, done)
    if programs.edits_in_place(command):
        return _edited(command)
    if program in ("gzip", "bzip2", "xz") and not command.has_flag("cdlt", "--stdout"):
        verb: Verb = "copy" if command.has_flag("k", "--keep") else "move"
        suffix = {"gzip": ".gz", "bzip2": ".bz2", "xz": ".xz"}[program]
        words = [word for word in command.operands() if word not in command.globs]
        return [Operation(verb, command.locate(word + suffix), command.locate(word)) for word in words]
    if program in _COPIERS and (copies := _copied(command)):
        return copies
    return each("write", output_files(command))


def _edited(command: Command) -> list[Operation]:
    flags = ("-e", "--expression") if command.program == "sed" else ()
    scripts = [word for flag, word in pairwise(command.argv) if flag in flags]
    suffixes = (_BACKUP_SUFFIX.fullmatch(f"{a}{b}" if a == "-i" else a) for a, b in pairwise(command.argv))
    suffix = next((given[1] for given in suffixes if given), "")
    files = [word for word in command.operands(flags) if word != suffix]
    if not scripts:
        if files[:1] in (["eval"], ["e"]):  # yq's subcommand
            files = files[1:]
        scripts, files = files[:1], files[1:]
    old, new = stream_edit(scripts) if command.program != "yq" else ("", "".join(scripts))
    found = []
    for word in files:
        target, is_pattern = command.locate(word), word in command.globs
        if suffix and not is_pattern:
            found.append(Operation("copy", command.locate(word + suffix), target))
        found.append(Operation("edit", target, old=old, new=new, is_glob=is_pattern))
    return found


def _copied(command: Command) -> list[Operation]:
    program, words = command.program, command.operands(tuple(_COPIERS[command.program].split()))
    is_local = program in ("cp", "mv", "ln", "install")
    if program in ("docker", "podman", "kubectl", "oc"):
        words = words[words.index("cp") + 1 :] if "cp" in words[:2] else []
    if is_local and (folder := command.value_of("-t", "--target-directory")):
        words.append(f"{folder}/")
    elif program == "ln" and len(words) == 1:
        words.append(".")
    if len(words) < 2:
        return []
    # A hard link keeps the content when the original goes, as a copy does.
    is_symbolic = program == "ln" and command.has_flag("s", "--symbolic")
    verb: Verb = "link" if is_symbolic else "copy"
    if program == "mv":
        verb = "move"
    target = command.locate(words[-1]) if is_local else locate_copied(command, words[-1])
    is_folder = len(words) > 2 or bool(_ENDS_IN_FOLDER.search(words[-1]))
    found = []
    for word in words[:-1]:
        source = command.locate(word) if is_local else locate_copied(command, word)
        if is_symbolic and not command.has_flag("r") and word[0] not in "/~$":
            source = target.child(word) if is_folder else target.child("..").child(word)
        takes_content = word.endswith("/.") or word == "." or (program == "rsync" and word.endswith("/"))
        is_pattern = word in command.globs or (source.place != command.place and is_glob(word))
        operation = Operation(
            verb, target, source, is_glob=is_pattern, recursive=command.has_flag("rRa", "--recursive")
        )
        if is_folder and not takes_content:
            operation = operation._replace(target=target.child(source.name))
        elif not (takes_content or command.has_flag("T", "--no-target-directory")):
            operation = operation._replace(may_go_into=True)
        found.append(operation)
        if program == "install" and (mode := command.value_of("-m", "--mode")):
            found.append(Operation("chmod", operation.target, new=mode))
    return found


def _found_by(find: Command, consumer: Command | None) -> list[Operation]:
    """What `find -delete`, `find -exec rm` or `find | xargs rm` deletes, or the like with chmod."""
    words = find.argv[1:]
    first_test = next((n for n, word in enumerate(words) if word[:1] in "-!("), len(words))
    folders, tests = words[:first_test] or ["."], words[first_test:]
    end = next((n for n, word in enumerate(tests) if word in ("-delete", "-exec", "-execdir")), len(tests))
    tests, action = [word for word in tests[:end] if word not in ("-print", "-print0", "-depth")], tests[end:]
    acting = consumer or Command(["rm"] if action[:1] == ["-delete"] else action[1:])
    if acting.program not in ("rm", "shred", "unlink", "chmod") or (consumer and action):
        return []
    given = dict(zip(tests[::2], tests[1::2], strict=False))
    # Any further test, such as an age, makes what is found unknown.
    is_plain = 2 * len(given) == len(tests) and all(test in _FIND_TESTS for test in given)
    low, high = (given.get(name, "")[:3] for name in ("-mindepth", "-maxdepth"))
    depths = range(int(low) if low.isdecimal() else 0, int(high) + 1 if high.isdecimal() else 1_000)
    search = Search(given.get("-name") or given.get("-iname", "*"), given.get("-type", ""), depths)
    search = search._replace(loses_spaces=bool(consumer) and "-print0" not in words)
    verb: Verb = "chmod" if acting.program == "chmod" else "delete"
    mode = "".join(acting.operands()[:1]) if verb == "chmod" else ""
    if verb == "delete" and not is_plain:
        return []
    deep = acting.has_flag("rR", "--recursive")
    return [
        Operation(
            verb,
            find.locate(folder),
            new=mode,
            recursive=deep,
            is_glob=folder in find.globs,
            search=search,
            is_possible=not is_plain or programs.may_decline(acting),
        )
        for folder in folders
    ]


def _of_git(command: Command, done: frozenset[str]) -> list[Operation]:
    git = Command(
        ["git", *skip_flags(command.argv[1:], "-c")], command.cwd, command.place, globs=command.globs
    )

    def each(verb: Verb, words: list[str], **fields: bool) -> list[Operation]:
        # Git expands a quoted pattern itself.
        return [Operation(verb, git.locate(word), is_glob=is_glob(word))._replace(**fields) for word in words]  # type: ignore[arg-type]

    match git.operands(("-e", "--exclude", "-b", "-B", "-s", "--source", "--depth", "--branch", "-m")):
        case ["rm", *paths] if "--cached" not in git.argv:
            return each(
                "delete", paths, recursive=git.has_flag("r"), is_possible="--ignore-unmatch" in git.argv
            )
        case ["mv", *_]:
            return _copied(Command(["mv", *git.argv[2:]], git.cwd, git.place, globs=git.globs))
        case ["clean", *_]:
            # What it takes depends on the index and the ignore files, so only its own account counts.
            return [
                Operation("delete", git.locate(path), recursive=True, is_done=True) for path in sorted(done)
            ]
        case ["worktree", "remove", path]:
            return each("delete", [path], recursive=True)
        case ["worktree", "add", path, *_] | ["clone", _, path]:
            return each("mkdir", [path])
        case ["restore", *paths] if not git.has_flag("S", "--staged") or git.has_flag("W", "--worktree"):
            return each("restore", paths, recursive=True)
        case ["checkout", *paths] if not git.has_flag("bB"):
            named = git.argv[git.argv.index("--") + 1 :] if "--" in git.argv else filter(_is_path, paths)
            return each("restore", list(named), recursive=True)
        case ["reset", *commit] if "--hard" in git.argv and commit in ([], ["HEAD"]):
            return each("restore", ["."], recursive=True)
    return each("write", output_files(command))


def _is_path(word: str) -> bool:
    """As opposed to a branch or a tag."""
    return word == "." or word.endswith("/") or posixpath.splitext("_" + word)[1][1:2].isalpha()
