"""The fastest that this machine multiplies large matrices, as far as ONNX Runtime can show."""

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from edgeguard.benchmark.timing import timed
from edgeguard.runtime.hardware import usable_threads

_SIZES = (1024, 2048)
_REPEATS = 8


def peak_operations(kind: str) -> float:
    """Operations a second in `fp32` or `int8`: the best of several sizes and tries."""
    return max(2 * size**3 / _best_seconds(size, kind == "int8") for size in _SIZES)


def _best_seconds(size: int, integer: bool) -> float:
    values = np.random.default_rng(0).integers(0, 100, (size, size))
    left = values.astype(np.uint8 if integer else np.float32)
    right = values.astype(np.int8 if integer else np.float32)
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger" if integer else "MatMul", ["left", "right"], ["product"])],
        "peak",
        [helper.make_tensor_value_info("left", helper.np_dtype_to_tensor_dtype(left.dtype), left.shape)],
        [helper.make_tensor_value_info("product", TensorProto.INT32 if integer else TensorProto.FLOAT, None)],
        [numpy_helper.from_array(right, "right")],
    )
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = usable_threads()
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    return min(timed(lambda: session.run(None, {"left": left}))[0] for _ in range(_REPEATS))
