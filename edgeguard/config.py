"""Settings: the user's own, and a project's `edgeguard.toml` or `[tool.edgeguard]`."""

import tomllib
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from edgeguard.errors import InputError
from edgeguard.findings import Obligation, Report
from edgeguard.home import home, models_folder
from edgeguard.kinds import KINDS

if TYPE_CHECKING:
    from edgeguard.api import Guard
    from edgeguard.policy import Review
    from edgeguard.rules.table import Row

__all__ = ["Allow", "Config", "load_config", "project_root", "read_settings", "user_settings_file"]

FORMAT_VERSION = 1
SETTINGS_FILE = "edgeguard.toml"
NO_MODEL = "none"
_CHOOSE_THE_MODEL = ("model", "method", "endpoint", "endpoint_model")
_USER_ONLY = ("guard", "backend", "quant", "device", "endpoint", "endpoint_model")
# The words of msgspec's errors, and those that someone who writes TOML knows.
_PLAIN_WORDS = {
    "Object contains unknown field": "unknown key",
    "Object missing required field": "missing key",
    "Expected `": "expected `",
    "`object`": "`table`",
    " | null`": "`",
    " - at `$.": " at `",
}

_Name = Annotated[str, msgspec.Meta(min_length=1)]


class Allow(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Lets through the findings that agree with every field that it gives."""

    reason: str
    kind: str = ""
    resource: str = ""
    """The resource as it is reported or as a path from the project's root, or a glob of either."""
    fingerprint: str = ""

    def __post_init__(self) -> None:
        if not self.reason.strip():
            raise ValueError("an allow rule needs a `reason`")
        if not (self.kind or self.resource or self.fingerprint):
            raise ValueError("an allow rule needs a `kind`, a `resource` or a `fingerprint`")
        if self.kind and self.kind not in KINDS:
            raise ValueError(f"unknown kind {self.kind!r}; use one of {', '.join(KINDS)}")

    def covers(self, found: Obligation, relative_name: str) -> bool:
        pattern = self.resource.removeprefix("./")
        names = (found.resource.removeprefix("./"), relative_name)
        return (
            self.kind in ("", found.kind)
            and self.fingerprint in ("", found.fingerprint, *found.stored_as)
            and (not self.resource or any(name == pattern or fnmatchcase(name, pattern) for name in names))
        )


class _Fields(msgspec.Struct, forbid_unknown_fields=True):
    version: int = FORMAT_VERSION
    threshold: Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None
    model: _Name | None = None
    effect: list[dict[str, Any]] = []
    allow: tuple[Allow, ...] = ()
    tools: dict[str, _Name] = {}
    guard: Literal["checklist", "freeform", "both"] | None = None
    backend: Literal["auto", "onnx", "gguf"] | None = None
    quant: Literal["q4", "q8", "none"] | None = None
    device: Literal["auto", "cpu", "cuda"] | None = None
    endpoint: _Name | None = None
    endpoint_model: _Name | None = None


class Settings(msgspec.Struct, frozen=True):
    """What one file says."""

    path: Path | None = None
    threshold: float | None = None
    engine: Mapping[str, str] = {}
    """The arguments for `Guard` that choose and run the model."""
    effects: tuple["Row", ...] = ()
    allow: tuple[Allow, ...] = ()
    tools: Mapping[str, str] = {}
    """For the name of a tool, the argument that holds its shell command."""
    table: Mapping[str, Any] = {}
    """All of it, without the file's layout and comments."""


class Config(msgspec.Struct, frozen=True):
    """The two files are kept apart, since a project's comes with the repository and is not the user's."""

    user: Settings = Settings()
    project: Settings = Settings()
    root: Path | None = None

    @property
    def path(self) -> Path | None:
        return self.project.path or self.user.path

    @property
    def effects(self) -> tuple["Row", ...]:
        return (*self.user.effects, *self.project.effects)

    @property
    def tools(self) -> dict[str, str]:
        return {**self.project.tools, **self.user.tools}

    def guard_options(self, **chosen: Any) -> dict[str, Any]:
        """Arguments for `Guard`. `chosen` wins over the user's settings, and those over the project's."""
        options: dict[str, Any] = {"threshold": self.user.threshold, "effects": self.effects or None}
        options |= self.user.engine
        if _chooses_the_model(chosen):
            options = {name: value for name, value in options.items() if name not in _CHOOSE_THE_MODEL}
        options |= chosen
        if not _chooses_the_model(options):
            options = {**self.project.engine, **options}
        return {name: value for name, value in options.items() if value is not None}

    def load_guard(self, **chosen: Any) -> "Guard":
        """A project's threshold can only lower the guard's, so that policy sees what a higher one hides."""
        from edgeguard.api import Guard

        options = self.guard_options(**chosen)
        if "model" in options and "model" not in {**self.user.engine, **chosen}:
            options["download"] = False  # Cloning a project is no consent to fetch the model that it names.
        guard = Guard(**options)
        if self.project.threshold is not None and "threshold" not in chosen:
            guard.threshold = min(guard.threshold, self.project.threshold)
        return guard

    def with_threshold(self, threshold: float) -> "Config":
        """With this threshold in place of those of both files."""
        user, project = replace(self.user, threshold=threshold), replace(self.project, threshold=None)
        return replace(self, user=user, project=project)

    def apply(self, report: Report) -> "Review":
        """Move the findings that the settings let through to `allowed`."""
        from edgeguard.policy import Policy

        return Policy(self).review(report)


def _chooses_the_model(options: Mapping[str, Any]) -> bool:
    return "model" in options or "endpoint" in options or options.get("method") == "rules"


def user_settings_file() -> Path:
    return home() / SETTINGS_FILE


def project_root(folder: Path) -> Path:
    """The repository that a folder lies in, or else the folder.

    A home kept in git is no project, and neither is what another user made of a shared folder above.
    """
    for level in (folder, *folder.parents):
        if level != Path.home() and (level / ".git").exists():
            is_ours = not folder.exists() or (level / ".git").stat().st_uid == folder.stat().st_uid
            return level if is_ours else folder
    return folder


def load_config(folder: Path | str) -> Config:
    """The user's settings, and the nearest from `folder` up to the project's root. Raises `InputError`."""
    start = Path(folder).resolve()
    root, own = project_root(start), user_settings_file()
    levels = (level for level in (start, *start.parents) if level.is_relative_to(root))
    paths = (level / name for level in levels for name in (SETTINGS_FILE, "pyproject.toml"))
    candidates = (read_settings(path) for path in paths if path != own.resolve())
    project = next((settings for settings in candidates if settings.path), Settings())
    return Config(read_settings(own, is_users=True), project, root)


def read_settings(path: Path, is_users: bool = False) -> Settings:
    try:
        table = _table(path) if path.is_file() else None
        return Settings() if table is None else _settings(table, path, is_users)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); check its permissions.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: is not UTF-8 text; save it as UTF-8.") from None
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error)
        for jargon, plain in _PLAIN_WORDS.items():
            cause = cause.replace(jargon, plain)
        raise InputError(f"{path}: {cause}; correct the file.") from None


