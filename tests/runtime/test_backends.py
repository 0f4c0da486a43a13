"""One suite for every back end and device."""

import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from edgeguard.errors import ModelError
from edgeguard.export import prepare
from edgeguard.runtime import Model, Prefix, PrefixTree, Questioning
from edgeguard.runtime.hardware import choose_device

# The export, and how far its logits may be from PyTorch's and from its own when read in other batches.
BOUNDS = {
    "onnx-fp32": (0.001, 0.001),
    "onnx-int8": (0.25, 0.1),
    "onnx-int4": (1.5, 0.1),
    "onnx-fp16": (0.05, 0.05),
    "onnx-int8-fp16": (0.25, 0.05),
    "onnx-int4-fp16": (1.5, 0.05),
    "growing-fp32": (0.001, 0.001),
    "growing-fp16": (0.05, 0.05),
    "gguf-F16": (0.05, 0.05),
    "gguf-Q8_0": (0.25, 0.2),
    "gguf-Q4_0": (1.5, 0.2),
    "gguf-Q4_K_M": (1.5, 0.2),
}
ON_CPU = [(name, "cpu") for name in BOUNDS if not name.endswith(("8-fp16", "4-fp16"))]
ON_CUDA = [
    pytest.param((name, "cuda"), marks=pytest.mark.cuda) for name in BOUNDS if name.endswith(("16", "_0"))
]
# The real weights are too slow for the long tests. tests/export holds them against PyTorch.
BUNDLED = [(f"bundled-{backend}-{quant}", "cpu") for backend in ("onnx", "gguf") for quant in ("q8", "q4")]
BUNDLED_BOUND = 0.5
with_the_bundled_guard = pytest.mark.parametrize(
    "case", ON_CPU + ON_CUDA + BUNDLED, ids="-".join, indirect=True, scope="module"
)
CAPACITY = 768


def need_cuda(backend):
    if not shutil.which("nvidia-smi"):
        pytest.skip("no NVIDIA driver on this machine")
    try:
        choose_device(backend, "cuda")
    except ModelError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="module", params=ON_CPU + ON_CUDA, ids="-".join)
def case(request):
    name, device = request.param
    if device == "cuda":
        need_cuda("gguf" if name.startswith("gguf") else "onnx")
    return name, device


@pytest.fixture(scope="module")
def model(case, converted):
    if case not in BUNDLED:
        return Model(converted(case[0]), case[1], threads=1)
    _, backend, quant = case[0].split("-")
    return Model(prepare(backend=backend, quant=quant, device="cpu"), "cpu")


@pytest.fixture
def assert_same(case):
    bound = BUNDLED_BOUND if case in BUNDLED else BOUNDS[case[0]][1]
    return lambda got, expected: np.testing.assert_allclose(got, expected, atol=bound)


@pytest.fixture(scope="module")
def reference(tiny_llama, tiny_adapter, tokens):
    import peft
    import torch
    from transformers import AutoModelForCausalLM

    base = AutoModelForCausalLM.from_pretrained(tiny_llama, dtype=torch.float32)
    with torch.no_grad():
        return (
            peft.PeftModel.from_pretrained(base, tiny_adapter, torch_device="cpu")(torch.tensor([tokens]))
            .logits[0]
            .numpy()
        )


def from_scratch(model, tokens):
    return Prefix(model, False, CAPACITY).read(tokens, [len(tokens)])[0]


def test_label_logits_match_pytorch(model, case, tokens, reference):
    ends = [700, 1, 255, 256, 257, 1, 40]
    labels = [model.tokenizer.template(label)[0] for label in model.manifest.tuning.labels]
    got = Prefix(model, False, CAPACITY).read(tokens, ends)
    np.testing.assert_allclose(got, reference[[end - 1 for end in ends]][:, labels], atol=BOUNDS[case[0]][0])
    assert model.device == case[1]


@with_the_bundled_guard
def test_each_question_is_answered_as_if_alone(model, tokens, assert_same):
    window, questions = tokens[:300], [tokens[400:425], tokens[500:501], tokens[600:630]]
    prefix = Prefix(model, False, CAPACITY)
    assert_same(prefix.ask(window, questions), [from_scratch(model, window + it) for it in questions])
    assert prefix.tokens_read == 300 + 25 + 1 + 30


