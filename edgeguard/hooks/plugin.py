"""opencode has no hooks in its settings. It gets a plugin, which is a file of our own."""

import json
import re
from pathlib import Path

from edgeguard.errors import InputError

_COMMAND = re.compile(r'^const COMMAND = (\[.*"hook", "opencode".*\])\s*?$', re.MULTILINE)


def plugin_text(words: list[str]) -> str:
    template = Path(__file__).with_name("opencode.js").read_text(encoding="utf-8")
    return _COMMAND.sub(lambda _: f"const COMMAND = {json.dumps(words, ensure_ascii=False)}", template)


def plugin_words(text: str, path: Path) -> list[str]:
    """Empty if the text is not our plugin."""
    try:
        return list(map(str, json.loads(found[1]))) if (found := _COMMAND.search(text)) else []
    except json.JSONDecodeError:
        raise InputError(f"COMMAND in {path} is not a JSON list; correct it, or delete the file.") from None