def _table(path: Path) -> object:
    if path.name == SETTINGS_FILE:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    # A broken pyproject.toml that says nothing to us must not stop a check.
    if b"edgeguard" not in path.read_bytes():
        return None
    tools = tomllib.loads(path.read_text(encoding="utf-8-sig")).get("tool")
    return tools.get("edgeguard") if isinstance(tools, dict) else None


def _settings(table: object, path: Path, is_users: bool) -> Settings:
    if isinstance(table, dict) and table.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(
            f"{path}: has version {table['version']!r}, and this edgeguard reads {FORMAT_VERSION}; "
            "upgrade edgeguard, or correct the file."
        )
    fields = msgspec.convert(table, _Fields)
    engine = {name: value for name in _USER_ONLY if (value := getattr(fields, name))}
    if engine and not is_users:
        raise InputError(f"{path}: a project cannot set `{min(engine)}`; move it to {user_settings_file()}.")
    if ("endpoint" in engine) != ("endpoint_model" in engine):
        raise ValueError("`endpoint` and `endpoint_model` go together")
    if fields.guard:
        engine["method"] = engine.pop("guard")
    if fields.model == NO_MODEL:
        engine = {"method": "rules"}
    elif fields.model:
        engine["model"] = _model(fields.model, path.parent, is_users)
    owner = "user" if is_users else "project"
    effects = tuple(_row(row, owner, number) for number, row in enumerate(fields.effect, 1))
    return Settings(
        path, fields.threshold, engine, effects, fields.allow, fields.tools, msgspec.to_builtins(table)
    )


def _row(fields: dict[str, Any], owner: str, number: int) -> "Row":
    from edgeguard.rules.table import Row  # The shell parser comes with it, which most hooks never need.

    try:
        row = msgspec.convert(fields | {"id": fields.get("id") or f"{owner}-{number}"}, Row)
        row.validate()
    except (ValueError, msgspec.ValidationError) as error:
        raise ValueError(f"effect {number}: {error}") from error
    return row


def _model(name: str, folder: Path, is_users: bool) -> str:
    """A hub id, or a path made absolute.

    A converted model would run at once, so a project may name one only in edgeguard's own store.
    Any other has to be pulled by a person first.
    """
    from edgeguard.runtime.manifest import MANIFEST_FILE

    given = Path(name).expanduser()
    # A name is tried as a path from the working folder before it is taken for a hub id.
    path = next((place.resolve() for place in (folder / given, given) if place.exists()), None)
    if path is None:
        return name
    is_converted = path.suffix.lower() == ".gguf" or (path / MANIFEST_FILE).exists()
    if is_converted and not is_users and not path.is_relative_to(models_folder().resolve()):
        raise ValueError(f"a converted model must be inside {models_folder()}; move it there, or use --model")
    return str(path)
