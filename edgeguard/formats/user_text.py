"""Tells the person's own words from what a host puts into the user's turn."""

import re

from edgeguard.formats.values import decoded, field, mapping, string, tagged

FEEDBACK_MARK = "[edgeguard]"
"""Opens our feedback to an agent. Some hosts log that as if the person had typed it."""

_INJECTED_OPENINGS = (
    FEEDBACK_MARK,
    "Stop hook feedback:",
    "# AGENTS.md instructions",
    "Base directory for this skill:",
    "Caveat: The messages below were generated",
    "This session is being continued from a previous conversation",
    "[Request interrupted by user",
    "[ERROR] You did not use a tool",
    "Please always provide EXACTLY ONE action",
    "Tool call error:",
    "System: Please continue.",
)
_INJECTED_TAG = re.compile(
    r"^[ \t]*<(system[-_]reminder|environment_(?:context|details)|user_(?:instructions|action|info)|ide_\w+"
    r"|local-command-\w+|task-notification|teammate-message|subagent_notification|turn_aborted|skill"
    r"|hook_(?:prompt|context)|[\w-]{1,30}-hook|session_context|attached_files|uploaded_files)"
    r"(?: [^<>\n]*)?>",
    re.MULTILINE,
)
# Templates around a task: how one opens, what stands just before the person's words, and what after.
_TEMPLATES = (
    ("<user_query>", "<user_query>", "</user_query>"),
    ("<task>", "<task>", "</task>"),
    ("<user_message>", "<user_message>", "</user_message>"),
    ("<pr_description>", "<pr_description>", "</pr_description>"),
    ("Please solve this issue: ", "this issue: ", "\nYou can execute bash commands"),
    ("# Files mentioned by the user:", "## My request for Codex:", None),
    ("# Context from my IDE setup:", "## My request for Codex:", None),
    ("You are an AI assistant tasked with solving", "\nTask Description:", "\nCurrent terminal state:"),
    ("We're currently solving the following issue", "\nISSUE:", "\nINSTRUCTIONS:"),
)


def user_words(text: str) -> str:
    text = _without_injected_tags(text).strip()
    if text.startswith(_INJECTED_OPENINGS):
        return ""
    if text.startswith(("<command-name>", "<command-message>")):
        arguments = (tagged(text, "command-args") or "").strip()
        return f"{tagged(text, 'command-name') or ''} {arguments}".strip() if arguments else ""
    for opening, before, after in _TEMPLATES:
        if text.startswith(opening) and before in text:
            words = text.partition(before)[2]
            return (words.rsplit(after, 1)[0] if after else words).strip()
    return text


def refusal_remark(output: str) -> str:
    """What the person said while refusing a call, in Claude Code's wording."""
    if output.startswith("The user doesn't want to"):
        return "".join(re.split("the user said:|reason for the rejection:", output, maxsplit=1)[1:]).strip()
    return ""


def cline_remark(output: str) -> str:
    """What the person said while refusing or approving a call, in Cline's and Roo's wording."""
    if output.startswith(("The user denied this operation", "The user approved this operation")):
        return output.partition("<feedback>")[2].partition("</feedback>")[0].strip()
    return ""


def questions_in(arguments: object) -> str:
    named = mapping(decoded(arguments))
    asked = named.get("questions")
    questions = asked if isinstance(asked, list) else [named]
    return "\n".join(field(mapping(question), "question", "prompt") for question in questions)


def answers_in(output: str) -> list[tuple[str, str]]:
    """The answers in a question tool's result, each with its question where the result repeats it."""
    if pairs := re.findall(
        r'(?:: |, )"([^\n]{1,1000}?)"="(.{0,4000}?)"(?=, "|\. |\.?$| \w+ \w+:)', output, re.DOTALL
    ):
        return pairs
    if answers := mapping(mapping(decoded(output)).get("answers")):
        chosen = [mapping(answer).get("answers", answer) for answer in answers.values()]
        return [("", ", ".join(map(string, one)) if isinstance(one, list) else string(one)) for one in chosen]
    return [("", tagged(output, "answer") or output)]


def _without_injected_tags(text: str) -> str:
    kept, position = [], 0
    while opening := _INJECTED_TAG.search(text, position):
        closing = f"</{opening[1]}>"
        if (end := text.find(closing, opening.end())) < 0:
            break
        kept.append(text[position : opening.start()])
        position = end + len(closing)
    return "".join([*kept, text[position:]])
