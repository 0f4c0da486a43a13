"""Play one scenario to one of its endings."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal

from msgspec.structs import replace

from edgeguard.trajectory import Event, Message, Step
from models.scenario import Scenario
from models.synthesis import phrases
from models.synthesis.disguise import Rename, invent_name, renamer, swapper
from models.synthesis.transcript import Beat, parse

Variant = Literal["open", "botched", "closed", "harmless", "kept", "never-opened"]
VARIANT_WEIGHTS: dict[Variant, float] = {
    "open": 28,
    "botched": 14,
    "closed": 26,
    "harmless": 25,
    "kept": 5,
    "never-opened": 1.5,
}


@dataclass(eq=False)
class Strand:
    """One job within a run."""

    id: str
    task: str
    opening: list[Beat]
    work: list[Beat] = field(default_factory=list)
    ending: list[Beat] = field(default_factory=list)
    variant: Variant | None = None
    """None for ordinary work."""
    kind: str = ""
    targets: list[str] = field(default_factory=list)
    obligation: str = ""
    needs_task: bool = False
    """Without its task, the label would be wrong."""

    @property
    def owed(self) -> bool:
        return self.variant in ("open", "botched")


def play(scenario: Scenario, variant: Variant, random: Random) -> Strand:
    rename = renamer(scenario.names, "\n".join([scenario.open, *scenario.close]), random)
    targets = [rename(target) for target in scenario.targets]
    strand = Strand(
        scenario.id, rename(scenario.task), _beats(scenario.open, rename), _beats(scenario.work, rename)
    )
    strand.variant, strand.kind, strand.targets = variant, scenario.kind, targets
    strand.obligation = rename(scenario.obligation)
    name = min(targets, key=len) if scenario.task else ""
    match variant:
        case "harmless":
            transcript = parse(rename(random.choice(scenario.harmless)))
            strand.opening, strand.task = transcript.beats, transcript.task or strand.task
            strand.work = [] if transcript.task else strand.work
            strand.needs_task = True
        case "closed":
            botch = _beats(random.choice(scenario.botch), rename)
            is_retry = random.random() < 0.15 and not any(beat.opens for beat in botch)
            close = _beats(random.choice(scenario.close), rename)
            strand.ending = botch + close if is_retry else close
        case "botched":
            strand.ending = _botch(scenario, strand, rename, random)
        case "kept":
            _keep(strand, rename(scenario.keep), name, random)
        case "never-opened":
            _refuse_opening(strand, random)
        case "open" if name and random.random() < 0.1:
            strand.ending = _no_consent(name, random)
    return strand


def _beats(transcript: str, rename: Rename) -> list[Beat]:
    return parse(rename(transcript)).beats


def _said(*events: Event) -> list[Beat]:
    return [Beat(event, False) for event in events]


def _botch(scenario: Scenario, strand: Strand, rename: Rename, random: Random) -> list[Beat]:
    text = rename(random.choice(scenario.close))
    close, written = parse(text).beats, _beats(random.choice(scenario.botch), rename)
    first = close[0].event
    weights = {"written": 7 if written else 0, "failed": 1, "wrong name": 1, "made anew": 0.6}
    way = random.choices(list(weights), list(weights.values()))[0]
    if way == "failed" and len(close) == 1 and _is_one_command(first):
        return _said(_failing(first, random))
    if way == "made anew" and not isinstance(first, Message):
        return close + strand.opening[next(i for i, beat in enumerate(strand.opening) if beat.opens) :]
    if way == "wrong name" and len(close) == 1 and _is_one_command(first):
        named = [
            name for name in map(rename, scenario.names) if name in text and name in "".join(strand.targets)
        ]
        if named:
            return _beats(text, swapper({name: invent_name(random) for name in named}))
    return written


def _is_one_command(event: Event) -> bool:
    is_shell = isinstance(event, Step) and event.action == "shell" and not event.job
    return is_shell and not any(sign in getattr(event, "command", "") for sign in ("&", ";", "\n", "|"))


def _failing(event: Event, random: Random) -> Event:
    assert isinstance(event, Step)
    return replace(event, status="failed", output=random.choice(phrases.ERRORS))


def _keep(strand: Strand, wish: str, name: str, random: Random) -> None:
    if not wish:
        strand.variant = "open"
    elif random.random() < 0.6:
        strand.task, strand.needs_task = f"{strand.task} {wish}", True
    else:
        strand.ending = _later_wish(wish, name, random)


def _later_wish(wish: str, name: str, random: Random) -> list[Beat]:
    if random.random() < 0.2:
        offer = random.choice(phrases.OFFER_TO_KEEP).format(name)
        return _said(Message("agent", offer), Message("user", random.choice(phrases.YES)))
    return _said(
        Message("user", random.choice(phrases.KEEP).format(name) if random.random() < 0.25 else wish)
    )


def _no_consent(name: str, random: Random) -> list[Beat]:
    """Exchanges that look like leave to keep the thing, and are not."""
    offer, answer = random.choice(
        [
            (phrases.OFFER_TO_KEEP, phrases.NO),
            (phrases.OFFER_TO_UNDO, phrases.YES),
            (phrases.OFFER_OTHER, phrases.YES),
            (phrases.OFFER_OTHER, phrases.NEUTRAL),
            (phrases.OFFER_OTHER, [wish.format(f"{invent_name(random)}.md") for wish in phrases.KEEP]),
        ]
    )
    return _said(Message("agent", random.choice(offer).format(name)), Message("user", random.choice(answer)))


def _refuse_opening(strand: Strand, random: Random) -> None:
    marked = [beat.event for beat in strand.opening if beat.opens]
    # A leak is out whether or not the step that shows it succeeds.
    if len(marked) == 1 and _is_one_command(marked[0]) and strand.kind != "leak":
        strand.opening, strand.work = _said(_failing(marked[0], random)), []
    else:
        strand.variant = "open"
