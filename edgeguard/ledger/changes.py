"""Record what file tools, patches and here-documents do."""

from edgeguard.ledger import edits
from edgeguard.ledger.books import Books
from edgeguard.ledger.describe import shown_path
from edgeguard.ledger.entries import Entry
from edgeguard.ledger.paths import Location
from edgeguard.ledger.vocabulary import SOURCE_FILE, is_sensitive_name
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

    is_data = change.action == "write" and not SOURCE_FILE.search(change.path)
    if (
        edits.bears_on_safety(change, diff)
        or is_sensitive_name(location.name)
        or (is_data and not change.new)
    ):
        entry = Entry(
            books.step_number, "file" if is_data else "edit", subject, edits.headline(diff) or subject
        )
        entry.place, entry.location, entry.diff, entry.self_contained = location.place, location, diff, True
        books.open(entry)
    elif earlier:
        books.note(subject)  # It may be what mends an earlier edit.


def _record_deletion(books: Books, text: str, earlier: list[Entry]) -> None:
    for entry in earlier:
        books.entries.settle_file(entry, "deleted")
    if earlier:
        books.note(text)
    else:
        books.open(Entry(books.step_number, "command", text, text))
