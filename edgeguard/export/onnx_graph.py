"""Assemble an ONNX graph whose weights go straight to disk."""

from collections.abc import Sequence
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

GRAPH_FILE = "model.onnx"
DATA_FILE = "model.onnx.data"

RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPERATORS = {
    "MatMulIntegerToFloat",
    "GroupQueryAttention",
    "MatMulNBits",
    "QuickGelu",
    "SkipSimplifiedLayerNormalization",
}
_PAGE = 4096


class Graph:
    def __init__(self, data: BinaryIO) -> None:
        self._data = data
        self._graph = onnx.GraphProto(name="decoder")

    def input(self, name: str, dtype: type, shape: Sequence[int | str]) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, element_type(dtype), shape))
        return name

    def output(self, name: str, dtype: type, shape: Sequence[int | str]) -> str:
        self._graph.output.append(helper.make_tensor_value_info(name, element_type(dtype), shape))
        return name

    def constant(self, value: NDArray[Any]) -> str:
        """A small tensor inside the graph, where shape inference can read it."""
        name = f"constant.{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(value, name))
        return name

    def weight(self, name: str, value: NDArray[Any]) -> str:
        """A tensor in the data file, on a page boundary so that it can be mapped instead of read."""
        self._data.write(bytes(-self._data.tell() % _PAGE))
        tensor = self._graph.initializer.add(name=name, dims=value.shape)
        tensor.data_type = element_type(value.dtype.type)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        for key, entry in {
            "location": DATA_FILE,
            "offset": self._data.tell(),
            "length": value.nbytes,
        }.items():
            tensor.external_data.add(key=key, value=str(entry))
        self._data.write(np.ascontiguousarray(value).data)
        return name

    def node(self, operator: str, inputs: Sequence[str], outputs: Sequence[str], **attributes: Any) -> None:
        domain = RUNTIME_DOMAIN if operator in _RUNTIME_OPERATORS else None
        self._graph.node.append(
            helper.make_node(operator, inputs, outputs, name=outputs[0], domain=domain, **attributes)
        )

    def apply(self, operator: str, *inputs: str, **attributes: Any) -> str:
        """Add a node with one output, and return that output."""
        result = f"{operator}.{len(self._graph.node)}"
        self.node(operator, inputs, [result], **attributes)
        return result

    def serialize(self) -> bytes:
        # Some CUDA builds lack Reshape and Squeeze of opset 21, and would run them on the CPU.
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        model = helper.make_model(self._graph, opset_imports=opsets, ir_version=10, producer_name="edgeguard")
        return bytes(model.SerializeToString())


def element_type(dtype: type) -> int:
    return helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
