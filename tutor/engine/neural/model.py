"""The neural acoustic model: a listener and a rater on onnxruntime, with the aligner between them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import exp, log
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from tutor.audio.spectrum import FRAME
from tutor.engine.acoustic import Opinion, PhoneOpinion, WordOpinion, Words, probability_of
from tutor.engine.alignment import AlignedWord, Alignment
from tutor.engine.evidence import ExtraSound
from tutor.engine.features import PhoneMeasures, UnitStatistics
from tutor.engine.networks import open_network
from tutor.engine.neural.inputs import (
    CLASSES,
    FRAMES_EACH,
    LOG_FLOOR,
    SILENCE,
    Arrays,
    Posteriors,
    class_of,
    graph_of,
    log_mel,
    rater_inputs,
)
from tutor.language.phones import PHONES, Phone, Pronunciation, is_vowel, stress_of, without_stress
from tutor.units import FloatArray, Seconds

LISTENER, RATER = "listener.onnx", "rater.onnx"
_WINDOW, _OVERLAP = 1000, 100  # in the spectrum's frames; the listener trained on 10 s at most
_WINDOWS_AT_ONCE = 2  # each needs memory of its own
_LONG = 500  # frames; the memory that a longer clip needs is given back
_BEAM = 150.0
_SQUEEZED_FRAMES = 3  # a phone
_TOO_QUICK, _NO_TRACE = 1.5, -2.5  # frames a phone, and their mean log posterior
_STRAY_FRAMES = 3.0
_UNSAID = 0.45
_DOUBT = 0.4
_SPEECH_FRAMES = 2
_EVEN_CLARITY, _LOGITS_A_CLARITY = 0.7, 8.0  # clarity is the mean posterior of each frame's likeliest phone
_NATS_A_LOGIT = 4.0
_HEARD_SHARE = 0.3
_FAINTEST_EXTRA = 0.02  # a sound less likely than this is not worth storing
_SECONDARY_STRESS = 0.25  # said alone, a syllable with secondary stress often sounds as strong as the main one
_NEAR = 8  # frames beside a word in which an added sound is looked for


@dataclass(frozen=True)
class Offsets:
    """Added to the rater's logits, so that one threshold suits every kind of slip."""

    phone: float = 0.0
    word: float = 0.0
    added: float = 0.0
    stress: float = 0.0


