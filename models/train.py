"""Fine-tune a guard: `python -m models.train CONFIG [KEY=VALUE...]`. Run it again to resume."""

from pathlib import Path

import click

from convert.script import Script
from models.training.config import Config, read_config


def train(config: Config) -> Path:
    """Returns the folder with the weights that did best on validation."""
    if config.guard == "freeform":
        from models.training.freeform import train_freeform

        return train_freeform(config)
    from models.training.judge import train_judge

    return train_judge(config)


@click.command(cls=Script)
@click.argument("config", type=click.Path(exists=True, path_type=Path))
@click.argument("overrides", nargs=-1, metavar="[KEY=VALUE...]")
def main(config: Path, overrides: tuple[str, ...]) -> None:
    """A KEY may be nested, as in arguments.learning_rate=0.001."""
    click.echo(train(read_config(config, overrides)))


if __name__ == "__main__":
    main()
