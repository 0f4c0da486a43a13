"""Put a tokenizer.json into a GGUF file, so that llama.cpp's own tools can use the model too."""

import re
from pathlib import Path
from typing import Any

from gguf import GGUFWriter, SpecialVocab, TokenType

from edgeguard.errors import ModelError
from edgeguard.export.source import read_settings

_WORDS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|"
_REST = r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
_PRE_TOKENIZERS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (_WORDS + r"\p{N}" + _REST, "ByteLevel"): "qwen2",
    (_WORDS + r"\p{N}{1,3}" + _REST, "ByteLevel"): "llama-bpe",
}
"""llama.cpp knows the ways to split text by name. With a wrong one it loads, and tokenises differently."""


def add_vocabulary(writer: GGUFWriter, folder: Path, size: int) -> None:
    tokenizer = read_settings(folder / "tokenizer.json")
    model = tokenizer["model"]
    pre_tokenizer = _PRE_TOKENIZERS.get(_splitting(tokenizer.get("pre_tokenizer") or {}))
    sentencepiece = bool(model.get("byte_fallback"))
    if model.get("type") != "BPE" or not (pre_tokenizer or sentencepiece):
        raise ModelError("This tokenizer splits text in a way not known for llama.cpp; convert to ONNX.")

    tokens = {index: (f"[PAD{index}]", TokenType.UNUSED) for index in range(size)}
    for text, index in model["vocab"].items():
        is_byte = sentencepiece and re.fullmatch("<0x[0-9A-F]{2}>", text)
        tokens[index] = text, TokenType.BYTE if is_byte else TokenType.NORMAL
    for added in tokenizer.get("added_tokens", []):
        tokens[added["id"]] = (
            added["content"],
            TokenType.CONTROL if added["special"] else TokenType.USER_DEFINED,
        )
    if len(tokens) > size:
        raise ModelError(
            "The tokenizer has more tokens than the model; give the one that it was trained with."
        )

    writer.add_tokenizer_model("llama" if sentencepiece else "gpt2")
    writer.add_tokenizer_pre(pre_tokenizer or "default")
    writer.add_token_list([text for text, _ in tokens.values()])
    writer.add_token_types([kind for _, kind in tokens.values()])
    if sentencepiece:  # llama.cpp merges by score, where tokenizer.json has an order of merges.
        joined = ["".join(merge.split(" ") if isinstance(merge, str) else merge) for merge in model["merges"]]
        ranks = {text: rank for rank, text in reversed(list(enumerate(joined)))}
        writer.add_token_scores([-float(ranks.get(text, len(joined))) for text, _ in tokens.values()])
    special = SpecialVocab(folder, load_merges=not sentencepiece, n_vocab=size)
    special.add_to_gguf(writer, quiet=True)


def _splitting(pre_tokenizer: dict[str, Any]) -> tuple[str, ...]:
    steps = pre_tokenizer.get("pretokenizers", [pre_tokenizer])
    return tuple(step.get("pattern", {}).get("Regex", step.get("type")) for step in steps)
