"""A converted model's folder, with weights that load when a token must be evaluated."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from edgeguard.errors import InputError, ModelError, how_to_install
from edgeguard.runtime.backend import Backend, Context, Logits
from edgeguard.runtime.hardware import choose_device, usable_threads
from edgeguard.runtime.manifest import NATIVE_ARCHITECTURES, read_manifest
from edgeguard.runtime.tokenizer import Tokenizer, Vocabulary

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

    from edgeguard.runtime.worker import Worker

T = TypeVar("T")
R = TypeVar("R")

_MOST_LANES = 8
_HEAD_START_SECONDS = 0.008


class Model:
    """Safe to share between threads and between any number of prefixes.

    `for_cpu` gives the same model as built for a CPU. It is used if `auto` finds that the GPU fails.
    """

    def __init__(
        self,
        folder: Path | str,
        device: str = "auto",
        threads: int | None = None,
        for_cpu: Callable[[], Path] | None = None,
    ) -> None:
        self.folder = Path(folder)
        self.manifest = read_manifest(self.folder)
        if threads is not None and threads < 1:
            raise InputError(f"Cannot run on {threads} threads; give 1 or more.")
        if self.manifest.backend == "gguf" and find_spec("llama_cpp") is None:
            raise ModelError(f"A GGUF model needs llama-cpp-python; {how_to_install('gguf')}.")
        if device == "auto" and self.manifest.backend == "onnx" and not self.manifest.scheme.endswith("fp16"):
            device = "cpu"  # CUDA's attention takes no fp32.
        self.device = choose_device(self.manifest.backend, device)
        """Where it runs. Under `auto` this turns to `cpu` if the weights cannot be loaded on the GPU."""
        self.gpu_failure = ""
        """Why `auto` turned to the CPU, if it did."""
        self.lock = threading.RLock()
        """Held while the engine works: it uses every core already, so callers take turns."""
        self.worker: Worker | None = None
        """If there is one, it answers the checklist guard's questions, and no weights are loaded here."""
        self._may_fall_back = device == "auto"
        self._threads = threads
        self._for_cpu = for_cpu
        self._short_windows = self.manifest.tuning is not None and self.manifest.tuning.guard == "checklist"
        self._backend: Backend | None = None
        self._idle: dict[int, list[Context]] = {}
        self.tokenizer = self._open_vocabulary()

    @property
    def fingerprint(self) -> bytes:
        """Covers all that the logits depend on besides the tokens. Weights and device fix the KV type."""
        manifest, tuning = self.manifest, self.manifest.tuning
        trained_as = (tuning.digest_version, tuning.labels) if tuning else None
        return hashlib.sha256(
            repr((manifest.sha256, manifest.backend, self.device, trained_as)).encode()
        ).digest()

    @property
    def text_fingerprint(self) -> bytes:
        """The same for answers that are kept by their text, so it also covers the tokenizer."""
        return self.fingerprint + self._tokenizer_digest

    @cached_property
    def _tokenizer_digest(self) -> bytes:
        with suppress(OSError):  # A GGUF file may hold its own, which its checksum covers.
            return hashlib.sha256((self.folder / "tokenizer.json").read_bytes()).digest()
        return b""

    @property
    def lanes(self) -> int:
        """How many sequences are read side by side. The threads are divided among them."""
        return min(self._thread_count, _MOST_LANES) if self._short_windows and self.device == "cpu" else 1

    @cached_property
    def _thread_count(self) -> int:
        return self._threads or usable_threads()

    def load(self) -> Backend:
        """Load the weights, if that is still to be done."""
        with self.lock:
            if self._backend is None:
                self._backend = self._open_backend() if self.device == "cpu" else self._try_gpu()
            return self._backend

    def side_by_side(self, capacity: int, work: Callable[[Context, T], R], items: Sequence[T]) -> list[R]:
        """Do `work` for each item, in lanes that each have a thread and a context, which may hold anything.

        For a small model on a CPU this beats both splitting each product among the cores and packing the
        sequences into one call, since no core waits for another.
        """
        idle, width = self._idle.setdefault(capacity, []), min(len(items), self.lanes)

        def in_a_lane(item: T) -> R:
            context = idle.pop()
            try:
                return work(context, item)
            finally:
                idle.append(context)

        with self.lock:
            idle += [self.load().open(capacity) for _ in range(width - len(idle))]
            if width < 2:
                return list(map(in_a_lane, items))
            with _threads(width) as pool:
                return list(pool.map(in_a_lane, items))

    def _try_gpu(self) -> Backend:
        try:
            backend = self._open_backend()
            backend.open(2).evaluate([0, 0], 0, [1])  # A missing library or kernel shows only when it is run.
        except ModelError as error:
            if not self._may_fall_back:
                raise
            self.device, self.gpu_failure = "cpu", str(error)
            with suppress(ModelError):  # A graph for CUDA also runs on a CPU, only slower.
                self.folder = self._for_cpu() if self._for_cpu else self.folder
            self.manifest = read_manifest(self.folder)
            return self._open_backend()
        return backend

    def label_logits(self, logits: Logits) -> Logits:
        """The columns of the labels, which are all there is where the export cut the output head."""
        labels = self._labels
        return logits if logits.shape[1] == len(labels) else logits[:, self._label_tokens]

    @property
    def _weights(self) -> Path:
        return self.folder / self.manifest.weights

    @property
    def _labels(self) -> tuple[str, ...]:
        if self.manifest.tuning is None or not self.manifest.tuning.labels:
            raise ModelError(f"{self.manifest.source} is not a checklist guard; use --guard freeform.")
        return self.manifest.tuning.labels

    @cached_property
    def _label_tokens(self) -> list[int]:
        tokens = [token for label in self._labels for token in self.tokenizer.template(label)]
        if len(tokens) != len(self._labels):
            raise ModelError(
                "The guard's labels are not one token each; use the base model it was trained on."
            )
        return tokens

    def _open_vocabulary(self) -> Vocabulary:
        path = self.folder / "tokenizer.json"
        if self.manifest.backend == "gguf" and not path.exists():
            from edgeguard.runtime.llama_vocabulary import LlamaVocabulary

            return LlamaVocabulary(self._weights)
        return Tokenizer(path)

    def _open_backend(self) -> Backend:
        if not self._weights.is_file():
            raise ModelError(f"The weights {self._weights} are missing; convert the model again.")
        threads = self._thread_count // self.lanes
        if self.manifest.backend == "gguf":
            from edgeguard.runtime.llama_backend import LlamaBackend

            opening: Callable[[], Backend] = partial(LlamaBackend, self._weights, self.device, threads)
        else:
            from edgeguard.runtime.onnx_backend import OnnxBackend

            plain_attention = self._short_windows and self.device == "cpu"
            is_fused = self.manifest.architecture in NATIVE_ARCHITECTURES
            opening = partial(OnnxBackend, self._weights, self.device, threads, plain_attention, is_fused)
        with _threads(1) as pool:
            backend = pool.submit(opening)
            # The tokenizer takes as long to load and holds the GIL, which the engine needs only to begin.
            with suppress(TimeoutError):
                backend.result(_HEAD_START_SECONDS)
            self.tokenizer.text("")
            return backend.result()


def _threads(count: int) -> ThreadPoolExecutor:
    from concurrent.futures import ThreadPoolExecutor  # Not for checks that the memo answers.

    return ThreadPoolExecutor(count)
