"""The little of a take's evidence that decides its rank, one at a time and in columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NoReturn, TypeVar

import numpy as np

from tutor.engine.assessment import LOWEST_RANK, TOP_RANK
from tutor.engine.calibration.limits import WordLimits, sentence_bounds, word_bounds, word_limits
from tutor.engine.calibration.ranker import Columns
from tutor.engine.calibration.record import Calibration, CalibrationError
from tutor.engine.calibration.segmentation import Bounds, ranks_of
from tutor.engine.evidence import Evidence, WordEvidence
from tutor.units import BoolArray, FloatArray, IntArray

_Value = TypeVar("_Value")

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


def take_rows(take: Evidence, names: Sequence[str]) -> list[list[float]]:
    """`WordLimits` and then those features: of the take, and after that of each word of a sentence."""

    def row(limits: WordLimits, rated: Evidence | WordEvidence) -> list[float]:
        features = ranker_features(rated)
        return [*limits, *(features.get(name, 0.0) for name in names)]  # a skipped word has none

    words = [row(word_limits(word), word) for word in take.words]
    if not is_sentence(take):
        return words
    whole = row(WordLimits(highest=take.highest_rank or TOP_RANK), take)
    return [whole] if take.highest_rank else [whole, *words]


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
    limits: FloatArray
    """Shaped (`WordLimits`, takes)."""
    words: "TakeTable | None" = None
    """Of the sentences that this table was made from."""
    owners: IntArray | None = None
    sentences: IntArray | None = None
    """For each of those words, and for each take, which of those sentences it is."""

    @classmethod
    def of(cls, takes: Sequence[Evidence]) -> "TakeTable":
        models = sorted({take.model for take in takes})
        if len(models) > 1:
            raise CalibrationError("These takes were scored by different models: {models}.", models=", ".join(models))
        features = [ranker_features(take) for take in takes]
        names = [name for name in features[0] if all(name in row for row in features)]
        rows = [take_rows(take, names) for take in takes]
        numbers = np.array([row for own in rows for row in own], float)
        return cls.from_rows(models[0], is_sentence(takes[0]), names, numbers, np.array([*map(len, rows)]))

    @classmethod
    def from_rows(
        cls, model: str, sentence: bool, names: Sequence[str], rows: FloatArray, counts: IntArray
    ) -> "TakeTable":
        """From the `take_rows` of all takes end to end, and how many each has."""
        limits, values = np.split(rows.T, [len(WordLimits._fields)])
        every = cls(model, False, Features(zip(names, values, strict=True)), limits)
        if not sentence:
            return every
        own, sentences = np.zeros(len(rows), bool), np.arange(len(counts))
        own[counts.cumsum() - counts] = True
        return replace(
            every[own], sentence=True, words=every[~own], owners=sentences.repeat(counts - 1), sentences=sentences
        )

    def __len__(self) -> int:
        return int(self.limits.shape[1])

    def __getitem__(self, rows: IntArray | BoolArray) -> "TakeTable":
        columns = Features({name: column[rows] for name, column in self.columns.items()})
        sentences = None if self.sentences is None else self.sentences[rows]
        return replace(self, columns=columns, limits=self.limits[:, rows], sentences=sentences)

    def limit(self, name: str) -> FloatArray:
        """One of `WordLimits`, for every take."""
        column: FloatArray = self.limits[WordLimits._fields.index(name)]
        return column

    def bounds(self, calibration: Calibration) -> Bounds:
        """The lowest and the highest rank that each take can have, whatever its score."""
        lowest, highest = word_bounds(self.limits, calibration.thresholds)
        if self.words is None or self.owners is None or self.sentences is None:
            return lowest, highest
        count = int(self.sentences.max(initial=0)) + 1
        floors, ceilings = sentence_bounds(
            self.words.ranks(calibration), self.words.limit("content"), self.owners, count
        )
        return floors[self.sentences], np.minimum(highest, ceilings[self.sentences])

    def scores(self, calibration: Calibration) -> FloatArray:
        calibration.check_model(self.model)
        return calibration.scale(sentence=self.sentence).ranker.scores(self.columns)

    def held_scores(self, calibration: Calibration) -> FloatArray:
        """No higher than the top of each take's ceiling: a fluent wrong word is no better than its rank."""
        tops = np.array([*calibration.scale(sentence=self.sentence).boundaries, np.inf])
        scores: FloatArray = np.minimum(self.scores(calibration), tops[self.bounds(calibration)[1] - LOWEST_RANK])
        return scores

    def ranks(self, calibration: Calibration) -> IntArray:
        """The final ranks, as `judge` gives them."""
        mapped = ranks_of(self.scores(calibration), calibration.scale(sentence=self.sentence).boundaries)
        ranks: IntArray = mapped.clip(*self.bounds(calibration))
        return ranks
