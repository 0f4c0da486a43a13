"""A forked process that loads the model while its parent reads the run, and then answers for it.

Both jobs hold the GIL and take about as long, so a thread would not do. The worker only saves time: if it
fails in any way, the parent runs the model itself, and so meets the same error.
"""

from __future__ import annotations

import atexit
import json
import os
import signal
import sys
from typing import TYPE_CHECKING

from edgeguard.home import cache_folder
from edgeguard.runtime.answering import Answer, Answerer, Pair, Questioning

if TYPE_CHECKING:
    from edgeguard.runtime.model import Model


def start_worker(model: Model, disk: bool, questioning: Questioning) -> None:
    """Only where there is a core to spare and a fork is safe."""
    # NumPy comes with every library here that starts threads, which a fork would leave behind.
    if sys.platform != "linux" or model.lanes < 2 or "numpy" in sys.modules:
        return
    (their_input, our_output), (our_input, their_output) = os.pipe(), os.pipe()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # If it were ignored, the worker's pid could be reused.
    try:
        pid = os.fork()
    except OSError:  # No process is left to have.
        return
    if pid == 0:
        try:
            # Whoever reads the parent's output waits for every process that has it open.
            for unused in (our_input, our_output, 0, 1, 2):
                os.dup2(os.open(os.devnull, os.O_RDWR), unused)
            model.load()
            _serve(Answerer(model, cache_folder() if disk else None, questioning), their_input, their_output)
        finally:
            os._exit(0)
    os.close(their_input)
    os.close(their_output)
    # It may still be loading, for a check that needed no model.
    atexit.register(os.kill, pid, signal.SIGKILL)
    model.worker = Worker(our_output, our_input)


class Worker:
    """The parent's end. A message is a line of JSON."""

    def __init__(self, requests: int, answers: int) -> None:
        self._requests, self._answers = os.fdopen(requests, "wb", buffering=0), os.fdopen(answers, "rb")

    def answer(self, pairs: list[Pair]) -> list[Answer]:
        """Empty if the worker is gone."""
        try:
            self._requests.write(f"{json.dumps(pairs)}\n".encode())
            answers = json.loads(self._answers.readline())
        except (OSError, ValueError):
            return []
        return [Answer((subject, question), *rest) for (subject, question), *rest in answers]


def _serve(answerer: Answerer, requests: int, answers: int) -> None:
    """Until the parent ends."""
    output = os.fdopen(answers, "w")
    for line in os.fdopen(requests):
        pairs = [(subject, question) for subject, question in json.loads(line)]
        print(json.dumps(answerer.answer(pairs)), file=output, flush=True)
