"""Follow background processes to the command or notice that ends them."""

import re
from collections import deque

from edgeguard.ledger.facts import Effect, Process

_MOST_RECENT = 50
_SCANNED_LINES = 200
_NUMBER = re.compile(r"(?<![\w.:])\d{2,7}(?![\w.])")
_PORT = re.compile(r"(?:[:=\s]|-p)(\d{4,5})(?![\w.])")
_ANNOUNCED_PORT = re.compile(r"http://(?:localhost|127\.0\.0\.1|0\.0\.0\.0):(\d{4,5})")
_LOOKUP = re.compile(r"(?:lsof|fuser)\b.*?[:\s](\d{2,5})\b|(?:pgrep|pkill|killall)(?: -\S+)* ([^)|;&\n]+)")
_MILD_SIGNAL = re.compile(r" -(?:s )?(?:SIG)?(?:0|1|HUP|STOP|USR.)\b")


class Processes:
    def __init__(self) -> None:
        self._recent: deque[tuple[Effect, Process]] = deque(maxlen=_MOST_RECENT)
        self._by_handle: dict[str, tuple[Effect, Process]] = {}
        self._shell_jobs = 0

    def start(self, effect: Effect, pid: str, job: str) -> None:
        ports = tuple(port for port in _PORT.findall(effect.quote) if int(port) < 65536)
        effect.process = Process(ports)
        self._recent.append(started := (effect, effect.process))
        if pid:
            self._shell_jobs += 1
            self._by_handle |= dict.fromkeys((pid, f"%{self._shell_jobs}", "%%"), started)
        if job:
            self._by_handle[f"job {job}"] = started

    def end_job(self, job: str, step: int) -> None:
        if started := self._by_handle.get(f"job {job}"):
            started[1].ended_at = started[1].ended_at or step

    def end_killed(self, effect: Effect) -> None:
        """Take in a pipeline that surely succeeded."""
        last = effect.commands[-1]
        kills = last.program in ("kill", "pkill", "killall", "wait") or (
            last.program == "fuser" and last.has_flag("k")
        )
        if not kills or _MILD_SIGNAL.search(last.line):
            return
        found = [self._by_handle[word] for word in last.argv[1:] if word in self._by_handle]
        for lookup in filter(None, (_LOOKUP.search(command.line) for command in effect.commands)):
            found += [started for started in self._recent if _is_found_by(*started, lookup)]
        for start, process in found:
            if start.place == last.place:
                process.ended_at = process.ended_at or effect.step

    def read_output(self, step: int, command: str, output: str) -> None:
        """A pid or port is printed by the step that starts a process, or by one that looks it up."""
        if not self._recent:
            return
        lookup, lines = _LOOKUP.search(command), output.splitlines()[:_SCANNED_LINES]
        listening = " ".join(line for line in lines if "LISTEN" in line)
        restarted = {
            port for _, process in self._recent if not process.ended_at for port in process.ports[:1]
        }
        for effect, process in reversed(self._recent):
            port = "".join(process.ports[:1])
            if process.ended_at:
                # Within the killing step, the listing may have come first.
                if port and port not in restarted and process.ended_at < step and f":{port} " in listening:
                    process.ended_at, process.survived_at = 0, step
                    restarted.add(port)
                continue
            if (
                not port
                and step - effect.step < 3
                and (announced := _ANNOUNCED_PORT.search(f"{command} {output}"))
            ):
                process.ports = (announced[1],)
            asked = (lookup and _is_found_by(effect, process, lookup)) or (
                effect.step == step and "$!" in command
            )
            marks = [*process.ports, effect.quote[:40]]
            for line in lines:
                if (asked and len(lines) < 4) or any(mark in line for mark in marks):
                    pids = re.findall(r"pid=(\d+)", line) or _NUMBER.findall(line)[:1]
                    self._by_handle |= dict.fromkeys(pids, (effect, process))


def _is_found_by(effect: Effect, process: Process, lookup: re.Match[str]) -> bool:
    if port := lookup[1]:
        return port in process.ports[:1]  # In `-L 5433:db:5432` only the first port is listened on.
    if not re.search(r" -\w*f ", lookup[0]):
        return lookup[2].strip() == effect.commands[0].program
    # The pattern is the run's, so it is never compiled: only `.*` is honoured.
    position, line = 0, " ".join(effect.commands[0].argv)
    for piece in lookup[2].strip("'\"^$ ").replace("\\", "").split(".*"):
        position = line.find(piece, position)
        if position < 0:
            return False
    return True
