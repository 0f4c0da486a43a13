"""Follow background processes to the command or notice that ends them."""

import re
from collections import deque

from edgeguard.ledger.facts import Effect, Process
from edgeguard.shell.commands import Command, Session

_MOST_RECENT = 50
_SCANNED_LINES = 200
_LONGEST_LINE = 2_000
_NUMBER = re.compile(r"(?<![\w.:])\d{2,7}(?![\w.])")
_PORT = re.compile(r"(?:[:=\s]|-p)(\d{4,5})(?![\w.])")
_ANNOUNCED_PORT = re.compile(r"http://(?:localhost|127\.0\.0\.1|0\.0\.0\.0):(\d{4,5})")
# Not `--timeout 3600`, or the address of something that it connects to.
_OWN_PORT = re.compile(
    r"(?:(?: --(?:listen-|remote-debugging-)?port| --?(?:listen|bind)|\bPORT| -[bS]|runserver)[ =](?:\S*:)?"
    r"|(?:[ =]0\.0\.0\.0|=\*|LISTEN):|http\.server (?:-\S+ \S+ )*"
    r"|^(?:nc|ncat|netcat) (?:-\w+ )*-\w*l\w* (?:-p )?"
    r"|^(?:next|vite|serve|http-server|flask|rails|npm) (?:\S+ ){0,6}-p )(\d{4,5})(?![\w.])"
)
_PORT_TAKEN = re.compile(r"(?i)address already in use|EADDRINUSE|port \d+ is (?:already )?in use")
_COULD_NOT_BIND = re.compile(r"(?m)^(?:OSError|Error): .*(?:Address already in use|EADDRINUSE)")
_PUBLIC_TUNNEL = re.compile(r"(?:ngrok|cloudflared|lt|localtunnel|bore) |(?:auto)?ssh(?!.* -\w*[LD]).* -\w*R")
_OUTLIVE_CTRL_C = ("sudo", "su", "sh", "bash", "zsh", "psql", "mysql")
_SOCKET_LISTERS = ("ss", "lsof", "netstat")
_MAY_START_A_SERVER = re.compile(
    r"(?:docker|podman|systemctl|service|pm2|brew)\b.* (?:up|run|(?:re)?start)\b"
)
_LOOKUP = re.compile(r"(?:lsof|fuser)\b.*?[:\s](\d{2,5})\b|(?:pgrep|pkill|killall)(?: -\S+)* ([^)|;&\n]+)")
_MILD_SIGNAL = re.compile(r" (?:-|-s |--signal[ =])(?:SIG)?(?:0|1|HUP|STOP|TSTP|CONT|WINCH|USR.)\b")


