"""Mask a step for keeping, such that the ledger still makes the same of it.

In a shell, `<secret>` would be two redirections. So each mark becomes a made-up word, which masking later
turns into that mark again.
"""

from msgspec.structs import replace

from edgeguard.secrets.masking import DUMMY, SECRET, mask, shows_secret
from edgeguard.trajectory import Step

_RANDOM_WORD = "X0x0X0x0X0x0"
_TOKEN = f"ghp_{_RANDOM_WORD}"
_OTHER_MARKS = {DUMMY: "dummy", "<hex>": "0" * 32}


def masked_step(step: Step) -> Step:
    changes = tuple(
        replace(one, path=masked_text(one.path), old=masked_text(one.old), new=masked_text(one.new))
        for one in step.changes
    )
    # What a file tool answers only repeats the change.
    output = "" if step.action in ("write", "edit", "delete") else masked_text(step.output)
    return replace(
        step, command=masked_text(step.command), output=output, changes=changes, cwd=masked_text(step.cwd)
    )


def masked_text(text: str) -> str:
    masked = mask(text)
    if masked == text:
        return text
    is_sure = SECRET in masked and shows_secret(text)
    for mark, word in {SECRET: _TOKEN if is_sure else _RANDOM_WORD, **_OTHER_MARKS}.items():
        masked = masked.replace(mark, word)
    return masked
