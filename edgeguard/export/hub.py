"""Download from the Hugging Face hub, into its usual cache. The only code here that uses the network."""

import io
import logging
import os
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, snapshot_download
from huggingface_hub.errors import OfflineModeIsEnabled, RepositoryNotFoundError, RevisionNotFoundError
from huggingface_hub.utils import logging as hub_logging
from tqdm import tqdm

from edgeguard.errors import ModelError
from edgeguard.export.progress import Progress

_PATIENCE_SECONDS = 3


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
    obstacle = _why_unreachable(repository, revision)
    try:
        folder = snapshot_download(
            repository,
            revision=revision,
            allow_patterns=list(patterns),
            tqdm_class=Relay,
            local_files_only=obstacle is not None,
        )
    except Exception as error:  # The hub's HTTP library, and so its errors, differ between versions.
        raise ModelError(_explanation(repository, obstacle or error)) from error
    finally:
        hub_logging.set_verbosity(verbosity)
    return Path(folder)


def _why_unreachable(repository: str, revision: str | None) -> BaseException | None:
    """A download would wait for ever on a silent hub, and hide every other cause behind one error."""
    seconds = int(os.environ.get("HF_HUB_ETAG_TIMEOUT") or _PATIENCE_SECONDS)
    outcome: Future[Exception | None] = Future()

    def ask() -> None:
        try:
            HfApi().model_info(repository, revision=revision, timeout=seconds + 1)
            outcome.set_result(None)
        except Exception as error:
            outcome.set_result(error)

    # In a thread, since no timeout covers the look-up of a host's name.
    threading.Thread(target=ask, daemon=True).start()
    try:
        return outcome.result(seconds)
    except TimeoutError:
        return TimeoutError(f"the hub gave no answer in {seconds} s; HF_HUB_ETAG_TIMEOUT allows more")


def _explanation(repository: str, error: BaseException) -> str:
    if isinstance(error, RepositoryNotFoundError | RevisionNotFoundError):
        return (
            f"{repository} is no folder here, and the hub has no such model or revision open to you; "
            "check the name, or run `hf auth login`."
        )
    return (
        f"Cannot download {repository} ({_cause(error)}); check the network and the disk, "
        "or bring the model from another machine (`edgeguard models pull --help`)."
    )


def _cause(error: BaseException) -> str:
    if isinstance(error, OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set"
    if status := getattr(getattr(error, "response", None), "status_code", None):
        return f"the hub answered with status {status}"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if error.__cause__:
        return _cause(error.__cause__)
    return str(error).strip().partition("\n")[0] or type(error).__name__
