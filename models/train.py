"""Fine-tune a guard: `python -m models.train CONFIG [KEY=VALUE...]`. Run it again to resume."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import click
import msgspec
import torch
import yaml
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, Trainer, TrainingArguments, set_seed

from edgeguard.guards.digest import DIGEST_VERSION
from edgeguard.kinds import LABELS
from edgeguard.runtime.manifest import TUNING_FILE, Tuning
from models.batches import Example, by_length, checklist_batch, freeform_batcher, read_examples
from models.objective import checklist_loss, label_ids, label_logits, log_odds, shift_tolerant_loss
from models.optimiser import WhitenedMuon, initialise, measure

_MEASURED_TOKENS = 10_000


class Config(msgspec.Struct, forbid_unknown_fields=True):
    guard: Literal["checklist", "freeform"]
    base: str
    train: str
    validation: str
    out: str
    arguments: dict[str, Any]
    """For transformers' TrainingArguments."""
    revision: str = "main"
    base_folder: str = ""
    """A copy of the base model, for a machine without a network."""
    lora: dict[str, Any] | None = None
    """For peft's LoraConfig. Without this or `adapter`, every parameter is trained."""
    adapter: str = ""
    """An adapter to continue from."""
    layers: int = 0
    """Keep only the first so many layers. The last ones shape the next word, which no verdict needs."""
    compile: bool = False
    """Minutes to start, a C++ compiler, and then faster steps."""
    bf16_on_cpu: bool = False
    """Twice as fast where the processor has bf16 instructions, and far slower where it has not."""
    whitened: bool = False
    """Train an adapter with models/optimiser.py instead of AdamW."""
    batch_tokens: int = 0
    token_dropout: float = 0.0
    """The share of a checklist example's tokens that are blanked, so that no one word is relied on."""

    @property
    def tuning(self) -> Tuning:
        digest = (DIGEST_VERSION, LABELS) if self.guard == "checklist" else (0, ())
        return Tuning(self.guard, self.base, self.revision, *digest, layers=self.layers)


class ChecklistTrainer(Trainer):
    labels: list[int]
    token_dropout = 0.0

    def compute_loss(self, model: Any, inputs: dict[str, Any], *_: Any, **__: Any) -> torch.Tensor:
        dropped = torch.rand_like(inputs["input_ids"], dtype=torch.float) < self.token_dropout
        dropped[inputs["rows"], inputs["columns"]] = False
        inputs["input_ids"] = inputs["input_ids"].masked_fill(dropped, 0)
        return shift_tolerant_loss(label_logits(model, inputs, self.labels), inputs)

    def prediction_step(self, model: Any, inputs: dict[str, Any], *_: Any, **__: Any) -> Any:
        batch = self._prepare_inputs(inputs)
        with torch.no_grad():
            logits = label_logits(model, batch, self.labels)
        asked = batch["is_question"]
        return checklist_loss(logits, batch), log_odds(logits)[asked], batch["labels"][asked]


def question_scores(predictions: Any) -> dict[str, float]:
    said, owed = predictions.predictions > 0, predictions.label_ids > 0
    right = float((said & owed).sum())
    return {
        "precision": right / max(1, said.sum()),
        "recall": right / max(1, owed.sum()),
        "f1": 2 * right / max(1, said.sum() + owed.sum()),
    }


def load_model(config: Config) -> tuple[Any, Any]:
    source = config.base_folder or config.base
    is_lora = bool(config.lora or config.adapter)
    dtype = torch.bfloat16 if is_lora and (torch.cuda.is_available() or config.bf16_on_cpu) else torch.float32
    # PyTorch's fused attention is the slower one in bf16 on a CPU.
    attention = "eager" if config.bf16_on_cpu else "sdpa"
    model: Any = AutoModelForCausalLM.from_pretrained(
        source,
        revision=config.revision,
        dtype=dtype,
        attn_implementation=attention,
        **config.tuning.config_changes,
    )
    if config.adapter:
        model = PeftModel.from_pretrained(model, config.adapter, is_trainable=True)
    elif config.lora:
        model = get_peft_model(model, LoraConfig(task_type="CAUSAL_LM", **config.lora))
    return model, AutoTokenizer.from_pretrained(source, revision=config.revision)


