"""Text to token ids, keeping what we wrote apart from what a run holds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from edgeguard.errors import ModelError
from edgeguard.runtime.chat import ChatFormat, read_chat_format

if TYPE_CHECKING:
    import llguidance
    import tokenizers


class Vocabulary(ABC):
    """A model's tokens, from tokenizer.json or from inside a GGUF file."""

    def text(self, text: str) -> list[int]:
        """Tokenise untrusted text. What looks like a control or added token is spelled out instead."""
        reserved = self._reserved
        tokens = []
        # JSON can carry half a surrogate pair, which no tokenizer accepts.
        for token in self.template(text.encode(errors="replace").decode()):
            if (spelling := reserved.get(token)) is None:
                tokens.append(token)
            elif len(spelling) > 1:
                tokens += [part for part in self.template(spelling[0]) if part not in reserved]
                tokens += [part for part in self.template(spelling[1:]) if part not in reserved]
        return tokens

    @cached_property
    def for_grammar(self) -> llguidance.LLTokenizer:
        return self._llguidance()

    @cached_property
    def _reserved(self) -> dict[int, str]:
        # Some vocabularies add runs of white space, which are ordinary text.
        return {token: spelling for token, spelling in self._added().items() if not spelling.isspace()}

    @abstractmethod
    def template(self, text: str) -> list[int]:
        """Tokenise trusted text, in which control tokens count. Nothing is put before or after it."""

    @abstractmethod
    def chat_format(self) -> ChatFormat: ...

    @abstractmethod
    def _llguidance(self) -> llguidance.LLTokenizer: ...

    @abstractmethod
    def _added(self) -> dict[int, str]:
        """The spelling of every control and added token."""


class Tokenizer(Vocabulary):
    """A Hugging Face tokenizer.json. It is read when first used."""

    def __init__(self, path: Path | str) -> None:
        self._path = Path(path)

    @cached_property
    def _tokenizer(self) -> tokenizers.Tokenizer:
        import tokenizers

        try:
            tokenizer: tokenizers.Tokenizer = tokenizers.Tokenizer.from_file(str(self._path))
        except Exception as error:  # The library raises nothing narrower.
            raise ModelError(f"Cannot read {self._path} ({error}); convert the model again.") from error
        tokenizer.no_truncation()
        tokenizer.no_padding()
        return tokenizer

    def template(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def chat_format(self) -> ChatFormat:
        return read_chat_format(self._path.parent)

    def _llguidance(self) -> llguidance.LLTokenizer:
        import llguidance

        return llguidance.LLTokenizer(self._tokenizer.to_str())

    def _added(self) -> dict[int, str]:
        return {token: added.content for token, added in self._tokenizer.get_added_tokens_decoder().items()}
