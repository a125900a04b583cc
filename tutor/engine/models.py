"""Finding and opening a model's folder."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor.errors import TutorError
from tutor.locations import shipped

if TYPE_CHECKING:
    from tutor.engine.acoustic import AcousticModel
    from tutor.engine.calibration import Calibration

ENGINES = ("classic", "neural")
DESCRIPTION = "model.json"
CALIBRATION = "calibration.json"
_FOREBEARS = {"classic": "classic-6153e700", "neural": "neural-56dc9ed1"}
"""Released models whose features and scores the shipped ones measure on the same scales."""


class ModelError(TutorError):
    """A folder does not hold a model that this version can use."""


def model_folder(engine: str | None = None) -> Path:
    """Where the shipped model of that engine is; by default, the neural one."""
    if engine is not None and engine not in ENGINES:
        raise ModelError("There is no engine called “{engine}”. The engines are classic and neural.", engine=engine)
    return shipped("models", engine or "neural")


@cache
def lineage(name: str) -> str:
    """The same for any two models that can use each other's calibrations."""
    shipped_names = {read_description(model_folder(engine))["name"]: first for engine, first in _FOREBEARS.items()}
    return shipped_names.get(name, name)


def carried_over(calibration: "Calibration", model: str) -> "Calibration":
    """As one for that model, if it can serve it; otherwise as it is."""
    serves = calibration.model != model and lineage(calibration.model) == lineage(model)
    return replace(calibration, model=model) if serves else calibration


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