@with_the_bundled_guard
def test_neither_the_batch_nor_the_cache_changes_an_answer_of_the_tree(model, tokens, assert_same):
    texts = {"first": tokens[:3], "short": tokens[10:11], "long": tokens[20:110]}
    texts |= {
        subject: tokens[200 + size : 200 + 2 * size] for subject, size in {"a": 35, "b": 9, "c": 70}.items()
    }
    pairs = [(subject, question) for question in ("long", "first", "short") for subject in "abc"]

    def tree(model, disk):
        return PrefixTree(
            model, disk, Questioning(512, lambda text, _: texts[text], "first", lambda logits: True)
        )

    alone = [tree(model, False).ask([pair])[0] for pair in pairs]
    assert_same(alone, [from_scratch(model, texts[subject] + texts[question]) for subject, question in pairs])
    together = tree(Model(model.folder, model.device, threads=3), False)
    assert together.ask(pairs) == alone
    assert together.tokens_read == 35 + 9 + 70 + 3 * (3 + 1 + 90)
    tree(model, True).ask(pairs[3:6])
    later = tree(model, True)
    assert (later.ask(pairs[:3]), later.tokens_read) == (alone[:3], 3 * 90)


@with_the_bundled_guard
def test_state_on_disk_is_reused_up_to_the_first_difference(model, tokens, assert_same):
    first = Prefix(model, True, CAPACITY)
    first.ask(tokens[:300], [tokens[600:620]])
    first.save()
    for shared in (300, 290, 128, 77):
        edited = tokens[:shared] + [2] * 10
        prefix = Prefix(model, True, CAPACITY)
        assert_same(prefix.read(edited, [len(edited)])[0], from_scratch(model, edited))
        assert (prefix.tokens_read, prefix.tokens_reused) == (10, shared)


@with_the_bundled_guard
def test_a_full_window_is_saved_and_restored_over_another(model, tokens, assert_same):
    first = Prefix(model, True, 512)
    first.read(tokens[:512], [512])
    first.save()
    second = Prefix(model, True, 512)
    second.read(tokens[:100] + tokens[:412], [512])
    before = second.tokens_read
    assert_same(second.read(tokens, [511])[0], from_scratch(model, tokens[:511]))
    assert second.tokens_read == before + 1


def test_incremental_equals_from_scratch(model, tokens, assert_same):
    dice = random.Random(1)
    window, prefix = tokens[:20], Prefix(model, True, CAPACITY)
    for _ in range(40):
        move = dice.choice(["append", "append", "rewind", "rebase", "restart"])
        if move == "restart":
            prefix.save()
            prefix = Prefix(model, True, CAPACITY)
        keep = {"rewind": dice.randint(1, len(window)), "rebase": 20}.get(move, 600)
        window = window[:keep] + dice.choices(tokens, k=dice.randint(1, 90))
        question = dice.choices(tokens, k=dice.randint(1, 30))
        end = dice.randint(1, len(window))
        assert_same(prefix.read(window, [end])[0], from_scratch(model, window[:end]))
        assert_same(prefix.ask(window, [question])[0], from_scratch(model, window + question))


def test_prefixes_in_threads_share_a_model_and_read_nothing_twice(model, tokens, assert_same):
    def grow(start):
        prefix, own = Prefix(model, False, CAPACITY), tokens[start : start + 200]
        answers = [prefix.read(own[:end], [end])[0] for end in range(20, 201, 20)]
        return answers[-1], prefix.tokens_read

    with ThreadPoolExecutor(4) as pool:
        for start, (answer, read) in enumerate(pool.map(grow, range(4))):
            assert_same(answer, from_scratch(model, tokens[start : start + 200]))
            assert read == 200


def test_auto_reports_the_device_it_used_and_nothing_is_printed(case, converted, tokens, capfd):
    name, device = case
    if device == "cpu" and shutil.which("nvidia-smi"):
        pytest.skip("auto may choose the GPU here")
    folder = converted(name)
    capfd.readouterr()
    model = Model(folder, threads=1)
    from_scratch(model, tokens[:10])
    assert model.device in ((device, "metal") if device == "cpu" else (device,)), model.gpu_failure
    assert capfd.readouterr() == ("", "")
