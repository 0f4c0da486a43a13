"""The settings of one training."""

import re
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml

from edgeguard.errors import InputError


class Config(msgspec.Struct, forbid_unknown_fields=True):
    guard: Literal["checklist", "freeform"]
    base: str
    train: str
    validation: str
    out: str
    arguments: dict[str, Any]
    """For transformers' TrainingArguments. The checklist guard takes those in models/training/judge.py."""
    revision: str = "main"
    base_folder: str = ""
    """A copy of the base model, for a machine without a network."""
    lora: dict[str, Any] | None = None
    """For peft's LoraConfig; of a checklist guard, `r` alone. Without this or `adapter`, all is trained."""
    adapter: str = ""
    """An adapter to continue from."""
    layers: int = 0
    """Keep only the first so many layers. The last ones shape the next word, which no verdict needs."""
    compile: bool = False
    """Minutes to start, a C++ compiler, and then faster steps."""
    bf16_on_cpu: bool = False
    """Twice as fast where the processor has bf16 instructions, and far slower where it has not."""
    batch_tokens: int = 0
    token_dropout: float = 0.0
    """The share of a checklist example's tokens that are blanked."""
    four_bit_weight: float = 0.0
    """Above 0, a checklist guard also reads each batch at 4 bits, and pays this for answers that differ."""
    runs: int = 1
    """For models.recipe: how many scenarios to tell. Each time, one has other names and neighbours."""
    logs: str = ""
    """For models.recipe: a folder of ordinary logs, with an entry for each project."""


def read_config(path: Path, overrides: tuple[str, ...] = ()) -> Config:
    try:
        settings = msgspec.convert(yaml.safe_load(path.read_bytes()), dict[str, Any])
        for override in overrides:
            key, equals, value = override.partition("=")
            section, _, name = key.rpartition(".")
            place = settings.setdefault(section, {}) if section else settings
            if not equals or not isinstance(place, dict):
                raise InputError(f"Cannot set {override}; write KEY=VALUE, as in arguments.seed=1.")
            place[name] = yaml.safe_load(value)
        config = msgspec.convert(settings, Config, strict=False)  # PyYAML reads 1e-5 as text.
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise InputError(f"Cannot use {path} ({error}); models/training/config.py lists the keys.") from None
    for name, value in config.arguments.items():  # These have no declared type to convert to.
        if isinstance(value, str) and re.fullmatch(r"[\d.]+e-?\d+", value):
            config.arguments[name] = float(value)
    return config
