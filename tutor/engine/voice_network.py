"""A Piper voice's network cut in two, so that it can say part of a sentence and make its sound a piece at a time."""

from pathlib import Path

import onnx
import onnxruntime
from onnx.utils import Extractor

from tutor.engine.networks import open_network

_DECODER_WEIGHTS = "dec.conv_pre.weight"


def split_network(whole: Path, encoder: Path, decoder: Path) -> None:
    """The encoder gains the input `audible`, which multiplies each symbol's count of frames, and gives `latent`."""
    _cut(onnx.load(whole), encoder, decoder)
    _fold_constants(encoder)


def _cut(model: onnx.ModelProto, encoder: Path, decoder: Path) -> None:
    graph = model.graph
    index, rounding = next((i, node) for i, node in enumerate(graph.node) if node.op_type == "Ceil")
    graph.node.insert(index + 1, onnx.helper.make_node("Mul", ["frames", "audible"], [rounding.output[0]]))
    rounding.output[0] = "frames"
    graph.input.append(_floats("audible", [None]))
    index, first = next((i, node) for i, node in enumerate(graph.node) if _DECODER_WEIGHTS in node.input)
    graph.node.insert(index, onnx.helper.make_node("Identity", [first.input[0]], ["latent"]))
    first.input[0] = "latent"
    graph.value_info.append(_floats("latent", [1, None, None]))
    inputs = [one.name for one in graph.input]
    speaker = ["sid"] if "sid" in inputs else []
    halves = Extractor(model)
    onnx.save(halves.extract_model(inputs, ["latent"]), encoder)
    onnx.save(halves.extract_model(["latent", *speaker], ["output"]), decoder)


def _fold_constants(path: Path) -> None:
    """In place. It leaves under half of the nodes, and saves 8 MB whenever the voice is open."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC  # the same on any processor
    options.optimized_model_filepath = str(path)
    open_network(path, options)


def _floats(name: str, shape: list[int | None]) -> onnx.ValueInfoProto:
    return onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
