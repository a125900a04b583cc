"""Opening a network. Every session of ours starts here."""

from pathlib import Path

import onnxruntime


def open_network(path: Path, options: onnxruntime.SessionOptions | None = None) -> onnxruntime.InferenceSession:
    """Without `options`, as suits one that hears clips."""
    onnxruntime.disable_telemetry_events()  # the Windows wheel ignores ORT_DISABLE_TELEMETRY
    if options is None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # batches use a process for each core
        options.enable_mem_pattern = False  # it would keep a plan for every length of clip
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
