"""Fitting the classic engine's linear estimates to the experts' ratings."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge

from tutor.engine.classic.estimates import Estimates, Linear, phone_inputs, sentence_inputs, word_inputs
from tutor.engine.classic.hmms import HmmSet
from tutor.engine.classic.model import Measured
from tutor.engine.features import UnitStatistics, paper_features
from tutor.training.corpora import SENTENCE_ASPECTS, CorpusWord, Utterance
from tutor.units import BoolArray, FloatArray

_WRONG_PHONE, _WRONG_WORD = 1.0, 6.0
_OFFSET_SHRINKAGE = 30


def fit_estimates(
    words: Sequence[tuple[Measured, CorpusWord]],
    sentences: Sequence[tuple[Measured, Utterance]],
    hmms: HmmSet,
    statistics: UnitStatistics,
) -> Estimates:
    def inputs_of(measured: Measured) -> FloatArray:
        return phone_inputs(measured.measures, paper_features(measured.measures, statistics))

    def scores_of(measured: Measured) -> FloatArray:
        return phone_score.value(inputs_of(measured)) + offsets[measured.phones]

    inputs = np.concatenate([inputs_of(measured) for measured, _ in words])
    phones = np.concatenate([measured.phones for measured, _ in words])
    ratings = np.concatenate([word.phone_ratings for _, word in words])
    offsets = np.zeros(len(hmms.phones))
    for _ in range(3):
        phone_score = _regression(inputs, 50 * ratings - offsets[phones])
        residuals = np.bincount(phones, 50 * ratings - phone_score.value(inputs), len(offsets))
        offsets = (residuals / (np.bincount(phones, minlength=len(offsets)) + _OFFSET_SHRINKAGE)).round(3)

    by_word = np.array([word_inputs(inputs_of(measured), scores_of(measured)) for measured, _ in words])
    word_ratings = np.array([word.rating for _, word in words])
    word_score = _regression(by_word, 10 * word_ratings)
    by_sentence = np.array([sentence_inputs(inputs_of(m), scores_of(m), m.places) for m, _ in sentences])
    return Estimates(
        phone_score,
        dict(zip(hmms.phones, offsets.tolist(), strict=True)),
        word_score,
        _odds(phone_score.value(inputs) + offsets[phones], ratings < _WRONG_PHONE),
        _odds(word_score.value(by_word), word_ratings < _WRONG_WORD),
        [
            _regression(by_sentence, np.array([10 * u.rating(name) for _, u in sentences]))
            for name in SENTENCE_ASPECTS[:3]
        ],
    )


def _regression(inputs: FloatArray, targets: FloatArray) -> Linear:
    spread = inputs.std(axis=0) + 1e-9
    fitted = Ridge(alpha=0.02 * len(inputs)).fit(inputs / spread, targets)
    return Linear((fitted.coef_ / spread).round(6).tolist(), round(float(fitted.intercept_), 6))


def _odds(scores: FloatArray, wrong: BoolArray) -> Linear:
    fitted = LogisticRegression().fit(scores[:, None], wrong)
    return Linear(fitted.coef_[0].round(6).tolist(), round(float(fitted.intercept_[0]), 6))
