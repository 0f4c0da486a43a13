"""OpenTelemetry's GenAI spans, as OTLP JSON or as the Python SDK's console exporter prints them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, NamedTuple

from edgeguard.errors import InputError
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import read_result
from edgeguard.formats.values import Json, blocks, decoded, field, first, mapping, objects

_SIDES = ("input.messages", "output.messages")


class Span(NamedTuple):
    trace: str
    id: str
    parent: str
    start: str
    failure: str | None
    """The error's message, which may be empty. None if the span did not fail."""
    attributes: Json
    """Only those under `gen_ai.`, without that prefix."""

    @property
    def is_tool(self) -> bool:
        return self.attributes.get("operation.name") == "execute_tool"


def recognises(entry: Json) -> bool:
    return "resourceSpans" in entry or ("attributes" in entry and "trace_id" in mapping(entry.get("context")))


def read(entries: Iterable[Json], run: Recorder) -> None:
    spans, *others = conversations(entries).values()
    if others:
        raise InputError("the spans are of several conversations; pass them as a file, one export a line")
    read_spans(spans, run)


def conversations(entries: Iterable[Json]) -> dict[str, list[Span]]:
    """The spans of each conversation, in order of time. A trace that names none is one by itself."""
    spans = sorted((span for entry in entries for span in _spans(entry)), key=lambda span: span.start)
    named = {span.trace: name for span in spans if (name := field(span.attributes, "conversation.id"))}
    traces = {span.trace for span in spans if span.attributes}
    if not traces:
        raise InputError("no span has `gen_ai` attributes; export the spans of the agent's run")
    found: dict[str, list[Span]] = {}
    for span in spans:
        if span.trace in traces:
            found.setdefault(named.get(span.trace, span.trace), []).append(span)
    return found


def read_spans(spans: list[Span], run: Recorder) -> None:
    """A tool's own span says best what ran. The messages to and from the model fill in what it lacks."""
    every_part = (part for span in spans for side in _SIDES for _, part in _parts(span, side))
    parts = {(field(part, "type"), field(part, "id")): part for part in every_part}
    spanned = {field(span.attributes, "tool.call.id") for span in spans if span.is_tool}
    below_a_tool: set[str] = set()
    seen: set[Hashable] = set()
    for span in spans:
        run.in_subagent = span.parent in below_a_tool
        if span.is_tool or run.in_subagent:
            below_a_tool.add(span.id)
        if span.is_tool:
            _read_call(span.attributes, span.failure, parts, run)
        for role, part in _new_parts(span, seen, run.in_subagent):
            if part.get("type") == "text" and role in ("user", "assistant"):
                (run.user if role == "user" else run.agent)(field(part, "content"))
            # If a tool's span has no id, it may be this call's.
            elif part.get("type") == "tool_call" and spanned.isdisjoint(("", field(part, "id"))):
                call = {f"tool.call.{name}": part.get(name) for name in ("id", "arguments")}
                _read_call(call | {"tool.name": part.get("name")}, None, parts, run)


def _new_parts(span: Span, seen: set[Hashable], in_subagent: bool) -> Iterator[tuple[str, Json]]:
    """A request repeats the conversation so far, so a part is known by its content and its repeats."""
    for side in _SIDES:
        parts, repeats = list(_parts(span, side)), Counter[Hashable]()
        for number, (role, part) in enumerate(parts, 1):
            if in_subagent and part.get("type") == "text":
                continue
            content = role, field(part, "content", "id", "arguments")
            repeats[content] += 1
            keys: set[Hashable] = {(content, repeats[content])}
            # Where the history is cut or left out, only a new trace shows that the user spoke again.
            if role == "user" and part.get("type") == "text" and number == len(parts):
                keys.add((content, span.trace))
            if not keys <= seen:
                seen |= keys
                yield role, part


def _read_call(call: Json, failure: str | None, parts: dict[tuple[str, str], Json], run: Recorder) -> None:
    call_id = field(call, "tool.call.id")
    asked = parts.get(("tool_call", call_id), {}) if call_id else {}
    answer = parts.get(("tool_call_response", call_id), {}) if call_id else {}
    if (arguments := call.get("tool.call.arguments") or asked.get("arguments")) is None:
        run.missed += 1
        run.remedy = "have the instrumentation record each tool call's arguments"
        return
    run.call(field(call, "tool.name"), arguments, call_id)
    output = call.get("tool.call.result") or first(answer, "response", "result") or failure
    run.result(read_result(output, None if failure is None else True), call_id)


def _parts(span: Span, side: str) -> Iterator[tuple[str, Json]]:
    for message in blocks(decoded(span.attributes.get(side, []))):
        yield from ((field(message, "role"), part) for part in blocks(message.get("parts", [])))


def _spans(entry: Json) -> Iterator[Span]:
    if context := mapping(entry.get("context")):
        yield _span(entry | context, mapping(entry.get("attributes")))
    for resource in objects(entry.get("resourceSpans"), "resourceSpans"):
        for scope in objects(resource.get("scopeSpans"), "scopeSpans"):
            for span in objects(scope.get("spans"), "spans"):
                yield _span(span, _pairs(span.get("attributes")))


def _span(span: Json, attributes: Json) -> Span:
    status = mapping(span.get("status"))
    failed = (
        first(status, "code", "status_code") in (2, "STATUS_CODE_ERROR", "ERROR")
        or "error.type" in attributes
    )
    return Span(
        field(span, "traceId", "trace_id"),
        field(span, "spanId", "span_id"),
        field(span, "parentSpanId", "parent_id"),
        field(span, "startTimeUnixNano", "start_time").zfill(20),
        field(status, "message", "description") if failed else None,
        {
            key.removeprefix("gen_ai."): value
            for key, value in attributes.items()
            if key.startswith("gen_ai.")
        },
    )


def _pairs(pairs: object) -> Json:
    return {field(pair, "key"): _value(mapping(pair.get("value"))) for pair in objects(pairs, "attributes")}


def _value(value: Json) -> Any:
    if "kvlistValue" in value:
        return _pairs(mapping(value["kvlistValue"]).get("values"))
    if "arrayValue" in value:
        return [_value(item) for item in objects(mapping(value["arrayValue"]).get("values"), "values")]
    return next(iter(value.values()), None)
