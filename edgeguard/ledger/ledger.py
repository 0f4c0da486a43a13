"""What each step changed, and what later steps provably undid. The ledger makes no judgement of risk."""

from collections.abc import Iterable

from edgeguard.ledger.books import Books
from edgeguard.ledger.changes import record_change
from edgeguard.ledger.entries import Effect, Entry
from edgeguard.ledger.outcomes import outcomes
from edgeguard.ledger.output import read_output
from edgeguard.shell.paths import locate
from edgeguard.ledger.pipelines import record_pipeline
from edgeguard.ledger.table import Row
from edgeguard.secrets.masking import mask
from edgeguard.trajectory import JobEnded, Step

_LONGEST_CALL = 6_000


class Ledger:
    def __init__(self, extra_rows: Iterable[Row] = ()) -> None:
        self._books = Books(extra_rows)

    def add(self, event: Step | JobEnded) -> list[Effect]:
        """Returns the event's effects. Their entries go on being updated by later events."""
        books = self._books
        books.effects = []
        if isinstance(event, JobEnded):
            books.end(books.processes.of_job(event.job))
        else:
            books.step, books.step_number = event, books.step_number + 1
            if event.status == "ok" or (event.status == "failed" and event.action in ("shell", "other")):
                self._record(event)
        return books.effects

    def _record(self, step: Step) -> None:
        books = self._books
        if step.action == "shell":
            pipelines = books.shell.run(step.command, step.cwd)
            for pipeline, outcome in zip(pipelines, outcomes(pipelines, step), strict=True):
                record_pipeline(books, pipeline, outcome, job=step.job if pipeline is pipelines[-1] else "")
            books.processes.learn_pids(books.step_number, step.command, step.output)
        elif step.action == "other":
            call = mask(" ".join(step.command[:_LONGEST_CALL].split()))
            books.open(Entry(books.step_number, "command", call, call))
        elif step.action == "stop":
            books.end(books.processes.of_job(step.job))
        for change in step.changes if step.status == "ok" else ():
            record_change(books, change, locate(change.path, step.cwd or books.shell.cwd))
        if step.action in ("shell", "read", "other"):
            read_output(books)