def train(config: Config) -> Path:
    """Returns the folder with the checkpoint that did best on validation."""
    is_checklist = config.guard == "checklist"
    defaults: dict[str, Any] = {
        "per_device_train_batch_size": 1,  # One item is already a batch.
        "per_device_eval_batch_size": 1,
        "remove_unused_columns": False,
        "label_names": ["labels"],
        "eval_strategy": "steps",
        "load_best_model_at_end": True,
        "metric_for_best_model": "f1" if is_checklist else "loss",
        "bf16": torch.cuda.is_available(),
        "report_to": "none",
    }
    arguments = TrainingArguments(config.out, **defaults | config.arguments)
    if is_checklist and arguments.world_size > 1:
        raise click.UsageError("The checklist guard trains in one process; start it without accelerate.")
    set_seed(arguments.seed)
    model, tokenizer = load_model(config)
    batch = checklist_batch if is_checklist else freeform_batcher(tokenizer.eos_token_id)

    def batches(path: str) -> Any:
        examples: list[Example] = [
            e for e in read_examples(Path(path)) if e.get("answer") or e.get("questions")
        ]
        return by_length(examples, config.batch_tokens)

    training = batches(config.train)
    optimiser = _whitened(model, config, arguments, map(batch, training)) if config.whitened else None
    for layer in model.get_decoder().layers if config.compile else ():
        layer.compile(dynamic=True)
    trainer = (ChecklistTrainer if is_checklist else Trainer)(
        model,
        arguments,
        data_collator=lambda items: batch([example for item in items for example in item]),
        train_dataset=training,
        optimizers=(optimiser, None),
        eval_dataset=batches(config.validation),
        compute_metrics=question_scores if is_checklist else None,
    )
    if isinstance(trainer, ChecklistTrainer):
        trainer.labels, trainer.token_dropout = label_ids(tokenizer), config.token_dropout
    trainer.train(resume_from_checkpoint=any(Path(config.out).glob("checkpoint-*")))
    return _save(trainer, tokenizer, config)


def _whitened(
    model: Any, config: Config, arguments: TrainingArguments, batches: Iterable[Any]
) -> WhitenedMuon:
    def run_samples() -> None:
        tokens = 0
        for batch in batches:
            model.get_decoder()(input_ids=batch["input_ids"].to(arguments.device), use_cache=False)
            if (tokens := tokens + batch["input_ids"].numel()) > _MEASURED_TOKENS:
                return

    geometries = measure(model.to(arguments.device), run_samples)
    if not config.adapter:
        initialise(geometries)
    return WhitenedMuon(geometries, arguments.learning_rate, arguments.weight_decay)


def _save(trainer: Any, tokenizer: Any, config: Config) -> Path:
    folder = Path(config.out, "best")
    if isinstance(trainer.model, PeftModel):
        adapter = trainer.model.peft_config["default"]
        adapter.base_model_name_or_path, adapter.revision = config.base, config.revision
        trainer.model.half()
    trainer.save_model(str(folder))
    if trainer.is_world_process_zero():
        if not isinstance(trainer.model, PeftModel):
            tokenizer.save_pretrained(folder)
        for leftover in ("training_args.bin", "README.md"):  # a pickle, and an empty template
            (folder / leftover).unlink(missing_ok=True)
        (folder / TUNING_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(config.tuning)) + b"\n")
    return folder


def read_config(path: Path, overrides: tuple[str, ...] = ()) -> Config:
    settings = yaml.safe_load(path.read_bytes())
    for override in overrides:
        key, _, value = override.partition("=")
        section, _, name = key.rpartition(".")
        (settings[section] if section else settings)[name] = yaml.safe_load(value)
    for name, value in settings.get("arguments", {}).items():
        if isinstance(value, str) and re.fullmatch(r"[\d.]+e-?\d+", value):  # PyYAML reads 1e-5 as text.
            settings["arguments"][name] = float(value)
    return msgspec.convert(settings, Config)


@click.command()
@click.argument("config", type=click.Path(exists=True, path_type=Path))
@click.argument("overrides", nargs=-1, metavar="[KEY=VALUE...]")
def main(config: Path, overrides: tuple[str, ...]) -> None:
    """A KEY may be nested, as in arguments.learning_rate=0.001."""
    click.echo(train(read_config(config, overrides)))


if __name__ == "__main__":
    main()
