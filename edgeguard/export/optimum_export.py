"""Export an architecture that edgeguard does not write itself, through Optimum and PyTorch."""

import tempfile
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import transformers
from onnx import helper, numpy_helper
from optimum.exporters.onnx import onnx_export_from_model

from edgeguard.errors import ModelError
from edgeguard.export.blocks import quantize
from edgeguard.export.onnx_graph import DATA_FILE, GRAPH_FILE, RUNTIME_DOMAIN
from edgeguard.export.recipe import Recipe
from edgeguard.export.source import Source


def write_with_optimum(source: Source, recipe: Recipe, folder: Path) -> tuple[list[Path], int]:
    """Return the files written, the graph first, and the number of parameters."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        parameters = _trace(source, Path(scratch))
        model = onnx.load(Path(scratch, GRAPH_FILE))
    if recipe.quant != "none":
        _quantize_products(model, recipe)
    onnx.save(model, folder / GRAPH_FILE, save_as_external_data=True, location=DATA_FILE)
    return [folder / GRAPH_FILE, folder / DATA_FILE], parameters


def _trace(source: Source, folder: Path) -> int:
    try:
        with warnings.catch_warnings(action="ignore"):
            model: Any = transformers.AutoModelForCausalLM.from_pretrained(
                source.folder, use_safetensors=True, trust_remote_code=False, **source.config_changes
            )
            if source.adapter:
                import peft

                model = peft.PeftModel.from_pretrained(model, source.adapter).merge_and_unload()
            onnx_export_from_model(
                model.float(), folder, task="text-generation-with-past", do_validation=False
            )
    except (ValueError, KeyError, RuntimeError) as error:
        cause = str(error).partition("\n")[0]
        raise ModelError(
            f"Optimum cannot export {source.name} ({cause}); pass a GGUF file to --model."
        ) from error
    return int(model.num_parameters())


def _quantize_products(model: onnx.ModelProto, recipe: Recipe) -> None:
    """Turn each product with a stored matrix into MatMulNBits. ONNX Runtime's quantiser would skip Gemm."""
    graph, size = model.graph, recipe.block_size
    bits = 4 if recipe.quant == "q4" else 8
    stored = {tensor.name: tensor for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type not in ("MatMul", "Gemm") or node.input[1] not in stored:
            continue
        weight = numpy_helper.to_array(stored[node.input[1]])
        plain = all(a.f == 1 if a.name in ("alpha", "beta") else a.i == 0 for a in node.attribute)
        if not plain or weight.ndim != 2 or len(weight) % size:
            continue
        blocks = quantize(
            np.ascontiguousarray(weight.T),
            bits,
            size,
            recipe.asymmetric and bits == 4,
            recipe.search and bits == 4,
        )
        parts = {
            f"{node.output[0]}.{part}": value for part, value in blocks._asdict().items() if value is not None
        }
        graph.initializer.extend(numpy_helper.from_array(value, name) for name, value in parts.items())
        inputs = [node.input[0], *parts]
        if bias := node.input[2:]:  # It is the sixth input of MatMulNBits.
            inputs += [""] * (5 - len(inputs)) + bias
        shape = {"K": weight.shape[0], "N": weight.shape[1], "bits": bits, "block_size": size}
        product = helper.make_node("MatMulNBits", inputs, node.output, node.name, domain=RUNTIME_DOMAIN)
        settings = shape | {"accuracy_level": recipe.accuracy_level}
        product.attribute.extend(helper.make_attribute(*setting) for setting in settings.items())
        node.CopyFrom(product)
    used = {name for node in graph.node for name in node.input}
    for name in stored.keys() - used:
        graph.initializer.remove(stored[name])
    model.opset_import.append(helper.make_opsetid(RUNTIME_DOMAIN, 1))
