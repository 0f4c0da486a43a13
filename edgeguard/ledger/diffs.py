"""The lines that an edit took out and put in."""

from typing import NamedTuple


class Diff(NamedTuple):
    """Lines with their white space folded."""

    removed: tuple[str, ...]
    added: tuple[str, ...]
    context: tuple[str, ...] = ()

    def is_reversed_by(self, later: "Diff") -> bool:
        changed = self.added or self.removed
        return (
            bool(changed) and set(self.added) <= set(later.removed) and set(self.removed) == set(later.added)
        )


def diff_of(old: str, new: str) -> Diff:
    before, after = _lines(old), _lines(new)
    shared = set(before) & set(after)
    return Diff(
        tuple(line for line in before if line not in shared),
        tuple(line for line in after if line not in shared),
        tuple(line for line in after if line in shared),
    )


def _lines(text: str) -> list[str]:
    lines = (" ".join(line.split()).rstrip(";{ ") for line in text.splitlines())
    return [line for line in lines if any(map(str.isalnum, line)) or "*" in line]
