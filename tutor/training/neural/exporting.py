"""The trained networks as ONNX graphs with 8-bit matrices."""

import logging
import tempfile
import warnings
from collections.abc import Mapping
from pathlib import Path

import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from tutor.engine.neural.inputs import BANDS, Posteriors, graph_of, rater_inputs
from tutor.engine.neural.model import LISTENER, RATER
from tutor.training.neural.networks import Networks, Ratings


def export(networks: Networks, folder: Path) -> None:
    networks.cpu().eval()
    folder.mkdir(parents=True, exist_ok=True)
    bands = torch.randn(1, 60, BANDS, generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        log_posteriors, embedding = networks.listener(bands)
    posteriors = Posteriors(log_posteriors.numpy())
    alignment = graph_of([[("S", "IY")], [("K", "AE", "T")]]).align(posteriors.logs)
    assert alignment is not None
    described = {name: torch.from_numpy(value) for name, value in rater_inputs(posteriors, alignment).items()}
    inputs = {"embedding": embedding, **described}
    axes = {name: [0, 1] if name == "word_phones" else [0] for name in inputs}
    _export(networks.rater, inputs, list(Ratings._fields), axes, folder / RATER)
    with tempfile.TemporaryDirectory() as scratch:
        plain, fused = Path(scratch, "plain.onnx"), Path(scratch, "fused.onnx")
        _export(networks.listener, {"log_mel": bands}, ["log_posteriors", "embedding"], {"log_mel": [1]}, plain)
        # Folding the constants first leaves each weight where the quantiser looks for it.
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(fused)
        onnxruntime.InferenceSession(plain, options, ["CPUExecutionProvider"])
        # Full-range weights saturate on processors that have AVX2 but no VNNI.
        logging.getLogger().addHandler(logging.NullHandler())  # or the quantiser's advice sets up logging to stderr
        quantize_dynamic(
            fused, folder / LISTENER, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )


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
