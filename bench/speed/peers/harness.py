"""Timing a peer's prefill as we time ours."""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

Prefill = Callable[[list[int]], object]


def report_prefill(package: str, prefill: Prefill, length: int, repeats: int) -> None:
    seconds = []
    for _ in range(repeats + 1):
        tokens = random.choices(range(256), k=length)
        started = time.perf_counter()
        prefill(tokens)
        seconds.append(time.perf_counter() - started)
    print(json.dumps({"version": version(package), "seconds": seconds[1:]}))


def merge_and_report(package: str, load: Callable[[Path, int], Prefill]) -> None:
    """For a script with the arguments BASE ADAPTER TOKENS THREADS REPEATS.

    `load` takes a folder with the merged weights, and the number of threads.
    """
    base, adapter = sys.argv[1:3]
    length, threads, repeats = map(int, sys.argv[3:])
    with tempfile.TemporaryDirectory() as scratch:
        report_prefill(
            package, load(_merge(base, adapter, Path(scratch, "merged")), threads), length, repeats
        )


def _merge(base: str, adapter: str, folder: Path) -> Path:
    from peft import PeftModel
    from transformers import AutoModelForCausalLM, AutoTokenizer

    layers = json.loads(Path(adapter, "guard.json").read_bytes())["layers"]
    model: Any = AutoModelForCausalLM.from_pretrained(
        base, **({"num_hidden_layers": layers} if layers else {})
    )
    PeftModel.from_pretrained(model.float(), adapter).merge_and_unload().save_pretrained(folder)
    AutoTokenizer.from_pretrained(base).save_pretrained(folder)
    return folder
