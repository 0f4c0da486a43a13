"""Runs a converted model over token sequences, reading each token once."""

from edgeguard.runtime.answering import Questioning
from edgeguard.runtime.cache import clear_cache
from edgeguard.runtime.model import Model
from edgeguard.runtime.prefix import Prefix
from edgeguard.runtime.tokenizer import Tokenizer, Vocabulary
from edgeguard.runtime.tree import PrefixTree

__all__ = ["Model", "Prefix", "PrefixTree", "Questioning", "Tokenizer", "Vocabulary", "clear_cache"]
