"""The models under edgeguard's home, each built the first time that it is asked for."""

import hashlib
import re
import shlex
import shutil
from collections.abc import Callable, Collection
from pathlib import Path

import msgspec

from edgeguard.errors import ModelError
from edgeguard.export.fingerprint import fingerprint
from edgeguard.export.folders import build_folder
from edgeguard.export.progress import Progress, silent
from edgeguard.export.recipe import Recipe, choose_recipe, require_gguf_extra
from edgeguard.export.source import ADAPTER_WEIGHTS, find_source, local_folder, source_files
from edgeguard.home import models_folder
from edgeguard.runtime.hardware import choose_device
from edgeguard.runtime.manifest import MANIFEST_FILE, read_manifest

ADAPTERS = Path(__file__).parent.parent / "adapters"
_RELEASED_ADAPTERS = ("11ff6c5c72a31a87454bb445606f915cd34d060aebb1cbf3a616516e502a37bf",)


def prepare(
    model: str | Path | None = None,
    backend: str = "auto",
    quant: str | None = None,
    device: str = "auto",
    guard: str = "checklist",
    download: bool = True,
    progress: Progress | None = None,
    *,
    runs_here: bool = False,
) -> Path:
    """Return a folder that the runtime can open.

    `model` is None for the bundled guard, a hub id, a Hugging Face folder, an adapter's folder, a converted
    folder or a GGUF file. With `download=False` nothing is fetched or converted. With `runs_here`, nothing
    is built for a GPU that this machine cannot use.
    """
    name = str(_bundled_adapter(guard) if model is None else model)
    path = Path(name).expanduser()
    if (path / MANIFEST_FILE).exists():
        return _as_asked(path, name, backend, quant)
    if path.suffix.lower() == ".gguf":
        return _as_asked(_adopt(path.resolve()), name, backend, quant)

    wants_cuda = device == "cuda"
    if device == "auto":
        # onnxruntime-gpu may be installed where there is no driver; a graph for CUDA is slow on a CPU.
        device = "cuda" if choose_device("onnx", device) == "cuda" and shutil.which("nvidia-smi") else "cpu"
    recipe = choose_recipe("onnx" if backend == "auto" else backend, quant, device=device)
    if runs_here and wants_cuda:
        choose_device(recipe.backend, device)
    folder = _place_of_build(name, recipe)

    def fill(partial: Path) -> None:
        from edgeguard.export.exporter import export

        source = find_source(name, progress=progress or silent)
        fitted = choose_recipe(recipe.backend, quant, device=device, tuning=source.tuning)
        export(source, fitted, partial, progress or silent)

    if not download and not _is_ready(folder):
        which = "" if model is None else f" --model {shlex.quote(name)}"
        raise ModelError(
            f"The model has not been built yet; run `edgeguard models pull{which} "
            f"--backend {recipe.backend} --quant {recipe.quant} --device {device}`."
        )
    return _built(folder, fill)


def stored_models() -> list[Path]:
    return sorted(path for path in models_folder().glob("[!.]*") if path.is_dir())


def is_outdated(folder: Path) -> bool:
    """Whether it is the bundled guard as another version of edgeguard builds it."""
    try:
        made = read_manifest(folder)
        recipes = [choose_recipe(made.backend, made.quant, device=device) for device in ("cpu", "cuda")]
    except ModelError:  # What this installation cannot read or build, it cannot judge.
        return False
    if not re.fullmatch(rf"checklist-{made.backend}-{made.quant}-[0-9a-f]{{12}}", folder.name):
        return False
    bundled = ADAPTERS / "checklist"
    # Release 0.1.0 gave the same name to a user's own adapter, if its folder was called that.
    if made.adapter_sha256 not in (fingerprint(bundled / ADAPTER_WEIGHTS), *_RELEASED_ADAPTERS):
        return False
    return all(folder != _place_of_build(str(bundled), recipe) for recipe in recipes)


def remove_models(names: Collection[str]) -> None:
    stored = {folder.name: folder for folder in stored_models()}
    if unknown := set(names) - stored.keys():
        raise ModelError(f"No stored model is called {min(unknown)}; see `edgeguard models list`.")
    for name in set(names):
        try:
            shutil.rmtree(stored[name])
        except OSError as error:
            raise ModelError(f"Cannot remove {stored[name]} ({error}); delete it by hand.") from error


def _bundled_adapter(guard: str) -> Path:
    if not (ADAPTERS / guard).is_dir():
        raise ModelError(f"No {guard} guard comes with edgeguard; name a model with --model.")
    return ADAPTERS / guard


def _adopt(file: Path) -> Path:
    """A folder that describes a GGUF file, which stays where it is."""
    require_gguf_extra()
    digest = fingerprint(file)

    def fill(partial: Path) -> None:
        from edgeguard.export.gguf_import import describe_gguf

        describe_gguf(file, digest, partial)

    return _built(_place(f"{file.stem}-gguf", str(file), digest), fill)


def _as_asked(folder: Path, name: str, backend: str, quant: str | None) -> Path:
    found = read_manifest(folder)
    if backend not in ("auto", found.backend) or quant not in (None, found.quant):
        raise ModelError(
            f"{name} is already converted, to {found.backend} {found.quant}; "
            "leave out --backend and --quant, or name the model that it was made from."
        )
    return folder


def _place_of_build(name: str, recipe: Recipe) -> Path:
    local = local_folder(name)
    title = (local or Path(name)).name
    if title == "checklist" and local != (ADAPTERS / title).resolve():
        title = "own-checklist"  # Or it would pass for an outdated build of the bundled guard.
    return _place(f"{title}-{recipe.backend}-{recipe.quant}", recipe, _contents(local) if local else name)


def _contents(folder: Path) -> dict[str, str]:
    return {file.name: fingerprint(file) for file in source_files(folder)}


def _place(title: str, *identity: object) -> Path:
    key = hashlib.sha256(msgspec.json.encode(identity)).hexdigest()[:12]
    return models_folder() / f"{re.sub(r'[^A-Za-z0-9_.-]', '-', title).lstrip('.')}-{key}"


def _built(folder: Path, fill: Callable[[Path], None]) -> Path:
    if not _is_ready(folder):
        build_folder(folder, fill, wanted=lambda: not _is_ready(folder))
    return folder


def _is_ready(folder: Path) -> bool:
    try:
        made = read_manifest(folder)
    except ModelError:
        return False
    needed = [made.weights]
    if not Path(made.weights).is_absolute():  # A user's GGUF file holds its own tokenizer.
        needed += ["tokenizer.json", "tokenizer_config.json"]
    if made.backend == "onnx":
        needed.append(f"{made.weights}.data")
    return all((folder / name).exists() for name in needed)
