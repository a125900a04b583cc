"""Fitting the classic engine's linear estimates to the experts' ratings."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
from sklearn.linear_model import Ridge

from tutor.engine.classic.estimates import Estimates, other_word_inputs, phone_inputs, sentence_inputs, word_inputs
from tutor.engine.classic.hmms import HmmSet
from tutor.engine.classic.model import ClassicModel, Measured
from tutor.engine.features import UnitStatistics, paper_features
from tutor.engine.linear import Linear
from tutor.training.aligned import Word, is_alike
from tutor.training.corpora import SENTENCE_ASPECTS, CorpusWord, Utterance
from tutor.training.statistics import logistic
from tutor.units import BoolArray, FloatArray

_WRONG_PHONE, _WRONG_WORD = 1.0, 6.0
_CALLED_ANOTHER = 0.03  # the share of words, said fairly, that may be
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
    by_sentence = np.array([sentence_inputs(inputs_of(m), scores_of(m), m.alignment.words) for m, _ in sentences])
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
    return logistic(scores[:, None], wrong)


def fit_other_word(model: ClassicModel, words: Iterable[tuple[Word, FloatArray]]) -> Linear:
    """From learners' words with their spectra, each prompted as itself and as one with few of its sounds."""
    listed, random = [*words], Random(0)
    inputs, other = [], []
    for word, power in listed:
        hearing, prompts = model.hear(power), {False: word.phones, True: random.choice(listed)[0].phones}
        if word.source.rating < _WRONG_WORD or is_alike(*prompts.values()):
            continue
        for wrong, phones in prompts.items():
            if opinion := hearing.opinion([[phones]]):
                inputs.append(other_word_inputs(opinion.words[0].score, opinion.words[0].place))
                other.append(wrong)
    return logistic(np.array(inputs), np.array(other), false_alarms=_CALLED_ANOTHER)
