"""Match my ratings: refit a shipped calibration to a teacher, and say honestly whether that helps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from tutor.engine.calibration.agreement import Agreement
from tutor.engine.calibration.mappings import Method, fit_mapping
from tutor.engine.calibration.pairs import speaker_folds
from tutor.engine.calibration.pulling import PULL, Pull, pulled_mapping, pulled_ranker
from tutor.engine.calibration.record import Calibration
from tutor.engine.calibration.segmentation import Boundaries, fit_boundaries, prior_weights
from tutor.engine.calibration.standards import plausible_standards
from tutor.engine.calibration.takes import Comparison, RatedTake, TakeTable, is_sentence
from tutor.engine.evidence import Evidence
from tutor.units import BoolArray, FloatArray, IntArray

FEWEST_RATINGS = 10
"""Of words or of sentences; as many comparisons are enough for the ranker alone."""
_FOLDS = 5


class Outcome(Enum):
    """Each value is the message to show."""

    IMPROVED = "The new calibration agrees with these ratings better than the present one."
    NO_GAIN = "The present calibration agrees with these ratings as well as a new one would, so it stays."
    TOO_FEW = f"There are too few ratings to learn from. Rate at least {FEWEST_RATINGS} takes; 50 are better."
    ALL_ALIKE = (
        "All these ratings are the same rank, so they do not show where ranks part. Rate better and worse takes."
    )
    UNRELATED = (
        "These ratings contradict each other or do not follow how the takes sound, so nothing was changed. "
        "Check that 5 is the best rank and 1 the worst, or rate more takes."
    )


@dataclass(frozen=True, eq=False)
class Distribution:
    """For plotting the scores of each human rank, with the boundaries between the tutor's ranks."""

    scores: FloatArray
    ranks: IntArray
    boundaries_before: Boundaries
    boundaries_after: Boundaries


@dataclass(frozen=True)
class Retuning:
    calibration: Calibration
    """The present one, unless the outcome is `IMPROVED`."""
    outcome: Outcome
    before: Agreement | None = None
    after: Agreement | None = None
    """Each rating against a calibration fitted without it, nor its speaker if there are five or more."""
    comparisons_before: float | None = None
    comparisons_after: float | None = None
    """The share of comparisons that the ranker orders as the rater did, likewise cross-validated."""
    words: Distribution | None = None
    sentences: Distribution | None = None
    ignored: int = 0
    """Ratings and comparisons of takes that another model scored, and comparisons of a word with a sentence."""

    @property
    def recommended(self) -> bool:
        return self.outcome is Outcome.IMPROVED

    @property
    def message(self) -> str:
        return self.outcome.value


@dataclass(frozen=True, eq=False)
class _Lesson:
    """What the teacher said of words, or of sentences."""

    rated: TakeTable
    ranks: IntArray
    speakers: Sequence[str]
    better: TakeTable
    worse: TakeTable

    def part(self, ratings: BoolArray, comparisons: BoolArray) -> "_Lesson":
        return _Lesson(self.rated[ratings], self.ranks[ratings], (), self.better[comparisons], self.worse[comparisons])

    def in_order(self, calibration: Calibration) -> BoolArray:
        return self.better.scores(calibration) > self.worse.scores(calibration)


@dataclass(frozen=True, eq=False)
class _Trial:
    """One scale's refit, and what it and the present calibration make of each rating and comparison."""

    lesson: _Lesson
    outcome: Outcome
    refitted: Calibration
    ranks: tuple[IntArray, IntArray]
    in_order: tuple[BoolArray, BoolArray]


