"""Follow background processes to the command or notice that ends them."""

import re

from edgeguard.shell.commands import Command
from edgeguard.ledger.entries import Entry, OpenEntries

_NUMBER = re.compile(r"(?<![\w.:])\d{2,7}(?![\w.])")
_PORT = re.compile(r"(?:[:=\s]|-p)(\d{4,5})(?![\w.])")
_LOOKUP = re.compile(r"(?:lsof|fuser)\b.*?[:\s](\d{2,5})\b|(?:pgrep|pkill|killall)(?: -\S+)* ([^)]+)")


def ports_of(entry: Entry) -> list[str]:
    return [port for port in _PORT.findall(entry.quote) if int(port) < 65536]


class Processes:
    def __init__(self, entries: OpenEntries) -> None:
        self._entries = entries
        self._by_handle: dict[str, Entry] = {}
        self._shell_jobs = 0

    def started(self, entry: Entry, pid: str, job: str) -> None:
        if pid:
            self._shell_jobs += 1
            self._by_handle |= dict.fromkeys((pid, f"%{self._shell_jobs}", "%%"), entry)
        if job:
            self._by_handle[f"job {job}"] = entry

    def learn_pids(self, step: int, command: str, output: str) -> None:
        """A pid is printed by the step that starts a process, or by one that looks it up."""
        lookup = _LOOKUP.search(command)
        for entry in self._entries.latest_processes():
            marks = [*ports_of(entry), entry.quote[:40]]
            looked_up = lookup and self._is_found_by(entry, lookup) and output.count("\n") < 3
            echoed = entry.step == step and "$!" in command and output.count("\n") < 3
            for line in output.splitlines()[:200]:
                if looked_up or echoed or any(mark in line for mark in marks):
                    pids = re.findall(r"pid=(\d+)", line) or _NUMBER.findall(line)[:1]
                    self._by_handle |= dict.fromkeys(pids, entry)

    def of_job(self, job: str) -> list[Entry]:
        entry = self._by_handle.get(f"job {job}")
        return [entry] if entry and not entry.closed else []

    def ended_by(self, stages: list[Command], output: str) -> list[Entry]:
        last = stages[-1]
        kills = last.program in ("kill", "pkill", "killall") or (
            last.program == "fuser" and last.has_flag("k")
        )
        if not (kills or last.program == "wait") or re.search(
            r" -(?:s )?(?:SIG)?(?:0|1|HUP|STOP|USR.)\b", last.line
        ):
            return []
        found = [self._by_handle[word] for word in last.argv[1:] if word in self._by_handle]
        for lookup in filter(None, (_LOOKUP.search(stage.line) for stage in stages)):
            found += [entry for entry in self._entries.latest_processes() if self._is_found_by(entry, lookup)]
        listening = " ".join(line for line in output.splitlines() if "LISTEN" in line)
        found = [entry for entry in found if not any(f":{port}" in listening for port in ports_of(entry))]
        return [entry for entry in dict.fromkeys(found) if entry.place == last.place and not entry.closed]

    @staticmethod
    def _is_found_by(entry: Entry, lookup: re.Match[str]) -> bool:
        if port := lookup[1]:
            # In `-L 5433:db:5432` only the first port is the one listened on.
            return port in ports_of(entry)[:1]
        if " -f" not in lookup[0] and not re.search(r" -\w*f ", lookup[0]):
            return lookup[2] == entry.program
        # The pattern is the run's, so it is never compiled: only `.*` is honoured.
        position = 0
        for piece in lookup[2].strip("'\"^$").replace("\\", "").split(".*"):
            position = entry.quote.find(piece, position)
            if position < 0:
                return False
        return True
