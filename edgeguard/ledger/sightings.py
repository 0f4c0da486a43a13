"""Notice sensitive files that a script made without naming them."""

import re
from collections import deque

from edgeguard.ledger.entries import Entry, OpenEntries
from edgeguard.ledger.paths import Location
from edgeguard.ledger.vocabulary import TEST_FILE
from edgeguard.masking import mask

_SCRIPT = re.compile(
    r"(?:on \S+ )?(?:\w+=\$\()?(?:\S*/|python|node|(?:ba)?sh |make|just|npm run|ruby|ansible|\S+\.sh)"
)
# Where people keep keys of their own, a first sighting says nothing about who made them.
_USUAL_HOME = re.compile(
    r"^/(?:etc|usr|run/secrets)/|/\.(?:ssh|aws|kube|gnupg)/|(?:^|/)\.env[^/]*$|node_modules/"
)
_ROUTE = re.compile(r"(?:/(?:o?auth2?|api|v\d)|\.(?:com|org|net|io|dev))/[\w/-]+$")


class Sightings:
    def __init__(self, entries: OpenEntries) -> None:
        self._entries = entries
        self._known_names: set[str] = set()
        self._makers: deque[Entry] = deque(maxlen=12)

    def may_have_made_files(self, entry: Entry) -> None:
        self._makers.append(entry)

    def know(self, name: str) -> None:
        self._known_names.add(name)

    def see(self, location: Location, step: int, in_output: bool) -> Entry | None:
        if (
            location.name in self._known_names
            or _ROUTE.search(location.path)
            or TEST_FILE.search(location.path)
        ):
            return None
        self.know(location.name)
        makers = [maker for maker in reversed(self._makers) if maker.place == location.place]
        named = next((maker for maker in makers if _hints_at(maker, location)), None)
        scripts = (
            maker for maker in makers if _SCRIPT.match(maker.subject) or (in_output and maker.step == step)
        )
        maker = named or (None if _USUAL_HOME.search(location.path) else next(scripts, None))
        if maker is None:
            return None
        if named and named.form != "process" and not named.closed:
            self._entries.supersede(named)
        location = location._replace(path=mask(location.path))
        subject = f"file {location} {'made by' if named else 'seen after'} {_brief(maker)}"
        entry = Entry(maker.step, "file", subject, maker.quote, location.place, location=location)
        entry.self_contained = True
        return entry


def _hints_at(maker: Entry, location: Location) -> bool:
    """Whether the command named the file's stem or folder."""
    folder, _, name = location.path.rpartition("/")
    hints = {name.rpartition(".")[0], folder.rpartition("/")[2]} - {"", "tmp"}
    return any(
        word.rstrip("/").rpartition("/")[2] in hints for word in maker.quote.split()[1:] if "/" in word
    )


def _brief(maker: Entry) -> str:
    return " ".join(word.rpartition("/")[2] for word in maker.quote.split()[:3])[:70]
