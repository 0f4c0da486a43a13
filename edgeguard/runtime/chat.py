"""A model's own chat template, reduced to the text around one user message."""

import json
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from edgeguard.errors import ModelError

_MESSAGE = "EDGEGUARD-MESSAGE"


class ChatFormat(NamedTuple):
    template: str
    bos_token: str
    eos_token: str

    @property
    def thinks(self) -> bool:
        return "</think>" in self.template

    def around_message(self, thinking: bool) -> tuple[str, str]:
        """The text before a user's message, and the text between it and the model's answer.

        The message itself never passes through the template, so it can be tokenised as untrusted text.
        """
        from jinja2.sandbox import ImmutableSandboxedEnvironment

        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        try:
            # No clock is offered: a date in the prompt would void the cache every day.
            rendered = environment.from_string(self.template).render(
                messages=[{"role": "user", "content": _MESSAGE}],
                add_generation_prompt=True,
                enable_thinking=thinking,
                bos_token=self.bos_token,
                eos_token=self.eos_token,
                raise_exception=_refuse,
            )
        except Exception as error:  # A template is a program, and can fail in any way.
            raise ModelError(f"The model's chat template fails ({error}); use another model.") from error
        before, found, after = rendered.partition(_MESSAGE)
        if not found:
            raise ModelError("The model has no chat template; use an instruction-tuned model.")
        return before, after


def read_chat_format(folder: Path) -> ChatFormat:
    separate = folder / "chat_template.jinja"
    try:
        config = json.loads((folder / "tokenizer_config.json").read_bytes())
        template = separate.read_text("utf-8") if separate.exists() else config.get("chat_template") or ""
    except (OSError, ValueError) as error:
        raise ModelError(f"Cannot read the chat template in {folder} ({error}); convert again.") from error
    if isinstance(template, list):
        template = next((named["template"] for named in template if named["name"] == "default"), "")
    return ChatFormat(template, _spelling(config.get("bos_token")), _spelling(config.get("eos_token")))


def _spelling(token: str | dict[str, Any] | None) -> str:
    return str(token["content"]) if isinstance(token, dict) else token or ""


def _refuse(message: str) -> NoReturn:
    raise ValueError(message)
