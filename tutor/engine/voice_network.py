"""A Piper voice's network, rewired to say part of a sentence and to make its sound a piece at a time."""

import tempfile
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path

import onnx
import onnxruntime

_DECODER_WEIGHTS = "dec.conv_pre.weight"
_SIZED = 2  # protobuf's wire type for a field that begins with its length
_GRAPH_KEY = bytes([onnx.ModelProto.GRAPH_FIELD_NUMBER << 3 | _SIZED])


def open_network(path: Path) -> onnxruntime.InferenceSession:
    """It gains the inputs `audible`, which multiplies each symbol's count of frames, and `latent`, for its decoder."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # Or one long sentence's memory would be held for good.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    # Optimising costs time and memory, and the voice speaks no faster for it.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # By way of a file, since a session keeps a copy of any bytes that it is opened from.
    with tempfile.TemporaryDirectory() as folder:
        _save_rewired(path, copy := Path(folder, "voice.onnx"))
        return onnxruntime.InferenceSession(copy, options, providers=["CPUExecutionProvider"])


def _save_rewired(path: Path, copy: Path) -> None:
    """Protobuf merges messages that follow one another, so the weights pass through one at a time."""
    model = onnx.ModelProto()
    shapes: dict[str, list[int]] = {}
    with path.open("rb") as source, copy.open("wb") as file:
        for part in _parts(source):
            if part.graph.initializer:
                shapes |= {tensor.name: list(tensor.dims) for tensor in part.graph.initializer}
                file.write(part.SerializeToString())
            else:
                model.MergeFrom(part)
        _rewire(model.graph, channels=shapes[_DECODER_WEIGHTS][1])
        file.write(model.SerializeToString())


def _rewire(graph: onnx.GraphProto, channels: int) -> None:
    def floats(name: str, shape: list[int | None] | None) -> onnx.ValueInfoProto:
        return onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

    index, rounding = next((i, node) for i, node in enumerate(graph.node) if node.op_type == "Ceil")
    graph.node.insert(index + 1, onnx.helper.make_node("Mul", ["frames", "audible"], [rounding.output[0]]))
    rounding.output[0] = "frames"
    decoder = next(node for node in graph.node if _DECODER_WEIGHTS in node.input)
    graph.output.append(floats(decoder.input[0], None))
    graph.input.extend([floats("audible", [None]), floats("latent", [1, channels, None])])
    decoder.input[0] = "latent"


def _parts(file: BufferedReader) -> Iterator[onnx.ModelProto]:
    """Models of one field each, which merge into the whole. `onnx.load` would hold all the weights twice over."""
    while key := file.peek(1)[:1]:
        if key == _GRAPH_KEY:
            file.read(1)
            size = _varint(file)
            end = file.tell() + size
            while file.tell() < end:
                yield onnx.ModelProto(graph=onnx.GraphProto.FromString(_field(file)))
        else:
            yield onnx.ModelProto.FromString(_field(file))


def _field(file: BufferedReader) -> bytes:
    start, key, value = file.tell(), _varint(file), _varint(file)
    size = file.tell() - start + (value if key & 7 == _SIZED else 0)
    file.seek(start)
    return file.read(size)


def _varint(file: BufferedReader) -> int:
    value = 0
    for shift in range(0, 64, 7):
        (byte,) = file.read(1)
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return value
