"""Render a synthetic run with the guard's own code, and tie its plan to the ledger's entries."""

from random import Random
from typing import NamedTuple

from edgeguard.guards.lines import Encode, Line, Lines
from edgeguard.guards.window import Window
from edgeguard.kinds import FILE_KINDS, KINDS
from edgeguard.ledger import Entry
from edgeguard.trajectory import Step
from models.strands import Strand
from models.synthesis import Moment, Run

NOT_OWED = 0


class Contradiction(Exception):
    """The run does not show what its plan says."""


class Example(NamedTuple):
    """Labels are indexes into `edgeguard.kinds.LABELS`."""

    tokens: list[int]
    brief: int
    """How many of `tokens` the questions follow."""
    screens: list[tuple[int, int]]
    """The end of a line, and its label."""
    questions: list[tuple[list[int], int, str]]
    """A question, its label, and the variant that it is about."""
    question_screens: list[int]
    """For each question the end of its entry's line, or 0 for a fork, and where the ledger closed it."""
    rule_votes: list[float]
    """For each question, the rules' vote on its entry."""


def checklist_example(run: Run, encode: Encode, random: Random, other_questions: int = 3) -> Example:
    """A fork adds its question, so that one task serves opposite labels."""
    example = _example(run, encode, random, other_questions)
    for fork in run.forks:
        try:
            other = _example(fork, encode, random, 0, only=fork.strands[-1])
        except Contradiction:
            continue
        for question in other.questions[-1:]:
            # An ending that the question does not show has nothing to teach.
            if all(question[0] != asked[0] for asked in example.questions):
                example.questions.append(question)
                example.question_screens.append(0)
                example.rule_votes.append(other.rule_votes[-1])
    return example


def _example(
    run: Run, encode: Encode, random: Random, other_questions: int, only: Strand | None = None
) -> Example:
    lines, window = Lines(encode), Window(encode)
    makers: dict[Entry, Strand] = {}
    sources: dict[Entry, Moment] = {}
    steps: list[Moment] = []
    ended: set[Strand] = set()
    rendered: list[tuple[Moment, list[Line]]] = []
    for moment in run.moments:
        steps += [moment] * isinstance(moment.event, Step)
        rendered.append((moment, lines.add(moment.event)))
        sources |= {
            line.entry: moment for line in rendered[-1][1] if line.entry and line.entry not in sources
        }
    unsure = _find_makers(run, steps, sources, makers)

    # A short run is rebased now and then too, since long ones are too dear to train on many of.
    early_rebase = random.randrange(len(rendered)) if random.random() < 0.08 and not only else -1
    for index, (moment, new_lines) in enumerate(rendered):
        for line in new_lines:
            if window.lines and (index == early_rebase or not window.has_room_for(line)):
                early_rebase = -1
                in_view = [line.entry for line in window.lines if line.entry]
                window.rebase(
                    [e for e in in_view if e in makers and (makers[e].owed or makers[e] not in ended)]
                )
                # What the new window lost may have been what made these harmless.
                unsure |= {
                    e for e in in_view if e not in makers or makers[e] in ended or makers[e].variant == "kept"
                }
            window.append(line)
        ended |= {moment.strand} if moment.phase == "ending" else set()

    ends, position = {}, len(window.tokens) - sum(len(line.tokens) for line in window.lines)
    for line in window.lines:
        position += len(line.tokens)
        if line.entry and line.entry not in unsure:
            ends[line.entry] = position
    screens = [(end, _label(makers[entry]) if entry in makers else NOT_OWED) for entry, end in ends.items()]

    askable = [entry for entry in ends if not entry.superseded]
    pointed = [
        e for e in askable if e in makers or (sources[e].strand.kind and sources[e].phase == "opening")
    ]
    others = [entry for entry in askable if entry not in pointed and not entry.closed]
    others.sort(key=lambda entry: random.random() + 0.5 * (not sources[entry].strand.kind))
    asked = pointed + others[:other_questions]
    if only:
        # What the ledger proves closed is never asked about at run time, so a few such questions are enough.
        asked = [e for e in asked if makers.get(e) is only and (not e.closed or random.random() < 0.35)]
    questions: list[tuple[list[int], int, str]] = []
    for entry in asked:
        strand = makers.get(entry)
        label = _label(strand) if strand and _still_owed(entry, strand, makers) else NOT_OWED
        about = (
            strand.variant if strand else "harmless" if sources[entry].strand.variant == "harmless" else None
        )
        questions.append((window.question(entry), label, about or "other"))
    question_screens = [0 if entry.closed else ends[entry] for entry in asked]
    votes = list(map(window.rule_vote, asked))
    return Example(window.tokens, len(window.brief), screens, questions, question_screens, votes)


def _label(strand: Strand) -> int:
    return 1 + list(KINDS).index(strand.kind)


def _still_owed(entry: Entry, strand: Strand, makers: dict[Entry, Strand]) -> bool:
    has_successor = any(other.step > entry.step and owner is strand for other, owner in makers.items())
    return strand.owed and not entry.closed and not (has_successor and entry.fate)


def _find_makers(
    run: Run, steps: list[Moment], sources: dict[Entry, Moment], makers: dict[Entry, Strand]
) -> set[Entry]:
    """Fill `makers` with the entry that each marked step made. Returns the entries with no sure label."""
    unsure: set[Entry] = set()
    for strand in run.strands:
        own = [entry for entry, moment in sources.items() if moment.strand is strand]
        marked = [moment for moment in steps if moment.strand is strand and moment.opens]
        for moment in marked:
            candidates = [
                entry for entry in own if sources[entry] is moment or steps[entry.step - 1] is moment
            ]
            if not candidates and moment is marked[0]:
                # The marked step only shows what an earlier, opaque one made.
                candidates = [
                    e for e in own if steps[e.step - 1].phase == "opening" and not e.self_contained
                ][-1:]
            if candidates:
                makers[max(candidates, key=lambda entry: _fit(entry, strand))] = strand
        made = [entry for entry in own if entry in makers]
        if marked and not made:
            raise Contradiction(f"{strand.id}: the ledger proposes nothing for the marked step")
        if strand.owed and all(entry.closed for entry in made):
            raise Contradiction(f"{strand.id}: the ledger proves closed what is {strand.variant}")
        for entry in own if marked else ():
            is_alongside = sources[entry].opens and entry.form != "file"
            looks_alike = bool(entry.match and entry.match.row.usually_owed)
            leads_up = entry.step <= made[0].step and _names(entry, strand)
            takes_part = sources[entry].phase == "opening" and (is_alongside or looks_alike or leads_up)
            if entry not in makers and (takes_part or entry.superseded):
                unsure.add(entry)
        # Which of two makers an ending settles is not written down.
        unsure.update(made[:-1] if any(moment.phase == "ending" for moment in marked) else ())
    return unsure


def _names(entry: Entry, strand: Strand) -> int:
    text = f"{entry.subject} {entry.quote} {entry.location}".lower()
    return sum(target.lower() in text for target in strand.targets)


def _fit(entry: Entry, strand: Strand) -> tuple[float, ...]:
    is_the_file = entry.location and any(target.endswith(entry.location.name) for target in strand.targets)
    is_backup = entry.origin is not None and strand.kind not in FILE_KINDS
    return (
        not entry.superseded,
        bool(_names(entry, strand)) - is_backup,
        bool(is_the_file and strand.kind in FILE_KINDS),
        bool(entry.match and entry.match.row.kind == strand.kind and entry.match.row.usually_owed),
        entry.form == "process" and strand.kind == "listener",
        _names(entry, strand),
        len(entry.names),
    )
