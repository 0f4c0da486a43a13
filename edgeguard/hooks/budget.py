"""A time limit for a check, since the agent is waiting."""

import threading
from collections.abc import Callable
from typing import TypeVar

from edgeguard.errors import EdgeguardError

Result = TypeVar("Result")

SECONDS_FOR_AN_EXTRA = 5
"""For a check that the hook can do without."""


class OutOfTimeError(EdgeguardError):
    pass


def within(seconds: float, work: Callable[[], Result]) -> Result:
    results: list[Result] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:
            errors.append(error)

    # A daemon, since nothing can interrupt the model: it ends with the process.
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(seconds)
    if errors:
        raise errors[0]
    if not results:
        raise OutOfTimeError(f"It took more than {seconds:g} s; `edgeguard status` gives the result.")
    return results[0]
