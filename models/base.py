"""Find the base model's files."""

from pathlib import Path

from huggingface_hub import snapshot_download

from edgeguard.runtime import Tokenizer

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"


def base_folder(base: str, revision: str = "main", with_weights: bool = False) -> Path:
    if Path(base).is_dir():
        return Path(base)
    patterns = ["*.json", "*.jinja"]
    if with_weights:
        patterns.append("model*.safetensors")
    return Path(snapshot_download(base, revision=revision, allow_patterns=patterns))


def load_tokenizer(base: str) -> Tokenizer:
    return Tokenizer(base_folder(base) / "tokenizer.json")
