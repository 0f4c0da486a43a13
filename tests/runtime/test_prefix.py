import json
import shutil
import subprocess
import sys

import msgspec
import pytest

from edgeguard.errors import ModelError
from edgeguard.runtime import Model, Prefix
from edgeguard.runtime.manifest import MANIFEST_FILE

REPLAY = """
import json, sys
from edgeguard.runtime import Model, Prefix
model = Model(sys.argv[1], "cpu", threads=1)
prefix = Prefix(model, True, 256)
for number in range(30):
    window = model.tokenizer.text(f"The task. Window {number} has these steps.")
    answers = prefix.read(window, [5, len(window)])
answers += prefix.ask(window, [[5, 6], [7]])
prefix.save()
heavy = sorted({"numpy", "onnxruntime", "llama_cpp"} & set(sys.modules))
print(json.dumps([answers, prefix.tokens_read, prefix.tokens_reused, heavy]))
"""


@pytest.mark.parametrize("name", ["onnx-int8", "gguf-Q8_0"])
def test_a_new_process_replays_known_windows_without_an_engine(converted, name):
    def replay():
        return json.loads(subprocess.check_output([sys.executable, "-c", REPLAY, converted(name)]))

    answers, read, reused, heavy = replay()
    assert read > 0 and reused == 0 and "numpy" in heavy
    assert replay() == [answers, 0, read, []]


def test_counters_take_each_token_once_a_check(model, tokens):
    prefix = Prefix(model, False, 256)
    for end in (10, 20, 30):
        prefix.read(tokens[:end], [end])
    prefix.ask(tokens[:30], [[1, 2]])
    prefix.save()
    assert (prefix.tokens_read, prefix.tokens_reused) == (32, 0)
    prefix.read(tokens[:40], [10, 40])
    assert (prefix.tokens_read, prefix.tokens_reused) == (42, 30)


def test_without_disk_nothing_is_written(model, tokens, edgeguard_home):
    prefix = Prefix(model, False, 256)
    prefix.read(tokens, [200])
    prefix.save()
    assert not edgeguard_home.exists()


@pytest.mark.parametrize(("change", "read_again"), [("name", 0), ("sha256", 100), ("digest_version", 100)])
def test_the_cache_is_keyed_on_content(model, tokens, tmp_path, change, read_again):
    first = Prefix(model, True, 256)
    first.read(tokens, [100])
    first.save()
    copy = shutil.copytree(model.folder, tmp_path / "renamed", copy_function=shutil.copyfile)
    manifest = msgspec.to_builtins(model.manifest)
    if change == "sha256":
        manifest["sha256"] = "other"
    elif change == "digest_version":
        manifest["tuning"]["digest_version"] += 1
    (copy / MANIFEST_FILE).write_text(json.dumps(manifest))
    second = Prefix(Model(copy, "cpu"), True, 256)
    second.read(tokens, [100])
    assert second.tokens_read == read_again


def test_what_does_not_fit_is_refused(model, tokens):
    prefix = Prefix(model, False, 100)
    assert prefix.read(tokens, []) == prefix.ask(tokens, []) == []
    with pytest.raises(ModelError, match="101 tokens do not fit"):
        prefix.ask(tokens[:99], [[1, 2]])
    for end in (0, 51):
        with pytest.raises(ValueError, match="from 1 to 50"):
            prefix.read(tokens[:50], [end])


def test_logits_that_are_not_numbers_are_an_error(model, tokens, tmp_path):
    copy = shutil.copytree(model.folder, tmp_path / "damaged")
    data = copy / "model.onnx.data"
    data.write_bytes(b"\xff" * data.stat().st_size)
    with pytest.raises(ModelError, match="not numbers"):
        Prefix(Model(copy, "cpu"), False, 100).read(tokens, [10])
