"""What the ledger knows of a run so far, and the effects of the step in hand."""

from collections.abc import Iterable

from edgeguard.ledger.commits import Commits
from edgeguard.ledger.entries import Effect, Entry, OpenEntries
from edgeguard.ledger.paths import Location
from edgeguard.ledger.processes import Processes
from edgeguard.ledger.shell import Shell
from edgeguard.ledger.sightings import Sightings
from edgeguard.ledger.table import Row, Table
from edgeguard.trajectory import Step


class Books:
    def __init__(self, extra_rows: Iterable[Row]) -> None:
        self.table = Table(extra_rows)
        self.shell = Shell()
        self.entries = OpenEntries()
        self.processes = Processes(self.entries)
        self.sightings = Sightings(self.entries)
        self.commits = Commits()
        self.own_files: set[str] = set()
        """Files and folders that the run made."""
        self.step = Step("read")
        self.step_number = 0
        self.effects: list[Effect] = []

    def note(self, text: str, entry: Entry | None = None, failed: bool = False) -> Effect:
        self.effects.append(Effect(self.step_number, text, entry, failed))
        return self.effects[-1]

    def open(self, entry: Entry, failed: bool = False) -> None:
        self.note(entry.subject, self.entries.add(entry), failed=failed)

    def end(self, processes: list[Entry]) -> None:
        for entry in processes:
            self.entries.close(entry)
            self.note(f"kill {entry.quote[:60]}")

    def is_own(self, location: Location) -> bool:
        """Whether the run made the file, or the folder that it is in."""
        return not self.own_files.isdisjoint([str(location), str(location.child(".."))])

    def sight(self, location: Location, in_output: bool) -> None:
        if entry := self.sightings.see(location, self.step_number, in_output):
            self.own_files.add(str(location))
            self.open(entry)
