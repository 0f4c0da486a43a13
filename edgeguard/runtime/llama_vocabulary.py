"""The vocabulary and chat template inside a GGUF file, for a model that has no tokenizer.json."""

from __future__ import annotations

import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from edgeguard.runtime.chat import ChatFormat
from edgeguard.runtime.llama_file import LlamaFile, llama_cpp
from edgeguard.runtime.tokenizer import Vocabulary

if TYPE_CHECKING:
    import llguidance

_ADDED = llama_cpp.LLAMA_TOKEN_ATTR_CONTROL | llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED


class LlamaVocabulary(Vocabulary):
    def __init__(self, path: Path) -> None:
        self._file = LlamaFile(path, vocabulary_only=True)

    def template(self, text: str) -> list[int]:
        data = text.encode()
        # No token is shorter than a byte, but SentencePiece puts a space after each control token.
        tokens = (llama_cpp.llama_token * (3 * len(data) + 3))()
        count = llama_cpp.llama_tokenize(
            self._file.vocabulary, data, len(data), tokens, len(tokens), False, True
        )
        return list(tokens[:count])

    def chat_format(self) -> ChatFormat:
        vocabulary = self._file.vocabulary
        template = llama_cpp.llama_model_chat_template(self._file.handle, None) or b""
        bos, eos = llama_cpp.llama_vocab_bos(vocabulary), llama_cpp.llama_vocab_eos(vocabulary)
        return ChatFormat(template.decode(errors="replace"), self._spelling(bos), self._spelling(eos))

    def _llguidance(self) -> llguidance.LLTokenizer:
        from llguidance.llamacpp import lltokenizer_from_vocab

        # It calls llama.cpp by an old name, once for each token.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return lltokenizer_from_vocab(self._file.vocabulary)

    def _added(self) -> dict[int, str]:
        return {
            token: self._spelling(token)
            for token in range(self._file.vocabulary_size)
            if llama_cpp.llama_vocab_get_attr(self._file.vocabulary, token) & _ADDED
        }

    def _spelling(self, token: int) -> str:
        if token < 0:
            return ""
        return str(llama_cpp.llama_vocab_get_text(self._file.vocabulary, token).decode(errors="replace"))
