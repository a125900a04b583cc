"""Rated takes, from wherever they came, and the arrays that the experiments run on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from tutor.engine.calibration.agreement import Rating
from tutor.engine.calibration.pairs import speaker_folds
from tutor.engine.calibration.takes import ranker_features
from tutor.engine.evidence import Evidence
from tutor.units import FloatArray, IntArray

Progress: TypeAlias = Callable[[Iterable[Any], int], Iterable[Any]]
"""Passes on results, given how many there will be, and may count them aloud."""


def unreported(results: Iterable[Any], _: int) -> Iterable[Any]:
    return results


@dataclass(frozen=True)
class Take:
    name: str
    text: str
    speaker: str
    rank: int
    """The ground truth."""
    ratings: Mapping[str, int]
    """Each rater's rank."""
    sentence: bool = False
    age: float | None = None
    evidence: Evidence | None = None
    ready_made: Mapping[str, float] = field(default_factory=dict)
    fault: str | None = None
    """Why it has no scores."""

    @property
    def scores(self) -> dict[str, float]:
        return {**(ranker_features(self.evidence) if self.evidence else {}), **self.ready_made}


def ratings_of(takes: Sequence[Take]) -> list[Rating]:
    return [
        Rating(index, rater, rank, take.speaker)
        for index, take in enumerate(takes)
        for rater, rank in take.ratings.items()
    ]


@dataclass(frozen=True, eq=False)
class Sample:
    """Scored takes of one kind."""

    kind: str
    """Either "words" or "sentences"."""
    takes: Sequence[Take]
    ranks: IntArray
    columns: Mapping[str, FloatArray]
    folds: IntArray
    """Five, by speaker (Chen & Jang)."""
    halves: IntArray
    """Two, by speaker (Franco & Neumeyer)."""
    reversed_scores: tuple[str, ...]
    """Ready-made scores that fall as ranks rise. Their columns are negated."""

    @classmethod
    def of(cls, takes: Sequence[Take], *, seed: int) -> "Sample":
        rows, ranks = [take.scores for take in takes], np.array([take.rank for take in takes])
        columns = {name: np.array([row[name] for row in rows]) for name in rows[0] if all(name in row for row in rows)}
        falling = tuple(name for name in takes[0].ready_made if np.cov(columns[name], ranks)[0, 1] < 0)
        columns |= {name: -columns[name] for name in falling}
        speakers = [take.speaker for take in takes]
        folds, halves = speaker_folds(speakers, 5, seed=seed), speaker_folds(speakers, 2, seed=seed)
        return cls("sentences" if takes[0].sentence else "words", takes, ranks, columns, folds, halves, falling)

    @property
    def speakers(self) -> list[str]:
        return [take.speaker for take in self.takes]

    def matrix(self, names: Sequence[str]) -> FloatArray:
        return np.column_stack([self.columns[name] for name in names])
