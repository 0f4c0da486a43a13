import json
import math
from random import Random

import msgspec
import numpy as np
import pytest
import torch
from gguf import GGMLQuantizationType, quants
from peft import PeftModel
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM

from edgeguard.judge.prompts import LABELS, NO, PROMPT_VERSION, YES
from edgeguard.runtime.manifest import TUNING_FILE, Tuning
from models.train import main, train
from models.training import decision, judge
from models.training.batches import Example, Question, batches
from models.training.config import read_config
from models.training.network import rounded


def examples(count):
    """The answer is yes where the question ends in `!`."""
    random = Random(0)
    for _ in range(count):
        endings = random.choices("!?", k=3)
        asked = [
            Question("undone", "x" * random.randint(1, 9) + end, (YES if end == "!" else NO,))
            for end in endings
        ]
        yield Example("".join(random.choices("abcdef ", k=random.randint(6, 60))), asked)


@pytest.fixture
def configure(repository, tiny_llama, tmp_path, write_lines):
    """The committed config, cut down to a tiny model."""

    def make(*overrides):
        some = list(examples(200))
        settings = {
            "base": tiny_llama,
            "train": write_lines(tmp_path / "train.jsonl", some[:180]),
            "validation": write_lines(tmp_path / "validation.jsonl", some[180:]),
            "out": tmp_path / "run",
            "layers": 2,
            "batch_tokens": 512,
            "arguments.learning_rate": 0.01,
            "arguments.warmup_steps": 0,
            "arguments.eval_steps": 10,
        }
        path = repository / "models" / "configs" / "checklist.yaml"
        return read_config(path, (*(f"{key}={value}" for key, value in settings.items()), *overrides))

    return make


@pytest.mark.parametrize("base", ["tiny_llama", "tiny_qwen3"])
@torch.no_grad()
def test_packed_questions_get_the_logits_that_peft_gives_each_alone(
    base, request, configure, tiny_tokenizer, tmp_path
):
    folder = request.getfixturevalue(base)
    network, encode, _ = judge.load(configure(f"base={folder}"))
    for factor in network.up:
        factor.normal_(std=0.02)
    network.save(tmp_path / "adapter", str(folder), "")
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    model = PeftModel.from_pretrained(model, tmp_path / "adapter").eval()
    labels, some = [tiny_tokenizer.encode(label)[0] for label in LABELS], list(examples(30))
    prompts = [
        encode(example.subject) + encode(question.text) for example in some for question in example.questions
    ]
    alone = torch.stack([model(torch.tensor([prompt])).logits[0, -1, labels] for prompt in prompts])
    packed = [network(batch) for batch in batches(some, encode, rows=2)]
    assert len(packed) > 1
    torch.testing.assert_close(torch.cat(packed), alone, atol=0.01, rtol=0.01)


def test_training_rounds_as_llama_cpp_does():
    weight = torch.randn(64, 96, generator=torch.Generator().manual_seed(0))
    kind = GGMLQuantizationType.Q4_0
    expected = quants.dequantize(quants.quantize(weight.numpy(), kind), kind)
    np.testing.assert_allclose(rounded(weight).numpy(), expected, atol=0.003)


def test_training_learns_and_leaves_an_adapter(configure, tmp_path):
    best = train(configure())
    last = json.loads((tmp_path / "run" / "log.jsonl").read_text().splitlines()[-1])
    assert last["undone AUC"] > 0.99 and last["loss"] < 0.3
    tuning = msgspec.json.decode((best / TUNING_FILE).read_bytes(), type=Tuning)
    assert (tuning.labels, tuning.digest_version, tuning.trained_for_4_bits) == (LABELS, PROMPT_VERSION, True)


def test_a_finished_training_that_is_run_again_keeps_its_calibration(configure):
    file = train(configure("arguments.num_train_epochs=0.1")) / TUNING_FILE
    file.write_text(calibrated := json.dumps(json.loads(file.read_bytes()) | {"block_from": 0.77}))
    train(configure("arguments.num_train_epochs=0.1"))
    assert file.read_text() == calibrated


def test_a_number_with_an_exponent_is_a_number_in_any_setting(configure):
    config = configure("token_dropout=5e-2", "arguments.learning_rate=5e-4", "revision='12e4567'")
    assert (config.token_dropout, config.arguments["learning_rate"]) == (0.05, 0.0005)
    assert config.revision == "12e4567"


@pytest.mark.parametrize(
    ("override", "cause"),
    [
        ("lr=3", "unknown field `lr`"),
        ("argument.seed=3", "unknown field `argument`"),
        ("arguments.lr=3", "takes learning_rate"),
        ("layers=many", "$.layers"),
        ("layers.first=3", "write KEY=VALUE"),
        ("our-logs", "write KEY=VALUE"),
    ],
)
def test_a_bad_setting_is_one_line(override, cause, invoke, repository):
    result = invoke(main, repository / "models" / "configs" / "checklist.yaml", override)
    assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (2, 1, True)


def test_an_interrupted_run_resumes_to_the_same_weights(configure, tmp_path, monkeypatch):
    unbroken = load_file(train(configure(f"out={tmp_path / 'unbroken'}")) / "adapter_model.safetensors")
    evaluate, calls = judge.evaluate, []

    def failing_once(*given):
        calls.append(1)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return evaluate(*given)

    monkeypatch.setattr(judge, "evaluate", failing_once)
    with pytest.raises(KeyboardInterrupt):
        train(configure())
    torch.testing.assert_close(load_file(train(configure()) / "adapter_model.safetensors"), unbroken)
    steps = [json.loads(line)["step"] for line in (tmp_path / "run" / "log.jsonl").read_text().splitlines()]
    assert steps.count(10) == 1


def test_the_fit_recovers_a_known_decision():
    random, found = Random(0), []
    for _ in range(20_000):
        basis, (risky, wanted, undone) = (
            random.choice(["rule", "command"]),
            (random.gauss(0, 3) for _ in range(3)),
        )
        odds = (0.5 * risky + (2 if basis == "rule" else -1), -(0.7 * wanted - 1), -1.5 * undone)
        owed = random.random() < math.prod(1 / (1 + math.exp(-value)) for value in odds)
        found.append(decision.Observation(basis, risky, wanted, undone, owed))
    fitted = decision.fit(found)
    lines = [fitted.risky["rule"], fitted.risky["command"], fitted.wanted, fitted.undone]
    np.testing.assert_allclose(lines, [(0.5, 2), (0.5, -1), (0.7, -1), (1.5, 0)], atol=0.25)
    assert all(abs(one.confidence - one.right) < 0.06 for one in decision.reliability(fitted, found))
    assert 0.75 < decision.block_from(fitted, found, 0.5) < 0.9
