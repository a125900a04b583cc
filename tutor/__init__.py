"""An offline pronunciation tutor: `Scorer().score("think.wav", "think")`."""

import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer

__all__ = ["Scorer"]

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # onnxruntime reads it on import


def __getattr__(name: str) -> Any:
    # Imported on demand, so that the window and `tutor --help` do not wait for the engine.
    if name == "Scorer":
        from tutor.engine.scorer import Scorer

        return Scorer
    raise AttributeError(f"module 'tutor' has no attribute {name!r}")
