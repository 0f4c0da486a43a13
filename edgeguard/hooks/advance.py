"""Read a session's new steps in a process of its own, so that the next stop finds the work done."""

import subprocess
import sys
from contextlib import ExitStack

from edgeguard.hooks.records import Origin, Record

# Windows ignores `start_new_session`. There it takes a hidden console and a group to outlive the hook.
if sys.platform == "win32":
    _OWN_CONSOLE = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _OWN_CONSOLE = 0


def advance_in_background(record: Record) -> None:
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
            from edgeguard.config import load_config
            from edgeguard.hooks.checking import check_session

            # An endpoint keeps no cache for us, and would be sent the whole run after every step.
            if (origin := record.read(Origin)) and "endpoint" not in load_config(origin.folder).user.engine:
                check_session(record, origin, verify=False)


if __name__ == "__main__":
    advance(Record(sys.argv[1]))
