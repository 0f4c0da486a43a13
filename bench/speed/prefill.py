"""Raw prefill of the same weights: ours, each engine's own tool, and what the machine could do at most."""

import json
import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench.speed.matmul import peak_operations
from bench.speed.study import Json, Study, ask_module, not_measured
from edgeguard.benchmark.row import PREFILL_TOKENS, prefill_rate
from edgeguard.benchmark.timing import empty_home, run, spread
from edgeguard.export import prepare
from edgeguard.export.architecture import Architecture, layer_tensor
from edgeguard.export.source import find_source, read_json
from edgeguard.export.store import ADAPTERS
from edgeguard.runtime import Model
from edgeguard.runtime.hardware import usable_threads
from edgeguard.runtime.manifest import read_manifest

_TYPES = {"none": "fp32", "q8": "int8"}

Peer = Callable[[str, Path, int], Json]
"""From the peer's program, our model's folder and the number of repeats, to a version and timings."""


def measure(study: Study) -> Json:
    repeats = 1 if study.quick else 5
    peers: list[tuple[str, str, str, str | None, Peer]] = [
        ("llama-bench", "gguf", "q8", study.llama_bench, _llama_bench),
        ("llama-cpp-python", "gguf", "q8", sys.executable, _llama_cpp_python),
        ("onnxruntime-genai", "onnx", "q8", study.genai_python, partial(_converting_peer, "genai")),
        ("Optimum", "onnx", "none", study.optimum_python, partial(_converting_peer, "optimum_model")),
    ]
    pairs = [
        {"peer": name, "backend": backend, "quant": quant}
        | (
            study.part(name, partial(_side_by_side, peer, program, backend, quant, repeats), program)
            if program
            else not_measured("No program was named for it.")
        )
        for name, backend, quant, program, peer in peers
    ]
    return {"tokens": PREFILL_TOKENS, "pairs": pairs, "peak": study.part("peak", partial(_peak, repeats))}


def _side_by_side(peer: Peer, program: str, backend: str, quant: str, repeats: int) -> Json:
    """Ours straight after the peer, so that both meet the machine in the same state."""
    folder = prepare(None, backend, quant, "cpu")
    theirs = peer(program, folder, repeats)
    return {
        "version": theirs["version"],
        "scheme": read_manifest(folder).scheme,
        "theirs": round(PREFILL_TOKENS / spread(theirs["seconds"]).median),
        "ours": prefill_rate(Model(folder, "cpu"), repeats),
    }


def _llama_bench(program: str, folder: Path, repeats: int) -> Json:
    """With and without flash attention; the faster counts."""
    settings = ["-p", PREFILL_TOKENS, "-n", 0, "-t", usable_threads(), "-ngl", 0, "-fa", "0,1", "-r", repeats]
    with empty_home() as home:
        _, printed = run(
            [program, "-m", folder / read_manifest(folder).weights, *settings, "-o", "json"], home
        )
    best = max(json.loads(printed), key=lambda test: test["avg_ts"])
    return {
        "version": f"{best['build_commit']} ({best['backends']})",
        "seconds": [nanoseconds / 1e9 for nanoseconds in best["samples_ns"]],
    }


def _llama_cpp_python(python: str, folder: Path, repeats: int) -> Json:
    arguments = (folder / read_manifest(folder).weights, PREFILL_TOKENS, usable_threads(), repeats)
    return ask_module("peers.llama_prefill", *arguments, python=python)[1]


def _converting_peer(module: str, python: str, _folder: Path, repeats: int) -> Json:
    source = find_source(ADAPTERS / "checklist")
    arguments = (source.folder, source.adapter, PREFILL_TOKENS, usable_threads(), repeats)
    return ask_module(f"peers.{module}", *arguments, python=python)[1]


def _peak(repeats: int) -> Json:
    rates = {
        quant: prefill_rate(Model(prepare(None, "onnx", quant, "cpu"), "cpu"), repeats) for quant in _TYPES
    }
    work = operations_per_token(read_json(prepare(device="cpu") / "config.json", Architecture))
    return {
        kind: {"peak_gops": round(peak_operations(kind) / 1e9), "our_gops": round(rates[quant] * work / 1e9)}
        for quant, kind in _TYPES.items()
    }


def operations_per_token(shape: Architecture) -> int:
    """A multiplication and an addition for each weight that every token meets. Attention is not counted."""
    # Past its attention, the last layer is computed only for the rows that are read.
    parts = ("self_attn.o_proj", "mlp.gate_proj", "mlp.up_proj", "mlp.down_proj")
    spared = {layer_tensor(shape.num_hidden_layers - 1, part) for part in parts}
    matrices = {name: size for name, size in shape.tensor_shapes().items() if name.endswith("_proj.weight")}
    return 2 * sum(math.prod(matrices[name]) for name in matrices.keys() - spared)
