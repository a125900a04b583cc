"""What the pipeline asks of an acoustic model, and how its answer becomes evidence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise, repeat
from math import tanh
from statistics import fmean
from typing import NamedTuple, Protocol

from tutor.engine.alignment import AlignedWord
from tutor.engine.evidence import PAPER_FEATURES, Evidence, ExtraSound, PhoneEvidence, WordEvidence
from tutor.engine.features import PhoneMeasures, UnitStatistics, mean_features, named, paper_features
from tutor.language.phones import Phone, Pronunciation
from tutor.language.prompt import Prompt, PromptWord
from tutor.units import FloatArray, Seconds

Words = Sequence[Sequence[Pronunciation]]
"""The pronunciations that each word of a prompt may have."""


class PhoneOpinion(NamedTuple):
    score: float
    wrong_probability: float
    heard: Phone | None
    absent: bool


@dataclass(frozen=True)
class WordOpinion:
    """As `WordEvidence`, but with times in the model's frames."""

    place: AlignedWord
    phones: Sequence[PhoneOpinion] = ()
    score: float = 0.0
    wrong_probability: float = 1.0
    extra_sounds: Sequence[ExtraSound] = ()
    wrong_stress_probability: float | None = None


@dataclass(frozen=True)
class Opinion:
    words: Sequence[WordOpinion]
    measures: PhoneMeasures
    """Of the words that were not skipped."""
    fit: float
    """How well this prompt explains the sound. The difference between two prompts' is their log odds."""
    total: float
    fluency: float
    prosody: float
    """These three, 0 to 100, mean something only for a sentence."""


class Hearing(Protocol):
    """One stretch of sound as a model heard it, ready to be held against any prompt."""

    @property
    def speech_log_odds(self) -> float:
        """That this is speech, as far as the model can tell; minus infinity if it hears none."""

    def opinion(self, words: Words) -> Opinion | None:
        """None when the sound is too short for any of the words."""


class AcousticModel(Protocol):
    name: str
    frame: Seconds
    statistics: UnitStatistics
    lexicon: Mapping[str, Sequence[Pronunciation]] | None
    """Its own, in its own phones; None for English."""

    def hear(self, power: FloatArray) -> Hearing:
        """From a `power_spectrum` at the standard level."""


def probability_of(log_odds: float) -> float:
    return 0.5 + 0.5 * tanh(log_odds / 2)


def evidence_of(opinion: Opinion, prompt: Prompt, model: AcousticModel, offset: Seconds) -> Evidence:
    """`offset` is where in the recording the model began to hear."""

    def seconds(frame: float) -> Seconds:
        return round(offset + frame * model.frame, 3)

    features, posteriors = (
        paper_features(opinion.measures, model.statistics),
        opinion.measures.context_free_log_posterior,
    )
    rows = iter(features.round(3).tolist())
    words, first = [], 0
    certain: list[int] = []
    for prompted, word in zip(prompt.words, opinion.words, strict=True):
        if word.place.skipped:
            words.append(_skipped(prompted, word, seconds(word.place.start)))
            continue
        spans = zip(prompted.pronunciations[word.place.variant], pairwise(word.place.edges), word.phones, strict=True)
        phones = tuple(
            PhoneEvidence(phone, seconds(start), seconds(end), round(score, 1), named(next(rows)), wrong, heard, absent)
            for phone, (start, end), (score, wrong, heard, absent) in spans
        )
        own = slice(first, first := first + len(phones))
        certain += [] if prompted.guessed else range(own.start, own.stop)
        words.append(
            WordEvidence(
                prompted.text,
                phones,
                round(word.score, 1),
                mean_features(features[own], posteriors[own]),
                word.wrong_probability,
                tuple(
                    replace(extra, start=seconds(extra.start), end=seconds(extra.end)) for extra in word.extra_sounds
                ),
                word.wrong_stress_probability,
                guessed=prompted.guessed,
            )
        )
    if len(words) == 1:
        return Evidence(model.name, tuple(words), words[0].score)
    # The models rate what was said; words left out cost their share of it.
    said = 1 - sum(word.skipped and not word.guessed for word in words) / len(words)
    # They learned from readers who tried the prompt, so fluent speech of other words has to be marked down here.
    known = [word for word in words if not word.guessed] or words
    said *= min(1.0, 1.5 - fmean(word.wrong_probability > 0.5 and not word.skipped for word in known))
    counted = certain or slice(None)
    total, fluency, prosody = (round(value, 1) for value in (opinion.total * said, opinion.fluency, opinion.prosody))
    return Evidence(
        model.name, tuple(words), total, mean_features(features[counted], posteriors[counted]), fluency, prosody
    )


def _skipped(word: PromptWord, opinion: WordOpinion, time: Seconds) -> WordEvidence:
    nothing, scores = named([0.0] * len(PAPER_FEATURES)), chain((phone.score for phone in opinion.phones), repeat(0.0))
    phones = tuple(
        PhoneEvidence(phone, time, time, round(score, 1), nothing, 1.0, absent=True)
        for phone, score in zip(word.pronunciations[0], scores, strict=False)
    )
    return WordEvidence(word.text, phones, round(opinion.score, 1), {}, 1.0, skipped=True, guessed=word.guessed)
