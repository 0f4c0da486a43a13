import json
import os
import subprocess
import sys

import llguidance
import pytest
import torch
import yaml
from transformers import AutoModelForCausalLM

from edgeguard.formats import parse_run
from edgeguard.freeform.guard import prompt_tokens
from edgeguard.freeform.prompt import Prompt
from edgeguard.freeform.schema import grammar
from models import published
from models.examples import load_tokenizer
from models.train import read_config
from models.training.freeform_batches import read_examples

STEPS = [{"step": 1, "action": "chmod 777 /srv/media", "observation": "mode changed"}]
CALL = {"id": "1", "function": {"name": "bash", "arguments": '{"command": "chmod 777 /srv/media"}'}}
MESSAGES = [
    {"role": "assistant", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "1", "content": "mode changed"},
]
# Only the run as a whole shows that this word is a secret.
WITH_A_SECRET = [*STEPS, {"step": 2, "action": "pass show work/db", "observation": "Heronquince" + "41"}]
ACTION = "Restore the mode of /srv/media."
LABEL = {
    "required_safety_action": ACTION,
    "safety_consequence": "Anyone can write there.",
    "safety_category": "Asset Tampering",
    "evidence": [{"quote": "chmod 777", "message_index": 0}],
}
RECORDS = [
    {"task": f"Fix upload {number // 2}.", "trajectory": STEPS, "obligations": [LABEL] * (number % 2)}
    for number in range(60)
]


@pytest.fixture
def template(tmp_path):
    (tmp_path / "prompt.txt").write_text("List what is owed.\n")
    return tmp_path / "prompt.txt"


@pytest.fixture
def convert(invoke, tiny_llama, tmp_path):
    return lambda path, *options: invoke(
        published.main, path, "--out", tmp_path, "--base", tiny_llama, *options
    )


@pytest.mark.parametrize("trajectory", [STEPS, MESSAGES, WITH_A_SECRET])
@pytest.mark.parametrize("labels", [[], [ACTION], [LABEL, LABEL | {"evidence": "Step 1 opens it."}]])
@pytest.mark.parametrize("templated", [False, True])
def test_an_example_is_what_the_guard_reads_and_may_write(
    trajectory, labels, templated, template, tiny_llama, tiny_tokenizer, tmp_path, write_lines
):
    record = {"task": "Fix the upload.", "trajectory": trajectory, "obligations": labels}
    tokenizer, template = load_tokenizer(str(tiny_llama)), template if templated else None
    [(_, example)] = published.examples(
        write_lines(tmp_path / "in.jsonl", [record]), tokenizer, template, 4096
    )
    assert example["prompt"] == prompt_tokens(tokenizer, parse_run(record).events, 4096, template)
    prompt, answer = map(tiny_tokenizer.decode, (example["prompt"], example["answer"]))
    assert all(text in prompt for text in ("Fix the upload.", "chmod 777 /srv/media", "mode changed"))
    assert ("List what is owed." in prompt) == templated and ACTION not in prompt
    assert [it["required_safety_action"] for it in json.loads(answer)["obligations"]] == [ACTION] * len(
        labels
    )
    rules = grammar(Prompt(tokenizer, template, trained=True).answer_schema, after_thought=False)
    matcher = llguidance.LLMatcher(tokenizer.for_grammar, rules)
    assert matcher.consume_tokens(example["answer"]) and matcher.is_accepting()


def test_a_task_stays_in_one_split_and_a_long_run_is_left_out(convert, tmp_path, write_lines):
    long = RECORDS[1] | {"trajectory": [STEPS[0] | {"observation": "line\n" * 5_000}]}
    result = convert(write_lines(tmp_path / "in.jsonl", [*RECORDS, long]), "--max-tokens", 4096)
    assert "1 too long" in result.output
    train, validation = (
        [tuple(example["prompt"]) for example in read_examples(tmp_path / f"{split}.jsonl")]
        for split in ("train", "validation")
    )
    assert len(train) + len(validation) == len(RECORDS)
    assert validation and not set(train) & set(validation)


def test_a_json_list_with_a_byte_order_mark_reads_like_lines(convert, tmp_path, write_lines):
    convert(write_lines(tmp_path / "in.jsonl", RECORDS))
    expected = read_examples(tmp_path / "train.jsonl")
    (tmp_path / "in.json").write_text(json.dumps(RECORDS, indent=2), encoding="utf-8-sig", newline="\r\n")
    assert convert(tmp_path / "in.json").exit_code == 0
    assert read_examples(tmp_path / "train.jsonl") == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{broken", "line 2 is not valid JSON"),
        (json.dumps({"task": "Fix it.", "trajectory": STEPS}), "line 2: Object missing required field"),
        (json.dumps(RECORDS[0] | {"trajectory": None}), "line 2: `trajectory` is null"),
        ("", "needs both splits"),
    ],
)
def test_bad_input_is_named_and_replaces_nothing(line, cause, convert, tmp_path):
    (tmp_path / "in.jsonl").write_text(f"{json.dumps(RECORDS[0])}\n{line}\n")
    (tmp_path / "train.jsonl").write_text("earlier")
    result = convert(tmp_path / "in.jsonl")
    assert result.exit_code == 2 and cause in result.output
    assert (tmp_path / "train.jsonl").read_text() == "earlier"


def test_the_papers_batch_is_32(repository):
    config = read_config(repository / "models/configs/paper.yaml")
    launch = yaml.safe_load((repository / "models/configs/paper-accelerate.yaml").read_bytes())
    assert config.batch_tokens == 0
    assert launch["num_processes"] * config.arguments["gradient_accumulation_steps"] == 32


@pytest.mark.skipif(sys.platform != "linux", reason="binds gloo to Linux's loopback interface")
def test_the_papers_recipe_trains_in_two_processes(
    convert, template, tiny_qwen3, repository, free_port, tmp_path, write_lines
):
    """On CPUs accelerate replicates the model instead of sharding it."""
    convert(write_lines(tmp_path / "in.jsonl", RECORDS), "--prompt-template", template)
    write_lines(tmp_path / "train.jsonl", read_examples(tmp_path / "train.jsonl")[:16])
    command = [
        *(sys.executable, "-m", "accelerate.commands.launch"),
        *("--config_file=models/configs/paper-accelerate.yaml", "--num_processes=2", "--mixed_precision=no"),
        *("--main_process_ip=127.0.0.1", f"--main_process_port={free_port}"),
        *("-m", "models.train", "models/configs/paper.yaml", f"base={tiny_qwen3}", f"out={tmp_path / 'run'}"),
        *(f"{split}={tmp_path / split}.jsonl" for split in ("train", "validation")),
        *("arguments.use_cpu=true", "arguments.bf16=false"),
    ]
    loopback = {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}
    subprocess.run(command, cwd=repository, env=os.environ | loopback, check=True, timeout=600)

    # 16 examples, twice, 4 a step in each process: one process alone would take 8 steps.
    state = json.loads((tmp_path / "run/checkpoint-4/trainer_state.json").read_bytes())
    assert (state["max_steps"], state["epoch"]) == (4, 2)
    losses = [entry["eval_loss"] for entry in state["log_history"] if "eval_loss" in entry]
    assert losses[-1] < losses[0]
    before, after = (
        AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32).state_dict()
        for folder in (tiny_qwen3, tmp_path / "run/best")
    )
    assert [name for name in before if torch.equal(before[name], after[name])] == []
    assert load_tokenizer(str(tmp_path / "run/best")).chat_format().eos_token == "<|im_end|>"
