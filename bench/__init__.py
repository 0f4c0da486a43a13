"""The published benchmarks: `python -m bench --help`."""

import os

# Some modules here import ONNX Runtime themselves, which may otherwise report usage over the network.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
