"""onnxruntime-genai, on the int8 model that its own builder makes."""

import json
import subprocess
import sys
from pathlib import Path

import onnxruntime_genai as genai

from bench.speed.peers.harness import Prefill, merge_and_report


def load(merged: Path, threads: int) -> Prefill:
    built = merged.with_name("built")
    builder = [sys.executable, "-m", "onnxruntime_genai.models.builder", "-i", merged.name, "-o", built.name]
    # Our block size, and like us it computes logits for the last token alone.
    options = ["-p", "int8", "-e", "cpu", "--extra_options", "prune_lm_head=true", "block_size=64"]
    subprocess.run([*builder, *options, "hf_token=false"], cwd=merged.parent, check=True)
    config = genai.Config(str(built))
    config.overlay(json.dumps({"model": {"decoder": {"session_options": {"intra_op_num_threads": threads}}}}))
    model = genai.Model(config)
    parameters = genai.GeneratorParams(model)
    parameters.set_search_options(max_length=1024)
    generator = genai.Generator(model, parameters)

    def prefill(tokens: list[int]) -> object:
        generator.rewind_to(0)
        generator.append_tokens(tokens)
        return generator.get_logits()

    return prefill


if __name__ == "__main__":
    merge_and_report("onnxruntime-genai", load)
