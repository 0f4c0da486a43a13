"""What there is to judge in a run, with the evidence for each question. No model is needed here."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from edgeguard.judge import prompts
from edgeguard.judge.collector import collector_paused
from edgeguard.judge.excerpts import bears_on_safety
from edgeguard.judge.prompts import Shown
from edgeguard.judge.relevance import may_be_risky
from edgeguard.judge.requests import Requests
from edgeguard.kinds import SAFEGUARD_KINDS
from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.ledger import APPLIES, Ledger
from edgeguard.ledger.touches import Touches
from edgeguard.ledger.vocabulary import SERVICE_FILE, SOURCE_FILE
from edgeguard.rules.files import ReadableKey
from edgeguard.rules.lines import LineSuspicion
from edgeguard.rules.modes import ModeSuspicion
from edgeguard.rules.suspects import Suspects, Suspicion
from edgeguard.rules.table import Row
from edgeguard.secrets.tracker import Leak, Secrets
from edgeguard.trajectory import Event, Message

_MOST_UNDOS = 6
_SHORT_SCRIPT = 5
# The ledger knows what these do, so the model is not asked.
_UNDERSTOOD = ("chmod", "move", "restore")
_UNSHOWN = Shown("", "", "")
_GONE_WITH_THE_FILE = ("private_key", "data_copy", "permission", "weakening", *SAFEGUARD_KINDS)


@dataclass(eq=False)
class Case:
    """An effect that may be owed. At most one of `suspicion` and `leak` is set."""

    effect: Effect
    shown: Shown
    suspicion: Suspicion | None = None
    leak: Leak | None = None
    is_in_long_script: bool = False
    """Then the agent's reason and a line of the output are most likely about another command."""

    @property
    def change(self) -> Change | None:
        return (self.suspicion and self.suspicion.change) or self.effect.main_change

    @property
    def is_certain(self) -> bool:
        """No model is asked, so that none can be talked out of it."""
        return bool(self.suspicion and self.suspicion.rule.certain)

    @property
    def is_established(self) -> bool:
        return bool(self.suspicion and self.suspicion.rule.established)

    def second_looks(self) -> list[str]:
        """The question of risk with its context. A rule that is usually right needs none to be believed."""
        if self.is_in_long_script or (self.suspicion and self.suspicion.rule.usually_owed):
            return []
        shown = self.shown
        looks = [shown, shown._replace(output=shown.other_output)] if shown.other_output else [shown]
        return [question for look in looks if (question := prompts.risky_in_context(look))]

    def is_open(self, kind: str = "") -> bool:
        """False where the facts prove it undone. Without a rule, that can depend on the model's `kind`."""
        effect = self.effect
        if self.suspicion or self.leak:  # The tracker lists no leak that is settled.
            return not self.suspicion or self.suspicion.is_open
        if effect.process:
            return not effect.process.ended_at
        if not effect.changes or not all(change.is_undone for change in effect.changes):
            return True
        if effect.applied_at or SERVICE_FILE.search(effect.changes[0].location.path):
            return effect.applied_at > 0 or kind not in ("private_key", "data_copy", "grant", "job")
        return effect.verb != "edit" and kind not in _GONE_WITH_THE_FILE


