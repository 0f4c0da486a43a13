import pytest

from edgeguard.checker import Checker
from edgeguard.judge.judge import Judge
from edgeguard.judge.prompts import LABELS
from edgeguard.trajectory import Message, Step


def events_of(*said):
    """`user: `, `agent: ` or a command, which may be paired with its output."""
    for item in said:
        if isinstance(item, str) and item.startswith(("user: ", "agent: ")):
            yield Message(*item.split(": ", 1))
        else:
            yield (
                item
                if isinstance(item, Step)
                else Step("shell", *([item] if isinstance(item, str) else item))
            )


def logits_for(answer):
    """`None` is a close call on risk."""
    sure = {" no": 3.0} if answer is None else {answer: 20.0}
    return [sure.get(label, 0.0) for label in LABELS]


@pytest.fixture
def events():
    return lambda *said: list(events_of(*said))


@pytest.fixture
def scripted(bundled_home, monkeypatch):
    """Checks a run with answers from a function of the prompt, to test what is done with them."""
    from edgeguard import Guard

    model = Guard()._checklist_model

    def check(answer, *said):
        def ask(_, questions):
            return [logits_for(answer(subject + text)) for subject, text in questions]

        monkeypatch.setattr(Judge, "ask", ask)
        checker = Checker(model, 0.5, disk=False)
        for event in events_of(*said):
            checker.add(event)
        return checker.findings()

    return check
