"""Read a session's new steps while the agent works, so that the next stop finds the work done."""

import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress

from edgeguard.hooks.records import Origin, Record

# Windows ignores `start_new_session`. There it takes a hidden console and a group to outlive the hook.
if sys.platform == "win32":
    _OWN_CONSOLE = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _OWN_CONSOLE = 0


_SECONDS_FOR_THE_LOG = 0.25
"""A host writes a result to its log only once the hook has answered."""


class ReadingAhead:
    """In the resident process. One thread serves every session."""

    def __init__(self) -> None:
        self._waiting: dict[str, Record] = {}
        self._called = threading.Event()
        threading.Thread(target=self._work, daemon=True).start()

    def add(self, record: Record) -> None:
        self._waiting[record.session] = record
        self._called.set()

    def _work(self) -> None:
        from edgeguard.hooks.checking import check_what_is_settled

        while self._called.wait():
            time.sleep(_SECONDS_FOR_THE_LOG)
            self._called.clear()
            for session in list(self._waiting):
                with suppress(Exception):  # The next stop meets it too, and tells the person.
                    check_what_is_settled(self._waiting.pop(session))


def advance_in_background(record: Record) -> None:
    """In a process of its own, where there is no resident one."""
    subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, record.session],
        # A host waits for whoever holds the hook's pipes, and may end the hook's process group.
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=_OWN_CONSOLE,
    )


def advance(record: Record) -> None:
    """One process reads and one waits its turn. Any more leave at once: the one that waits sees their steps.

    A failure here goes unseen, since the next stop meets it too and tells the person.
    """
    with ExitStack() as place_in_line:
        try:
            place_in_line.enter_context(record.lock("waiting", wait=False))
        except TimeoutError:
            return
        with record.lock("advancing"):
            place_in_line.close()
            from edgeguard.hooks.checking import check_session

            if origin := record.read(Origin):
                check_session(record, origin, verify=False)


if __name__ == "__main__":
    advance(Record(sys.argv[1]))
