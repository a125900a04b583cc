"""A calibration and its JSON form."""

import json
import math
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from tutor.engine.calibration.ranker import Ranker, RankerInput
from tutor.engine.calibration.segmentation import RANKS, Boundaries
from tutor.errors import TutorError
from tutor.files import replacing
from tutor.units import FloatArray, IntArray

FORMAT = 1
HELD_RANK = 3
HELD_RANKS = (HELD_RANK, HELD_RANK - 1)
_QUANTILES = (np.arange(20) + 0.5) / 20


class CalibrationError(TutorError):
    """A calibration cannot be read, used with this model, or fitted to these ratings."""


@dataclass(frozen=True)
class VerdictThresholds:
    wrong: float
    """The probability at which a sound counts as wrong, missing or added, and the rank is `held`."""
    close: float
    """The phone score, 0 to 100, under which a right sound is only close."""
    held: int = HELD_RANK
    """The highest rank of a word with a slip. A harsh teacher's is one lower."""

    @cached_property
    def doubtful(self) -> float:
        """The probability at which a slip is too likely for the top rank, and its sound is only close."""
        return self.shifted(-1.0).wrong

    def shifted(self, log_odds: float) -> "VerdictThresholds":
        """With the odds that a slip must reach multiplied by `exp(log_odds)`."""
        scaled = self.wrong * math.exp(log_odds)
        return replace(self, wrong=scaled / (scaled + 1 - self.wrong)) if log_odds else self


@dataclass(frozen=True)
class Population:
    """How the ranker scored the takes that a scale was fitted on. Retuning, strictness and extrapolation start here."""

    shares: tuple[float, ...]
    """Of each human rank."""
    quantiles: tuple[tuple[float, ...], ...]
    """Evenly spaced, of each human rank's scores; none for a rank that nobody gave."""
    learner_median: float
    native_median: float

    @classmethod
    def of(cls, scores: FloatArray, ranks: IntArray, native_scores: FloatArray | None = None) -> "Population":
        """Without native speakers, the best-rated takes stand in for them."""
        groups = [scores[ranks == rank] for rank in RANKS]
        return cls(
            tuple(len(group) / len(scores) for group in groups),
            tuple(tuple(np.quantile(group, _QUANTILES).round(4).tolist()) if len(group) else () for group in groups),
            float(np.median(scores)),
            float(np.median(scores[ranks == ranks.max()] if native_scores is None else native_scores)),
        )

    def sample(self) -> tuple[FloatArray, IntArray, FloatArray]:
        """The scores, ranks and weights (summing to 1) of a small sample that stands for the whole."""
        counts = [len(group) for group in self.quantiles]
        weights = np.repeat(np.array(self.shares) / np.maximum(counts, 1), counts)
        return np.concatenate(self.quantiles), np.repeat(RANKS, counts), weights


@dataclass(frozen=True)
class Scale:
    """A ranker and the mapping of its score to ranks. Being cuts on one axis, it never ranks a better score lower."""

    ranker: Ranker
    boundaries: Boundaries
    population: Population
    balance: float = 0.0
    """The priors that it was fitted under: 0 the database's, 1 equal ones."""


@dataclass(frozen=True)
class Calibration:
    model: str
    """The acoustic model whose evidence it judges."""
    words: Scale
    sentences: Scale
    thresholds: VerdictThresholds

    def scale(self, *, sentence: bool) -> Scale:
        return self.sentences if sentence else self.words

    def with_scale(self, scale: Scale, *, sentence: bool) -> "Calibration":
        return replace(self, sentences=scale) if sentence else replace(self, words=scale)

    def check_model(self, model: str) -> None:
        if model != self.model:
            raise CalibrationError(
                "This calibration was made for the model “{its}” and cannot be used with “{model}”. "
                "Calibrate again with this model, or use the one that comes with it.",
                its=self.model,
                model=model,
            )

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **json.loads(json.dumps(asdict(self)))}

    @classmethod
    def from_json(cls, document: Any) -> "Calibration":
        try:
            if document["format"] > FORMAT:
                raise CalibrationError("This calibration was made by a newer version of the tutor. Please update.")
            stated = {"held": HELD_RANK, **document["thresholds"]}
            wrong, close, held = _numbers([stated[key] for key in ("wrong", "close", "held")])
            if held not in HELD_RANKS:
                raise ValueError("the rank of a word with a slip is not 2 or 3")
            thresholds = VerdictThresholds(wrong, close, int(held))
            if not 0 < thresholds.wrong <= 1:
                raise ValueError("the threshold for a wrong sound is not a probability")
            return cls(str(document["model"]), _scale(document["words"]), _scale(document["sentences"]), thresholds)
        except KeyError as error:
            raise CalibrationError("This is not a calibration: it has no {key}.", key=error) from error
        except (TypeError, ValueError, OverflowError) as error:
            raise CalibrationError("This is not a calibration: {reason}.", reason=error) from error

    def save(self, path: str | Path) -> None:
        with replacing(Path(path)) as partial:
            partial.write_text(json.dumps(self.to_json(), indent=1, allow_nan=False) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: str | Path) -> "Calibration":
        try:
            return cls.from_json(json.loads(Path(path).read_bytes()))
        except OSError as error:
            raise CalibrationError(
                "Cannot read the calibration {path}: {reason}.", path=path, reason=error.strerror
            ) from error
        except ValueError as error:
            raise CalibrationError(
                "{path} is not a calibration: it is not JSON ({reason}).", path=path, reason=error
            ) from error
        except CalibrationError as error:
            raise CalibrationError("{path}: {reason}", path=path, reason=error) from error


def _numbers(values: Any) -> tuple[float, ...]:
    numbers = tuple(map(float, values))
    if not all(map(math.isfinite, numbers)):
        raise ValueError("a number in it is not finite")
    return numbers


def _boundaries(values: Any) -> Boundaries:
    boundaries = _numbers(values)
    if len(boundaries) != len(RANKS) - 1 or any(low > high for low, high in pairwise(boundaries)):
        raise ValueError("its boundaries are not four scores in rising order")
    return boundaries


def _input(entry: Any) -> RankerInput:
    weight, centre, spread = _numbers([entry["weight"], entry["centre"], entry["spread"]])
    if spread <= 0:
        raise ValueError("a feature's spread is not positive")
    boundaries = None if entry["boundaries"] is None else _boundaries(entry["boundaries"])
    return RankerInput(str(entry["name"]), weight, centre, spread, boundaries)


def _scale(scale: Any) -> Scale:
    inputs, stored = tuple(map(_input, scale["ranker"]["inputs"])), scale["population"]
    population = Population(
        _numbers(stored["shares"]),
        tuple(map(_numbers, stored["quantiles"])),
        *_numbers([stored["learner_median"], stored["native_median"]]),
    )
    if not (inputs and any(population.quantiles) and len(population.shares) == len(population.quantiles) == len(RANKS)):
        raise ValueError("its ranker or population is incomplete")
    if min(population.shares) < 0 or not math.isclose(sum(population.shares), 1, abs_tol=0.01):
        raise ValueError("the shares of its ranks do not add up to 1")
    return Scale(Ranker(inputs), _boundaries(scale["boundaries"]), population, *_numbers([scale["balance"]]))
