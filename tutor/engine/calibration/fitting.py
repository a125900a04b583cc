"""A new calibration from rated takes: what each model ships with."""

from collections.abc import Sequence

import numpy as np

from tutor.engine.calibration.ranksvm import fit_ranker
from tutor.engine.calibration.record import Calibration, CalibrationError, Population, Scale, VerdictThresholds
from tutor.engine.calibration.segmentation import fit_boundaries, prior_weights
from tutor.engine.calibration.takes import RatedTake, TakeTable, is_sentence
from tutor.engine.evidence import Evidence

__all__ = ["RatedTake", "fit_calibration"]


def fit_calibration(
    takes: Sequence[RatedTake],
    *,
    word_features: Sequence[str],
    sentence_features: Sequence[str],
    segmented: Sequence[str] = (),
    thresholds: VerdictThresholds,
    balance: float = 0.0,
    natives: Sequence[Evidence] = (),
) -> Calibration:
    """A RankSVM and DP boundaries for words, and another pair for sentences, fitted on the final, held rank.

    Features are named as in the evidence, with "score" for its score; those in `segmented` enter as ranks. `balance`
    runs from the database's priors (0) to equal ones (1). `natives` are unrated takes by native speakers, whose
    median anchors extrapolation.
    """

    def fit_scale(names: Sequence[str], *, sentence: bool) -> Scale:
        rated = [take for take in takes if is_sentence(take.evidence) == sentence]
        ranks = np.array([take.rank for take in rated], dtype=int)
        if len(set(ranks)) < 2:
            raise CalibrationError(f"A calibration needs {'sentences' if sentence else 'words'} of different ranks.")
        table = TakeTable.of([take.evidence for take in rated])
        ranker = fit_ranker(table.columns, ranks, [t.speaker for t in rated], names=names, segmented=segmented)
        scores = ranker.scores(table.columns)
        weights, ceilings = prior_weights(ranks, balance), table.ceilings(thresholds)
        native = [take for take in natives if is_sentence(take) == sentence]
        population = Population.of(scores, ranks, ranker.scores(TakeTable.of(native).columns) if native else None)
        return Scale(ranker, fit_boundaries(scores, ranks, weights=weights, ceilings=ceilings), population, balance)

    words, sentences = fit_scale(word_features, sentence=False), fit_scale(sentence_features, sentence=True)
    calibration = Calibration(takes[0].evidence.model, words, sentences, thresholds)
    for take in takes:
        calibration.check_model(take.evidence.model)
    return calibration
