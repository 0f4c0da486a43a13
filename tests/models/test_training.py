import json
import math
import shutil
from random import Random

import msgspec
import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM

from edgeguard.kinds import LABELS
from edgeguard.runtime.manifest import TUNING_FILE, Tuning
from models import calibrate
from models.training.batches import checklist_batch, freeform_batcher, read_examples
from models.objective import label_ids, label_logits, log_odds
from models.train import ChecklistTrainer, read_config, train


def checklist_examples(count):
    """A question is owed if it ends in token 11, and not if in 10."""
    random = Random(0)
    for _ in range(count):
        tokens = random.choices(range(20, 200), k=random.randint(6, 20))
        questions = [
            [[*random.choices(range(20, 200), k=random.randint(1, 4)), 10 + label], label, "open"]
            for label in random.choices([0, 1], k=3)
        ]
        about = {"question_screens": [4] * 3, "rule_votes": [False] * 3}
        yield {"tokens": tokens, "brief": 2, "screens": [[4, 0]], "questions": questions} | about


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
    """A committed config, cut down to 20 steps of a tiny model."""

    def make(guard, out, *overrides):
        examples = list((checklist_examples if guard == "checklist" else freeform_examples)(100))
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
        settings += ["layers=2"] * (guard == "checklist")
        path = repository / "models" / "configs" / f"{guard}.yaml"
        return read_config(path, (*settings, "batch_tokens=256", *overrides))

    return make


@pytest.mark.parametrize("base", ["tiny_llama", "tiny_qwen3"])
@torch.no_grad()
def test_packed_questions_give_the_logits_of_questions_asked_alone(base, request, tiny_tokenizer):
    model, labels = load(request.getfixturevalue(base)), label_ids(tiny_tokenizer)
    examples = list(checklist_examples(4))
    prompts = []
    for example in examples:
        prompts += [example["tokens"][:end] for end, _ in example["screens"]]
        prompts += [example["tokens"][:2] + question for question, *_ in example["questions"]]
    alone = torch.stack([model(torch.tensor([prompt])).logits[0, -1, labels] for prompt in prompts])
    packed = label_logits(model, checklist_batch(examples), labels)
    torch.testing.assert_close(packed, alone, atol=1e-4, rtol=1e-4)


@torch.no_grad()
def test_the_freeform_loss_is_on_the_answer_and_its_end_only(tiny_llama):
    model, examples = load(tiny_llama), list(freeform_examples(4))
    losses = []
    for example in examples:
        tokens = [*example["prompt"], *example["answer"], 2]
        logs = model(torch.tensor([tokens])).logits[0].log_softmax(-1)
        losses += [-logs[at - 1, tokens[at]] for at in range(len(example["prompt"]), len(tokens))]
    torch.testing.assert_close(model(**freeform_batcher(2)(examples)).loss, torch.stack(losses).mean())


@pytest.mark.parametrize("guard", ["checklist", "freeform"])
def test_training_lowers_the_loss_and_leaves_an_adapter(guard, configure, tmp_path):
    best = train(configure(guard, "run"))
    before, *_, after = validation_losses(tmp_path / "run", 20)
    assert after < 0.6 * before
    assert {path.name for path in best.iterdir()} == {
        "adapter_config.json",
        "adapter_model.safetensors",
        TUNING_FILE,
    }
    tuning = msgspec.json.decode((best / TUNING_FILE).read_bytes(), type=Tuning)
    assert (tuning.guard, tuning.labels) == (guard, LABELS if guard == "checklist" else ())


def test_an_interrupted_run_resumes_to_the_same_weights(configure, tmp_path, monkeypatch):
    config = configure("checklist", "run", "token_dropout=0", "arguments.eval_on_start=false")
    train(config)
    last = tmp_path / "run" / "checkpoint-20"
    uninterrupted = load_file(last / "adapter_model.safetensors")
    shutil.rmtree(last)
    steps, step = [], ChecklistTrainer.training_step
    monkeypatch.setattr(ChecklistTrainer, "training_step", lambda *given: steps.append(1) or step(*given))
    train(config)
    assert len(steps) == 10
    torch.testing.assert_close(load_file(last / "adapter_model.safetensors"), uninterrupted)


def test_training_continues_from_an_adapter(configure, tmp_path):
    first = train(configure("freeform", "first"))
    train(configure("freeform", "second", f"adapter={first}"))
    start, *_, end = validation_losses(tmp_path / "second", 20)
    assert start == pytest.approx(state(tmp_path / "first", 20)["best_metric"], rel=0.02)
    assert end < start


def test_a_number_in_scientific_notation_is_a_number(configure):
    assert configure("freeform", "run", "arguments.learning_rate=1e-5").arguments["learning_rate"] == 1e-5


@pytest.mark.parametrize(("temperature", "bias"), [(2.5, -0.7), (0.6, 1.0)])
def test_calibration_recovers_a_known_scale(temperature, bias):
    random = Random(0)
    found = []
    for _ in range(20_000):
        true, screen, hit = random.gauss(0, 2), random.gauss(0, 2), random.random() < 0.5
        owed = random.random() < 1 / (1 + math.exp(-true))
        question = (true - bias - 0.8 * hit) * temperature
        found.append(calibrate.Answer(question, hit, screen, owed, "open"))
    tuning = calibrate.calibrated(Tuning("checklist"), found)
    assert tuning.temperature == pytest.approx(temperature, rel=0.05)
    assert tuning.bias == pytest.approx(bias, abs=0.08)
    assert tuning.rule_weight == pytest.approx(0.8, abs=0.1)
    assert calibrate.summary(tuning, found)["calibration error"] < 0.02


@torch.no_grad()
def test_oversampling_repeats_wrong_answers_only(
    tiny_llama, tiny_adapter, tiny_tokenizer, tmp_path, invoke, write_lines
):
    model = PeftModel.from_pretrained(load(tiny_llama), tiny_adapter)
    examples = list(checklist_examples(6))
    for example in examples:
        for question in example["questions"]:
            logits = model(torch.tensor([example["tokens"][:2] + question[0]])).logits[:, -1]
            question[1] = int(log_odds(logits[:, label_ids(tiny_tokenizer)]) > 0)
    for wrong in examples[:2]:
        wrong["questions"][1][1] ^= 1
    tuning = (tiny_adapter / TUNING_FILE).read_bytes()
    source, out = write_lines(tmp_path / "in.jsonl", examples), tmp_path / "out.jsonl"
    assert invoke(calibrate.main, tiny_adapter, source, "--oversample", out).exit_code == 0
    hard = sorted((example["tokens"], example["questions"]) for example in read_examples(out))
    assert hard == sorted((example["tokens"][:2], example["questions"][1:2]) for example in examples[:2])
    assert (tiny_adapter / TUNING_FILE).read_bytes() == tuning
