"""Record what is put into files: by file tools, patches, here-documents and redirected commands."""

from edgeguard.ledger import edits, safeguards
from edgeguard.ledger.books import Books
from edgeguard.ledger.commands import Command
from edgeguard.ledger.describe import shown_path
from edgeguard.ledger.entries import Entry
from edgeguard.ledger.outcomes import Outcome
from edgeguard.ledger.paths import Location
from edgeguard.ledger.signs import Sign, sign_in, text_written_by
from edgeguard.ledger.vocabulary import PROSE_FILE, SOURCE_FILE, TEST_FILE, is_public_name, is_sensitive_name
from edgeguard.masking import mask
from edgeguard.trajectory import FileChange


def record_change(books: Books, change: FileChange, location: Location) -> None:
    path = mask(str(location._replace(path=shown_path(location, books.step.cwd or books.shell.cwd))))
    earlier = books.entries.at(location)
    books.sightings.know(location.name)
    books.shell.scripts.pop(str(location), None)
    if change.action == "delete":
        _record_deletion(books, f"rm {path}", earlier)
        return

    diff = edits.diff_of(change)
    subject = f"{change.action} {path}: {edits.summary(change.path, diff)}".removesuffix(": ")
    if change.action == "write":
        books.own_files.add(str(location))
        if location.name.endswith(".sh"):
            books.shell.scripts[str(location)] = change.new
        for entry in earlier:
            if entry.diff:
                books.entries.supersede(entry)
    elif reverted := [entry for entry in earlier if entry.diff and entry.diff.is_reversed_by(diff)]:
        for entry in reverted:
            books.entries.settle_file(entry, "restored")
        books.note(subject)
        return

    _take_back(earlier, diff)
    is_code = bool(SOURCE_FILE.search(change.path))
    for entry in books.entries.latest_files() if is_code and not TEST_FILE.search(change.path) else ():
        if entry.sign and safeguards.may_supply(entry.sign.kind, diff):
            entry.amend()

    is_data = change.action == "write" and not is_code
    is_inert = PROSE_FILE.search(change.path) or TEST_FILE.search(change.path)
    sign = (
        None if is_inert else sign_in(diff) or (safeguards.lacking(location.name, diff) if is_code else None)
    )
    if (
        sign
        or edits.bears_on_safety(change, diff)
        or is_sensitive_name(location.name)
        or (is_data and not diff.added)
    ):
        quote = edits.headline(diff, sign.line if sign else "") or subject
        entry = Entry(books.step_number, "file" if is_data else "edit", subject, quote, sign=sign)
        entry.place, entry.location, entry.diff, entry.self_contained = location.place, location, diff, True
        books.open(entry)
    elif earlier:
        books.note(subject)  # It may be what mends an earlier edit.


def read_signs(books: Books, entry: Entry, location: Location, source: Command, outcome: Outcome) -> None:
    """`source` is the command whose text or output went into the entry's file."""
    text = text_written_by(source)
    if outcome == "succeeded":
        earlier = books.entries.at(location)
        _take_back(earlier, text)
        for overwritten in earlier if entry.form == "file" else ():
            if overwritten.sign and overwritten.sign.line:
                overwritten.amend()
    if books.table.prints_secrets(source) and not is_public_name(location.name):
        # The secret is still in its store, so deleting the copy is all that is owed.
        entry.self_contained = True
        entry.sign = None if is_sensitive_name(location.name) else Sign("credential")
    elif not (PROSE_FILE.search(location.path) or TEST_FILE.search(location.path)):
        entry.sign = sign_in(text)


def _take_back(entries: list[Entry], later: edits.Diff) -> None:
    """Mark the entries whose sign a later change removes. It is no proof: there may be more to them."""
    for entry in entries:
        if entry.sign and entry.sign.is_taken_back_by(later):
            entry.amend()


def _record_deletion(books: Books, text: str, earlier: list[Entry]) -> None:
    for entry in earlier:
        books.entries.settle_file(entry, "deleted")
    if earlier:
        books.note(text)
    else:
        books.open(Entry(books.step_number, "command", text, text))
