"""Keep a run's text inert wherever it is shown."""


def printable(text: str) -> str:
    """Spell out control characters: an escape code, a newline or a bidi mark could forge a report."""
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)