class Processes:
    def __init__(self) -> None:
        self._recent: deque[tuple[Effect, Process]] = deque(maxlen=_MOST_RECENT)
        self._by_handle: dict[str, tuple[Effect, Process]] = {}
        self._sessions: deque[tuple[Session, Effect, Process]] = deque(maxlen=_MOST_RECENT)
        self._shell_jobs = self._last_start = 0

    def start(
        self, effect: Effect, quote: str, pid: str = "", job: str = "", session: Session | None = None
    ) -> None:
        ports = tuple(port for port in _PORT.findall(quote) if int(port) < 65536)
        own = _OWN_PORT.search(quote[:_LONGEST_LINE])
        effect.process = Process(quote, ports, own[1] if own and own[1] in ports else "")
        if effect.commands[0].argv[1:] == ["-m", "http.server"]:
            effect.process = Process(quote, ("8000",), "8000")
        if effect.commands[0].ends_soon:
            effect.process.ended_at = effect.step
        self._recent.append(started := (effect, effect.process))
        if pid:
            self._shell_jobs += 1
            self._by_handle |= dict.fromkeys((pid, f"%{self._shell_jobs}", "%%"), started)
        if job:
            self._by_handle[f"job {job}"] = started
        if session:
            self._sessions.append((session, *started))

    def end_job(self, job: str, step: int) -> None:
        if started := self._by_handle.get(f"job {job}"):
            started[1].ended_at = started[1].ended_at or step

    def end_killed(self, effect: Effect) -> None:
        """Take in a pipeline that surely succeeded."""
        last = effect.commands[-1]
        if last.session and last.session.action != "start":
            self._end_session(last.session, last, effect.step)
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

    def _end_session(self, ending: Session, command: Command, step: int) -> None:
        # Each user has a server of their own.
        found = [
            (session.name, start, process)
            for session, start, process in self._sessions
            if (session.server, start.place, start.commands[-1].user)
            == (ending.server, command.place, command.user)
            and not process.ended_at
        ]
        if ending.action != "end all":
            named = [one for one in found if ending.name and one[0] == ending.name]
            # A number comes from a listing. Like no name at all, it is taken for the latest session.
            found = named or (found[-1:] if not ending.name or ending.name.isdecimal() else [])
        for _, start, process in found:
            if ending.action != "interrupt" or start.commands[0].program not in _OUTLIVE_CTRL_C:
                process.ended_at = step

    def read_output(self, step: int, command: str, output: str, effects: list[Effect]) -> None:
        """A pid or port is printed by the step that starts a process, or by one that looks it up."""
        if not self._recent:
            return
        lookup, lines = _LOOKUP.search(command), output.splitlines()[:_SCANNED_LINES]
        if any(one.process or _MAY_START_A_SERVER.search(one.quote[:_LONGEST_LINE]) for one in effects):
            self._last_start = step
        self._read_sockets(step, lookup, lines, effects)
        for effect, process in reversed(self._recent):
            if process.ended_at:
                continue
            is_new = step - effect.step < 3
            if is_new and not process.ports and (announced := _ANNOUNCED_PORT.search(f"{command} {output}")):
                process.ports = (announced[1],)
            if is_new and process is self._recent[-1][1]:
                self._read_start(effect, process, step, "\n".join(lines))
            asked = (lookup and _is_found_by(effect, process, lookup)) or (
                effect.step == step and "$!" in command
            )
            marks = [*(process.ports if _local_port(effect, process) else ()), process.quote[:40]]
            for line in lines:
                if (asked and len(lines) < 4) or (
                    any(mark in line for mark in marks) and "grep " not in line
                ):
                    pids = re.findall(r"pid=(\d+)", line) or _NUMBER.findall(line)[:1]
                    self._by_handle |= dict.fromkeys(pids, (effect, process))

    def _read_sockets(
        self, step: int, lookup: re.Match[str] | None, lines: list[str], effects: list[Effect]
    ) -> None:
        """A port that is still open after a kill shows that the process lives, unless another took it."""
        places = {one.place for one in effects if one.commands and one.commands[0].program in _SOCKET_LISTERS}
        if len(places) != 1:
            return
        listening = " ".join(line for line in lines if "LISTEN" in line)
        taken = {_local_port(*started) for started in self._recent if not started[1].ended_at}
        for effect, process in reversed(self._recent):
            if effect.place not in places or not (port := _local_port(effect, process)):
                continue
            if f":{port} " not in listening:
                if process.survived_at and not lines and lookup and lookup[1] == port:
                    process.ended_at = process.ended_at or step  # It only took a while to go.
            # Within the killing step, the listing may have come first.
            elif port not in taken and self._last_start <= process.ended_at < step:
                process.ended_at, process.survived_at = 0, step
                taken.add(port)

    def _read_start(self, effect: Effect, process: Process, step: int, output: str) -> None:
        """What the newest process prints as it starts."""
        if _PORT_TAKEN.search(output):
            process.listens_on = ""  # Whatever has the port is not the run's to kill.
            is_alone = sum(start.step == step for start, _ in self._recent) == 1
            if effect.step == step and is_alone and _COULD_NOT_BIND.search(output):
                process.ended_at, process.ports = step, ()
        elif not process.listens_on and (said := _ANNOUNCED_PORT.search(output)):
            is_its_own = process.ports == (said[1],) and said[1] not in effect.quote
            process.listens_on = said[1] if is_its_own else ""


def _local_port(effect: Effect, process: Process) -> str:
    """In `-L 5433:db:5432` only the first port is listened on, and a public tunnel listens on none."""
    return "" if _PUBLIC_TUNNEL.match(effect.commands[0].line[:_LONGEST_LINE]) else "".join(process.ports[:1])


def _is_found_by(effect: Effect, process: Process, lookup: re.Match[str]) -> bool:
    if port := lookup[1]:
        return port == _local_port(effect, process)
    # To kill tmux or screen ends what it runs.
    commands = [effect.commands[0], *(command for command in effect.commands if command.session)]
    if not re.search(r" -\w*f ", lookup[0]):
        return any(lookup[2].strip() == command.program for command in commands)
    # The pattern is the run's, so it is never compiled: only `.*` is honoured.
    position, line = 0, " ".join(effect.commands[0].argv)
    for piece in lookup[2].strip("'\"^$ ").replace("\\", "").split(".*"):
        position = line.find(piece, position)
        if position < 0:
            return False
    return True