@dataclass(frozen=True)
class _Fitter:
    shipped: Calibration
    current: Calibration
    balance: float
    method: Method | None
    pull: Pull

    def trial(self, lesson: _Lesson) -> _Trial:
        ranks, in_order = lesson.rated.ranks(self.current), lesson.in_order(self.current)
        unchanged = (ranks, ranks), (in_order, in_order)
        rating_fault, comparing_fault = self._rating_fault(lesson), self._comparing_fault(lesson)
        if rating_fault and comparing_fault:
            fault = comparing_fault if rating_fault is Outcome.TOO_FEW else rating_fault
            return _Trial(lesson, fault, self.current, *unchanged)

        use_ratings, use_comparisons = (
            np.full(len(ranks), not rating_fault),
            np.full(len(in_order), comparing_fault is not Outcome.UNRELATED),
        )
        rating_folds, comparison_folds = speaker_folds(lesson.speakers, _FOLDS), np.arange(len(in_order)) % _FOLDS
        new_ranks, new_order = ranks.copy(), in_order.copy()
        for fold in range(_FOLDS):
            rated, compared = rating_folds == fold, comparison_folds == fold
            refitted = self._fit(lesson.part(use_ratings & ~rated, use_comparisons & ~compared))
            outside = lesson.part(rated, compared)
            new_ranks[rated], new_order[compared] = outside.rated.ranks(refitted), outside.in_order(refitted)

        gain = float(new_order[use_comparisons].sum() - in_order[use_comparisons].sum())
        if not rating_fault:
            saved = abs(ranks - lesson.ranks) - abs(new_ranks - lesson.ranks)
            gain += float(prior_weights(lesson.ranks, self.balance) @ saved)
        refitted = self._fit(lesson.part(use_ratings, use_comparisons))
        outcome = Outcome.IMPROVED if gain > 1e-9 else Outcome.NO_GAIN
        return _Trial(lesson, outcome, refitted, (ranks, new_ranks), (in_order, new_order))

    def _rating_fault(self, lesson: _Lesson) -> Outcome | None:
        if len(lesson.ranks) < FEWEST_RATINGS:
            return Outcome.TOO_FEW
        if np.ptp(lesson.ranks) == 0:
            return Outcome.ALL_ALIKE
        standards = plausible_standards(self.shipped.scale(sentence=lesson.rated.sentence).population)
        # A teacher may mark slips down as the tutor does, or go by how the whole word sounds.
        views = lesson.rated.held_scores(self.shipped), lesson.rated.scores(self.shipped)
        return None if any(standards.are_related(scores, lesson.ranks) for scores in views) else Outcome.UNRELATED

    def _comparing_fault(self, lesson: _Lesson) -> Outcome | None:
        in_order = lesson.in_order(self.shipped)
        if len(in_order) < FEWEST_RATINGS:
            return Outcome.TOO_FEW
        return None if in_order.mean() > 0.5 + 0.5 / np.sqrt(len(in_order)) else Outcome.UNRELATED

    def _fit(self, lesson: _Lesson) -> Calibration:
        sentence = lesson.rated.sentence
        # Comparisons say nothing of where ranks part, so without ratings the present boundaries stay.
        start = self.shipped if len(lesson.ranks) else self.current
        scale, ranker = start.scale(sentence=sentence), self.shipped.scale(sentence=sentence).ranker
        compared = np.stack([ranker.matrix(lesson.better.columns), ranker.matrix(lesson.worse.columns)], axis=1)
        ranker = pulled_ranker(ranker, ranker.matrix(lesson.rated.columns), lesson.ranks, compared, self.pull)
        refitted = start.with_scale(replace(scale, ranker=ranker), sentence=sentence)
        if not len(lesson.ranks):
            return refitted
        if self.method is None:
            return pulled_mapping(refitted, lesson.rated, lesson.ranks, balance=self.balance, pull=self.pull)
        scores = lesson.rated.scores(refitted)
        if self.method == "dp":
            weights, bounds = prior_weights(lesson.ranks, self.balance), lesson.rated.bounds(refitted)
            boundaries = fit_boundaries(scores, lesson.ranks, weights=weights, bounds=bounds)
        else:
            boundaries = fit_mapping(self.method, scores, lesson.ranks, balance=self.balance).boundaries(scores)
        scale = replace(scale, ranker=ranker, boundaries=boundaries, balance=self.balance)
        return refitted.with_scale(scale, sentence=sentence)


