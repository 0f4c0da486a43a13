"""Reading back what the sections wrote."""

import json
from pathlib import Path
from typing import Any

import msgspec

from bench.speed.sections import SECTIONS
from bench.speed.study import ROOT, Json
from edgeguard.benchmark.results import Results

RESULTS = ROOT / "bench" / "results"


class Measured:
    """The sections' JSON files in one folder, by name."""

    def __init__(self, folder: Path) -> None:
        self.files: dict[str, Json] = {
            path.stem: json.loads(path.read_bytes())
            for path in sorted(folder.glob("*.json"))
            if path.stem.removesuffix("-cpu").removesuffix("-cuda") in SECTIONS
        }

    def get(self, name: str, *keys: str) -> Any:
        """A part of a section's figures; None if it was not measured."""
        found = self.files.get(name, {}).get("figures", {})
        for key in keys:
            found = found.get(key, {})
        return None if not found or "not_measured" in found else found

    def matrix(self, device: str) -> Results | None:
        figures = self.get(f"matrix-{device}")
        return msgspec.convert(figures, Results) if figures else None

    @property
    def lengths(self) -> list[Json]:
        return [one for one in self.get("growth", "lengths") or () if "not_measured" not in one]

    @property
    def prefill_pairs(self) -> list[Json]:
        return self.get("prefill", "pairs") or []
