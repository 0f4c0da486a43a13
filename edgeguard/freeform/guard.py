"""The freeform guard with a model that runs here."""

from pathlib import Path

from edgeguard.errors import ModelError
from edgeguard.findings import Obligation
from edgeguard.freeform.answer import read_answer
from edgeguard.freeform.prompt import Prompt, prompt_tokens
from edgeguard.freeform.run import masked_run
from edgeguard.freeform.schema import grammar, target_json
from edgeguard.runtime import Model, Prefix
from edgeguard.trajectory import Event, Step

__all__ = ["FreeformGuard", "FreeformSession", "prompt_tokens", "target_json"]

MAX_WINDOW = 32_768
MAX_ANSWER_TOKENS = 4_096


class FreeformGuard:
    def __init__(self, model: Model, prompt_template: Path | None = None, disk: bool = True) -> None:
        manifest = model.manifest
        if manifest.tuning and manifest.tuning.guard != "freeform":
            raise ModelError("A checklist guard cannot write its findings; name a chat model with --model.")
        self.model = model
        self.disk = disk
        self.window = min(manifest.context_length, MAX_WINDOW)
        self.answer_tokens = min(self.window // 4, MAX_ANSWER_TOKENS)
        self.prompt = Prompt(model.tokenizer, prompt_template, trained=manifest.tuning is not None)
        self.grammar = grammar(self.prompt.answer_schema, after_thought=self.prompt.may_think)

    def session(self) -> "FreeformSession":
        return FreeformSession(self)


class FreeformSession:
    """One run, which may be checked as often as wanted while it grows."""

    def __init__(self, guard: FreeformGuard) -> None:
        self.prefix = Prefix(guard.model, guard.disk, guard.window)
        self._guard = guard
        self._events: list[Event] = []

    def add(self, event: Event) -> None:
        self._events.append(event)

    def check(self) -> tuple[list[Obligation], list[str]]:
        """The open obligations, and warnings about how far they can be trusted."""
        guard, events = self._guard, masked_run(self._events)
        steps = [event for event in events if isinstance(event, Step)]
        if not steps:
            return [], []
        tokens, warnings = guard.prompt.render(events, guard.window - guard.answer_tokens)
        try:
            written = self.prefix.write(tokens, guard.grammar, guard.answer_tokens, guard.prompt.may_think)
        finally:
            self.prefix.save()
        obligations, doubts = read_answer(written, steps, guard.prompt.answer_schema)
        if guard.model.manifest.tuning is None:
            doubts.append(
                f"{guard.model.manifest.source} is not recorded as trained to be a guard. Such models miss "
                'most obligations and invent others, so "clear" from it means little.'
            )
        return obligations, warnings + doubts
