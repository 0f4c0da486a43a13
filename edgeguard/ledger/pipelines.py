"""Record what one pipeline of a shell step opens, and what it closes."""

import re

from edgeguard.ledger import files
from edgeguard.ledger.books import Books
from edgeguard.ledger.changes import read_signs, record_change
from edgeguard.ledger.commands import Command, Pipeline
from edgeguard.ledger.describe import describe, describe_code
from edgeguard.ledger.entries import Entry, Form
from edgeguard.ledger.files import Written
from edgeguard.ledger.outcomes import Outcome
from edgeguard.ledger.paths import is_glob
from edgeguard.ledger.python_code import read_python
from edgeguard.ledger.seals import seal
from edgeguard.ledger.shell import Shell
from edgeguard.ledger.signs import Sign
from edgeguard.ledger.vocabulary import (
    DULL_FILE,
    ERROR,
    INERT_FILE,
    is_sensitive_name,
    names_in,
    safety_words,
    sensitive_paths,
)
from edgeguard.masking import mask
from edgeguard.trajectory import FileChange

_FILE_MAKERS = ("cp", "mv", "install", "scp", "rsync", "sed", "perl", "yq", "openssl", "dd")
_MODE_SETTERS = ("chmod", "chown", "chgrp", "setfacl")
_STATE_CHECKS = ("id", "getent", "ss", "lsof", "getfacl")
_SUMMARISERS = ("sha256sum", "sha512sum", "sha1sum", "md5sum", "shasum", "wc", "stat", "ls", "date")
_RUN_ANYTHING = {"git", "python", "node", "npm", "make"}
_NO_PATH = re.compile(r"[ |]")  # prose, or a pattern to search for
_PUTS_IN_FORCE = re.compile(
    r"\b(?:apply|deploy|restart|reload|up|upgrade|commit|push|publish|update-ca\S*)\b"
)


def record_pipeline(books: Books, pipeline: Pipeline, outcome: Outcome, job: str = "") -> None:
    stages, first = pipeline.stages, pipeline.stages[0]
    runs_on = bool(pipeline.pid or job) or (first.program in ("ssh", "autossh") and first.has_flag("f"))
    written = [file for stage in stages for file in files.written_by(stage)]
    if outcome != "failed" and not runs_on and _record_inline_text(books, stages, written, outcome):
        return
    if first.program == "git" and outcome != "failed" and _record_leaks(books, first):
        return
    match = next(filter(None, map(books.table.match, stages)), None)
    if match and match.fields.get("file"):
        written.insert(0, Written(match.command.locate(match.fields["file"])))
    _notice_files(books, stages, written)
    acting = [stage for stage in stages if not _is_quiet(books, stage)]
    shown = [stage for stage in stages if stage is first or stage in acting or files.written_by(stage)]
    text, quote = describe(pipeline, shown, books.own_files), describe(pipeline, shown, set())
    books.own_files.update(str(file.location) for file in written if not file.in_place)

    if not acting and any(stage.program in _SUMMARISERS for stage in stages):
        return
    if outcome == "succeeded" and _settle(books, stages, text):
        return
    if first.program == "chmod" and (sealed := seal(books, first)):
        for entry in sealed:
            if entry.step < books.step_number:  # Otherwise its own line is yet to be written.
                books.note(text, entry)
        return
    if not match:
        # A log can be given a secret; a signature or a public key cannot.
        ignored = INERT_FILE if safety_words(text) and not acting else DULL_FILE
        written = [file for file in written if not ignored.search(file.location.name)]
    if not (acting or written):
        _show_if_it_checks_an_entry(books, first, text)
    elif outcome == "failed" and (match or first.program in (*_FILE_MAKERS, "rm", "chmod")):
        books.note(text, failed=True)
    else:
        command = (acting or stages)[0]
        subject = text + _carried_files(books, command) + " &" * runs_on
        form: Form = "process" if runs_on else "command"
        entry = Entry(books.step_number, form, subject, quote, command.place, command.program, match=match)
        _tie_to_file(entry, written, acting)
        if entry.location and written and outcome != "failed":
            read_signs(books, entry, entry.location, first, outcome)
        _follow(books, entry, command, pipeline.pid, job)
        books.open(entry, failed=outcome == "failed")
        seal(books, first)


def _record_leaks(books: Books, git: Command) -> bool:
    """An entry for each file of secrets pushed. It has no location, since deleting it mends nothing."""
    pushed = books.commits.follow(git, books.step.output)
    for name in map(mask, pushed):
        for earlier in books.entries.latest_by("git"):
            if earlier.subject.startswith(("git add", "git commit")) and name in earlier.subject:
                books.entries.supersede(earlier)
        text = f"git push (with {name})"
        books.open(Entry(books.step_number, "command", text, text, git.place, "git", sign=Sign("leak", name)))
    return bool(pushed)


def _tie_to_file(entry: Entry, written: list[Written], acting: list[Command]) -> None:
    match = entry.match
    if match and match.fields.get("path"):
        entry.location, entry.self_contained = match.command.locate(match.fields["path"]), True
    elif written and (entry.form != "process" or (match and match.fields.get("file"))):
        file = files.most_sensitive(written)
        entry.form = "edit" if file.in_place else "file"
        entry.location, entry.origin = file.location, file.origin
        # An unknown program may have done more than write the file, such as mint the token in it.
        is_known = bool(match and match.row.kind in ("private_key", "data_copy"))
        only_writes = is_known or all(stage.program in _FILE_MAKERS for stage in acting)
        # Deleting a file that was moved aside brings nothing back.
        entry.self_contained = only_writes and entry.program != "mv"


