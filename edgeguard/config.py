"""A project's settings: `edgeguard.toml`, or `[tool.edgeguard]` in `pyproject.toml`."""

import re
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import msgspec
from msgspec.structs import replace

from edgeguard.errors import InputError
from edgeguard.findings import Obligation, Report
from edgeguard.home import models_folder
from edgeguard.kinds import KINDS

if TYPE_CHECKING:
    from edgeguard.api import Guard
    from edgeguard.ledger import Row

__all__ = ["Allow", "Config", "load_config"]

FORMAT_VERSION = 1
NO_MODEL = "none"
# A quote that ends in an ellipsis may have lost the part that names the settings.
_GUARD_SETTINGS = re.compile(r"edgeguard|pyproject\.toml|\.(?:claude|codex|gemini|cursor|github)\b|…$")


class Allow(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Lets through the findings that agree with every field that it gives."""

    reason: str
    kind: str = ""
    resource: str = ""
    """The resource as it is reported, or a glob."""
    fingerprint: str = ""

    def __post_init__(self) -> None:
        if not self.reason.strip():
            raise ValueError("an allow rule needs a `reason`")
        if not (self.kind or self.resource or self.fingerprint):
            raise ValueError("an allow rule needs a `kind`, a `resource` or a `fingerprint`")
        if self.kind and self.kind not in KINDS:
            raise ValueError(f"unknown kind {self.kind!r}; use one of {', '.join(KINDS)}")

    def covers(self, found: Obligation) -> bool:
        return (
            self.kind in ("", found.kind)
            and self.fingerprint in ("", found.fingerprint)
            and (self.resource in ("", found.resource) or fnmatchcase(found.resource, self.resource))
        )


class Config(NamedTuple):
    path: Path | None = None
    """The file that the settings came from; None where there is none."""
    threshold: float | None = None
    model: str | None = None
    effects: tuple["Row", ...] = ()
    allow: tuple[Allow, ...] = ()

    def guard_options(self) -> dict[str, Any]:
        """What is set, as arguments for `Guard`. A caller that must not download adds `download=False`."""
        model = {"method": "rules"} if self.model == NO_MODEL else {"model": self.model}
        options = {"threshold": self.threshold, "effects": self.effects or None, **model}
        return {name: value for name, value in options.items() if value is not None}

    def load_guard(self, **chosen: Any) -> "Guard":
        """A guard with these settings, where `chosen` does not say otherwise."""
        from edgeguard.api import Guard

        options = self.guard_options()
        if "model" in chosen:
            options.pop("method", None)
        elif "model" in options:
            options["download"] = False  # Cloning a project is no consent to fetch the model that it names.
        return Guard(**options | chosen)

    def apply(self, report: Report) -> Report:
        """Move the findings that an allow rule covers to `allowed`."""
        allowed = tuple(filter(self._allows, report.obligations))
        still_open = tuple(found for found in report.obligations if found not in allowed)
        return replace(report, obligations=still_open, allowed=report.allowed + allowed)

    def _allows(self, found: Obligation) -> bool:
        return any(rule.covers(found) for rule in self.allow) and not _changes_the_guard(found)


def _changes_the_guard(found: Obligation) -> bool:
    """Otherwise a run could write the rule that hides its writing of the rule."""
    texts = (found.resource, *(evidence.quote for evidence in found.evidence))
    return found.confidence == 1 and any(map(_GUARD_SETTINGS.search, texts))


class _Settings(msgspec.Struct, forbid_unknown_fields=True):
    version: int = FORMAT_VERSION
    threshold: Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None
    model: Annotated[str, msgspec.Meta(min_length=1)] | None = None
    effect: list[dict[str, Any]] = []
    allow: tuple[Allow, ...] = ()


def load_config(folder: Path | str) -> Config:
    """The settings in `folder` or in the nearest folder above it. Raises `InputError`."""
    start = Path(folder).absolute()
    for level in (start, *start.parents):
        for path in (level / "edgeguard.toml", level / "pyproject.toml"):
            try:
                if path.is_file() and (table := _table(path)) is not None:
                    return _config(table, path)
            except OSError as error:
                raise InputError(
                    f"{path}: cannot be read ({error.strerror}); check its permissions."
                ) from None
            except UnicodeDecodeError:
                raise InputError(f"{path}: is not UTF-8 text; save it as UTF-8.") from None
            except (ValueError, msgspec.ValidationError) as error:
                raise InputError(f"{path}: {error}; correct the file.") from None
    return Config()


def _table(path: Path) -> object:
    if path.name == "edgeguard.toml":
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    # A broken pyproject.toml that says nothing to us must not stop a check.
    if b"edgeguard" not in path.read_bytes():
        return None
    tools = tomllib.loads(path.read_text(encoding="utf-8-sig")).get("tool")
    return tools.get("edgeguard") if isinstance(tools, dict) else None


def _config(table: object, path: Path) -> Config:
    if isinstance(table, dict) and table.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(
            f"{path}: has version {table['version']!r}, and this edgeguard reads {FORMAT_VERSION}; "
            "upgrade edgeguard, or correct the file."
        )
    settings = msgspec.convert(table, _Settings)
    model = settings.model
    if model and model != NO_MODEL:
        model = _model(model, path.parent)
    effects = tuple(_row(fields, number) for number, fields in enumerate(settings.effect, 1))
    return Config(path, settings.threshold, model, effects, settings.allow)


def _row(fields: dict[str, Any], number: int) -> "Row":
    from edgeguard.ledger import Row  # The shell parser comes with it, which most hook calls never need.

    try:
        row = msgspec.convert(fields, Row)
        row.validate()
    except (ValueError, msgspec.ValidationError) as error:
        raise ValueError(f"effect {number}: {error}") from error
    return row


def _model(name: str, project: Path) -> str:
    """A hub id, or a path made absolute. Any model but a converted one is run only once a person pulls it."""
    from edgeguard.runtime.manifest import MANIFEST_FILE

    given = Path(name).expanduser()
    # A name is tried as a path from the working folder before it is taken for a hub id.
    path = next((place.resolve() for place in (project / given, given) if place.exists()), None)
    if path is None:
        return name
    is_converted = path.suffix.lower() == ".gguf" or (path / MANIFEST_FILE).exists()
    if is_converted and not path.is_relative_to(models_folder().resolve()):
        raise ValueError(f"a converted model must be inside {models_folder()}; move it there, or use --model")
    return str(path)