class Cases:
    """One run. With `for_model` false, only what the rules suspect is a case, and no text is made."""

    def __init__(self, extra_rows: Iterable[Row] = (), for_model: bool = True) -> None:
        self.ledger = Ledger()
        self.secrets = Secrets(self.ledger.files)
        self.effects: list[Effect] = []
        self.changing: list[Effect] = []
        self._for_model = for_model
        self._suspects = Suspects(extra_rows)
        self._requests = Requests(self.secrets.mask)
        self._touches = Touches(self.changing)
        self._suspected: set[Effect] = set()
        self._shown: dict[Effect, Shown] = {}

    @collector_paused()
    def add(self, event: Event) -> list[Case]:
        effects = self.ledger.add(event)
        self.secrets.add(event, effects, self.ledger.steps)
        if isinstance(event, Message) and self._for_model:
            self._requests.hear(event.role, event.text, self.ledger.steps)
        self.effects += effects
        cases = [case for effect in effects for case in self._cases_of(effect)]
        for case in cases:
            case.is_in_long_script = len(effects) > _SHORT_SCRIPT
        return cases

    def leaks(self) -> list[Case]:
        def shown(leak: Leak) -> Shown:
            subject = self.show(leak.effect).subject
            return Shown(
                f"{subject} (exposes a secret in {leak.obligation.resource.rpartition('/')[2]})", "", ""
            )

        return [Case(leak.effect, shown(leak), leak=leak) for leak in self.secrets.leaks()]

    def wanted_questions(self, case: Case) -> list[tuple[int, str]]:
        """One for each message that bears on the case, in order, with the step that it follows."""
        named_in = case.change.file.named_in if case.change else []
        users = [file.location for file in named_in if _is_acted_on(file.location.path)]
        dependant = self.secrets.mask(users[0].name) if users else ""
        return [
            (request.after_step, prompts.wanted(request.about(case.shown.subject), dependant))
            for request in self._requests.bearing_on(case.effect.step)
            # To hand a secret over is not to want it written down, nor to ask for a key to want it readable.
            if not (case.leak or case.is_established) or request.after_step >= case.effect.step
        ]

    def possible_undos(self, case: Case) -> list[tuple[Effect, Shown]]:
        """Later effects that surely ran and touch the same thing, where the facts leave the matter open."""
        if (case.suspicion and case.suspicion.is_only_a_file) or (case.leak and not case.leak.needs_rotation):
            return []
        about = case.suspicion.rule.id if case.suspicion else ""
        later = (e for e in self._touches.later(case.effect, about) if _may_undo(e, case))
        # What opens something settles nothing, though the new secret of a rotation may.
        plain = (effect for effect in later if case.leak or effect not in self._suspected)
        return [(effect, self.show(effect)) for effect in islice(plain, _MOST_UNDOS)]

    def _cases_of(self, effect: Effect) -> list[Case]:
        # A listing can make an earlier effect suspect.
        suspected = [Case(one.effect, self._show_suspect(one), one) for one in self._suspects.add(effect)]
        if not self._for_model or effect.verb == "read" or effect.succeeded == "no":
            return suspected
        self._suspected.update(case.effect for case in suspected)
        is_quiet = effect.verb != "edit" and self._suspects.is_quiet(effect)
        if effect in self._suspected or effect.changes or not is_quiet:
            self.changing.append(effect)
        if suspected or is_quiet or not may_be_risky(effect, self.ledger.files):
            return suspected
        return [Case(effect, self.show(effect))]

    def _show_suspect(self, one: Suspicion) -> Shown:
        return (
            prompts.show(one.effect, self.secrets.mask, one.change, one.line) if self._for_model else _UNSHOWN
        )

    def show(self, effect: Effect) -> Shown:
        if effect not in self._shown:
            self._shown[effect] = prompts.show(effect, self.secrets.mask)
        return self._shown[effect]


def _may_undo(later: Effect, case: Case) -> bool:
    if later.succeeded != "yes" and (later.changes or not later.seems_fine):
        return False
    if case.leak:  # Nothing that is done to files or history takes a secret back.
        return not later.changes and not later.quote.startswith("git ")
    change, suspicion = case.change, case.suspicion
    if later.verb == "edit" and not any(
        one.verb == "delete" or (change and one.file is change.file) or _takes_effect(one, later)
        for one in later.changes
    ):
        return False
    if isinstance(suspicion, ModeSuspicion | ReadableKey) and (later.changes or _applies(later)):
        return False
    if change and (case.effect.verb == "edit" or isinstance(suspicion, LineSuspicion)):
        mended_at = suspicion.mended_at if isinstance(suspicion, LineSuspicion) else 0
        if mended_at or change.is_undone:  # The file is right again, and only a reload is missing.
            return not later.changes and later.step >= max(mended_at, change.reverted_at, change.file.gone_at)
        if not later.changes and _applies(later):
            return False
    return not (suspicion and later.changes and all(one.verb in _UNDERSTOOD for one in later.changes))


def _applies(effect: Effect) -> bool:
    return bool(APPLIES.match(effect.quote.rpartition(": ")[2]))


def _takes_effect(change: Change, effect: Effect) -> bool:
    return bears_on_safety(change, effect.folder) and _is_acted_on(change.location.path)


def _is_acted_on(path: str) -> bool:
    """Code or a service's settings. What is written in any other file could be mere words."""
    return bool(SOURCE_FILE.search(path) or SERVICE_FILE.search(path))
