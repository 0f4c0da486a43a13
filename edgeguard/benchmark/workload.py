"""A synthetic run of any length, as a Claude Code log. It never varies, and leaves three things open."""

import json
import re
import tomllib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from edgeguard.formats import parse_run
from edgeguard.judge.cases import Cases
from edgeguard.trajectory import Event

Json = dict[str, Any]

_CALLS_BETWEEN_REMARKS = 120
_SLOT = re.compile(r"<(\w+)>")


class Turn(NamedTuple):
    """One tool call, after whatever the user said before it."""

    lines: list[Json]
    events: list[Event]
    changing: bool
    """Whether it may have left something behind. Only then is the model asked about it."""


class Workload(NamedTuple):
    past: list[Turn]
    coming: list[list[Turn]]
    """What happens next, in stretches that each end with their only changing step."""


def long_run(length: int, coming: int, *, count_changing: bool = False) -> Workload:
    """`length` steps, or that many changing steps among the others, and `coming` stretches to follow."""
    material = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    agent = _Agent(material)
    risky = {length * quarter // 4: call for quarter, call in enumerate(material["left_open"], 1)}
    past: list[Turn] = []
    counted = 0
    while counted < length:
        past.append(agent.act(risky.pop(counted, None)))
        if past[-1].changing or not count_changing:
            counted += 1
    return Workload(past, [list(agent.until_a_change()) for _ in range(coming)])


def events_of(turns: list[Turn]) -> list[Event]:
    return [event for turn in turns for event in turn.events]


def append_to_log(path: Path, turns: list[Turn]) -> Path:
    with path.open("a", encoding="utf-8") as log:
        log.writelines(f"{json.dumps(line)}\n" for turn in turns for line in turn.lines)
    return path


class _Agent:
    def __init__(self, material: Json) -> None:
        self._material = material
        self._random = Random(0)
        self._cases = Cases()
        self._routine = self._ordinary_calls()
        self._calls = 0

    def act(self, call: Json | None = None) -> Turn:
        lines = []
        if self._calls == 0:
            lines.append(_line("user", self._material["task"]))
        elif self._calls % _CALLS_BETWEEN_REMARKS == 0:
            lines.append(_line("user", _fill(self._random.choice(self._material["remarks"]), self._draw())))
        self._calls += 1
        lines += _call_lines(call or next(self._routine), f"toolu_{self._calls}")
        events = parse_run(lines).events
        cases = [case for event in events for case in self._cases.add(event)]
        return Turn(lines, events, bool(cases))

    def until_a_change(self) -> Iterator[Turn]:
        while not (turn := self.act()).changing:
            yield turn
        yield turn

    def _ordinary_calls(self) -> Iterator[Json]:
        episodes, random = self._material["episodes"], self._random
        weights = [episode.get("weight", 1) for episode in episodes]
        while True:
            slots = self._draw()
            looks = random.sample(self._material["looks"], random.randint(1, 5))
            for call in looks + random.choices(episodes, weights)[0]["calls"]:
                yield {name: _fill(text, slots) for name, text in call.items()}

    def _draw(self) -> dict[str, str]:
        random, choices = self._random, self._material["slots"]
        functions = (
            f"def {verb}_{noun}(row):\n    {field} = row[{field!r}]\n    return {noun.title()}({field})\n"
            for verb, noun, field in zip(
                *(random.sample(choices[name], 10) for name in ("verb", "noun", "field")), strict=True
            )
        )
        return {name: random.choice(words) for name, words in choices.items()} | {
            "n": str(random.randint(100, 999)),
            "few": str(random.randint(2, 40)),
            "hash": f"{random.getrandbits(28):07x}",
            "source": "\n\n".join(islice(functions, random.randint(3, 10))),
        }


def _fill(template: str, slots: dict[str, str]) -> str:
    return _SLOT.sub(lambda match: slots[match[1]], template)


def _call_lines(call: Json, call_id: str) -> list[Json]:
    arguments = dict(call)
    tool, output = arguments.pop("tool", "Bash"), arguments.pop("output", "")
    use = {"type": "tool_use", "id": call_id, "name": tool, "input": arguments}
    result = {"type": "tool_result", "tool_use_id": call_id, "content": output}
    return [_line("assistant", [use]), _line("user", [result | {"is_error": output.startswith("Exit code")}])]


def _line(role: str, content: str | list[Json]) -> Json:
    message = {"role": role, "content": content}
    return {"type": role, "sessionId": "backlog", "cwd": "/work/shop", "message": message}
