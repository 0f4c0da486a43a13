"""Make a checklist guard from its base: examples, training and calibration. Run it again to resume."""

from pathlib import Path

import click
import msgspec

from convert.script import Script
from edgeguard.home import replacing
from models.calibrate import calibrate
from models.examples import judge_examples
from models.synthesis.runs import Split
from models.train import train
from models.training.config import read_config


@click.command(cls=Script)
@click.argument("config", type=click.Path(exists=True, path_type=Path))
@click.argument("overrides", nargs=-1, metavar="[KEY=VALUE...]")
def main(config: Path, overrides: tuple[str, ...]) -> None:
    """Add logs=FOLDER to train it quiet on ordinary logs."""
    settings = read_config(config, overrides)
    logs = Path(settings.logs) if settings.logs else None
    files: dict[Split, Path] = {"train": Path(settings.train), "validation": Path(settings.validation)}
    for split, path in files.items():
        if not path.exists():
            examples = judge_examples(split, settings.runs if split == "train" else 1, logs=logs)
            with replacing(path) as partial:
                partial.write_bytes(msgspec.json.Encoder().encode_lines(examples))
    adapter = train(settings)
    calibrate(adapter, logs)
    click.echo(adapter)


if __name__ == "__main__":
    main()
