"""Finding and opening a model's folder."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor.errors import TutorError
from tutor.locations import shipped

if TYPE_CHECKING:
    from tutor.engine.acoustic import AcousticModel

ENGINES = ("classic", "neural")
DESCRIPTION = "model.json"
CALIBRATION = "calibration.json"


class ModelError(TutorError):
    """A folder does not hold a model that this version can use."""


def model_folder(engine: str | None = None) -> Path:
    """Where the shipped model of that engine is; by default, the neural one."""
    if engine is not None and engine not in ENGINES:
        raise ModelError("There is no engine called “{engine}”. The engines are classic and neural.", engine=engine)
    return shipped("models", engine or "neural")


def read_description(folder: Path) -> dict[str, Any]:
    try:
        description: dict[str, Any] = json.loads((folder / DESCRIPTION).read_bytes())
    except (OSError, ValueError) as error:
        raise ModelError(
            "{folder} is not a model: it has no readable {name}.", folder=folder, name=DESCRIPTION
        ) from error
    return description


def load_model(folder: Path) -> "AcousticModel":
    description = read_description(folder)
    try:
        if description["engine"] == "classic":
            from tutor.engine.classic.model import ClassicModel

            return ClassicModel.load(folder, description)
        from tutor.engine.neural.model import NeuralModel

        return NeuralModel.load(folder, description)
    except Exception as error:  # numpy, zipfile and onnxruntime each have their own errors for a damaged file
        raise ModelError(
            "The model in {folder} is incomplete or damaged ({reason}).", folder=folder, reason=str(error)
        ) from error
