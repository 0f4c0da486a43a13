"""Which projects' settings the person has read and accepted, and the allow rules written in their name."""

import hashlib
from pathlib import Path

import msgspec

from edgeguard.config import SETTINGS_FILE, Config, Settings, read_settings
from edgeguard.findings import Obligation
from edgeguard.home import home, replacing

__all__ = ["allow_always", "distrust", "is_trusted", "shown", "trust"]


def is_trusted(settings: Settings) -> bool:
    """Trust is for this content in this place: the same fix runs another script in another repository."""
    if settings.path is None:
        return True
    try:
        return _mark(settings).read_bytes() == _digest(settings)
    except OSError:
        return False


def trust(settings: Settings) -> None:
    with replacing(_mark(settings)) as partial:
        partial.write_bytes(_digest(settings))


def distrust(settings: Settings) -> None:
    _mark(settings).unlink(missing_ok=True)


def shown(settings: Settings) -> str:
    """Exactly what would be trusted, without the rest of a pyproject.toml."""
    import tomlkit

    return tomlkit.dumps(dict(settings.table))


def allow_always(config: Config, found: Obligation, reason: str) -> Path:
    """Add an allow rule to the project's settings, which stay as trusted as they were."""
    import tomlkit

    path = config.project.path or (config.root or Path.cwd()) / SETTINGS_FILE
    before = read_settings(path)
    if any(rule.fingerprint == found.fingerprint and not rule.resource for rule in before.allow):
        return path
    document = tomlkit.parse(path.read_bytes().decode("utf-8-sig") if before.path else "")
    table = document if path.name == SETTINGS_FILE else document.get("tool", {})["edgeguard"]
    table.setdefault("allow", tomlkit.aot()).append({"fingerprint": found.fingerprint, "reason": reason})
    # Replaced and not written through, since a repository can make the file a link to anywhere.
    with replacing(path) as partial:
        partial.write_bytes(tomlkit.dumps(document).encode())
        partial.chmod(path.stat().st_mode if before.path else 0o644)
    if is_trusted(before):
        trust(read_settings(path))
    return path


def _digest(settings: Settings) -> bytes:
    return hashlib.sha256(msgspec.json.encode(settings.table, order="sorted")).hexdigest().encode()


def _mark(settings: Settings) -> Path:
    return home() / "trusted" / hashlib.sha256(str(settings.path).encode(errors="replace")).hexdigest()
