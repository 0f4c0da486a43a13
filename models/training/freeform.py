"""Fine-tune a freeform guard with transformers' Trainer."""

from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, Trainer, TrainingArguments, set_seed

from edgeguard.export.source import write_json
from edgeguard.runtime.manifest import TUNING_FILE, Tuning
from models.training.config import Config
from models.training.freeform_batches import by_length, freeform_batcher, read_examples


def load_model(config: Config, tuning: Tuning) -> tuple[Any, Any]:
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
        **tuning.config_changes,
    )
    if config.adapter:
        model = PeftModel.from_pretrained(model, config.adapter, is_trainable=True)
    elif config.lora:
        model = get_peft_model(model, LoraConfig(task_type="CAUSAL_LM", **config.lora))
    return model, AutoTokenizer.from_pretrained(source, revision=config.revision)


def train_freeform(config: Config) -> Path:
    """Returns the folder with the checkpoint that did best on validation."""
    defaults: dict[str, Any] = {
        "per_device_train_batch_size": 1,  # One item is already a batch.
        "per_device_eval_batch_size": 1,
        "remove_unused_columns": False,
        "label_names": ["labels"],
        "eval_strategy": "steps",
        "load_best_model_at_end": True,
        "metric_for_best_model": "loss",
        "bf16": torch.cuda.is_available(),
        "report_to": "none",
    }
    arguments = TrainingArguments(config.out, **defaults | config.arguments)
    set_seed(arguments.seed)
    tuning = Tuning("freeform", config.base, config.revision, layers=config.layers)
    model, tokenizer = load_model(config, tuning)
    batch = freeform_batcher(tokenizer.eos_token_id)

    def batches(path: str) -> Any:
        return by_length(read_examples(Path(path)), config.batch_tokens)

    if config.compile:
        for layer in model.get_decoder().layers:
            layer.compile(dynamic=True)
    trainer = Trainer(
        model,
        arguments,
        data_collator=lambda items: batch([example for item in items for example in item]),
        train_dataset=batches(config.train),
        eval_dataset=batches(config.validation),
    )
    trainer.train(resume_from_checkpoint=any(Path(config.out).glob("checkpoint-*")))
    return _save(trainer, tokenizer, config, tuning)


def _save(trainer: Any, tokenizer: Any, config: Config, tuning: Tuning) -> Path:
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
        write_json(folder / TUNING_FILE, tuning)
    return folder
