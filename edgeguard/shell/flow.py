"""The ways that control can take through a script, and what is true on all that fit the evidence."""

from collections.abc import Collection
from typing import NamedTuple

from edgeguard.shell.commands import Sure

NOWHERE = -1


class Flow(NamedTuple):
    """Where control is: the point that it is at if the last status was 0, and the one if it was not."""

    ok: int = NOWHERE
    failed: int = NOWHERE


class Graph:
    """Points in the order of the script. Every edge leads to a later point, and point 0 is the start."""

    def __init__(self) -> None:
        self._sources: list[tuple[int, ...]] = [()]
        self.passed: list[Sure] = []
        """For each point, whether control came by. `solve` fills it in."""
        self._furthest: dict[int, int] = {}

    def point(self, *sources: int) -> int:
        self._sources.append(tuple(source for source in sources if source != NOWHERE))
        return len(self._sources) - 1

    def join(self, *points: int) -> int:
        reached = {point for point in points if point != NOWHERE}
        return self.point(*reached) if len(reached) > 1 else next(iter(reached), NOWHERE)

    def merge(self, *flows: Flow) -> Flow:
        return Flow(self.join(*(flow.ok for flow in flows)), self.join(*(flow.failed for flow in flows)))

    def solve(self, end: int, impossible: Collection[int] = (), required: Collection[int] = ()) -> bool:
        """Keep the ways to `end` that avoid and include the given points. False if there is none."""
        edges: list[list[int]] = [[]]
        reached, floor = [True], 0
        for point in range(1, len(self._sources)):
            # An edge from below the last required point would skip it.
            sources = () if point in impossible else self._sources[point]
            edges.append([source for source in sources if source >= floor and reached[source]])
            reached.append(bool(edges[-1]))
            floor = point if point in required else floor
        if end < floor or not reached[end]:
            return False
        self.passed = ["no"] * len(reached)
        self._furthest, lowest = {end: end}, end
        for point in range(end, -1, -1):
            if point in self._furthest:
                # A point is on every way unless an edge of some way leads past it.
                self.passed[point] = "yes" if lowest >= point else "unknown"
                for source in edges[point]:
                    self._furthest.setdefault(source, point)
                    lowest = min(lowest, source)
        return True

    def only_leads_to(self, start: int, goal: int) -> bool:
        """Whether a branch that begins at `start` has no way out before `goal`."""
        inside = {start}
        for point in range(start + 1, goal + 1):
            if self.passed[point] != "no" and not inside.isdisjoint(self._sources[point]):
                inside.add(point)
        return goal in inside and all(self._furthest.get(point, 0) <= goal for point in inside - {goal})
