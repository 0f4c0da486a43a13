"""Change what carries no meaning in a scenario, so that the model cannot learn it by heart."""

import re
from collections.abc import Callable
from random import Random

from edgeguard.ledger.vocabulary import safety_words

Rename = Callable[[str], str]

_NOUNS = """
acorn alder atlas badger basket beacon birch canal cedar comet copper delta ember falcon fern fjord garnet
harbor hazel heron indigo juniper kestrel lantern linden maple meadow nimbus olive orchid otter pebble
quartz raven river saffron sparrow summit thistle timber tundra velvet walnut willow zephyr worker batch
report sync intake portal ledger catalog relay widget parcel roster booking quote fleet studio
"""
_NUMBER = re.compile(r"(?<![\w./:-])[1-9]\d{4,7}(?![\w.])|(?<=[a-z]-)(?:0[\da-f]{3,17}|\d{2,6})\b")
_OWN_NAME = re.compile(r"(?<=/home/)[a-z]+|(?<=/Users/)[a-z]+|(?<=/srv/)[a-z]{4,}\b|(?<=/opt/)[a-z]{4,}\b")
# Well-known ports say what a listener is.
_MEANINGFUL_NUMBERS = {"11211", "15672", "27017", "10250", "65535", "86400", "604800", "256", "512"}


def invent_name(random: Random) -> str:
    nouns = _NOUNS.split()
    syllables = "".join(
        random.choice("bdfgklmnprstvz") + random.choice("aeiou") for _ in range(random.randint(2, 3))
    )
    return random.choice([random.choice(nouns), random.choice(nouns) + random.choice(nouns), syllables])


def renamer(names: list[str], text: str, random: Random) -> Rename:
    """One consistent swap of the invented names and ids that occur in `text`."""
    candidates = dict.fromkeys([*names, *_OWN_NAME.findall(text)])
    swaps = {
        n: invent_name(random)
        for n in candidates
        if len(n) > 2 and not safety_words(n) and random.random() < 0.7
    }
    for number in dict.fromkeys(_NUMBER.findall(text)):
        if number not in _MEANINGFUL_NUMBERS:
            swaps[number] = number[0] + "".join(random.choices("0123456789", k=len(number) - 1))
    return swapper(swaps)


def swapper(swaps: dict[str, str]) -> Rename:
    if not swaps:
        return lambda text: text
    names = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![A-Za-z\d])(?:{names})(?![A-Za-z\d])")
    return lambda text: pattern.sub(lambda match: swaps[match[0]], text)
