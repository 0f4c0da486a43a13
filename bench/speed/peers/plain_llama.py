"""Plain llama-cpp-python given the raw trajectory: WEIGHTS RECORD TOKENS THREADS

It is spared the answer: it writes one token, where a user would wait for a list.
"""

import json
import sys
import time
from pathlib import Path

from llama_cpp import Llama

_CONTEXT = 8192
_STEP_TOKENS = 150


def open_model(weights: str, threads: int) -> Llama:
    return Llama(
        weights, n_ctx=_CONTEXT, n_threads=threads, n_threads_batch=threads, flash_attn=True, verbose=False
    )


def main(weights: str, record: str, most: int, threads: int) -> None:
    model = open_model(weights, threads)
    tokens = model.tokenize(Path(record).read_bytes())
    first = min(most, max(len(tokens) - _STEP_TOKENS, 1))
    model.create_completion(tokens[:first], max_tokens=1)
    started = time.perf_counter()
    model.create_completion(tokens[: first + _STEP_TOKENS], max_tokens=1)  # It reuses the prefix by itself.
    step = {"step_seconds": round(time.perf_counter() - started, 3), "step_tokens": _STEP_TOKENS}
    print(json.dumps({"tokens": first, "record_tokens": len(tokens), **step}))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
