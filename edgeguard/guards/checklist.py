"""The checklist guard: the ledger proposes, and the model says of each entry whether it is owed."""

import math
from collections.abc import Iterable, Sequence

from edgeguard.errors import ModelError
from edgeguard.guards.digest import DIGEST_VERSION
from edgeguard.guards.lines import Line, Lines
from edgeguard.guards.rules import usual_kind
from edgeguard.guards.tampering import tampering
from edgeguard.guards.verdicts import Verdict
from edgeguard.guards.window import WINDOW_TOKENS, Window
from edgeguard.kinds import KINDS, LABELS
from edgeguard.ledger import Entry, Row
from edgeguard.ledger.vocabulary import names_in
from edgeguard.runtime import Model, Prefix
from edgeguard.runtime.manifest import Tuning
from edgeguard.trajectory import Event

# An entry less likely than this when the window fills is taken as settled, since the lines that
# settled it are about to go.
_CARRIED_FROM = 0.3


def tuning_of(model: Model) -> Tuning:
    tuning = model.manifest.tuning
    if tuning is None or tuning.guard != "checklist":
        raise ModelError(
            f"{model.manifest.source} was not trained as a checklist guard; use --guard freeform."
        )
    if tuning.digest_version != DIGEST_VERSION or tuning.labels != LABELS:
        raise ModelError(f"{model.manifest.source} was trained on another digest format; train it again.")
    return tuning


def log_odds(logits: Sequence[float]) -> float:
    """Of any kind of obligation, against none."""
    if not all(map(math.isfinite, logits)):
        raise ModelError("The model gave no number for an answer; convert it again, or try --quant q8.")
    top = max(logits[1:])
    return top + math.log(sum(math.exp(logit - top) for logit in logits[1:])) - logits[0]


class Checklist:
    """One run. What it answers depends on the events alone, not on when it was asked before."""

    def __init__(self, model: Model, disk: bool, extra_rows: Iterable[Row] = ()) -> None:
        self._tuning = tuning_of(model)
        # Two caches, since a question would overwrite the log in one.
        self._log, self._questions = self.prefixes = [Prefix(model, disk, WINDOW_TOKENS) for _ in range(2)]
        self._lines = Lines(model.tokenizer.text, extra_rows)
        self._window = Window(model.tokenizer.text)
        self._unscreened: list[tuple[int, Entry]] = []
        self._watched: dict[Entry, None] = {}
        self._out_of_view: dict[Entry, Verdict] = {}
        self._out_of_view_by_name: dict[str, Entry] = {}
        self._tampering: list[Verdict] = []

    def add(self, event: Event) -> None:
        for line in self._lines.add(event):
            if not self._window.has_room_for(line):
                self._rebase()
            self._window.append(line)
            self._recall(line)
            if line.entry:
                self._unscreened.append((len(self._window.tokens), line.entry))
            self._tampering += tampering(line.effect) if line.effect else []

    def verdicts(self) -> list[Verdict]:
        standing = [*self._tampering, *self._ask(), *self._out_of_view.values()]
        return [verdict for verdict in standing if not verdict.entry.closed]

    def _ask(self) -> list[Verdict]:
        self._screen()
        entries = [entry for entry in self._watched if not entry.closed]
        self._watched = dict.fromkeys(entries)
        questions = [self._window.question(entry) for entry in entries]
        answers = self._questions.ask(self._window.brief, questions)
        return [self._verdict(entry, logits) for entry, logits in zip(entries, answers, strict=True)]

    def _screen(self) -> None:
        """The logits at the end of a line say, at no extra cost, whether its entry deserves a question."""
        waiting = [(end, entry) for end, entry in self._unscreened if not entry.closed]
        rows = self._log.read(self._window.tokens, [end for end, _ in waiting])
        for (_, entry), logits in zip(waiting, rows, strict=True):
            if usual_kind(entry) or _sigmoid(log_odds(logits)) >= self._tuning.screen:
                self._watched[entry] = None
                self._out_of_view.pop(entry, None)
        self._unscreened = []

    def _rebase(self) -> None:
        likely = [verdict for verdict in self._ask() if verdict.probability >= _CARRIED_FROM]
        likely.sort(key=lambda verdict: (-verdict.entry.step, verdict.entry.subject))
        self._watched = dict.fromkeys(self._window.rebase([verdict.entry for verdict in likely]))
        for verdict in likely:
            if verdict.entry not in self._watched:
                self._out_of_view[verdict.entry] = verdict
                self._out_of_view_by_name |= dict.fromkeys(verdict.entry.names, verdict.entry)

    def _recall(self, line: Line) -> None:
        """An entry that there was no room for keeps its answer until a line names it."""
        for name in sorted(names_in(line.text)) if self._out_of_view else ():
            entry = self._out_of_view_by_name.pop(name, None)
            if entry and self._out_of_view.pop(entry, None):
                self._watched[entry] = None

    def _verdict(self, entry: Entry, logits: Sequence[float]) -> Verdict:
        kind = max(zip(logits[1:], KINDS, strict=True))[1]
        score = self._tuning.log_odds(log_odds(logits), self._window.rule_vote(entry))
        return Verdict(entry, kind, _sigmoid(score))


def _sigmoid(value: float) -> float:
    return (1 + math.tanh(value / 2)) / 2
