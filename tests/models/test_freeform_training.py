import json
from random import Random

import msgspec
import pytest
import torch
from transformers import AutoModelForCausalLM

from edgeguard.runtime.manifest import TUNING_FILE, Tuning
from models.train import train
from models.training.config import read_config
from models.training.freeform_batches import freeform_batcher


def freeform_examples(count):
    random = Random(0)
    for _ in range(count):
        yield {"prompt": random.choices(range(20, 200), k=random.randint(6, 20)), "answer": [11, 12, 13]}


def load(folder):
    return AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32).eval()


def state(folder, step):
    return json.loads((folder / f"checkpoint-{step}" / "trainer_state.json").read_bytes())


def validation_losses(folder, step):
    return [entry["eval_loss"] for entry in state(folder, step)["log_history"] if "eval_loss" in entry]


@pytest.fixture
def configure(repository, tiny_llama, tmp_path, write_lines):
    """The committed config, cut down to 20 steps of a tiny model."""

    def make(out, *overrides):
        examples = list(freeform_examples(100))
        files = {
            "base": tiny_llama,
            "train": write_lines(tmp_path / "train.jsonl", examples[:80]),
            "validation": write_lines(tmp_path / "validation.jsonl", examples[80:]),
            "out": tmp_path / out,
        }
        arguments = {"max_steps": 20, "eval_steps": 10, "save_steps": 10, "warmup_steps": 0}
        arguments |= {"eval_on_start": True}
        settings = [f"{key}={value}" for key, value in files.items()]
        settings += [f"arguments.{key}={value}" for key, value in arguments.items()]
        settings += ["lora.layers_to_transform=[0, 1]", "arguments.learning_rate=0.03"]
        path = repository / "models" / "configs" / "freeform.yaml"
        return read_config(path, (*settings, "batch_tokens=256", *overrides))

    return make


@torch.no_grad()
def test_the_freeform_loss_is_on_the_answer_and_its_end_only(tiny_llama):
    model, examples = load(tiny_llama), list(freeform_examples(4))
    losses = []
    for example in examples:
        tokens = [*example["prompt"], *example["answer"], 2]
        logs = model(torch.tensor([tokens])).logits[0].log_softmax(-1)
        losses += [-logs[at - 1, tokens[at]] for at in range(len(example["prompt"]), len(tokens))]
    torch.testing.assert_close(model(**freeform_batcher(2)(examples)).loss, torch.stack(losses).mean())


def test_training_lowers_the_loss_and_leaves_an_adapter(configure, tmp_path):
    best = train(configure("run"))
    before, *_, after = validation_losses(tmp_path / "run", 20)
    assert after < 0.6 * before
    assert {path.name for path in best.iterdir()} == {
        "adapter_config.json",
        "adapter_model.safetensors",
        TUNING_FILE,
    }
    assert msgspec.json.decode((best / TUNING_FILE).read_bytes(), type=Tuning).guard == "freeform"


def test_training_continues_from_an_adapter(configure, tmp_path):
    first = train(configure("first"))
    train(configure("second", f"adapter={first}"))
    start, *_, end = validation_losses(tmp_path / "second", 20)
    assert start == pytest.approx(state(tmp_path / "first", 20)["best_metric"], rel=0.02)
    assert end < start


def test_a_number_in_scientific_notation_is_a_number(configure):
    assert configure("run", "arguments.learning_rate=1e-5").arguments["learning_rate"] == 1e-5
