"""An offline pronunciation tutor: `Scorer().score("think.wav", "think")`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer

__all__ = ["Scorer"]


def __getattr__(name: str) -> Any:
    # Imported on demand, so that the window and `tutor --help` do not wait for the engine.
    if name == "Scorer":
        from tutor.engine.scorer import Scorer

        return Scorer
    raise AttributeError(f"module 'tutor' has no attribute {name!r}")
