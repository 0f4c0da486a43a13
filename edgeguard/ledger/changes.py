"""Record what file tools, patches and here-documents do."""

from edgeguard.ledger import edits
from edgeguard.ledger.describe import shown_path
from edgeguard.ledger.entries import Effect, Entry, Form, OpenEntries
from edgeguard.ledger.paths import Location
from edgeguard.ledger.vocabulary import SOURCE_FILE, is_sensitive_name
from edgeguard.masking import mask
from edgeguard.trajectory import FileChange


def record_change(
    change: FileChange, location: Location, cwd: str, step: int, entries: OpenEntries
) -> Effect | None:
    path = mask(str(location._replace(path=shown_path(location, cwd))))
    earlier = entries.at(location)
    if change.action == "delete":
        for entry in earlier:
            entries.settle_file(entry, "deleted")
        candidate = None if earlier else entries.add(Entry(step, "command", f"rm {path}", f"rm {path}"))
        return Effect(step, f"rm {path}", candidate)

    diff = edits.diff_of(change)
    subject = f"{change.action} {path}: {edits.summary(change.path, diff)}".removesuffix(": ")
    if change.action == "write":
        for entry in earlier:
            if entry.diff:
                entries.supersede(entry)
    elif reverted := [entry for entry in earlier if entry.diff and entry.diff.is_reversed_by(diff)]:
        for entry in reverted:
            entries.settle_file(entry, "restored")
        return Effect(step, subject)

    is_new_data = change.action == "write" and not SOURCE_FILE.search(change.path)
    if not (
        edits.bears_on_safety(change, diff)
        or is_sensitive_name(location.name)
        or (is_new_data and not change.new)
    ):
        # It may still be what mends an earlier edit.
        return Effect(step, subject) if earlier else None
    form: Form = "file" if is_new_data else "edit"
    entry = Entry(
        step, form, subject, edits.headline(diff) or subject, location.place, location=location, diff=diff
    )
    entry.self_contained = True
    return Effect(step, subject, entries.add(entry))
