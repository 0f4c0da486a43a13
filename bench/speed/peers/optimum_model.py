"""Optimum's ORTModelForCausalLM, on its own fp32 export."""

from pathlib import Path

import onnxruntime
import torch
from optimum.onnxruntime import ORTModelForCausalLM

from bench.speed.peers.harness import Prefill, merge_and_report


def load(merged: Path, threads: int) -> Prefill:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    model = ORTModelForCausalLM.from_pretrained(merged, export=True, session_options=options)

    def prefill(tokens: list[int]) -> object:
        ids = torch.tensor([tokens])
        return model(ids, attention_mask=torch.ones_like(ids), position_ids=torch.arange(len(tokens))[None])

    return prefill


if __name__ == "__main__":
    merge_and_report("optimum-onnx", load)
