"""The classic acoustic model: the paper's five scores for each aligned phone, and linear estimates made from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from tutor.audio.spectrum import FRAME
from tutor.engine.acoustic import Opinion, PhoneOpinion, WordOpinion, Words, probability_of
from tutor.engine.alignment import AlignedWord
from tutor.engine.classic.estimates import Estimates, phone_inputs, sentence_inputs, word_inputs
from tutor.engine.classic.hmms import STATES, HmmSet, Mixtures, biphones, log_sum_exp
from tutor.engine.classic.mfcc import cepstra, is_loud
from tutor.engine.features import PhoneMeasures, UnitStatistics, paper_features
from tutor.language.lexicon import read_lexicon
from tutor.language.phones import Phone, Pronunciation
from tutor.units import FloatArray, IntArray, Seconds

ARRAYS = "hmms.npz"
LEXICON = "lexicon.txt"
_NATS_A_LOGIT = 10.0  # overlapping frames are far from independent
_SPEECH_FRAMES = 6
_SPEECH_OVER_NOISE = 2.0  # nats a frame
_EVEN_OVER_NOISE, _NATS_A_SPEECH_LOGIT = 3.0, 8.0  # a word in a room comes to about 8, and a clean one to 13


@dataclass
class ClassicModel:
    name: str
    hmms: HmmSet
    noise: Mixtures
    """Of loud sounds that are not speech."""
    statistics: UnitStatistics
    estimates: Estimates
    lexicon: Mapping[str, Sequence[Pronunciation]] | None = None
    frame: Seconds = FRAME

    @classmethod
    def load(cls, folder: Path, description: Mapping[str, Any]) -> "ClassicModel":
        with np.load(folder / ARRAYS) as arrays:
            parts = (
                HmmSet.from_arrays(arrays),
                Mixtures.from_arrays(arrays, "noise"),
                UnitStatistics.from_arrays(arrays),
            )
        lexicon = read_lexicon(folder / LEXICON) if (folder / LEXICON).exists() else None
        return cls(description["name"], *parts, Estimates.from_json(description["estimates"]), lexicon)

    def hear(self, power: FloatArray) -> "ClassicHearing":
        return ClassicHearing(self, cepstra(power))


@dataclass(frozen=True)
class Measured:
    places: Sequence[AlignedWord]
    measures: PhoneMeasures
    phones: IntArray
    """Each prompted phone's place in `HmmSet.phones`."""
    likeliest: IntArray
    """The phone that fits its frames best."""
    score: float


class Spectrum:
    """A stretch of sound under one set of HMMs."""

    def __init__(self, hmms: HmmSet, static: FloatArray) -> None:
        self.hmms, self.loud, self.frames = hmms, is_loud(static), hmms.frames(static)

    @cached_property
    def phone_scores(self) -> FloatArray:
        return self.hmms.unit_scores(self.frames, np.arange(len(self.hmms.phones)))

    def measure(self, words: Words) -> Measured | None:
        hmms = self.hmms
        found = hmms.align(self.frames, words, may_skip=len(words) > 1)
        if found is None or all(place.skipped for place in found[0].words):
            return None
        alignment, on_path = found
        any_phone = self.phone_scores + hmms.log_priors[: len(hmms.phones)]
        context_free = any_phone - log_sum_exp(any_phone, 1)[:, None]
        rows = []
        for variants, place in zip(words, alignment.words, strict=True):
            names = () if place.skipped else biphones(variants[place.variant])
            for name, (start, end) in zip(names, pairwise(place.edges), strict=False):
                competitors, phone = hmms.competitors(name), hmms.phones.index(name.rpartition("+")[0])
                scores = hmms.unit_scores(self.frames[start:end], competitors)
                joint, totals = scores + hmms.log_priors[competitors], scores.sum(axis=0)
                against_all = context_free[start:end].mean(axis=0)
                rows.append(
                    (
                        competitors[0],
                        end - start,
                        on_path[start:end].mean(),
                        (joint[:, 0] - log_sum_exp(joint, 1)).mean(),
                        np.count_nonzero(totals > totals[0]) / max(1, len(totals) - 1),
                        against_all[phone],
                        phone,
                        against_all.argmax(),
                    )
                )
        *columns, phones, likeliest = map(np.array, zip(*rows, strict=True))
        return Measured(alignment.words, PhoneMeasures(*columns), phones, likeliest, alignment.score)


class ClassicHearing(Spectrum):
    def __init__(self, model: ClassicModel, static: FloatArray) -> None:
        super().__init__(model.hmms, static)
        self._model = model

    @cached_property
    def speech_log_odds(self) -> float:
        """From the mean log likelihood ratio of the loud frames."""
        if np.count_nonzero(self.loud) < _SPEECH_FRAMES:
            return -np.inf
        noise = self._model.noise.log_likelihood(self.frames[self.loud])[:, 0]
        over_noise = float((self.phone_scores[self.loud].max(axis=1) - noise).mean())
        if over_noise <= _SPEECH_OVER_NOISE:
            return -np.inf
        return (over_noise - _EVEN_OVER_NOISE) / _NATS_A_SPEECH_LOGIT

    def opinion(self, words: Words) -> Opinion | None:
        if (measured := self.measure(words)) is None:
            return None
        measures, estimates, names = measured.measures, self._model.estimates, self.hmms.phones
        inputs = phone_inputs(measures, paper_features(measures, self._model.statistics))
        scores = estimates.phone_scores(inputs, [names[phone] for phone in measured.phones])
        heard: list[Phone | None] = [
            None if own == other else names[other]
            for own, other in zip(measured.phones, measured.likeliest, strict=True)
        ]
        squeezed = (measures.frames == STATES).tolist()
        wrong = map(probability_of, estimates.phone_wrong.value(scores[:, None]))
        phones = list(map(PhoneOpinion, scores.clip(0, 100).tolist(), wrong, heard, squeezed))
        opinions, first = [], 0
        for place in measured.places:
            if place.skipped:
                opinions.append(WordOpinion(place))
                continue
            own = slice(first, first := first + len(place.edges) - 1)
            score = estimates.word_score.value(word_inputs(inputs[own], scores[own]))
            doubt = probability_of(float(estimates.word_wrong.value(score[None])))
            opinions.append(WordOpinion(place, phones[own], float(score.clip(0, 100)), doubt))
        whole = sentence_inputs(inputs, scores, measured.places)
        total, fluency, prosody = (float(aspect.value(whole).clip(0, 100)) for aspect in estimates.sentence)
        return Opinion(opinions, measures, measured.score / _NATS_A_LOGIT, total, fluency, prosody)
