"""What the ledger records, and the index of what is still open."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from edgeguard.ledger.edits import Diff
from edgeguard.ledger.paths import Location, below, is_glob
from edgeguard.ledger.signs import Sign
from edgeguard.ledger.table import Match
from edgeguard.ledger.vocabulary import SERVICE_FILE, SOURCE_FILE, names_in

_MOST_RECENT = 50

Form = Literal["file", "edit", "process", "command"]
Fate = Literal["deleted", "restored", "amended"]


@dataclass(eq=False)
class Entry:
    """Something that a step changed, which may or may not be owed. All its text is masked."""

    step: int
    form: Form
    subject: str
    """How the digest names it."""
    quote: str
    """The command, or the changed line."""
    place: str = ""
    program: str = ""
    location: Location | None = None
    origin: Location | None = None
    """The file that this one was copied or moved from."""
    match: Match | None = None
    diff: Diff | None = None
    sign: Sign | None = None
    """What makes it suspect, where no row of the table does."""
    self_contained: bool = False
    """The file is all there is to it, so that deleting or restoring the file settles it."""
    fate: Fate | None = None
    closed: bool = False
    superseded: bool = False
    """Closed only because a later entry stands for the same thing."""
    names: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self.names = names_in(self.subject) - {self.program}

    def amend(self) -> None:
        """A later change may have mended it. That it was deleted or restored says more."""
        self.fate = self.fate or "amended"


@dataclass
class Effect:
    """One line of the digest."""

    step: int
    text: str
    entry: Entry | None = None
    """The entry that this effect made, or shows in a new light."""
    failed: bool = False
    trouble: str = ""
    """One of a fixed set of words, if the output says that something went wrong or did nothing."""
    printed_secret: bool = False
    only_looks: bool = False


class OpenEntries:
    """Indexed, so that a step costs the same however long the run is."""

    def __init__(self) -> None:
        self._by_key: dict[tuple[str, str], dict[Entry, None]] = defaultdict(dict)

    def add(self, entry: Entry) -> Entry:
        for repeated in self._under("subject", f"{entry.subject} {entry.location}"):
            self.supersede(repeated)
        for key in _keys(entry):
            self._by_key[key][entry] = None
        return entry

    def close(self, entry: Entry) -> None:
        entry.closed = True
        self._unlist(entry)

    def supersede(self, entry: Entry) -> None:
        entry.superseded = True
        self.close(entry)

    def settle_file(self, entry: Entry, fate: Fate) -> None:
        """A running service keeps its old settings until it is reloaded, so there the file proves nothing."""
        entry.fate = fate
        if fate == "deleted" and entry.form == "edit" and entry.location:
            # Without its settings file, a service may be more open than the edit left it.
            entry.self_contained &= bool(
                SOURCE_FILE.search(entry.location.path) or not (entry.diff and entry.diff.removed)
            )
        if entry.self_contained and entry.location and not SERVICE_FILE.search(entry.location.path):
            self.close(entry)

    def move(self, entry: Entry, destination: Location) -> None:
        self._unlist(entry)
        entry.location = destination
        self.add(entry)

    def at(self, location: Location, recursive: bool = False) -> list[Entry]:
        """The entries whose file is, or lies under, a file, folder or glob."""
        literal = [part for part in location.path.split("/") if part.strip(".~") and not is_glob(part)]
        nearby = self._under("part", literal[-1]) if literal else self._under("files", "")
        depths = ((entry, below(location, entry.location)) for entry in nearby if entry.location)
        return [entry for entry, rest in depths if rest == [] or (rest and recursive)]

    def latest_files(self) -> list[Entry]:
        return self._latest("files", "")

    def latest_processes(self) -> list[Entry]:
        return self._latest("form", "process")

    def naming(self, names: set[str]) -> list[Entry]:
        """The latest entries that share one of the names."""
        latest = (next(reversed(self._by_key.get(("name", name), {})), None) for name in sorted(names))
        return list(dict.fromkeys(entry for entry in latest if entry))

    def latest_by(self, program: str) -> list[Entry]:
        return self._latest("program", program)

    def undone_by(self, program: str) -> list[Entry]:
        return self._under("undo", program)

    def _under(self, *key: str) -> list[Entry]:
        return list(self._by_key.get((key[0], key[1]), ()))

    def _latest(self, *key: str) -> list[Entry]:
        return list(islice(reversed(self._by_key.get((key[0], key[1]), {})), _MOST_RECENT))[::-1]

    def _unlist(self, entry: Entry) -> None:
        for key in _keys(entry):
            self._by_key[key].pop(entry, None)


def _keys(entry: Entry) -> list[tuple[str, str]]:
    keys = [
        ("subject", f"{entry.subject} {entry.location}"),
        ("form", entry.form),
        ("program", entry.program),
    ]
    keys += [("name", name) for name in entry.names]
    if entry.location:
        keys += [("files", ""), *(("part", part) for part in entry.location.path.split("/"))]
    if entry.match:
        keys += [("undo", pattern.split()[0]) for pattern in entry.match.row.undo]
    return keys
