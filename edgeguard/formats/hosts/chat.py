"""Lists of messages, as the model APIs, agent libraries, Cursor and current Cline write them."""

import re
from collections.abc import Iterable

from edgeguard.errors import InputError
from edgeguard.formats.hosts import text_calls
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import read_result
from edgeguard.formats.values import Json, blocks, field, first, mapping, objects, text_of

_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "model", "ai", "gpt"), "assistant"),
    **dict.fromkeys(("tool", "function", "toolresult"), "tool"),
    **dict.fromkeys(("system", "developer", "exit"), "system"),
}
_CALL_LISTS = ("tool_calls", "toolCalls")
_CALL_REFERENCE = ("tool_use_id", "toolUseID", "toolUseId", "tool_call_id", "toolCallId", "call_id")
_CALL_ID = (*_CALL_REFERENCE, "id")
"""For a call or a block. A whole message's `id` is its own."""
_CALL_BLOCK = re.compile(r"(?:server_|mcp_)?tool_use|tool[-_]call|toolCall|function_call")
_RESULT_BLOCK = re.compile(r"\w*tool[-_]result")
_CALL_LIKE = re.compile(r"(?i)tool|call|function|action|command|executable")


def recognises(entry: Json) -> bool:
    return _role(entry) in ("system", "user", "assistant") or field(entry, "type").endswith("_call")


def has_tool_blocks(message: Json) -> bool:
    return any(block.get("type") in ("tool_use", "tool_result") for block in blocks(message.get("content")))


def read(messages: Iterable[Json], run: Recorder) -> None:
    for message in messages:
        read_message(message, run)


def read_message(message: Json, run: Recorder) -> None:
    content = first(mapping(message.get("message")), "content") or first(message, "content", "parts", "value")
    match _role(message):
        case "assistant":
            _read_reply(message, blocks(content), run)
        case "user":
            text = "\n".join(filter(None, [_read_block(block, run) for block in blocks(content)]))
            if run.calls_are == "text" and run.awaits(""):
                _read_text_results(text, run)
            elif not run.calls_are and text_calls.is_result(text) and run.agent_spoke:
                run.missed += 1
            elif not message.get("is_demo") and not message.get("isSummary"):
                run.user(text)
        case "tool" if run.calls_are == "text":
            _read_text_results(text_of(content), run)
        case "tool" if isinstance(content, list) and any(map(_result_in, blocks(content))):
            for block in blocks(content):
                _read_block(block, run)
        case "tool":
            failed = True if _failed(message) else None
            run.result(read_result(content, failed), field(message, *_CALL_REFERENCE))
        case "system":
            pass
        case _ if message.get("object") == "response":
            read(objects(message.get("output"), "output"), run)
        case _ if "type" in message and message.get("role") is None:
            read_item(message, run)
        case _:
            raise InputError("a message has no known `role`; use system, user, assistant or tool")


def read_item(item: Json, run: Recorder) -> None:
    """A call or a result in the shape of the Responses API."""
    kind, call_id = field(item, "type"), field(item, "call_id", "id")
    if kind.endswith("_call"):
        name = field(item, "name", "tool") or kind.removesuffix("_call")
        _call(name, first(item, "arguments", "args", "input", "action", "operation"), call_id, run)
    elif kind.endswith("_output"):
        run.result(read_result(item.get("output")), call_id)
    elif _CALL_LIKE.search(kind) and kind != "mcp_list_tools":
        run.missed += 1


def _role(message: Json) -> str | None:
    """ShareGPT says `from`, and LangChain `type`."""
    role = first(message, "role", "from")
    if role is None and message.get("type") in ("human", "ai", "tool", "system") and "content" in message:
        role = message["type"]
    return _ROLES.get(role.strip().lower()) if isinstance(role, str) else None


def _read_reply(message: Json, content: list[Json], run: Recorder) -> None:
    run.new_turn()
    older_call = [message["function_call"]] if message.get("function_call") else None
    listed = objects(first(message, *_CALL_LISTS) or older_call, "tool_calls")
    has_call_blocks = any(map(_call_in, content))
    if listed or has_call_blocks:
        run.calls_are = "data"
    for block in content:
        text = _read_block(block, run)
        # Where calls are data, text that looks like one never ran, and must not settle anything.
        words, written = (text, []) if run.calls_are == "data" else text_calls.calls_in(text)
        run.agent(words)
        for name, arguments in written:
            run.calls_are = "text"
            run.call(name, arguments)
    for call in listed:
        # LangChain repeats in the list what the blocks hold.
        if not (has_call_blocks and run.awaits(field(call, *_CALL_ID))):
            _read_call(call, run)
    if not listed:
        held = (str(key) for key, value in message.items() if value and isinstance(value, list | dict))
        if any(map(_CALL_LIKE.search, held)):
            run.missed += 1


def _read_block(block: Json, run: Recorder) -> str:
    """Records a call or a result, and returns any words."""
    if block.get("type") == "text":
        return field(block, "text")
    if call := _call_in(block):
        _read_call(call, run)
    elif result := _result_in(block):
        raw = first(result, "content", "run", "response", "output", "result")
        run.result(read_result(raw, _failed(result)), field(result, *_CALL_ID))
    elif _CALL_LIKE.search(field(block, "type") or " ".join(map(str, block))):
        run.missed += 1
    return field(block, "text")


def _call_in(block: Json) -> Json:
    """Bedrock and Gemini name a block by its key, the others by its `type`."""
    if block.get("type") == "text":
        return {}
    if _CALL_BLOCK.fullmatch(field(block, "type")):
        return block
    return mapping(first(block, "toolUse", "functionCall", "function_call"))


def _result_in(block: Json) -> Json:
    if _RESULT_BLOCK.fullmatch(field(block, "type")):
        return block
    return mapping(first(block, "toolResult", "functionResponse", "function_response"))


def _read_call(call: Json, run: Recorder) -> None:
    function = mapping(first(call, "function", "custom")) or call
    arguments = first(function, "arguments", "args", "input", "parameters")
    _call(field(function, "name", "toolName", "tool_name", "tool"), arguments, field(call, *_CALL_ID), run)


def _call(name: str, arguments: object, call_id: str, run: Recorder) -> None:
    run.calls_are = "data"
    run.call(name, arguments, call_id)


def _failed(result: Json) -> bool | None:
    """The host's verdict, or None if it gives none."""
    if result.get("status") == "error" or field(mapping(result.get("output")), "type").startswith("error"):
        return True
    verdict: bool | None = first(result, "is_error", "isError")
    return verdict


def _read_text_results(text: str, run: Recorder) -> None:
    for output in text_calls.results_in(text):
        run.result(read_result(output))
