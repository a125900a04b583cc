"""The classic acoustic model: the paper's five scores for each aligned phone, and linear estimates made from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tutor.audio.spectrum import FRAME
from tutor.engine.acoustic import Opinion, PhoneOpinion, WordOpinion, probability_of
from tutor.engine.alignment import Alignment, Costs, Edit, Words, align
from tutor.engine.classic.estimates import Estimates, other_word_inputs, phone_inputs, sentence_inputs, word_inputs
from tutor.engine.classic.hmms import HmmSet, Mixtures, biphones, log_sum_exp
from tutor.engine.classic.mfcc import cepstra, is_loud
from tutor.engine.features import PhoneMeasures, UnitStatistics, paper_features
from tutor.engine.linear import Linear
from tutor.engine.models import model_folder, read_description
from tutor.engine.speech_gate import SpeechGate
from tutor.language.lexicon import read_lexicon
from tutor.language.phones import Phone, Pronunciation
from tutor.units import FloatArray, IntArray, Seconds

ARRAYS = "hmms.npz"
LEXICON = "lexicon.txt"


@dataclass
class ClassicModel:
    name: str
    hmms: HmmSet
    noise: Mixtures
    """Of loud sounds that are not speech."""
    statistics: UnitStatistics
    estimates: Estimates
    costs: Costs
    other_word: Linear
    """The log odds that another word was said."""
    gate: SpeechGate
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
        # What takes ratings to fit, a model of someone's own corpus borrows from the shipped one.
        fitted = {**read_description(model_folder("classic")), **description}
        return cls(
            description["name"],
            *parts,
            Estimates.from_json(fitted["estimates"]),
            Costs(**fitted["costs"]),
            Linear(**fitted["other_word"]),
            SpeechGate.from_json(fitted["gate"]),
            lexicon,
        )

    def hear(self, power: FloatArray) -> "ClassicHearing":
        return ClassicHearing(self, cepstra(power))


@dataclass(frozen=True)
class Measured:
    alignment: Alignment
    measures: PhoneMeasures
    phones: IntArray
    """Each prompted phone's place in `HmmSet.phones`."""
    likeliest: IntArray
    """The phone that fits its frames best."""


class Spectrum:
    """A stretch of sound under one set of HMMs."""

    def __init__(self, hmms: HmmSet, static: FloatArray, costs: Costs) -> None:
        self.hmms, self.loud, self.frames, self.costs = hmms, is_loud(static), hmms.frames(static), costs
        self.phone_scores = hmms.phone_scores(self.frames)
        self.search = hmms.search(self.frames, self.phone_scores, costs)

    def measure(self, words: Words) -> Measured | None:
        hmms, found = self.hmms, align(self.search, words)
        if found and all(place.skipped for place in found.words):
            found = self.search.align(words, whole=True)
        if found is None:
            return None
        any_phone = self.phone_scores + hmms.log_priors[: len(hmms.phones)]
        context_free = any_phone - log_sum_exp(any_phone, 1)[:, None]
        rows = []
        for variants, place in zip(words, found.words, strict=True):
            names = () if place.skipped else biphones(variants[place.variant])
            for name, (start, end) in zip(names, place.spans, strict=False):
                competitors, phone = hmms.competitors(name), hmms.phones.index(name.rpartition("+")[0])
                states = hmms.state_scores(self.frames[start:end], competitors)
                scores = states.max(axis=1)
                joint, totals = scores + hmms.log_priors[competitors], scores.sum(axis=0)
                against_all = context_free[start:end].mean(axis=0)
                rows.append(
                    (
                        competitors[0],
                        end - start,
                        _through_states(states[:, :, 0]) / (end - start),
                        (joint[:, 0] - log_sum_exp(joint, 1)).mean(),
                        np.count_nonzero(totals > totals[0]) / max(1, len(totals) - 1),
                        against_all[phone],
                        phone,
                        against_all.argmax(),
                    )
                )
        *columns, phones, likeliest = map(np.array, zip(*rows, strict=True))
        return Measured(found, PhoneMeasures(*columns), phones, likeliest)


def _through_states(scores: FloatArray) -> float:
    """The log likelihood of the best path through scores shaped (frames, `STATES`). It may leave a state out."""
    best = np.zeros(len(scores) + 1)
    best[1:] = -np.inf
    for totals in np.pad(scores.T, ((0, 0), (1, 0))).cumsum(axis=1, dtype=np.float64):
        best = np.maximum.accumulate(best - totals) + totals
    return float(best[-1])


class ClassicHearing(Spectrum):
    def __init__(self, model: ClassicModel, static: FloatArray) -> None:
        super().__init__(model.hmms, static, model.costs)
        self._model = model
        self._over_noise = self.phone_scores.max(axis=1) - model.noise.log_likelihood(self.frames)[:, 0]

    def opinion(self, words: Words) -> Opinion | None:
        if (measured := self.measure(words)) is None:
            return None
        found, measures, estimates, names = (
            measured.alignment,
            measured.measures,
            self._model.estimates,
            self.hmms.phones,
        )
        inputs = phone_inputs(measures, paper_features(measures, self._model.statistics))
        scores = estimates.phone_scores(inputs, [names[phone] for phone in measured.phones])
        heard: list[Phone | None] = [
            None if own == other else names[other]
            for own, other in zip(measured.phones, measured.likeliest, strict=True)
        ]
        absent = [edit is Edit.LEFT_OUT for place in found.words if not place.skipped for edit in place.edits]
        wrong = map(probability_of, estimates.phone_wrong.value(scores[:, None]))
        phones = list(map(PhoneOpinion, scores.clip(0, 100).tolist(), wrong, heard, absent))
        opinions, first = [], 0
        for place in found.words:
            if place.skipped:
                opinions.append(WordOpinion(place))
                continue
            own = slice(first, first := first + len(place.spans))
            score = estimates.word_score.value(word_inputs(inputs[own], scores[own]))
            doubt = probability_of(float(estimates.word_wrong.value(score[None])))
            other = probability_of(float(self._model.other_word.value(other_word_inputs(float(score), place))))
            opinions.append(WordOpinion(place, phones[own], float(score.clip(0, 100)), doubt, other, skipped=False))
        whole = sentence_inputs(inputs, scores, found.words)
        total, fluency, prosody = (float(aspect.value(whole).clip(0, 100)) for aspect in estimates.sentence)
        # With no rater to ask, other speech counts by how much of it stands out as the reader's own voice does.
        strays = [round(float(self.loud[stray.start : stray.end].mean()), 3) for stray in found.strays.values()]
        speech = float(self._over_noise[self.loud].mean()) if self.loud.any() else 0.0
        fit = found.score / self.costs.edit
        return Opinion(found, opinions, strays, measures, fit, speech, total, fluency, prosody)
