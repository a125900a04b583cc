"""Linear estimates of the experts' ratings from the classic features: the 0 to 100 scores, and what is likely wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tutor.engine.alignment import AlignedWord, Edit
from tutor.engine.features import PhoneMeasures
from tutor.engine.linear import Linear
from tutor.language.phones import Phone
from tutor.units import FloatArray


@dataclass(frozen=True)
class Estimates:
    phone_score: Linear
    phone_offsets: Mapping[Phone, float]
    """The same measurements earn one phone a better rating than another."""
    word_score: Linear
    phone_wrong: Linear
    word_wrong: Linear
    """Both give log odds, from the score alone."""
    sentence: Sequence[Linear]
    """Total, fluency and prosody."""

    def phone_scores(self, inputs: FloatArray, phones: Sequence[Phone]) -> FloatArray:
        offsets: FloatArray = np.array([self.phone_offsets.get(phone, 0.0) for phone in phones])
        return self.phone_score.value(inputs) + offsets

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Estimates":
        linear = {name: Linear(**fields[name]) for name in ("phone_score", "word_score", "phone_wrong", "word_wrong")}
        sentence = [Linear(**aspect) for aspect in fields["sentence"]]
        return cls(phone_offsets=fields["phone_offsets"], sentence=sentence, **linear)


def phone_inputs(measures: PhoneMeasures, features: FloatArray) -> FloatArray:
    """The paper's five, then Franco & Neumeyer's posterior, the rank ratio and the duration."""
    posteriors = np.array([measures.log_posterior, measures.context_free_log_posterior])
    return np.vstack([features.T, posteriors[1], np.log1p(-posteriors), measures.rank_ratio, np.log(measures.frames)]).T


def word_inputs(phones: FloatArray, scores: FloatArray) -> FloatArray:
    shortfall = np.maximum(0, 90 - scores)
    summary = [scores.mean(), scores.min(), shortfall.mean() ** 2 / 100, np.log(len(scores))]
    return np.concatenate([phones.mean(axis=0), summary])


def other_word_inputs(score: float, place: AlignedWord) -> FloatArray:
    """Beside the word's score, how much of it the aligner had to edit."""
    phones, own = len(place.edits), [span for span, edit in zip(place.spans, place.edits, strict=True) if not edit]
    heard = sum(end - start for start, end in own) / (place.end - place.start)
    return np.array([score / 100, len(own) / phones, place.edits.count(Edit.LEFT_OUT) / phones, heard, np.log(phones)])


def sentence_inputs(phones: FloatArray, scores: FloatArray, places: Sequence[AlignedWord]) -> FloatArray:
    said = [place for place in places if not place.skipped]
    whole, spoken = said[-1].end - said[0].start, sum(place.end - place.start for place in said)
    return np.concatenate([phones.mean(axis=0), [scores.mean(), np.log(whole / len(scores)), 1 - spoken / whole]])
