"""Download from the Hugging Face hub, into its usual cache. The only code here that uses the network."""

import io
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from huggingface_hub import snapshot_download
from huggingface_hub.errors import RepositoryNotFoundError, RevisionNotFoundError
from huggingface_hub.utils import logging as hub_logging
from tqdm import tqdm

from edgeguard.errors import ModelError
from edgeguard.export.progress import Progress


def download(repository: str, revision: str | None, patterns: Sequence[str], progress: Progress) -> Path:
    """Return the snapshot's folder, whose name is the commit."""
    stage = f"Downloading {repository}"

    class Relay(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            super().__init__(*args, **options | {"file": io.StringIO(), "disable": False})

        def display(self, *args: Any, **options: Any) -> None:
            if self.unit == "B" and self.total:
                progress(stage, int(self.n), int(self.total))

    verbosity = hub_logging.get_verbosity()
    hub_logging.set_verbosity(max(verbosity, logging.ERROR))  # It prints two lines for every retry.
    try:
        return Path(
            snapshot_download(repository, revision=revision, allow_patterns=list(patterns), tqdm_class=Relay)
        )
    except (RepositoryNotFoundError, RevisionNotFoundError) as error:
        raise ModelError(
            f"{repository} is no folder here, and the hub has no such model or revision open to you; "
            "check the name, or run `hf auth login`."
        ) from error
    except Exception as error:  # The hub's HTTP library, and so its errors, differ between versions.
        cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
        raise ModelError(
            f"Cannot download {repository} ({cause}); check the network and the disk, "
            "or bring the model from another machine (`edgeguard models pull --help`)."
        ) from error
    finally:
        hub_logging.set_verbosity(verbosity)
