import os
import shutil
import subprocess
import sys

import pytest

from edgeguard.errors import InputError, ModelError
from edgeguard.runtime import Model, Prefix, hardware


@pytest.mark.parametrize(("name", "way_out"), [("onnx-fp16", "onnxruntime-gpu"), ("gguf-F16", "GGML_CUDA")])
def test_cuda_without_a_cuda_build_fails_at_once(converted, monkeypatch, name, way_out):
    monkeypatch.setattr(hardware, "_gpu_build", lambda backend: None)
    with pytest.raises(ModelError, match=way_out):
        Model(converted(name), "cuda")


@pytest.mark.skipif(shutil.which("nvidia-smi") is not None, reason="the GPU may work here")
@pytest.mark.skipif(sys.platform == "darwin", reason="Metal may work here")
@pytest.mark.parametrize("name", ["onnx-fp16", "gguf-F16"])
def test_a_cuda_build_without_a_gpu(converted, tokens, monkeypatch, name):
    monkeypatch.setattr(hardware, "_gpu_build", lambda backend: "cuda")
    with pytest.raises(ModelError, match=r"(?i)cuda.*--device cpu"):
        Model(converted(name), "cuda").load()
    model = Model(converted(name), "auto")
    prefix = Prefix(model, True, 100)
    answer = prefix.read(tokens, [10])
    prefix.save()
    assert model.device == "cpu" and "--device cpu" in model.gpu_failure
    on_cpu = Prefix(Model(converted(name), "cpu"), True, 100)
    assert (on_cpu.read(tokens, [10]), on_cpu.tokens_read) == (answer, 0)


@pytest.mark.skipif(shutil.which("nvidia-smi") is not None, reason="the GPU may work here")
def test_after_the_gpu_fails_the_build_for_a_cpu_is_used(converted, monkeypatch):
    monkeypatch.setattr(hardware, "_gpu_build", lambda backend: "cuda")
    model = Model(converted("onnx-int8-fp16"), for_cpu=lambda: converted("onnx-int8"))
    model.load()
    assert model.fingerprint == Model(converted("onnx-int8"), "cpu").fingerprint


def test_auto_keeps_an_fp32_graph_on_the_cpu(converted, monkeypatch):
    monkeypatch.setattr(hardware, "_gpu_build", lambda backend: "cuda")
    assert Model(converted("onnx-int8")).device == "cpu"


@pytest.mark.parametrize("settings", [{"device": "tpu"}, {"threads": 0}])
def test_bad_settings(model, settings):
    with pytest.raises(InputError):
        Model(model.folder, **settings)


@pytest.mark.parametrize("name", ["onnx-int8", "gguf-Q8_0"])
def test_cut_or_missing_weights_give_one_line(converted, tmp_path, capfd, name):
    model = Model(shutil.copytree(converted(name), tmp_path / "copy"), "cpu")
    weights = model.folder / model.manifest.weights
    weights.write_bytes(weights.read_bytes()[:1000])
    capfd.readouterr()
    with pytest.raises(ModelError, match=r"\A.*again\.\Z"):
        model.load()
    assert capfd.readouterr() == ("", "")
    weights.unlink()
    with pytest.raises(ModelError, match="missing"):
        model.load()


@pytest.mark.parametrize("trait", ["is_recurrent", "is_hybrid", "n_swa"])
def test_a_gguf_that_cannot_roll_back_is_refused(converted, monkeypatch, trait):
    model = Model(converted("gguf-Q8_0"), "cpu")
    monkeypatch.setattr(f"llama_cpp.llama_model_{trait}", lambda handle: 1)
    with pytest.raises(ModelError, match="cannot be rolled back"):
        model.load()


@pytest.mark.parametrize("claims_success", [False, True])
def test_a_rollback_that_did_not_happen_is_an_error(converted, tokens, monkeypatch, claims_success):
    prefix = Prefix(Model(converted("gguf-Q8_0"), "cpu"), False, 100)
    prefix.read(tokens, [20])
    monkeypatch.setattr("llama_cpp.llama_memory_seq_rm", lambda *_: claims_success)
    with pytest.raises(ModelError, match="did not roll"):
        prefix.ask(tokens[:10], [[1]])


def test_telemetry_is_off_before_onnx_runtime_is_imported(model, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    script = """
import os, sys
from edgeguard.runtime import Model
def watch(event, args):
    if event == "import" and args[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"))
sys.addaudithook(watch)
Model(sys.argv[1], "cpu").load()
"""
    assert subprocess.check_output([sys.executable, "-c", script, model.folder]).split() == [b"1"]


@pytest.mark.parametrize(
    ("own", "files", "expected"),
    [
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "250000 100000"}, [2.5]),
        ("0::/", {"cpu.max": "50000 100000\n"}, [0.5]),
        ("4:cpu:/docker/1", {"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, [3]),
        ("4:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, []),
    ],
)
def test_cgroup_quotas(tmp_path, own, files, expected):
    for name, content in (files | {"own": own}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    assert list(hardware.cpu_quotas(tmp_path, tmp_path / "own")) == expected


@pytest.mark.parametrize(
    ("allowed", "quotas", "expected"), [(64, [], 32), (6, [], 6), (64, [2.5], 2), (8, [0.5], 1)]
)
def test_threads_follow_cores_affinity_and_quota(monkeypatch, allowed, quotas, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: set(range(allowed)), raising=False)
    monkeypatch.setattr("psutil.cpu_count", lambda logical: 32)
    monkeypatch.setattr(hardware, "cpu_quotas", lambda: quotas)
    assert hardware.usable_threads() == expected
