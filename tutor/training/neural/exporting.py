"""The trained networks as ONNX graphs, the listener's with 8-bit matrices."""

import logging
import tempfile
import warnings
from collections.abc import Mapping
from pathlib import Path

import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from tutor.engine.alignment import Words, align
from tutor.engine.networks import open_network
from tutor.engine.neural.listener import BANDS, CLASSES, Posteriors
from tutor.engine.neural.rater import rater_inputs
from tutor.training.neural.aligning import COSTS
from tutor.training.neural.networks import FRAME_WIDTH, Listener, Panel, Ratings


def export_rater(rater: Panel, path: Path) -> None:
    words: Words = [[("S", "IY")], [("K", "AE", "T")]]
    logits = torch.zeros(30, CLASSES)
    posteriors = Posteriors.of(logits.log_softmax(dim=1).numpy(), COSTS)
    alignment = align(posteriors.search, words)
    assert alignment is not None
    described = {name: torch.from_numpy(value) for name, value in rater_inputs(posteriors, words, alignment).items()}
    inputs = {"frames": torch.zeros(len(logits), FRAME_WIDTH), **described}
    axes = {name: [0, 1] if name == "group_rows" else [0] for name in inputs}
    _export(rater.cpu().eval(), inputs, list(Ratings._fields), axes, path)


def export_listener(listener: Listener, path: Path) -> None:
    listener.cpu().eval()
    bands = torch.randn(1, 60, BANDS, generator=torch.Generator().manual_seed(0))
    with tempfile.TemporaryDirectory() as scratch:
        plain, fused = Path(scratch, "plain.onnx"), Path(scratch, "fused.onnx")
        _export(listener, {"log_mel": bands}, ["log_posteriors", "embedding", "last_layer"], {"log_mel": [1]}, plain)
        # Folding the constants first leaves each weight where the quantiser looks for it.
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(fused)
        open_network(plain, options)
        # Full-range weights saturate on processors that have AVX2 but no VNNI.
        logging.getLogger().addHandler(logging.NullHandler())  # or the quantiser's advice sets up logging to stderr
        quantize_dynamic(fused, path, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)


def _export(
    network: nn.Module, inputs: Mapping[str, Tensor], outputs: list[str], axes: Mapping[str, list[int]], path: Path
) -> None:
    named = {name: {axis: f"{name}_{axis}" for axis in varying} for name, varying in axes.items()}
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            network,
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=named,
            opset_version=17,
            dynamo=False,
        )
