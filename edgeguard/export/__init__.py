"""Turn Hugging Face checkpoints into folders that the runtime can open, and keep them."""

from edgeguard.export.conversion import convert
from edgeguard.export.progress import Progress, progress_bar
from edgeguard.export.store import prepare

__all__ = ["Progress", "convert", "prepare", "progress_bar"]
