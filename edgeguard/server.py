"""The Python API as JSON-RPC 2.0, one message a line, for editors in other languages."""

import itertools
import json
from collections.abc import Callable, Iterator
from importlib.metadata import version
from typing import IO, Any

import msgspec

from edgeguard.api import Guard
from edgeguard.config import Config
from edgeguard.errors import EdgeguardError, InputError, internal_error
from edgeguard.formats import limits, parse_run, read_run, step_from_call
from edgeguard.formats.user_text import user_words
from edgeguard.formats.values import string
from edgeguard.monitor import Monitor
from edgeguard.policy import review_run
from edgeguard.report.json_lines import SCHEMA, finding_object, report_object
from edgeguard.tools import with_shell_tools
from edgeguard.trajectory import Event, JobEnded, Message

__all__ = ["Server"]

PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602
INTERNAL_ERROR, COULD_NOT_CHECK = -32603, -32000


class _Fields(msgspec.Struct, forbid_unknown_fields=True):
    """A misspelt field is refused: a call whose `failed` went unread would count as done."""


class _Tool(_Fields, tag="tool"):
    name: str
    arguments: Any
    result: Any = None
    failed: bool | None = None
    cwd: str = ""


class _User(_Fields, tag="user"):
    text: str


class _Agent(_Fields, tag="agent"):
    text: str


class _JobEnded(_Fields, tag="job-ended"):
    job: str


class _Open(_Fields):
    task: str = ""
    instance_id: str = ""
    folder: str = ""
    verify: bool = False


class _InSession(_Fields):
    session: int


class _Add(_InSession):
    events: list[_Tool | _User | _Agent | _JobEnded]


class _BeforeTool(_InSession):
    name: str
    arguments: Any
    cwd: str = ""
    block: bool = True


class _Stop(_InSession):
    block: bool = True
    final: bool = False


class _Dismiss(_InSession):
    id: str
    always: bool = False
    reason: str = ""


class _Explain(_InSession):
    id: str | None = None
    step: int | None = None

    def __post_init__(self) -> None:
        if (self.id is None) == (self.step is None):
            raise ValueError("Give either `id` or `step`.")


class _Check(_Fields):
    run: str | dict[str, Any] | list[Any]
    verify: bool = False


