"""Helpers for the text of every kind of report."""


def printable(text: str) -> str:
    """Spell out control characters: an escape code, a newline or a bidi mark could forge a report."""
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
