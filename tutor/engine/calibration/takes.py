"""The little of a take's evidence that decides its rank, one at a time and in columns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NoReturn, TypeVar

import numpy as np

from tutor.engine.assessment import LOWEST_RANK, PASS_RANK, TOP_RANK
from tutor.engine.calibration.ranker import Columns
from tutor.engine.calibration.record import HELD_RANK, Calibration, CalibrationError, VerdictThresholds
from tutor.engine.calibration.segmentation import ranks_of
from tutor.engine.evidence import Evidence, WordEvidence
from tutor.units import BoolArray, FloatArray, IntArray

_Value = TypeVar("_Value")

# Shares of a sentence's words. The experts passed 2 of 57 sentences with over a quarter wrong, and ranked none above 2
# with over half.
_MOST_SKIPPED, _MOST_WRONG, _MOSTLY = 0.1, 0.25, 0.5
_LIKELY_SLIP = 0.5
SCORE = "score"
"""The name under which the 0 to 100 score is offered to a ranker, beside the features."""


@dataclass(frozen=True)
class RatedTake:
    evidence: Evidence
    rank: int
    speaker: str = ""

    def __post_init__(self) -> None:
        if self.rank not in range(LOWEST_RANK, TOP_RANK + 1):
            raise CalibrationError("A rank is a whole number from 1 to 5, not {rank}.", rank=self.rank)


@dataclass(frozen=True)
class Comparison:
    """A rater heard both takes and found the first better."""

    better: Evidence
    worse: Evidence


def is_sentence(evidence: Evidence) -> bool:
    return len(evidence.words) > 1


def ranker_features(rated: Evidence | WordEvidence) -> Mapping[str, float]:
    """What a ranker may read of a word or a sentence."""
    if isinstance(rated, Evidence) and not is_sentence(rated):
        rated = rated.words[0]
    return Features({SCORE: rated.score, **rated.features})


def slip_probability(word: WordEvidence) -> float:
    """That the word has a wrong, missing or added sound, or the wrong stress.

    Single sounds do not count against a guessed pronunciation, since the guess may be what is wrong.
    """
    if word.guessed:
        return word.wrong_probability
    return max(
        word.wrong_probability,
        word.wrong_stress_probability or 0.0,
        *(phone.wrong_probability for phone in word.phones),
        *(extra.probability for extra in word.extra_sounds),
    )


def slip_ceiling(slips: FloatArray | float, thresholds: VerdictThresholds) -> IntArray:
    """The highest rank of a word with that `slip_probability`."""
    unblamed = np.where(slips >= thresholds.doubtful, PASS_RANK, TOP_RANK)
    return np.where(slips >= thresholds.wrong, thresholds.held, unblamed)


def rival_heard(word: WordEvidence) -> str | None:
    """The `contrast` word that is likelier than the prompt, if any."""
    rival = max(word.rivals, key=word.rivals.__getitem__, default=None)
    return rival if rival is not None and word.rivals[rival] > 0.5 else None


def sentence_ceiling(words: Sequence[WordEvidence], *, excused: Collection[int] = ()) -> int:
    """A sentence cannot far outrank its words. Guesses beside known words, and the `excused` places, do not count."""
    places = [place for place, word in enumerate(words) if not word.guessed] or range(len(words))
    counted = [words[place] for place in places if place not in excused]
    skipped = sum(word.skipped for word in counted) / len(places)
    wrong = sum(word.skipped or slip_probability(word) > _LIKELY_SLIP for word in counted) / len(places)
    if wrong > _MOSTLY:
        return HELD_RANK - 1
    if wrong > _MOST_WRONG or skipped > _MOST_SKIPPED:
        return HELD_RANK
    return PASS_RANK if wrong else TOP_RANK


def limits(evidence: Evidence) -> tuple[float, int]:
    """A take's slip probability, and the highest rank that it can have under any calibration."""
    if is_sentence(evidence):
        return 0.0, sentence_ceiling(evidence.words)
    word = evidence.words[0]
    return slip_probability(word), LOWEST_RANK if word.skipped else TOP_RANK if rival_heard(word) is None else HELD_RANK


class Features(dict[str, _Value]):
    """Values by feature name, where asking for one that the model does not measure is the user's error."""

    def __missing__(self, name: str) -> NoReturn:
        raise CalibrationError(
            "The calibration needs the feature “{name}”, which this model does not measure.", name=name
        )


@dataclass(frozen=True, eq=False)
class TakeTable:
    """Takes of one model, either all words or all sentences."""

    model: str
    sentence: bool
    columns: Columns
    slips: FloatArray
    highest: IntArray

    @classmethod
    def of(cls, takes: Sequence[Evidence]) -> "TakeTable":
        models = sorted({take.model for take in takes})
        if len(models) > 1:
            raise CalibrationError("These takes were scored by different models: {models}.", models=", ".join(models))
        rows = [ranker_features(take) for take in takes]
        shared = [name for name in rows[0] if all(name in row for row in rows)]
        slips, highest = np.array([limits(take) for take in takes]).T
        columns = Features({name: np.array([row[name] for row in rows], dtype=float) for name in shared})
        return cls(models[0], is_sentence(takes[0]), columns, slips, highest.astype(int))

    def __len__(self) -> int:
        return len(self.slips)

    def __getitem__(self, rows: IntArray | BoolArray) -> "TakeTable":
        columns = Features({name: column[rows] for name, column in self.columns.items()})
        return TakeTable(self.model, self.sentence, columns, self.slips[rows], self.highest[rows])

    def ceilings(self, thresholds: VerdictThresholds) -> IntArray:
        return np.minimum(self.highest, slip_ceiling(self.slips, thresholds))

    def scores(self, calibration: Calibration) -> FloatArray:
        calibration.check_model(self.model)
        return calibration.scale(sentence=self.sentence).ranker.scores(self.columns)

    def held_scores(self, calibration: Calibration) -> FloatArray:
        """No higher than the top of each take's ceiling: a fluent wrong word is no better than its rank."""
        tops = np.array([*calibration.scale(sentence=self.sentence).boundaries, np.inf])
        highest = tops[self.ceilings(calibration.thresholds) - LOWEST_RANK]
        scores: FloatArray = np.minimum(self.scores(calibration), highest)
        return scores

    def ranks(self, calibration: Calibration) -> IntArray:
        """The final ranks, as `judge` gives them."""
        mapped = ranks_of(self.scores(calibration), calibration.scale(sentence=self.sentence).boundaries)
        ranks: IntArray = np.minimum(mapped, self.ceilings(calibration.thresholds))
        return ranks
