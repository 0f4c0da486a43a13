"""Runs a converted model over token sequences, reading each token once."""

from edgeguard.runtime.cache import clear_cache
from edgeguard.runtime.model import Model
from edgeguard.runtime.prefix import Prefix
from edgeguard.runtime.tokenizer import Tokenizer, Vocabulary

__all__ = ["Model", "Prefix", "Tokenizer", "Vocabulary", "clear_cache"]
