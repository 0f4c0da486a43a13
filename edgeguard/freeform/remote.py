"""The freeform guard with a model behind an OpenAI-compatible endpoint."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from edgeguard.endpoint import Endpoint
from edgeguard.errors import ModelError
from edgeguard.findings import Obligation
from edgeguard.freeform.answer import read_answer
from edgeguard.freeform.prompt import Template
from edgeguard.freeform.run import masked_run
from edgeguard.trajectory import Event, Step

LONGEST_MESSAGE = 80_000
"""In characters, as the model's tokens are not known. With its answer, that fits about 32,768 of them."""
UNKNOWN_CONFIDENCE = 0.5
"""An endpoint gives no probability. This is too low for any hook to block on."""


class RemoteGuard:
    def __init__(self, url: str, model: str, prompt_template: Path | None = None) -> None:
        self.endpoint = Endpoint(url, model)
        self.template = Template(prompt_template, trained=False)

    def session(self) -> "RemoteSession":
        return RemoteSession(self)


class RemoteSession:
    """One run. It is sent whole, but only when it has grown since the last answer."""

    def __init__(self, guard: RemoteGuard) -> None:
        self._guard = guard
        self._events: list[Event] = []
        self._answer: tuple[list[Obligation], list[str]] | None = None

    def add(self, event: Event) -> None:
        self._events.append(event)
        self._answer = None

    def check(self) -> tuple[list[Obligation], list[str]]:
        self._answer = self._answer or self._ask()
        return list(self._answer[0]), list(self._answer[1])

    def _ask(self) -> tuple[list[Obligation], list[str]]:
        events, template, endpoint = masked_run(self._events), self._guard.template, self._guard.endpoint
        if not (steps := [event for event in events if isinstance(event, Step)]):
            return [], []
        if not (fitting := next(template.messages(events, LONGEST_MESSAGE), None)):
            raise ModelError(
                f"The prompt and one step exceed {LONGEST_MESSAGE} characters; shorten the prompt."
            )
        message, warnings = fitting
        reply = ask(endpoint, message, template.answer_schema)
        found, doubts = findings_in(reply, steps, template.answer_schema, endpoint.model)
        return found, warnings + doubts


def ask(endpoint: Endpoint, message: str, schema: dict[str, Any]) -> bytes:
    """The JSON in the model's reply. Sampling is left to the server, which knows what suits its model."""
    standard = {key: value for key, value in schema.items() if key != "x-guidance"}
    form = {"type": "json_schema", "json_schema": {"name": "obligations", "schema": standard}}
    reply = endpoint.chat([{"role": "user", "content": message}], response_format=form).strip()
    # A server that does not hold its model to the schema may leave a thought or a fence around the answer.
    reply = reply if reply.startswith("{") else reply.rpartition("</think>")[2]
    return reply[max(0, reply.find("{")) : reply.rfind("}") + 1].encode(errors="replace")


def findings_in(
    reply: bytes, steps: Sequence[Step], schema: dict[str, Any], model: str
) -> tuple[list[Obligation], list[str]]:
    found, warnings = read_answer([(reply, None)], steps, schema)
    reasons = (f"It is the opinion of {model}, at your endpoint, which gives no probability.",)
    return [replace(one, confidence=UNKNOWN_CONFIDENCE, reasons=reasons) for one in found], warnings
