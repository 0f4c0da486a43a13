"""Sort the lines of a step's output by who gave them. An error is known by its speaker, not its words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from edgeguard.shell import programs
from edgeguard.shell.texts import printed_by
from edgeguard.shell.trace import Call

_LONGEST_LINE = 1_000
_ENDING = 8
_NAME = re.compile(r"[\w%+@.-]*[\w%+@]", re.ASCII)
_COLOUR = re.compile(r"\x1b\[[\d;?]{0,20}[A-Za-z]")
_NUMBER = re.compile(r"\d+")
_OTHER_FILE = re.compile(r"/|['\"\u2018][^'\"\u2019]{2}")
# What hosts and ssh add to the output of any command.
_NOTE = re.compile(
    r"Shell cwd was reset|\(?(?:no output|Bash completed)|Exit code:? \d+$|Warning: Permanently added"
    r"|Connection to \S+ closed\.$|Pseudo-terminal will not|Defaulted container"
    r"|<shellId: |Your command ran successfully|\[\d+\][+-]? +(?:\d+$|Terminated|Killed|Done)",
    re.IGNORECASE,
)
_SHELL_SPEAKS = re.compile(r"(?:/[\w/]{0,30}/)?(?:ba|z|da)?sh: ?(?:-c|eval|\d+):|\(eval\):\d")
_LAST_NAME = re.compile(r"[\w%+@.-]++(?!/[\w.])", re.ASCII)
_CUT = re.compile(r"\[\.\.\.|\.\.\.\]|\u2026|truncated|omitted|elided|Total output lines", re.IGNORECASE)
# Only for programs that also print when they work. It can take a proof away, and never gives one.
_TROUBLE = re.compile(
    r"(?<!\b0 )(?<![./-])\b(?i:[a-z]{0,30}(?:error|exception)s?|fail(?:ed|ure)?|fatal|denied|forbidden|cannot"
    r"|unable|invalid|unauthori[sz]ed|refused|expired|could ?n.?o?t|not (?:found|be|permitted|allowed)"
    r"|no such|timed out|usage:|aborted|HTTP [45]\d\d)(?![\w/-]|\.\w)|^[^\W\da-z]{4,20} ?: "
)
_CONFIRMATION = re.compile(
    r"(?i)\b(?:delet|remov|revok|stopp|disabl|enabl|updat|uninstall|untagg|configur|patch|reload|creat|add)"
    r"(?:ed|ing)\b|\bsuccess|^[\u2713\u2714{]|^rm '|^(?:ok|true|revoke|(?:drop|alter) \w+)$"
)


def names_in(text: str) -> list[str]:
    """The parts of the paths and words in a text, whatever quotes are around them."""
    return _NAME.findall(text[:_LONGEST_LINE])


def failed_folders(output: str) -> set[str]:
    """The names in what `cd` said. They are needed before the script is walked."""
    lines = output.splitlines() if "cd:" in output or "pushd:" in output else ()
    return {name for line in lines if re.search(r"\b(?:cd|pushd):", line) for name in names_in(line)[1:]}


class Output:
    def __init__(self, text: str, calls: list[Call]) -> None:
        plain = _COLOUR.sub("", text).replace("? bash: ", "?\nbash: ")  # A prompt does not end its line.
        lines = [line.strip()[-_LONGEST_LINE:] for line in plain.splitlines()]
        self._lines = {line for line in lines if line and not _NOTE.match(line)}
        self.is_whole = not _CUT.search(text)
        self._echoes = {call: echoed for call in calls if (echoed := _echoed(call)) is not None}
        self._forms = Counter(_form(line) for echoed in self._echoes.values() for line in set(echoed))
        self._by_form: dict[str, set[str]] = defaultdict(set)
        self._endings: set[str] = set()
        for line in self._lines if self._echoes else ():
            self._by_form[_form(line)].add(line)
            self._endings.update(line[-length:] for length in range(1, _ENDING + 1))
        self._counts = Counter(line for echoed in self._echoes.values() for line in echoed)
        self._open_forms = {_form(line) for line in self._counts if "$?" in line}
        self.talkers = {call for call in calls if call not in self._echoes and _may_talk(call)}
        self._operands: dict[str, Counter[str]] = defaultdict(Counter)
        self._named: dict[str, set[str]] = defaultdict(set)
        self._subjects: dict[str, set[str]] = defaultdict(set)
        """Those of the names that end a path."""
        self._vague: set[str] = set()
        """Speakers of a message that names none of their operands."""
        self._wide: set[str] = set()
        """Programs that were given a pattern."""
        self._frozen: dict[str, frozenset[str]] = {}
        rest = [line for line in self._lines if not self._is_echoed(line)]
        for call in calls if any(":" in line for line in rest) else ():
            if call.command.globs:
                self._wide.add(call.command.program)
            for speaker in _speakers(call):
                self._operands[speaker].update(set(_last_names(call.command.argv[1:])))
        self.strays = [line for line in rest if not self._attribute(line)]
        """Lines that no `echo` and no named speaker accounts for."""
        self.has_shell_error = any(map(_SHELL_SPEAKS.match, self.strays))
        """The shell objects to something other than a command, such as the syntax."""

    # Most steps never ask these two, and they search every line.
    @cached_property
    def has_trouble(self) -> bool:
        return any(map(_TROUBLE.search, self.strays))

    @cached_property
    def _has_confirmation(self) -> bool:
        return any(map(_CONFIRMATION.search, self.strays))

    def is_about(self, call: Call) -> bool:
        """Whether the call, or something that had to start it, has spoken up."""
        if not (self._named or self._vague):
            return False
        program, *others = _speakers(call) or [""]
        if self._is_refused(program, others):
            return True
        if program not in self._named:
            return False
        names = _last_names(call.command.argv[1:])
        is_wide = call.command.globs or any(not name or "$" in word for word, name in _pairs(call))
        return bool(is_wide or not self._named[program].isdisjoint(names))

    def named_operands(self, call: Call) -> set[str] | None:
        """The operands that its own messages name; None if they may be about the call as a whole."""
        program, *others = _speakers(call) or [""]
        named = self._named.get(program, set())
        if self._is_refused(program, others) or any(w[:1] == "-" and n in named for w, n in _pairs(call)):
            return None
        return {word for word, name in _pairs(call) if name in named}

    def names_given_by(self, call: Call) -> frozenset[str]:
        """The names in the messages of its program."""
        if call.command.program not in self._frozen:
            self._frozen[call.command.program] = frozenset(self._named.get(call.command.program, ()))
        return self._frozen[call.command.program]

    def is_only_about(self, call: Call) -> bool:
        """Whether a message can have come from no other call."""
        if call.command.program in self._wide:
            return False  # A pattern may have matched the same file.
        counts = self._operands[call.command.program]
        names = self._subjects[call.command.program].intersection(
            _last_names(self.named_operands(call) or ())
        )
        return any(counts[name] == 1 for name in names)

    def confirms(self, call: Call) -> bool:
        # Docker confirms by repeating the name.
        return self._has_confirmation or not self._lines.isdisjoint(call.command.argv[2:])

    def cleaned(self) -> frozenset[str]:
        """The paths that `git clean` says it removed."""
        return frozenset(line.partition(" ")[2] for line in self.strays if line.startswith("Removing "))

    def shows(self, call: Call) -> bool | None:
        """Whether what an `echo` prints is there; None if that tells nothing."""
        line = next(iter(self._echoes.get(call, ())), "")
        if not line or call.stdout != "shown":
            return None
        if "$?" in line:
            return True if self._forms[_form(line)] == 1 and _form(line) in self._by_form else None
        if line in self._lines:
            return True if self._counts[line] == 1 and _form(line) not in self._open_forms else None
        # The command before it may not have ended its line.
        return False if self.is_whole and line[-_ENDING:] not in self._endings else None

    def status_shown_by(self, call: Call) -> bool | None:
        """Whether the `$?` that an `echo` printed was 0."""
        line = next(iter(self._echoes.get(call, ())), "")
        if line.count("$?") != 1 or not self.shows(call) or len(seen := self._by_form[_form(line)]) != 1:
            return None
        # A bare number could be anyone's.
        return None if line == "$?" and self.talkers else line.replace("$?", "0") in seen

    def _is_echoed(self, line: str) -> bool:
        return line in self._counts or (bool(self._open_forms) and _form(line) in self._open_forms)

    def _is_refused(self, program: str, others: list[str]) -> bool:
        return program in self._vague or any(other in self._named for other in others)

    def _attribute(self, line: str) -> bool:
        """Note a line of the form `program: ...` or `bash: line 1: program: ...`."""
        first, colon, message = line.partition(":")
        first = first.strip().rpartition("/")[2]
        if not colon:
            return False
        is_shell = first.endswith(("sh", "(eval)", "environment", "main")) and first != "ssh"
        fields = [field.strip().rpartition("/")[2] for field in message.split(":")] if is_shell else []
        names = set(names_in(message))
        targets = (f">{field}" for field in fields)
        for speaker in (*fields, *targets, first):
            if speaker in self._operands and (is_shell or message[:1] == " "):
                names.discard(speaker if is_shell else "")
                self._named[speaker] |= names
                self._subjects[speaker].update(_LAST_NAME.findall(message))
                # It may be about a file that a pattern matched, or come from inside another program.
                is_anothers = (
                    (self.talkers or speaker in self._wide) and not is_shell and _OTHER_FILE.search(message)
                )
                if self._operands[speaker].keys().isdisjoint(names) and not is_anothers:
                    self._vague.add(speaker)
                return True
        # The output before it may not have ended its line.
        for speaker in (first[-length:] for length in range(2, _ENDING + 1)):
            if speaker in self._operands and not self._operands[speaker].keys().isdisjoint(names):
                self._named[speaker] |= names
        return False


def _speakers(call: Call) -> list[str]:
    """Its program first. The shell speaks for a file that it cannot open or match, marked here with `>`."""
    command = call.command
    files = [*(redirect.target.name for redirect in command.redirects), command.input_file, *command.globs]
    marked = [">" + file.rpartition("/")[2] for file in files if file]
    return [command.program, *call.launchers, *marked] if call.role != "mark" else []


def _pairs(call: Call) -> Iterable[tuple[str, str]]:
    words = call.command.argv[1:]
    return zip(words, _last_names(words), strict=True)


def _last_names(words: Iterable[str]) -> list[str]:
    return ["".join(names_in(word[-200:])[-1:]) for word in words]


def _form(line: str) -> str:
    """With `$?` for each number, so that `status 1` meets `echo status $?`."""
    return _NUMBER.sub("$?", line)


def _echoed(call: Call) -> list[str] | None:
    text = printed_by(call.command) if call.stdout != "hidden" else None
    if text is None or "$" in text.replace("$?", "") or call.command.globs:
        return None
    lines = [line.strip() for line in _COLOUR.sub("", text).splitlines() if line.strip()]
    is_plain = text.endswith("\n") and "\\" not in text and len(text) < _LONGEST_LINE
    # A width or a conversion of printf changes the text in ways that are not worked out.
    is_plain &= call.command.program == "echo" or not re.search(r"%[^sd]", call.command.argv[1])
    return lines if is_plain and not any(map(_NOTE.match, lines)) else None


def _may_talk(call: Call) -> bool:
    if call.role != "command" or programs.is_silent(call.command):
        return False
    is_known = call.command.program in programs.OUTSPOKEN
    return call.stdout != "hidden" or (call.stderr != "hidden" and not is_known)
