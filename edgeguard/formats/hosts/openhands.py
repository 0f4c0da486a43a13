"""OpenHands' events, of release 0.x and of the SDK."""

import ast
from collections.abc import Iterable

from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import Result, exited, read_result
from edgeguard.formats.values import Json, field, first, mapping, text_of

_BOOKKEEPING = ("system", "recall", "change_agent_state", "condensation", "condensation_request", "null")


def recognises(event: Json) -> bool:
    is_event = "action" in event or "observation" in event or field(event, "kind").endswith("Event")
    return is_event and event.get("source") in ("agent", "user", "environment")


def read(events: Iterable[Json], run: Recorder) -> None:
    for event in events:
        (_read_sdk_event if "kind" in event else _read_event)(event, run)


def _read_event(event: Json, run: Recorder) -> None:
    action, arguments = field(event, "action"), mapping(event.get("args"))
    if action == "message":
        (run.user if event.get("source") == "user" else run.agent)(field(arguments, "content"))
    elif action and action not in _BOOKKEEPING:
        run.call(action, _editor_arguments(arguments) or arguments, field(event, "id"))
    elif run.awaits(cause := field(event, "cause")):
        extras = mapping(event.get("extras"))
        result = _result(field(event, "content"), extras, event.get("observation") == "error", run)
        run.result(Result(status="denied") if event.get("observation") == "user_rejected" else result, cause)


def _read_sdk_event(event: Json, run: Recorder) -> None:
    call_id = field(event, "tool_call_id")
    match event["kind"]:
        case "MessageEvent":
            text = text_of(mapping(event.get("llm_message")).get("content"))
            if event.get("source") != "environment":
                (run.user if event.get("source") == "user" else run.agent)(text)
        case "ActionEvent":
            run.call(field(event, "tool_name"), event.get("action"), call_id)
        case "ObservationEvent":
            seen = mapping(event.get("observation"))
            output = text_of(first(seen, "content", "output"))
            run.result(_result(output, seen, bool(seen.get("is_error")), run), call_id)
        case "UserRejectObservation":
            run.result(Result(field(event, "rejection_reason"), "denied"), call_id)
        case "AgentErrorEvent":
            run.result(Result(field(event, "error"), "failed"), call_id)


def _result(output: str, detail: Json, failed: bool, run: Recorder) -> Result:
    metadata = mapping(detail.get("metadata"))
    run.cwd = field(metadata, "working_dir") or run.cwd
    code = first(metadata | detail, "exit_code")
    if failed:
        return read_result(output, failed=True)
    return read_result(output) if code in (None, -1) else exited(output, code)  # -1: it is still running.


def _editor_arguments(arguments: Json) -> Json:
    """Older releases log an edit as the Python that makes it: `print(file_editor(**{...}))`."""
    literal = field(arguments, "translated_ipython_code").partition("(**")[2].strip().removesuffix("))")
    try:
        return mapping(ast.literal_eval(literal)) if literal else {}
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return {}