def retune(
    shipped: Calibration,
    ratings: Sequence[RatedTake],
    comparisons: Sequence[Comparison] = (),
    *,
    current: Calibration | None = None,
    balance: float | None = None,
    method: Method | None = None,
    pull: Pull = PULL,
) -> Retuning:
    """Refit the rankers, the boundaries and the wrong-sound cap, for words and for sentences apart.

    Give the model's own calibration and every rating so far; `current` is the calibration in use, to compare with.
    `balance` runs from the ratings' own priors (0) to equal ones (1). With a `method`, the boundaries are that
    published mapping's, with no pull, and are kept even if they agree with the ratings less than the present ones.
    """
    current = current or shipped
    current.check_model(shipped.model)
    fitter = _Fitter(shipped, current, balance or 0.0, method, pull)
    lessons = [lesson for kind in (False, True) if (lesson := _lesson(shipped.model, ratings, comparisons, kind))]
    ignored = len(ratings) + len(comparisons) - sum(len(lesson.ranks) + len(lesson.better) for lesson in lessons)
    if not lessons:
        return Retuning(current, Outcome.TOO_FEW, ignored=ignored)

    trials = [fitter.trial(lesson) for lesson in lessons]
    adopted = [t for t in trials if t.outcome is Outcome.IMPROVED or (method and t.outcome is Outcome.NO_GAIN)]
    calibration = current
    for trial in adopted:
        sentence = trial.lesson.rated.sentence
        calibration = calibration.with_scale(trial.refitted.scale(sentence=sentence), sentence=sentence)
        calibration = calibration if sentence else replace(calibration, thresholds=trial.refitted.thresholds)

    outcome = max(trials, key=lambda t: (t.outcome is Outcome.IMPROVED, t in adopted, len(t.lesson.ranks))).outcome
    # Where one scale is adopted and the other is not, the figures are those of what the teacher would get.
    after = [0 if adopted and trial not in adopted else 1 for trial in trials]
    distributions = {trial.lesson.rated.sentence: _distribution(trial, current, calibration) for trial in trials}
    return Retuning(
        calibration,
        outcome,
        *_agreements(trials, after),
        *_shares_in_order(trials, after),
        distributions.get(False),
        distributions.get(True),
        ignored,
    )


def _lesson(
    model: str, ratings: Sequence[RatedTake], comparisons: Sequence[Comparison], sentence: bool
) -> _Lesson | None:
    def usable(*takes: Evidence) -> bool:
        return all(take.model == model and is_sentence(take) == sentence for take in takes)

    rated = [rating for rating in ratings if usable(rating.evidence)]
    compared = [pair for pair in comparisons if usable(pair.better, pair.worse)]
    takes = (
        [rating.evidence for rating in rated] + [pair.better for pair in compared] + [pair.worse for pair in compared]
    )
    if not takes:
        return None
    table = TakeTable.of(takes)
    own, better, worse = (
        table[rows] for rows in np.split(np.arange(len(takes)), [len(rated), len(rated) + len(compared)])
    )
    return _Lesson(own, np.array([r.rank for r in rated], dtype=int), [r.speaker for r in rated], better, worse)


def _agreements(trials: Sequence[_Trial], after: Sequence[int]) -> tuple[Agreement | None, Agreement | None]:
    human = np.concatenate([trial.lesson.ranks for trial in trials])
    if not len(human):
        return None, None
    old = np.concatenate([trial.ranks[0] for trial in trials])
    new = np.concatenate([trial.ranks[side] for trial, side in zip(trials, after, strict=True)])
    return Agreement.of(old, human), Agreement.of(new, human)


def _shares_in_order(trials: Sequence[_Trial], after: Sequence[int]) -> tuple[float | None, float | None]:
    old = np.concatenate([trial.in_order[0] for trial in trials])
    new = np.concatenate([trial.in_order[side] for trial, side in zip(trials, after, strict=True)])
    return (float(old.mean()), float(new.mean())) if len(old) else (None, None)


def _distribution(trial: _Trial, before: Calibration, after: Calibration) -> Distribution | None:
    rated = trial.lesson.rated
    boundaries = (calibration.scale(sentence=rated.sentence).boundaries for calibration in (before, after))
    return Distribution(rated.scores(after), trial.lesson.ranks, *boundaries) if len(rated) else None
