"""llama.cpp splits text as the model's own tokenizer does."""

import shutil

import pytest
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, trainers

from convert.parity import SAMPLE
from edgeguard.errors import ModelError
from edgeguard.export import convert
from edgeguard.runtime.llama_vocabulary import LlamaVocabulary

TEXT = SAMPLE.read_text(encoding="utf-8")
QWEN = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
SPECIAL = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]


def byte_level(pattern):
    tokenizer = Tokenizer(models.BPE())
    steps = [pre_tokenizers.Split(Regex(pattern), "isolated")] if pattern else []
    steps.append(pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=not pattern))
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(steps)
    tokenizer.train_from_iterator([TEXT], trainers.BpeTrainer(vocab_size=500, special_tokens=SPECIAL))
    return tokenizer


def sentencepiece():
    tokenizer = Tokenizer(models.BPE(byte_fallback=True))
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    special = SPECIAL + [f"<0x{byte:02X}>" for byte in range(256)]
    tokenizer.train_from_iterator([TEXT[:900]], trainers.BpeTrainer(vocab_size=400, special_tokens=special))
    return tokenizer


def exported(tokenizer, tiny_llama, tmp_path):
    model = shutil.copytree(tiny_llama, tmp_path / "model")
    tokenizer.save(str(model / "tokenizer.json"))
    return convert(model, tmp_path / "out", "gguf", "none") / "model.gguf"


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda: byte_level(None), id="gpt-2"),
        pytest.param(lambda: byte_level(QWEN), id="qwen2"),
        pytest.param(lambda: byte_level(QWEN.replace(r"|\p{N}|", r"|\p{N}{1,3}|")), id="llama-bpe"),
        sentencepiece,
    ],
)
def test_same_token_ids(make, tiny_llama, tmp_path):
    tokenizer = make()
    assert (
        LlamaVocabulary(exported(tokenizer, tiny_llama, tmp_path)).template(TEXT)
        == tokenizer.encode(TEXT).ids
    )


def test_an_unknown_way_to_split_is_refused(tiny_llama, tmp_path):
    with pytest.raises(ModelError, match="convert to ONNX"):
        exported(byte_level(r"\w+"), tiny_llama, tmp_path)
