"""The files that go with the weights: tokenizer, chat template and configuration."""

import shutil
from pathlib import Path

from tokenizers import Tokenizer

from edgeguard.errors import ModelError
from edgeguard.export.source import Source, read_settings, write_json


def copy_companions(source: Source, folder: Path) -> None:
    def newest(name: str) -> Path:
        """Fine-tuning may have saved its own tokenizer or template beside the adapter."""
        own = (source.adapter or source.folder) / name
        return own if own.exists() else source.folder / name

    if not newest("tokenizer.json").exists():
        raise ModelError(f"{source.name} has no tokenizer.json; add it with tokenizer.save_pretrained().")
    shutil.copyfile(newest("tokenizer.json"), folder / "tokenizer.json")
    write_json(folder / "config.json", read_settings(source.folder / "config.json") | source.config_changes)
    if settings := read_settings(source.folder / "generation_config.json"):
        write_json(folder / "generation_config.json", settings)
    settings = read_settings(newest("tokenizer_config.json"))
    if (template := newest("chat_template.jinja")).exists():
        settings["chat_template"] = template.read_text(encoding="utf-8-sig")
    elif isinstance(named := settings.get("chat_template"), list):
        settings["chat_template"] = {entry["name"]: entry["template"] for entry in named}.get("default")
    write_json(folder / "tokenizer_config.json", settings)


def label_ids(source: Source, folder: Path) -> list[int]:
    """The token of each label that the guard answers with."""
    try:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    except Exception as error:  # The library raises nothing narrower.
        raise ModelError(f"Cannot read the tokenizer of {source.name} ({error}); save it again.") from error
    ids = []
    for label in source.tuning.labels if source.tuning else ():
        tokens = tokenizer.encode(label, add_special_tokens=False).ids
        if len(tokens) != 1:
            raise ModelError(f"The label {label!r} is not one token of {source.name}; check the base model.")
        ids += tokens
    return ids
