"""Keep Python's garbage collector from making a long script cost more than its length."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """It would go through everything built so far again and again, and all of that is still in use."""
    if not gc.isenabled():  # Whoever switched it off will switch it on.
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
