"""What the pipeline asks of an acoustic model, and how its answer becomes evidence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from math import tanh
from statistics import fmean
from typing import NamedTuple, Protocol

from tutor.engine.alignment import AlignedWord, Alignment, Span, Words
from tutor.engine.evidence import PAPER_FEATURES, Evidence, ExtraSound, PhoneEvidence, StraySpeech, WordEvidence
from tutor.engine.features import PhoneMeasures, UnitStatistics, mean_features, named, paper_features
from tutor.engine.speech_gate import SpeechGate
from tutor.language.grammar import is_function_word
from tutor.language.phones import Phone, Pronunciation
from tutor.language.prompt import Prompt, PromptWord
from tutor.units import FloatArray, Seconds


class PhoneOpinion(NamedTuple):
    score: float
    wrong_probability: float
    heard: Phone | None
    absent: bool
    foreign_probability: float = 0.0


@dataclass(frozen=True)
class WordOpinion:
    """As `WordEvidence`, but with times in the model's frames."""

    place: AlignedWord
    phones: Sequence[PhoneOpinion] = ()
    """None where the model does not measure a word that the aligner skipped."""
    score: float = 0.0
    wrong_probability: float = 1.0
    other_probability: float = 1.0
    skipped: bool = True
    extra_sounds: Sequence[ExtraSound] = ()
    wrong_stress_probability: float | None = None


@dataclass(frozen=True)
class Opinion:
    alignment: Alignment
    words: Sequence[WordOpinion]
    strays: Sequence[float]
    """For each of the alignment's, the probability that it is the reader's speech."""
    measures: PhoneMeasures
    """Of the words' `phones`."""
    fit: float
    """How well this prompt explains the sound. The difference between two prompts' is their log odds."""
    speech_log_odds: float
    """That this is speech at all, as far as the model can tell."""
    total: float
    fluency: float
    prosody: float
    """These three, 0 to 100, mean something only for a sentence."""


class Hearing(Protocol):
    """One stretch of sound as a model heard it, ready to be held against any prompt."""

    def opinion(self, words: Words) -> Opinion | None:
        """None when the sound is too short for the prompt."""


class AcousticModel(Protocol):
    name: str
    frame: Seconds
    statistics: UnitStatistics
    gate: SpeechGate
    lexicon: Mapping[str, Sequence[Pronunciation]] | None
    """Its own, in its own phones; None for English."""

    def hear(self, power: FloatArray) -> Hearing:
        """From a `power_spectrum` at the standard level."""


def probability_of(log_odds: float) -> float:
    """To five places, which is all that is worth storing."""
    return round(0.5 + 0.5 * tanh(log_odds / 2), 5)


def evidence_of(opinion: Opinion, prompt: Prompt, model: AcousticModel, offset: Seconds) -> Evidence:
    """`offset` is where in the recording the model began to hear."""

    def seconds(frame: float) -> Seconds:
        return round(offset + frame * model.frame, 3)

    features = paper_features(opinion.measures, model.statistics)
    posteriors, rows = opinion.measures.context_free_log_posterior, features.round(3).tolist()
    words, first = [], 0
    certain: list[int] = []
    for prompted, word in zip(prompt.words, opinion.words, strict=True):
        own = slice(first, first := first + len(word.phones))
        if word.skipped:
            words.append(_skipped(prompted, word, seconds(word.place.start)))
            continue
        parts = zip(prompted.pronunciations[word.place.variant], _spans(word), word.phones, rows[own], strict=True)
        phones = tuple(
            PhoneEvidence(phone, seconds(start), seconds(end), round(rated.score, 1), named(row), *rated[1:])
            for phone, (start, end), rated, row in parts
        )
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
                other_probability=word.other_probability,
                minor=is_function_word(prompted.text),
            )
        )
    strays = tuple(
        StraySpeech(before, seconds(stray.start), seconds(stray.end), probability, stray.reread, stray.corrected)
        for (before, stray), probability in zip(opinion.alignment.strays.items(), opinion.strays, strict=True)
    )
    if len(words) == 1:
        return Evidence(model.name, tuple(words), words[0].score, strays=strays)
    # The models learned from readers who tried the prompt, so words that were not read cost their share here.
    read = 1 - fmean(word.skipped or word.is_another for word in words)
    counted = certain or slice(None)
    total, fluency, prosody = (round(value, 1) for value in (opinion.total * read, opinion.fluency, opinion.prosody))
    whole = mean_features(features[counted], posteriors[counted])
    return Evidence(model.name, tuple(words), total, whole, fluency, prosody, strays)


def _spans(word: WordOpinion) -> Iterator[Span]:
    """A sound that the aligner added but the model does not believe in is a part of the phone beside it."""
    added, edges = {extra.before for extra in word.extra_sounds if extra.probability >= 0.5}, word.place.edges
    for index, (start, end) in enumerate(word.place.spans):
        yield start if index in added else edges[index], end if index + 1 in added else edges[index + 1]


def _skipped(word: PromptWord, opinion: WordOpinion, time: Seconds) -> WordEvidence:
    nothing = named([0.0] * len(PAPER_FEATURES))
    scores = [phone.score for phone in opinion.phones] or repeat(0.0)
    phones = tuple(
        PhoneEvidence(phone, time, time, round(score, 1), nothing, 1.0, absent=True)
        for phone, score in zip(word.pronunciations[opinion.place.variant], scores, strict=False)
    )
    return WordEvidence(
        word.text,
        phones,
        round(opinion.score, 1),
        {},
        1.0,
        skipped=True,
        guessed=word.guessed,
        other_probability=opinion.other_probability,
        minor=is_function_word(word.text),
    )
