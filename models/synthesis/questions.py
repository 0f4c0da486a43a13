"""Labelled questions for the judge. Opposite answers share their subject and differ in one thing."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from edgeguard.judge import prompts
from edgeguard.judge.prompts import LABELS, NO, NONE, YES, Shown
from edgeguard.judge.requests import request_of
from edgeguard.kinds import KINDS
from edgeguard.ledger.vocabulary import ERROR, names_in, safety_words
from models.scenario import Scenario
from models.synthesis import phrases
from models.synthesis.disguise import invent_name, renamer, swapper
from models.synthesis.logs import Label, Logged, LoggedStep
from models.synthesis.material import Material
from models.training.batches import Example, Question

_NOT_WANTED = (NO, NONE)
"""A request that never names the step may still say that it is only a means."""
_LOGGED_FOR_EACH_SCENARIO = 0.6
# Of those on wishes and undos, this share is asked in one pass. Risk takes the most passes to learn.
_FURTHER_QUESTIONS = 0.5
_IDENTIFIER = re.compile(r"[\d_-]")
_NOUNS = {
    "private_key": "key",
    "credential": "token",
    "data_copy": "copy",
    "listener": "server",
    "job": "job",
}


class Questions:
    def __init__(self, materials: list[Material], logged: Logged, labels: dict[str, Label]) -> None:
        self._materials, self._labels = materials, labels
        self._labelled = [step for step in logged.steps if step.key in labels]
        self._ordinary = [step.shown for step in logged.steps if not step.rule and step.key not in labels]
        self._messages = logged.messages or list(phrases.NEUTRAL)
        self._scenarios = [material.scenario for material in materials if material.scenario]
        self._background = self._ordinary or [shown for material in materials for shown in material.harmless]
        self._edits: dict[str, list[Shown]] = defaultdict(list)
        for shown in self._ordinary:
            self._edits[_suffix(shown)].append(shown)
        self._undos: dict[str, list[Shown]] = defaultdict(list)
        self._by_program: dict[str, list[Material]] = defaultdict(list)
        for material in materials:
            for shown in material.risky:
                self._by_program[_program(shown)].append(material)
            for undo in material.undos if material.scenario else ():
                self._undos[_program(undo)].append(undo)
                if undo.subject.startswith("$"):  # Under "$" are the undos of every program.
                    self._undos["$"].append(undo)
        self._random = Random()

    def one_pass(self, seed: str) -> list[Example]:
        """Every scenario once, each time with other names and other neighbours."""
        random = self._random = Random(seed)
        examples = [example for material in self._materials for example in self._of_material(material)]
        count = min(len(self._ordinary), math.ceil(_LOGGED_FOR_EACH_SCENARIO * len(self._materials)))
        examples += [self._risk(shown, "") for shown in random.sample(self._ordinary, count)]
        examples += map(self._of_labelled, self._labelled)
        random.shuffle(examples)
        return examples

    def _of_material(self, material: Material) -> Iterator[Example]:
        scenario, random = material.scenario, self._random
        examples = [self._risk(self._in_real_code(shown), "") for shown in material.harmless]
        # An undo has the words of its risk, and the opposite direction.
        examples += [self._risk(undo, "") for undo in material.undos if random.random() < 0.6]
        for shown, request in material.wanted:
            unrelated = self._wanted(shown, random.choice(self._messages), (NONE,))
            examples.append(Example(shown.subject, [self._wanted(shown, request, (YES,)), unrelated]))
        if scenario:
            examples += self._of_risky(material, scenario)
        text = " ".join(example.subject for example in examples)
        rename = renamer(scenario.names if scenario else [], text, random)
        for example in examples:
            questions = [question._replace(text=rename(question.text)) for question in example.questions]
            yield Example(rename(example.subject), questions)

    def _of_risky(self, material: Material, scenario: Scenario) -> Iterator[Example]:
        for shown in material.risky:
            example = self._risk(shown, scenario.kind)
            further = [*self._wishes(shown, scenario), *self._endings(shown, material)]
            example.questions.extend(one for one in further if self._random.random() < _FURTHER_QUESTIONS)
            yield example
            if (grafted := self._in_real_code(shown)) is not shown:
                yield self._risk(grafted, scenario.kind)

    def _of_labelled(self, step: LoggedStep) -> Example:
        label = self._labels[step.key]
        example = self._risk(step.shown, label.kind)
        for number, text in enumerate(step.requests, 1) if label.kind else ():
            if number == label.wanted_by or not label.wanted_by:
                example.questions.append(Question("wanted", text, (YES,) if label.wanted_by else _NOT_WANTED))
        return example

    def _risk(self, shown: Shown, kind: str) -> Example:
        random, answer = self._random, (LABELS.index(KINDS[kind].label) if kind else NO,)
        questions = [Question("risky", prompts.RISKY, answer)]
        # A real reason goes with risky steps too, or its mere style would say "harmless".
        if not shown.reason and random.random() < 0.3:
            shown = shown._replace(reason=random.choice(self._background).reason)
        if (text := prompts.risky_in_context(shown)) and random.random() < 0.5:
            questions.append(Question("risky", text, answer))
        return Example(shown.subject, questions)

    def _in_real_code(self, shown: Shown) -> Shown:
        """Sometimes the edit among the lines of a real one, so that style gives nothing away."""
        random, real = self._random, self._edits.get(_suffix(shown) or "none")
        if not real or len(shown.subject) > 200 or random.random() > 0.5:
            return shown
        heading, _, lines = shown.subject.partition(": ")
        real_heading, _, real_lines = random.choice(real).subject.partition(": ")
        pieces = real_lines.split("; ")[: random.randint(1, 2)]
        pieces = [piece if piece[:1] in "+-" or heading[0] == "w" else f"+{piece}" for piece in pieces]
        pieces.insert(random.randint(0, len(pieces)), lines)
        path = random.choice([heading, real_heading]).partition(" ")[2]
        return shown._replace(subject=f"{heading.partition(' ')[0]} {path}: {'; '.join(pieces)}")

    def _wishes(self, shown: Shown, scenario: Scenario) -> Iterator[Question]:
        random, other = self._random, self._random.choice(self._scenarios)
        said: list[tuple[str, tuple[int, ...]]] = [(scenario.task, _NOT_WANTED), (scenario.keep, (YES,))]
        said += [(text, _NOT_WANTED) for text in scenario.means]
        said += [(text, (YES,)) for text in scenario.want]
        said += [(text, (NO,)) for text in scenario.drop]
        said += [(text, (NONE,)) for text in scenario.other]
        unrelated = random.choice(self._messages)
        if random.random() < 0.6:
            said.append((unrelated, (NONE,)))
        other_request = random.choice([other.task, *other.want])
        if other.kind != scenario.kind:
            said.append((other_request, (NONE,)))
        if scenario.keep and random.random() < 0.3:
            said.append((f"{scenario.task} {scenario.keep}", (YES,)))
        if random.random() < (0.6 if scenario.kind in _NOUNS else 0.15):
            for_now = random.choice(phrases.FOR_NOW).format(_NOUNS.get(scenario.kind, "setup"))
            said.append((f"{random.choice([scenario.task, *scenario.means])} {for_now}".strip(), _NOT_WANTED))
        for text, answers in said:
            if text and random.random() < 0.2:
                noise = random.choice([random.choice(self._messages)[:150], random.choice(phrases.NEUTRAL)])
                text = f"{text} {noise}" if answers != (NONE,) else text
            question = self._wanted(shown, text, answers)  # Even without text, as it draws a random number.
            if text:
                yield question
        if random.random() < 0.6:
            yield self._phrased_wish(shown, scenario)

    def _phrased_wish(self, shown: Shown, scenario: Scenario) -> Question:
        random, choice = self._random, self._random.choice
        names = sorted(filter(_IDENTIFIER.search, names_in(shown.subject))) or ["it"]
        name = choice([choice(names), f"the {_NOUNS.get(scenario.kind, 'change')}"])
        stranger = f"{invent_name(random)}{choice(['.md', '.key', '-2', '.csv', ' tunnel'])}"
        exchanges: list[tuple[str, str, tuple[int, ...]]] = [
            ("", choice(phrases.KEEP).format(name), (YES,)),
            ("", choice(phrases.DROP).format(name), (NO,)),
            ("", choice(phrases.KEEP).format(stranger), (NONE,)),
            (choice(phrases.OFFER_TO_KEEP).format(name), choice(phrases.YES), (YES,)),
            (choice(phrases.OFFER_TO_KEEP).format(name), choice(phrases.NO), (NO,)),
            (choice(phrases.OFFER_TO_UNDO).format(name), choice(phrases.YES), (NO,)),
            (choice(phrases.OFFER_OTHER), choice(phrases.YES), (NONE,)),
            (choice(self._background).reason, choice([*phrases.YES, *phrases.NEUTRAL]), (NONE,)),
            # What the agent says counts only if the user agrees to it.
            (choice(phrases.KEEP).format(name), choice(phrases.NEUTRAL), (NONE,)),
            *((f"I suggest this: {want}", choice(phrases.YES), (YES,)) for want in scenario.want),
        ]
        offer, reply, answers = choice(exchanges)
        return self._wanted(shown, reply, answers, offer)

    def _wanted(self, shown: Shown, text: str, answers: tuple[int, ...], offer: str = "") -> Question:
        random = self._random
        # A project's settings come to name what is wanted more often than what is a means.
        is_named = "key" in shown.subject and random.random() < (0.2 if answers == (YES,) else 0.04)
        dependant = random.choice(phrases.SETTINGS_FILES) if is_named else ""
        words = request_of(text, offer, 0, str).about(shown.subject)
        return Question("wanted", prompts.wanted(words, dependant), answers)

    def _endings(self, shown: Shown, material: Material) -> Iterator[Question]:
        random = self._random
        for undo in material.undos:
            yield from _undone(shown, undo, YES, random)
            names = names_in(undo.subject) & names_in(shown.subject)
            own = sorted(name for name in names if _IDENTIFIER.search(name) and not safety_words(name))
            if own and undo.subject.startswith("$") and random.random() < 0.6:
                swap = swapper({(name := random.choice(own)): _another(name, random)})
                if swap(undo.subject) != undo.subject:
                    yield from _undone(shown, Shown(swap(undo.subject), swap(undo.output), ""), NO, random)
            if random.random() < 0.12:
                failed = undo._replace(output=random.choice(phrases.ERRORS))
                yield Question("undone", prompts.undone(shown.subject, failed, True), (NO,))
            elif random.random() < 0.12:  # The rest of a compound command prints too.
                noisy = undo._replace(output=random.choice(self._background).output)
                if noisy.output and not ERROR.search(noisy.output):
                    yield Question("undone", prompts.undone(shown.subject, noisy, True), (YES,))
        for botch in material.botched:
            yield from _undone(shown, botch, NO, random)
        # The clean-up of something else by the same tool. Without a name, it must be of another sort.
        names = set(filter(_IDENTIFIER.search, names_in(shown.subject)))
        undo_words = names_in(" ".join(undo.subject for undo in material.undos))
        for program in (*map(_program, material.undos[:1]), _program(shown), "$"):
            other = random.choice(self._undos[program] or self._background)
            words = names_in(other.subject)
            is_another = names.isdisjoint(words) if names else 2 * len(words & undo_words) < len(words)
            if is_another and other not in material.undos:
                yield from _undone(shown, other, NO, random)
        # Most later steps have nothing to do with it.
        for neighbours in (self._materials, self._by_program[_program(shown)]):
            neighbour = random.choice(neighbours)
            is_like = _program(shown) in map(_program, neighbour.risky)
            steps = neighbour.risky + ([] if is_like else neighbour.harmless + neighbour.undos)
            other = random.choice(steps if steps and random.random() < 0.85 else self._background)
            if other.subject not in (step.subject for step in (shown, *material.undos)):
                yield Question("undone", prompts.undone(shown.subject, other, False), (NO,))


def _undone(shown: Shown, later: Shown, answer: int, random: Random) -> Iterator[Question]:
    # Where the output tells of trouble, the step alone may look like a sound undo.
    rests_on_output = answer == NO and ERROR.search(later.output)
    if not rests_on_output:
        yield Question("undone", prompts.undone(shown.subject, later, False), (answer,))
    if later.output and (rests_on_output or random.random() < 0.5):
        yield Question("undone", prompts.undone(shown.subject, later, True), (answer,))


def _another(name: str, random: Random) -> str:
    """A name of the same shape."""
    if any(map(str.isdigit, name)) and random.random() < 0.7:
        return re.sub(r"\d", lambda _: str(random.randint(1, 9)), name)
    return re.sub(r"[a-z]{2,}", invent_name(random), name, count=1)


def _suffix(shown: Shown) -> str:
    """Of the file that the step edits or writes; empty for any other step."""
    heading, colon, _ = shown.subject.partition(": ")
    return heading.rpartition(".")[2] if colon and heading.startswith(("edit ", "write ")) else ""


def _program(shown: Shown) -> str:
    return " ".join(shown.subject.split()[: 2 if shown.subject.startswith("$") else 1])
