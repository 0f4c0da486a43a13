"""The options that choose a guard, shared by every command that loads one."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from edgeguard.api import Guard
    from edgeguard.config import Config

Command = TypeVar("Command", bound=Callable[..., Any])

_ABOUT_THE_MODEL = ("backend", "quant", "device", "model", "method", "prompt_template", "endpoint")
_OPTIONS = (
    click.option(
        "--backend", type=click.Choice(["auto", "onnx", "gguf"]), help="What runs the model. Default: auto."
    ),
    click.option("--quant", type=click.Choice(["q4", "q8", "none"]), help="Bits per weight. Default: q8."),
    click.option("--device", type=click.Choice(["auto", "cpu", "cuda"]), help="Default: auto."),
    click.option("--model", metavar="HUB_ID|PATH", help="Another model than the bundled guard."),
    click.option(
        "--guard",
        "method",
        type=click.Choice(["checklist", "freeform", "both"]),
        help="checklist (default) asks the model about single steps; freeform has it read the whole run.",
    ),
    click.option(
        "--threshold", type=click.FloatRange(0, 1), metavar="P", help="Report from this confidence up."
    ),
    click.option(
        "--prompt-template",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="The prompt that a freeform model was trained on.",
    ),
    click.option("--endpoint", metavar="URL", help="An OpenAI-compatible server, which is sent the runs."),
    click.option("--endpoint-model", metavar="NAME", help="The model to ask there."),
    click.option(
        "--threads", type=click.IntRange(1), metavar="N", help="Default: the CPUs that may be used."
    ),
    click.option("--no-model", is_flag=True, help="Answer from the rules alone."),
    click.option("--no-cache", is_flag=True, help="Neither read nor write the cache on disk."),
)

verify_option = click.option(
    "--verify", is_flag=True, help="Drop findings that are gone from this machine. Only for runs made here."
)


def guard_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def project_options(command: Command) -> Command:
    """`guard_options`, for the commands that also follow the settings."""
    option = click.option("--no-config", is_flag=True, help="Ignore your settings and the project's.")
    return guard_options(option(command))


def project_config(no_config: bool, threshold: float | None) -> "Config":
    from edgeguard.config import Config, load_config

    config = Config() if no_config else load_config(Path.cwd())
    return config if threshold is None else config.with_threshold(threshold)


def load_guard(config: "Config | None" = None, *, no_model: bool, no_cache: bool, **options: Any) -> "Guard":
    """The guard that the flags ask for; `config` fills in what they leave open."""
    from edgeguard.config import Config
    from edgeguard.export import progress_bar

    chosen = {name: value for name, value in options.items() if value is not None}
    if ("endpoint" in chosen) != ("endpoint_model" in chosen):
        raise click.UsageError("--endpoint and --endpoint-model go together.")
    if no_model:
        if any(chosen.get(name, "auto") != "auto" for name in _ABOUT_THE_MODEL):
            raise click.UsageError("--no-model does not go with an option that chooses or runs a model.")
        chosen["method"] = "rules"
    with progress_bar() as progress:
        return (config or Config()).load_guard(cache=not no_cache, progress=progress, **chosen)