@dataclass
class NeuralModel:
    name: str
    listener: onnxruntime.InferenceSession
    rater: onnxruntime.InferenceSession
    statistics: UnitStatistics
    log_priors: FloatArray
    offsets: Offsets
    lexicon: Mapping[str, Sequence[Pronunciation]] | None = None
    frame: Seconds = FRAME * FRAMES_EACH

    @classmethod
    def load(cls, folder: Path, description: Mapping[str, Any]) -> "NeuralModel":
        listener, rater = open_network(folder / LISTENER), open_network(folder / RATER)
        statistics = UnitStatistics.from_arrays({k: np.array(v) for k, v in description["statistics"].items()})
        priors, offsets = np.array(description["log_priors"]), Offsets(**description["offsets"])
        return cls(description["name"], listener, rater, statistics, priors, offsets)

    def hear(self, power: FloatArray) -> "NeuralHearing":
        bands = log_mel(power)
        step = len(bands) if len(bands) <= _WINDOW else _WINDOW - 2 * _OVERLAP
        options = onnxruntime.RunOptions()
        if len(bands) > _LONG:
            options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")

        def window(start: int) -> list[FloatArray]:
            first = max(0, start - _OVERLAP)
            outputs = self.listener.run(None, {"log_mel": bands[None, first : start + step + _OVERLAP]}, options)
            return [output[(start - first) // FRAMES_EACH :][: step // FRAMES_EACH] for output in outputs]

        if len(bands) == step:
            parts = [window(0)]
        else:
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor(_WINDOWS_AT_ONCE) as threads:
                parts = list(threads.map(window, range(0, len(bands), step)))
        log_posteriors, embedding = map(np.concatenate, zip(*parts, strict=True))
        return NeuralHearing(self, Posteriors(np.maximum(log_posteriors, LOG_FLOOR)), embedding)


def _percent(rating: float) -> float:
    return min(100.0, max(0.0, 100 * rating))


@dataclass(frozen=True)
class NeuralHearing:
    model: NeuralModel
    posteriors: Posteriors
    embedding: FloatArray

    @cached_property
    def speech_log_odds(self) -> float:
        """A bell or a bark can be heard as speech, but seldom as any one phone."""
        spoken = self.posteriors.values[self.posteriors.values[:, SILENCE] < 0.25]
        if len(spoken) <= _SPEECH_FRAMES:
            return -np.inf
        return _LOGITS_A_CLARITY * (float(spoken.max(axis=1).mean()) - _EVEN_CLARITY)

    def opinion(self, words: Words) -> Opinion | None:
        return self._of_word(words[0]) if len(words) == 1 else self._of_sentence(words)

    def _of_word(self, variants: Sequence[Pronunciation]) -> Opinion | None:
        """Before the best aligned variant is blamed, the others get their turn."""
        first = self._rate([variants], self._align([variants], ()))
        if first is None or _slip(first) < _DOUBT:
            return first
        opinions, tried = [first], {without_stress(variants[first.words[0].place.variant])}
        for number, variant in enumerate(variants):
            sounds = without_stress(variant)
            if sounds not in tried and (found := self._align([[variant]], ())):
                opinions += filter(
                    None, [self._rate([variants], replace(found, words=(replace(found.words[0], variant=number),)))]
                )
            tried.add(sounds)
        best = min(opinions, key=_slip)
        return best if _slip(best) < _DOUBT else first

    def _of_sentence(self, words: Words) -> Opinion | None:
        """A word counts as left out only if the sound is whole without it, and it does not fit when forced in."""
        proposed = self._align(words, range(len(words)))
        skipped = [index for index, place in enumerate(proposed.words) if place.skipped] if proposed else []
        if not (proposed and skipped and (forced := self._rate(words, self._align(words, ())))):
            return self._rate(words, proposed)
        unsaid = [
            index
            for index in skipped
            # Running speech can swallow a lone "a" or "the" unnoticed; the rater says whether its phones are missing.
            if (len(words[index][0]) > 2 or index - 1 in skipped or index + 1 in skipped)
            and _is_squeezed_in(forced.words[index])
            and self._unexplained(proposed, index) < _STRAY_FRAMES
        ]
        if not unsaid or not (without := self._rate(words, self._align(words, unsaid))):
            return forced
        # The scores stay the rater's: the experts often hear a trace of a word that the aligner finds no room for.
        pairs = zip(without.words, forced.words, strict=True)
        rated = [replace(word, phones=f.phones, score=f.score) if word.place.skipped else word for word, f in pairs]
        return replace(without, words=rated)

    def _unexplained(self, alignment: Alignment, index: int) -> float:
        """How many frames' worth of other sounds lie where a skipped word would be."""
        said = [(number, place) for number, place in enumerate(alignment.words) if not place.skipped]
        start = max((place.end - _NEAR for number, place in said if number < index), default=0)
        end = min((place.start + _NEAR for number, place in said if number > index), default=len(self.embedding))
        frames = np.arange(max(0, start), min(end, len(self.embedding)))
        values = self.posteriors.values[frames]
        return float((values.max(axis=1) - values[np.arange(len(frames)), alignment.columns[frames]]).sum())

    def _align(self, words: Words, optional: Collection[int]) -> Alignment | None:
        return graph_of(words, optional).align(self.posteriors.logs, beam=_BEAM)

    def _rate(self, words: Words, alignment: Alignment | None) -> Opinion | None:
        if alignment is None or all(place.skipped for place in alignment.words):
            return None
        inputs = rater_inputs(self.posteriors, alignment)
        phones, others, ratings, utterance = self.model.rater.run(None, {"embedding": self.embedding, **inputs})
        opinions, rows, first = [], iter(ratings.tolist()), 0
        phone_rows, instead, measures = phones.tolist(), self._said_instead(others, inputs), self._measures(inputs)
        for variants, place in zip(words, alignment.words, strict=True):
            if place.skipped:
                opinions.append(WordOpinion(place))
                continue
            own = slice(first, first := first + len(place.edges) - 1)
            word = self._word(variants, place, phone_rows[own], instead[own], *next(rows))
            unheard = len(words) > 1 and _is_unheard(place, measures.log_posterior[own])
            opinions.append(replace(word, wrong_probability=1.0) if unheard else word)
        fit = alignment.score / _NATS_A_LOGIT - float(np.logaddexp.reduce(ratings[:, 1]))
        total, fluency, prosody, _ = map(_percent, utterance[0].tolist())
        return Opinion(opinions, measures, fit, total, fluency, prosody)

    @staticmethod
    def _said_instead(logits: FloatArray, inputs: Arrays) -> list[tuple[Phone | None, bool]]:
        """For each phone, the likeliest other, and whether that is nothing at all."""
        logits[np.arange(len(logits)), inputs["phone_classes"]] = -np.inf
        shares = 1 / np.exp(logits - logits.max(axis=1, keepdims=True)).sum(axis=1)
        return [
            (PHONES[best] if best != SILENCE and share > _HEARD_SHARE else None, best == SILENCE)
            for best, share in zip(logits.argmax(axis=1).tolist(), shares.tolist(), strict=True)
        ]

    def _word(
        self,
        variants: Sequence[Pronunciation],
        place: AlignedWord,
        rows: Sequence[Sequence[float]],
        instead: Sequence[tuple[Phone | None, bool]],
        rating: float,
        wrong: float,
    ) -> WordOpinion:
        offsets = self.model.offsets
        ratings, wrongs, before, after, stresses = zip(*rows, strict=True)
        phones = [
            PhoneOpinion(_percent(score), probability_of(logit + offsets.phone), *other)
            for score, logit, other in zip(ratings, wrongs, instead, strict=True)
        ]
        extras = [
            self._extra_sound(variants[place.variant], place, index, probability)
            for index, logit in enumerate((*before, after[-1]))
            if (probability := probability_of(logit + offsets.added)) > _FAINTEST_EXTRA
        ]
        variant, stress_logit = _stress_heard(variants, place.variant, stresses)
        return WordOpinion(
            replace(place, variant=variant),
            phones,
            _percent(rating),
            probability_of(wrong + offsets.word),
            extras,
            None if stress_logit is None else probability_of(stress_logit + offsets.stress),
        )

    def _extra_sound(self, phones: Pronunciation, place: AlignedWord, index: int, probability: float) -> ExtraSound:
        """Name and place it by the strongest sound, other than its neighbours, around that edge."""
        edges, count = place.edges, len(self.embedding)
        start = edges[index - 1] if index else max(0, edges[0] - _NEAR)
        end = edges[index + 1] if index < len(phones) else min(count, edges[-1] + _NEAR)
        around = self.posteriors.values[start:end].copy()
        around[:, [SILENCE, *map(class_of, phones[max(0, index - 1) : index + 1])]] = 0
        strongest = around[:, around.sum(axis=0).argmax()]
        frames = start + np.flatnonzero(strongest >= strongest.max() / 2)
        name = PHONES[around.sum(axis=0).argmax()] if strongest.max() > _HEARD_SHARE / 2 else None
        return ExtraSound(name, index, int(frames[0]), int(frames[-1]) + 1, probability)

    def _measures(self, inputs: Arrays) -> PhoneMeasures:
        """A posterior over its prior stands for the likelihood, and every phone competes with every other."""
        units, (starts, ends) = inputs["phone_classes"], inputs["phone_frames"][:, 1].T
        totals, phones = self.posteriors.totals[:, CLASSES : CLASSES + SILENCE], np.arange(len(units))
        log_posteriors = (totals[ends] - totals[starts]) / (ends - starts)[:, None]
        likelihoods = log_posteriors - self.model.log_priors
        own, posterior = likelihoods[phones, units], log_posteriors[phones, units]
        ratio = (likelihoods > own[:, None]).sum(axis=1) / (len(PHONES) - 1)
        return PhoneMeasures(units, ends - starts, own, posterior, ratio, posterior)


def _is_unheard(place: AlignedWord, log_posteriors: FloatArray) -> bool:
    """Too quick to have been said, and with no trace of its phones. The rater lets many such words pass."""
    phones = len(log_posteriors)
    return phones > 2 and place.end - place.start <= _TOO_QUICK * phones and float(log_posteriors.mean()) < _NO_TRACE


def _is_squeezed_in(word: WordOpinion) -> bool:
    return word.wrong_probability > _UNSAID and word.place.end - word.place.start <= _SQUEEZED_FRAMES * len(word.phones)


def _slip(opinion: Opinion) -> float:
    (word,) = opinion.words
    return max(word.wrong_probability, word.wrong_stress_probability or 0, *(p.wrong_probability for p in word.phones))


def _stress_heard(variants: Sequence[Pronunciation], heard: int, logits: Sequence[float]) -> tuple[int, float | None]:
    """Of the variants with the sounds heard, the one whose stress fits best; and the log odds that none does."""
    vowels = [index for index, phone in enumerate(variants[heard]) if is_vowel(phone)]
    if len(vowels) < 2:
        return heard, None
    sounds = without_stress(variants[heard])
    allowed: dict[int, int] = {}  # the stressed syllable, and the first variant that has it
    for number, variant in enumerate(variants):
        stresses = [stress_of(phone) for phone in variant if is_vowel(phone)]
        if without_stress(variant) == sounds:
            if stresses.count(1) != 1:
                return heard, None
            allowed.setdefault(vowels[stresses.index(1)], number)
    odds = {index: exp(min(logits[index], 50)) + 1e-30 for index in vowels}
    for index in vowels:
        if index not in allowed and stress_of(variants[heard][index]) == 2:
            odds[index] *= _SECONDARY_STRESS
    right, wrong = (sum(odds[i] for i in vowels if (i in allowed) == kind) + 1e-30 for kind in (True, False))
    return allowed[max(allowed, key=odds.__getitem__)], log(wrong / right)
