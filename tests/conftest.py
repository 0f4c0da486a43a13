"""Every test gets an empty home. Models are made once for the whole run."""

import os
from pathlib import Path

import pytest

# Fixed before HOME moves, so that a model is downloaded once and not once a test.
os.environ.setdefault(
    "HF_HOME", str(Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "huggingface"))
)

SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHAT_TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
SETTINGS_ELSEWHERE = (
    *("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"),
    *("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "COPILOT_HOME", "COPILOT_PROJECT_DIR"),
)


def move_home(patch, folder):
    patch.setenv("HOME", str(folder))
    patch.setenv("USERPROFILE", str(folder))
    patch.setenv("EDGEGUARD_HOME", str(folder / "edgeguard"))
    for name in SETTINGS_ELSEWHERE:
        patch.delenv(name, raising=False)
    return folder / "edgeguard"


@pytest.fixture(scope="session", autouse=True)
def model_store(tmp_path_factory):
    """The models/ folder of the home that fixtures wider than one test see."""
    with pytest.MonkeyPatch.context() as patch:
        store = move_home(patch, tmp_path_factory.mktemp("shared-home")) / "models"
        store.mkdir(mode=0o700, parents=True)
        yield store


@pytest.fixture(autouse=True)
def edgeguard_home(tmp_path_factory, monkeypatch):
    """This test's EDGEGUARD_HOME, not yet created, inside its own HOME."""
    yield (home := move_home(monkeypatch, tmp_path_factory.mktemp("home")))
    for path in home.glob("sockets/*"):  # A resident process that a hook started then ends.
        path.unlink(missing_ok=True)


@pytest.fixture
def bundled_home(edgeguard_home, model_store):
    """A fresh home whose models/ is the shared store: what `prepare` builds there is built once a run."""
    edgeguard_home.mkdir(mode=0o700, exist_ok=True)
    (edgeguard_home / "models").symlink_to(model_store, target_is_directory=True)
    return edgeguard_home


@pytest.fixture(scope="session")
def smollm():
    """The hub id of the smallest real chat model."""
    return SMOLLM


@pytest.fixture(scope="session")
def tiny_tokenizer():
    """Byte-level BPE with ChatML's control tokens, in which each of the guard's labels is one token."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
    from transformers import PreTrainedTokenizerFast

    from edgeguard.judge.prompts import LABELS

    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Digits(individual_digits=True), pre_tokenizers.ByteLevel(add_prefix_space=False)]
    )
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=510,
        special_tokens=["<|endoftext|>", "<|im_start|>", "<|im_end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(LABELS, trainer)
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        bos_token="<|im_start|>",
        eos_token="<|im_end|>",
        chat_template=CHAT_TEMPLATE,
    )


@pytest.fixture(scope="session")
def make_tiny_model(tmp_path_factory, tiny_tokenizer):
    """Save a random two-layer model of a given type, in several shards, and return its folder."""
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    def make(model_type, **changes):
        settings = {
            "vocab_size": 512,
            "hidden_size": 128,
            "intermediate_size": 256,
            "num_hidden_layers": 2,
            "num_attention_heads": 4,
            "num_key_value_heads": 2,
            "max_position_embeddings": 4096,
            "initializer_range": 0.08,
            "bos_token_id": 1,
            "eos_token_id": 2,
        }
        torch.manual_seed(0)
        model = AutoModelForCausalLM.from_config(AutoConfig.for_model(model_type, **settings | changes))
        for name, gain in model.named_parameters():
            if "norm" in name:  # They start as ones, which would hide a norm that is left out or swapped.
                torch.nn.init.uniform_(gain, 0.5, 1.5)
        folder = tmp_path_factory.mktemp(f"tiny-{model_type}")
        model.to(torch.bfloat16).save_pretrained(folder, max_shard_size="300KB")
        tiny_tokenizer.save_pretrained(folder)
        return folder

    return make


@pytest.fixture(scope="session")
def tiny_llama(make_tiny_model):
    """A Hugging Face folder; the head is tied to the embedding."""
    return make_tiny_model("llama", tie_word_embeddings=True)


@pytest.fixture(scope="session")
def tiny_qwen3(make_tiny_model):
    """A Hugging Face folder; the head is untied, and the head size is not the width over the heads."""
    return make_tiny_model("qwen3", tie_word_embeddings=False, head_dim=64)


@pytest.fixture(scope="session")
def make_adapter(tmp_path_factory):
    """Save a random all-linear LoRA adapter with a checklist guard's labels, and return its folder."""
    import msgspec
    import peft
    import torch
    from transformers import AutoModelForCausalLM

    from edgeguard.judge.prompts import LABELS
    from edgeguard.runtime.manifest import TUNING_FILE, Tuning

    def make(base, **changes):
        torch.manual_seed(1)
        settings = {"r": 4, "lora_alpha": 2, "target_modules": "all-linear", "init_lora_weights": False}
        model = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32)
        folder = tmp_path_factory.mktemp("adapter")
        peft.get_peft_model(model, peft.LoraConfig(**settings | changes)).half().save_pretrained(folder)
        (folder / TUNING_FILE).write_bytes(msgspec.json.encode(Tuning("checklist", str(base), labels=LABELS)))
        return folder

    return make


@pytest.fixture(scope="session")
def tiny_adapter(make_adapter, tiny_llama):
    return make_adapter(tiny_llama)
