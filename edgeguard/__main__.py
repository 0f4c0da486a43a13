import gc
import os
import sys


def main() -> None:
    """A hook is handed on before the command line's library is even imported."""
    if sys.argv[1:2] == ["hook"]:
        from edgeguard.hooks.client import forward

        if forward(sys.argv[2:]):
            return
    # Nearly all that a check builds stays in use, so looking for garbage often only costs time.
    gc.set_threshold(100_000)
    if sys.argv[1:2] == ["check"]:
        # NumPy only holds its arrays, and would start a thread for each core that spins beside the model's.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from edgeguard import cli

    try:
        cli.main(prog_name="edgeguard")
    finally:
        gc.freeze()  # Spares the last collection, which would free what the end of the process frees anyway.


if __name__ == "__main__":
    main()
