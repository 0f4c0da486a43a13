import random

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from edgeguard.export import convert
from edgeguard.runtime import Model


def give_optimums_interface(path):
    """Rewrite a graph to take a mask and positions, and to return a growing cache and every row's logits."""
    model = onnx.load(path, load_external_data=False)
    graph = model.graph
    pasts = [value for value in graph.input if value.name.startswith("past")]
    presents = [value for value in graph.output if value.name.startswith("present")]
    for value in presents:
        value.type.tensor_type.shape.dim[2].dim_param = "total"
    for node in graph.node:
        node.output[:] = ["rows" if name == "logits" else name for name in node.output]
    for name, value in {"zero": 0, "one": 1, "last": -1, "first_axis": [0]}.items():
        graph.initializer.append(numpy_helper.from_array(np.array(value, np.int64), name))
    nodes = [
        helper.make_node("Gather", ["position_ids", "last"], ["last_position"], axis=1),
        helper.make_node("Cast", ["last_position"], ["seqlens_k"], to=onnx.TensorProto.INT32),
        helper.make_node("ReduceSum", ["attention_mask"], ["visible"], keepdims=0),
        helper.make_node("Cast", ["visible"], ["total_length"], to=onnx.TensorProto.INT32),
        helper.make_node("Size", ["input_ids"], ["count"]),
        helper.make_node("Range", ["zero", "count", "one"], ["read_at"]),
        *graph.node,
        helper.make_node("Unsqueeze", ["rows", "first_axis"], ["logits"]),
    ]
    inputs = [
        helper.make_tensor_value_info(name, onnx.TensorProto.INT64, [1, None])
        for name in ("input_ids", "attention_mask", "position_ids")
    ]
    logits = helper.make_tensor_value_info("logits", onnx.TensorProto.FLOAT, [1, None, None])
    graph.CopyFrom(
        helper.make_graph(nodes, "growing", inputs + pasts, [logits, *presents], graph.initializer)
    )
    onnx.save(model, path)


@pytest.fixture(scope="session")
def converted(tmp_path_factory, tiny_llama, tiny_adapter):
    """The tiny checklist guard as `onnx-int8`, `gguf-F16`, `growing-fp32` and so on, each made once."""
    root = tmp_path_factory.mktemp("converted")

    def get(name):
        kind, scheme = name.split("-", 1)
        if kind == "gguf":
            pytest.importorskip("llama_cpp")
        if not (root / name).exists():
            backend = "gguf" if kind == "gguf" else "onnx"
            convert(tiny_llama, root / name, backend=backend, scheme=scheme, adapter=tiny_adapter)
            if kind == "growing":
                give_optimums_interface(root / name / "model.onnx")
        return root / name

    return get


@pytest.fixture(scope="session")
def model(converted):
    return Model(converted("onnx-fp32"), "cpu", threads=1)


@pytest.fixture(scope="session")
def tokens():
    return random.Random(0).choices(range(3, 290), k=700)
