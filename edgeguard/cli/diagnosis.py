"""What `doctor` looks over: back ends, devices, packages, models, settings and hooks."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Literal, NamedTuple

from edgeguard.api import Guard
from edgeguard.config import load_config
from edgeguard.errors import EdgeguardError, how_to_install
from edgeguard.export.folders import checksum
from edgeguard.export.onnx_graph import DATA_FILE
from edgeguard.export.store import stored_models
from edgeguard.home import home, replacing
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.settings import installed_words, installing, settings_file
from edgeguard.runtime.hardware import choose_device, usable_threads
from edgeguard.runtime.manifest import BackendName, read_manifest

_ENGINES: dict[BackendName, str] = {"onnx": "onnxruntime", "gguf": "llama_cpp"}
_IMPORT_SECONDS = 60


class Result(NamedTuple):
    state: Literal["ok", "note", "problem"]
    topic: str
    text: str


def diagnose(project: Path) -> Iterator[Result]:
    yield Result("ok", "edgeguard", f"{metadata.version('edgeguard')} on Python {sys.version.split()[0]}")
    yield _home()
    yield from map(_backend, _ENGINES)
    yield from _packages()
    yield _devices()
    yield from map(_stored_model, stored_models())
    yield _guard(project)
    # Two hosts may have one file, and in the home folder a project's file is the user's.
    files = {settings_file(host, scope): (host, scope) for host in HOSTS for scope in (project, None)}
    hooks = [hook for host, scope in files.values() if (hook := _hooks(host, scope))]
    yield from hooks or [Result("note", "hooks", "none; `edgeguard install HOST` adds them")]


def _home() -> Result:
    try:
        with replacing(probe := home() / "write-test") as partial:
            partial.write_bytes(b"x")
        probe.unlink()
    except OSError as error:
        return Result("problem", "home", f"{home()} cannot be written ({error.strerror}); set EDGEGUARD_HOME")
    return Result("ok", "home", f"{home()}, {shutil.disk_usage(home()).free / 1e9:.1f} GB free")


def _backend(backend: BackendName) -> Result:
    """Imported in another process, since a broken build can crash the one that loads it."""
    module = _ENGINES[backend]
    argv = [sys.executable, "-P", "-c", f"import {module}; print({module}.__version__)"]
    done = subprocess.run(argv, capture_output=True, text=True, errors="replace", timeout=_IMPORT_SECONDS)
    if done.returncode == 0:
        built_for = choose_device(backend, "auto")
        return Result("ok", backend, f"{module} {done.stdout.strip()}, built for {built_for}")
    if backend == "gguf" and f"No module named '{module}'" in done.stderr:
        return Result("note", backend, f"not installed; to add it, {how_to_install('gguf')}")
    cause = (done.stderr.strip() or f"status {done.returncode}").splitlines()[-1]
    return Result("problem", backend, f"{module} does not load ({cause}); reinstall it")


def _packages() -> Iterator[Result]:
    builds = sorted(set(metadata.packages_distributions().get("onnxruntime", ())))
    if len(builds) > 1:
        clash = f"{' and '.join(builds)} overwrite each other; uninstall them all, then install one"
        yield Result("problem", "packages", clash)


def _devices() -> Result:
    text = f"{usable_threads()} CPU threads"
    if not shutil.which("nvidia-smi"):
        return Result("ok", "devices", f"{text}; no NVIDIA driver")
    if any(choose_device(backend, "auto") == "cuda" for backend in _ENGINES):
        return Result("ok", "devices", f"{text}; an NVIDIA driver")
    return Result("note", "devices", f"{text}; an NVIDIA driver, but no back end that is built for CUDA")


def _stored_model(folder: Path) -> Result:
    if not _is_whole(folder):
        return Result("problem", "model", f"damaged; run `edgeguard models remove {folder.name}`")
    return Result("ok", "model", folder.name)


def _is_whole(folder: Path) -> bool:
    try:
        manifest = read_manifest(folder)
        return checksum([folder / manifest.weights, *folder.glob(DATA_FILE)]) == manifest.sha256
    except (EdgeguardError, OSError):
        return False


def _guard(project: Path) -> Result:
    """A real check with the project's settings, as a hook would make it."""
    try:
        config = load_config(project)
        session = Guard(**config.guard_options(), download=False, cache=False).session("Sign the release.")
        session.shell("openssl genrsa -out /tmp/signing.key 2048")
        stats = session.check().stats
    except EdgeguardError as error:
        return Result("problem", "guard", str(error))
    engine = "no model" if stats.backend == "none" else f"{stats.backend} {stats.quant} on {stats.device}"
    settings = f", with the settings in {config.path}" if config.path else ""
    return Result("ok", "guard", f"a trial check ran in {stats.seconds:.1f} s: {engine}{settings}")


def _hooks(host: str, project: Path | None) -> Result | None:
    """The command is compared with ours and never run, since a project's file may be anybody's."""
    path = settings_file(host, project)
    try:
        commands = installed_words(host, path)
    except (EdgeguardError, ValueError) as error:
        return Result("note", "hooks", f"{host}: {error}")
    if not commands:
        return None
    words, events = next(iter(commands.values())), HOSTS[host].events
    if host == "vscode" and "copilot" in words:
        host = "copilot"
    mend = f"run `edgeguard install {host}{'' if project else ' --user'}`"
    if gone := sorted(program for program, *_ in commands.values() if not shutil.which(program)):
        return Result("problem", "hooks", f"{path} calls {gone[0]}, which is not there; {mend}")
    covered = {"prompt", *map(events.get, commands)}  # Earlier versions had no hook for a prompt.
    if missing := [event for event, moment in events.items() if moment not in covered]:
        return Result("problem", "hooks", f"{path} lacks {', '.join(missing)}; {mend}")
    if (edit := installing(host, path, words)).before != edit.after:
        return Result("note", "hooks", f"{host} in {path} is not as this version writes it; {mend}")
    return Result("ok", "hooks", f"{host} in {path}")
