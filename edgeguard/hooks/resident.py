"""The process that answers a user's hooks, and keeps the model and their sessions in memory between them.

A request is a count, that many words (the hook's folder, then its arguments) and the host's event. A reply is
the hook's standard output and its standard error. A zero byte ends each part but the event.
"""

import os
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from edgeguard.hooks.client import PATIENCE_SECONDS, sockets_folder

IDLE_SECONDS = 600
_TICK_SECONDS = 1


class Request(NamedTuple):
    folder: str
    arguments: list[str]
    event: bytes


Answering = Callable[[Request], tuple[str, str]]


def serve(listener: socket.socket, answer: Answering, idle_seconds: float = IDLE_SECONDS) -> None:
    """Until no hook has called for a while, or the socket's file is taken away."""
    path = Path(listener.getsockname())
    own = _identity(path)
    listener.settimeout(_TICK_SECONDS)
    at_work: list[threading.Thread] = []
    last_busy = time.monotonic()
    while own and _identity(path) == own:
        with suppress(TimeoutError):
            at_work.append(_started(_converse, listener.accept()[0], answer))
        if at_work:
            last_busy, at_work = time.monotonic(), [one for one in at_work if one.is_alive()]
        elif time.monotonic() - last_busy > idle_seconds:
            path.unlink(missing_ok=True)
    listener.close()  # A hook that came too late finds the line closed, and answers by itself.
    for thread in at_work:
        thread.join()


def end_resident_processes() -> None:
    """Each ends within a second of its last reply, and the next hook starts another."""
    for path in Path(sockets_folder()).glob("*"):
        if path.is_socket():
            path.unlink(missing_ok=True)


def _converse(connection: socket.socket, answer: Answering) -> None:
    """After any failure the line is closed without a reply."""
    replies: list[tuple[str, str]] = []
    with connection, suppress(OSError, ValueError):
        connection.settimeout(PATIENCE_SECONDS)
        count, _, rest = b"".join(iter(lambda: connection.recv(2**16), b"")).partition(b"\0")
        folder, *arguments, event = rest.split(b"\0", int(count))
        request = Request(os.fsdecode(folder), list(map(os.fsdecode, arguments)), event)
        # This fails if the hook has given up. Its event must then not count twice.
        connection.sendall(b" ")
        work = _started(lambda: replies.append(answer(request)))
        work.join(_TICK_SECONDS)
        while work.is_alive():
            connection.sendall(b" ")
            work.join(_TICK_SECONDS)
        for reply in replies:
            connection.sendall("".join(f"{part}\0" for part in reply).encode(errors="backslashreplace"))


def _started(work: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
