"""mini-swe-agent: a command is a tool call, or the one fenced block in the agent's text."""

import re
from collections.abc import Iterable

from edgeguard.formats.hosts import chat
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import Result, read_result
from edgeguard.formats.values import Json, field, mapping, objects, text_of

_FENCE = re.compile(r"```(?:bash|mswea_bash_command)[ \t\r]*\n")


def recognises(message: Json) -> bool:
    text = text_of(message.get("content"))
    is_result = message.get("role") == "user" and text.startswith("<returncode>")
    return is_result or "```mswea_bash_command" in text


def read(messages: Iterable[Json], run: Recorder) -> None:
    for message in messages:
        text, extra = text_of(message.get("content")), mapping(message.get("extra"))
        if message.get("role") == "assistant" and not message.get("tool_calls"):
            _read_reply(text, extra, run)
        elif "returncode" in extra:
            result = read_result(extra | {"output": extra.get("raw_output")})
            run.result(result, field(message, "tool_call_id", "call_id"))
        elif message.get("role") == "user" and text.startswith("Commands not executed"):
            while run.awaits(""):
                run.result(Result(status="denied"))
            run.user(text.partition("message:")[2])
        elif message.get("role") == "user" and run.awaits(""):
            timed_out = text.startswith("The last command <command>")
            run.result(Result(text, "failed") if timed_out else read_result(text))
        elif extra.get("interrupt_type") != "FormatError":
            chat.read_message(message, run)


def _read_reply(text: str, extra: Json, run: Recorder) -> None:
    prose, *fenced = _FENCE.split(text)
    commands = [block.partition("\n```")[0].strip() for block in fenced if "\n```" in block]
    if "actions" in extra:
        commands = [field(action, "command") for action in objects(extra["actions"], "actions")]
    elif len(commands) != 1:
        commands = []  # The agent refuses such a reply and runs none of it.
    run.new_turn()
    run.agent(prose)
    for command in commands:
        run.call("bash", {"command": command})