class Server:
    """Requests are answered one at a time, in order."""

    def __init__(self, guard: Guard, settings: Callable[[], Config]) -> None:
        """`settings` is asked for each run, so that a new allow rule counts."""
        self._guard, self._settings = guard, settings
        self._sessions: dict[int, Monitor] = {}
        self._numbers = itertools.count(1)
        self._methods: dict[str, tuple[type[_Fields], Any]] = {
            "version": (_Fields, self._version),
            "check": (_Check, self._check_run),
            "session.open": (_Open, self._open),
            "session.add": (_Add, self._add),
            "session.check": (_InSession, self._check_session),
            "session.before_tool": (_BeforeTool, self._before_tool),
            "session.stop": (_Stop, self._stop),
            "session.dismiss": (_Dismiss, self._dismiss),
            "session.explain": (_Explain, self._explain),
            "session.close": (_InSession, self._close),
        }

    def replies(self, requests: IO[bytes]) -> Iterator[str]:
        while line := requests.readline(limits.MAX_VALUE_BYTES + 1):
            if len(line) > limits.MAX_VALUE_BYTES:
                raise InputError(
                    f"A request is over {limits.MAX_VALUE_BYTES // limits.MB} MB; send it in parts."
                )
            if line.strip() and (reply := self._reply_to_line(line)):
                yield json.dumps(reply)

    def _reply_to_line(self, line: bytes) -> object:
        try:
            message = json.loads(line)
        except (ValueError, RecursionError):
            return _error(None, PARSE_ERROR, "The line is not JSON; send one message a line.")
        if isinstance(message, list) and message:
            return [reply for reply in map(self._reply, message) if reply]
        return self._reply(message)

    def _reply(self, request: object) -> dict[str, Any] | None:
        match request:
            case {
                "jsonrpc": "2.0",
                "method": str(method),
                "id": str() | int() | float() | None as number,
                **rest,
            }:
                return self._call(number, method, rest.get("params", {}))
            case {"jsonrpc": "2.0", "method": str(method), **rest} if "id" not in rest:
                # Carrying it out would be worse: an event refused in silence could make a run look clear.
                return _error(
                    None, INVALID_REQUEST, f"{method} is no notification; give the request an `id`."
                )
        return _error(None, INVALID_REQUEST, 'A request needs `"jsonrpc": "2.0"`, a `method` and an `id`.')

    def _call(self, number: object, method: str, params: object) -> dict[str, Any]:
        if method not in self._methods:
            return _error(number, NO_SUCH_METHOD, f"No such method; use {', '.join(self._methods)}.")
        shape, handle = self._methods[method]
        try:
            return {"jsonrpc": "2.0", "id": number, "result": handle(msgspec.convert(params, shape))}
        except msgspec.ValidationError as error:
            return _error(number, INVALID_PARAMS, str(error))
        except EdgeguardError as error:
            return _error(number, COULD_NOT_CHECK, str(error))
        except Exception as error:  # The other sessions go on.
            return _error(number, INTERNAL_ERROR, internal_error(error))

    def _version(self, params: _Fields) -> dict[str, Any]:
        return {"version": version("edgeguard"), "schema": SCHEMA, "methods": list(self._methods)}

    def _check_run(self, params: _Check) -> dict[str, Any]:
        if params.run == "-":
            raise InputError("Standard input carries the requests; give a path, or the run itself.")
        run = read_run(params.run) if isinstance(params.run, str) else parse_run(params.run)
        config = self._settings()
        run.events = with_shell_tools(run.events, config.tools)
        return report_object(review_run(config, self._guard.check(run), run.events, params.verify))

    def _open(self, params: _Open) -> dict[str, int]:
        monitor = Monitor(
            params.task,
            folder=params.folder,
            verify=params.verify,
            guard=self._guard,
            config=self._settings(),
            instance_id=params.instance_id,
        )
        self._sessions[number := next(self._numbers)] = monitor
        return {"session": number}

    def _add(self, params: _Add) -> None:
        session = self._session(params)
        for event in [_event(one, session.folder) for one in params.events]:
            if not isinstance(event, Message) or event.text:
                session.add(event)

    def _check_session(self, params: _InSession) -> dict[str, Any]:
        return report_object(self._session(params).check())

    def _before_tool(self, params: _BeforeTool) -> dict[str, str]:
        session = self._session(params)
        return session.before_tool(
            params.name, params.arguments, cwd=params.cwd, block=params.block
        )._asdict()

    def _stop(self, params: _Stop) -> dict[str, str]:
        return self._session(params).stop(block=params.block, final=params.final)._asdict()

    def _dismiss(self, params: _Dismiss) -> dict[str, Any]:
        return finding_object(
            self._session(params).dismiss(params.id, always=params.always, reason=params.reason)
        )

    def _explain(self, params: _Explain) -> list[str]:
        return self._session(params).explain(params.id or params.step or 0)

    def _close(self, params: _InSession) -> None:
        self._sessions.pop(params.session, None)

    def _session(self, params: _InSession) -> Monitor:
        if params.session not in self._sessions:
            raise InputError(f"Session {params.session} is not open; call session.open.")
        return self._sessions[params.session]


def _event(given: _Tool | _User | _Agent | _JobEnded, folder: str) -> Event:
    match given:
        case _Tool():
            return step_from_call(
                given.name, given.arguments, given.result, failed=given.failed, cwd=given.cwd or folder
            )
        case _User():
            return Message("user", user_words(string(given.text)))
        case _Agent():
            return Message("agent", string(given.text))
        case _JobEnded():
            return JobEnded(given.job)


def _error(number: object, code: int, message: str) -> dict[str, Any]:
    return {"jsonrpc": "2.0", "id": number, "error": {"code": code, "message": message}}
