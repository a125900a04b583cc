"""A new calibration from rated takes: what each model ships with."""

from collections.abc import Sequence

import numpy as np

from tutor.engine.calibration.limits import word_bounds
from tutor.engine.calibration.ranksvm import fit_ranker
from tutor.engine.calibration.record import Calibration, CalibrationError, Population, Scale, VerdictThresholds
from tutor.engine.calibration.segmentation import fit_boundaries, prior_weights
from tutor.engine.calibration.takes import RatedTake, TakeTable, is_sentence
from tutor.engine.evidence import Evidence
from tutor.units import IntArray

__all__ = ["RatedTake", "fit_calibration"]


def fit_calibration(
    takes: Sequence[RatedTake],
    *,
    features: Sequence[str],
    segmented: Sequence[str] = (),
    thresholds: VerdictThresholds,
    balance: float = 0.0,
    natives: Sequence[Evidence] = (),
    resamples: int = 0,
) -> Calibration:
    """A RankSVM and DP boundaries for words, and another pair for sentences, fitted on the final, held rank.

    Features are named as in the evidence, with "score" for its score; those in `segmented` enter as ranks. `balance`
    runs from the database's priors (0) to equal ones (1). `natives` are unrated takes by native speakers, whose
    median anchors extrapolation. With `resamples`, each boundary is its mean over that many draws of the speakers
    (Breiman's bagging): among a few dozen speakers, one or two can move the best cut far.
    """

    def fit_scale(words: Scale | None) -> Scale:
        """The words' scale; or given that, the sentences', whose ranks follow their words'."""
        sentence = words is not None
        rated = [take for take in takes if is_sentence(take.evidence) == sentence]
        ranks = np.array([take.rank for take in rated], dtype=int)
        if len(set(ranks)) < 2:
            raise CalibrationError(f"A calibration needs {'sentences' if sentence else 'words'} of different ranks.")
        table = TakeTable.of([take.evidence for take in rated])
        speakers = [take.speaker for take in rated]
        ranker = fit_ranker(table.columns, ranks, speakers, names=features, segmented=segmented)
        scores = ranker.scores(table.columns)
        lowest, highest = (
            table.bounds(Calibration(table.model, words, words, thresholds))
            if words
            else word_bounds(table.limits, thresholds)
        )
        cuts = [
            fit_boundaries(
                scores[rows],
                ranks[rows],
                weights=prior_weights(ranks[rows], balance),
                bounds=(lowest[rows], highest[rows]),
            )
            for rows in _drawn_by_speaker(speakers, resamples) or [np.arange(len(ranks))]
        ]
        native = [take for take in natives if is_sentence(take) == sentence]
        population = Population.of(scores, ranks, ranker.scores(TakeTable.of(native).columns) if native else None)
        return Scale(ranker, tuple(np.mean(cuts, axis=0).tolist()), population, balance)

    words = fit_scale(None)
    calibration = Calibration(takes[0].evidence.model, words, fit_scale(words), thresholds)
    for take in takes:
        calibration.check_model(take.evidence.model)
    return calibration


def _drawn_by_speaker(speakers: Sequence[str], count: int) -> list[IntArray]:
    """The rows of each of `count` draws, with replacement, of as many speakers as there are."""
    names, numbers = np.unique(speakers, return_inverse=True)
    times = np.random.default_rng(0).multinomial(len(names), np.full(len(names), 1 / len(names)), count)
    return [np.repeat(np.arange(len(speakers)), drawn[numbers]) for drawn in times]