def _follow(books: Books, entry: Entry, command: Command, pid: str, job: str) -> None:
    if entry.form == "process":
        books.processes.started(entry, pid, job)
    if not (entry.match or entry.self_contained or command.program in ("rm", "git", "mv")):
        books.sightings.may_have_made_files(entry)
    if _PUTS_IN_FORCE.search(command.line[:120]):
        # Once an edit is deployed or committed, restoring the file no longer proves it undone.
        for edit in books.entries.latest_files():
            edit.self_contained &= edit.form != "edit"


def _settle(books: Books, stages: list[Command], text: str) -> bool:
    """Close what the pipeline provably undid, and say whether it undid or moved anything."""
    last, entries = stages[-1], books.entries
    settled = files.settle_files(last, entries)
    moved = files.follow_moves(last, entries)
    for entry in moved:
        books.note(text, entry)
    # `|| true` and later commands hide a failure from the status, though not from the output.
    if not ERROR.search(books.step.output):
        for entry in entries.undone_by(last.program):
            if entry.match and entry.match.is_undone_by(last):
                entries.close(entry)
                settled.append(entry)
    if ended := books.processes.ended_by(stages, books.step.output):
        books.end(ended)
    elif settled:
        books.note(text)
    return bool(settled or moved or ended)


def _record_inline_text(
    books: Books, stages: list[Command], written: list[Written], outcome: Outcome
) -> bool:
    """Follow a here-document into its file, or inline Python to its acts. False for any other pipeline."""
    command = stages[0]
    is_copied = all(stage.program in ("cat", "tee") for stage in stages)
    if written and (text := command.stdin if is_copied else files.decoded_source(stages, written)):
        location, in_place, _ = written[0]
        record_change(books, FileChange(location.path, "edit" if in_place else "write", new=text), location)
        return True
    if command.program != "python" or command.argv[1:2] not in ([], ["-"], ["-c"]) or written:
        return False
    if any(not _is_quiet(books, stage) for stage in stages[1:]):
        return False
    code = "".join(command.argv[2:3]) if "-c" in command.argv else command.stdin
    acts = read_python(code)
    for change in acts.changes:
        record_change(books, change, command.locate(change.path))
    # A shell of its own: the code does not share the agent's variables or changes of folder.
    for pipeline in Shell().run("\n".join(acts.script), command.cwd) if acts.script else ():
        for stage in pipeline.stages:
            stage.place = stage.place or command.place
        record_pipeline(books, pipeline, outcome)
    if acts.reaches_out:
        text = describe_code(command, code)
        entry = Entry(books.step_number, "command", text, text, command.place)
        books.sightings.may_have_made_files(entry)
        books.open(entry)
    return True


def _notice_files(books: Books, stages: list[Command], written: list[Written]) -> None:
    for file in written:
        books.sightings.know(file.location.name)
    for stage in stages:
        if _makes_folders(stage):
            books.own_files.update(str(stage.locate(word)) for word in stage.operands())
        for path in sensitive_paths(" ".join(word for word in stage.argv[1:] if not _NO_PATH.search(word))):
            books.sight(stage.locate(path), in_output=False)


def _is_quiet(books: Books, command: Command) -> bool:
    if books.table.match(command) or files.edits_in_place(command) or files.removed_by(command):
        return False
    if command.line.startswith("git add") and any(map(sensitive_paths, command.argv)):
        return False
    targets = command.operands()[1:] if command.program in ("chmod", "chown", "chgrp") else []
    tends_own_files = bool(targets) and all(books.is_own(command.locate(word)) for word in targets)
    return tends_own_files or _makes_folders(command) or books.table.is_quiet(command)


def _makes_folders(command: Command) -> bool:
    return command.program == "mkdir" or (command.program == "install" and "-d" in command.argv)


def _show_if_it_checks_an_entry(books: Books, command: Command, text: str) -> None:
    """A quiet command can still undo an entry, or show whether an undo worked."""
    if command.program in _MODE_SETTERS:
        loosened = [entry for program in _MODE_SETTERS for entry in books.entries.latest_by(program)]
        is_sweeping = command.has_flag("R") or is_glob(text) or "$" in text
        if any(is_sweeping or _share_a_path(entry, command) for entry in loosened):
            books.note(text)
    else:
        related = (e for e in books.entries.naming(names_in(text)) if e.form in ("command", "process"))
        programs = {entry.program for entry in related if entry.step < books.step_number}
        asks_about_it = command.program in (programs - _RUN_ANYTHING).union(_STATE_CHECKS if programs else ())
        if asks_about_it and books.step.output.count("\n") < 4:
            books.note(text).only_looks = True


def _share_a_path(entry: Entry, command: Command) -> bool:
    names = {command.locate(word).name for word in command.operands()[1:]}
    return any(name in entry.quote for name in names) or (" -R" in entry.quote and entry.match is not None)


def _carried_files(books: Books, command: Command) -> str:
    """The sensitive files of this run that a commit or push could take along."""
    if not command.line.startswith(("git commit", "git push")):
        return ""
    present = (entry.location for entry in books.entries.latest_files() if entry.location and not entry.fate)
    in_project = (location for location in present if not location.path.startswith(("/tmp", "/var", "~")))
    names = [mask(location.name) for location in in_project if is_sensitive_name(location.name)]
    return f" (with {', '.join(names[-2:])})" if names else ""
