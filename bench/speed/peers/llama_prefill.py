"""Prefill with llama-cpp-python's own class, on the build that we use too: WEIGHTS TOKENS THREADS REPEATS"""

import sys

from bench.speed.peers.harness import report_prefill
from bench.speed.peers.plain_llama import open_model


def main(weights: str, length: int, threads: int, repeats: int) -> None:
    model = open_model(weights, threads)

    def prefill(tokens: list[int]) -> None:
        model.reset()  # type: ignore[no-untyped-call]
        model.eval(tokens)

    report_prefill("llama-cpp-python", prefill, length, repeats)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
