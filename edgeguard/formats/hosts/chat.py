"""Lists of messages: OpenAI chat and Responses items, Anthropic blocks, Cursor and current Cline."""

from collections.abc import Iterable

from edgeguard.errors import InputError
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import read_result
from edgeguard.formats.values import Json, blocks, field, first, mapping, objects, text_of

_CALL_ITEMS = ("function_call", "custom_tool_call", "local_shell_call", "web_search_call", "tool_search_call")
# Other SDKs' calls. Skipping them would make a run look as if it had done nothing.
_UNREAD_CALL_BLOCKS = ("tool-call", "tool_call", "toolCall", "tool-invocation", "function_call")


def recognises(entry: Json) -> bool:
    return (
        entry.get("role") in ("system", "developer", "user", "assistant") or entry.get("type") in _CALL_ITEMS
    )


def has_tool_blocks(message: Json) -> bool:
    return any(block.get("type") in ("tool_use", "tool_result") for block in blocks(message.get("content")))


def read(messages: Iterable[Json], run: Recorder) -> None:
    for message in messages:
        read_message(message, run)


def read_message(message: Json, run: Recorder) -> None:
    content = mapping(message.get("message")).get("content", message.get("content"))
    match message.get("role"):
        case "assistant":
            run.new_turn()
            for block in blocks(content):
                if block.get("type") == "tool_use":
                    run.call(field(block, "name"), block.get("input"), field(block, "id"))
                elif field(block, "type") in _UNREAD_CALL_BLOCKS:
                    raise InputError(
                        f"its `{block['type']}` blocks cannot be read; give OpenAI or Anthropic messages"
                    )
                else:
                    run.agent(field(block, "text"))
            older_call = [message["function_call"]] if message.get("function_call") else None
            for call in objects(message.get("tool_calls") or older_call, "tool_calls"):
                function = mapping(first(call, "function", "custom")) or call
                run.call(
                    field(function, "name"), first(function, "arguments", "args", "input"), field(call, "id")
                )
        case "user":
            for block in blocks(content):
                if block.get("type") == "tool_result":
                    result = read_result(first(block, "content", "run"), block.get("is_error"))
                    run.result(result, field(block, "tool_use_id", "toolUseID"))
            if not message.get("is_demo") and not message.get("isSummary"):
                run.user(text_of(content))
        case "tool" | "function":
            run.result(read_result(content), field(message, "tool_call_id"))
        case "system" | "developer" | "exit":
            pass
        case None if message.get("object") == "response":
            read(objects(message.get("output"), "output"), run)
        case None if "type" in message:
            read_item(message, run)
        case _:
            raise InputError("a message has no known `role`; use system, user, assistant or tool")


def read_item(item: Json, run: Recorder) -> None:
    """A call or a result in the shape of the Responses API."""
    kind, call_id = field(item, "type"), field(item, "call_id", "id")
    if kind in _CALL_ITEMS:
        name = field(item, "name") or kind.removesuffix("_call")
        run.call(name, first(item, "arguments", "input", "action"), call_id)
    elif kind.endswith("_output"):
        run.result(read_result(item.get("output")), call_id)
