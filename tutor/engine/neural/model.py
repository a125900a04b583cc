"""The neural acoustic model: a listener and a rater on onnxruntime, with the aligner between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import exp, log
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from tutor.audio.spectrum import FRAME
from tutor.engine.acoustic import Opinion, PhoneOpinion, WordOpinion, probability_of
from tutor.engine.alignment import AlignedWord, Costs, Stray, Words, align
from tutor.engine.evidence import ExtraSound
from tutor.engine.features import PhoneMeasures, UnitStatistics
from tutor.engine.networks import open_network
from tutor.engine.neural.listener import (
    CLASSES,
    FRAMES_EACH,
    SILENCE,
    Posteriors,
    class_of,
    listened,
    log_mel,
    run_options,
)
from tutor.engine.neural.rater import Arrays, OfPhone, OfUtterance, OfWord, groups_of, rater_inputs
from tutor.engine.speech_gate import SpeechGate
from tutor.language.phones import PHONES, Phone, Pronunciation, is_vowel, stress_of, without_stress
from tutor.units import FloatArray, Seconds

LISTENER, RATER = "listener.onnx", "rater.onnx"
_OUTPUTS = ["phones", "heard", "words", "utterances"]
_NAMED_SHARE = 0.3  # a sound heard with less is not named
_FAINTEST_EXTRA = 0.02  # a sound less likely than this is not worth storing
_SECONDARY_STRESS = 0.25  # said alone, a syllable with secondary stress often sounds as strong as the main one


@dataclass(frozen=True)
class Offsets:
    """Added to the rater's logits, so that one threshold suits every kind of slip."""

    phone: float = 0.0
    word: float = 0.0
    added: float = 0.0
    stress: float = 0.0
    foreign: float = 0.0
    other: float = 0.0
    stray: float = 0.0


@dataclass
class NeuralModel:
    name: str
    listener: onnxruntime.InferenceSession
    rater: onnxruntime.InferenceSession
    statistics: UnitStatistics
    log_priors: FloatArray
    costs: Costs
    offsets: Offsets
    gate: SpeechGate
    lexicon: Mapping[str, Sequence[Pronunciation]] | None = None
    frame: Seconds = FRAME * FRAMES_EACH

    @classmethod
    def load(cls, folder: Path, description: Mapping[str, Any]) -> "NeuralModel":
        return cls(
            description["name"],
            open_network(folder / LISTENER),
            open_network(folder / RATER),
            UnitStatistics.from_arrays({name: np.array(values) for name, values in description["statistics"].items()}),
            np.array(description["log_priors"]),
            Costs(**description["costs"]),
            Offsets(**description["offsets"]),
            SpeechGate.from_json(description["gate"]),
        )

    def hear(self, power: FloatArray) -> "NeuralHearing":
        log_posteriors, frames = listened(self.listener, log_mel(power))
        return NeuralHearing(self, Posteriors.of(log_posteriors, self.costs), frames)


def _percent(rating: float) -> float:
    return min(100.0, max(0.0, 100 * rating))


@dataclass(frozen=True)
class NeuralHearing:
    model: NeuralModel
    posteriors: Posteriors
    frames: FloatArray

    def opinion(self, words: Words) -> Opinion | None:
        if (found := align(self.posteriors.search, words)) is None:
            return None
        inputs = rater_inputs(self.posteriors, words, found)
        given, options = {"frames": self.frames, **inputs}, run_options(len(self.frames))
        phones, others, groups, (utterance,) = self.model.rater.run(_OUTPUTS, given, options)
        rows, instead = phones.tolist(), _said_instead(others, inputs)
        opinions, strays, wrong, first = [], [], [], 0
        for (index, place), group in zip(groups_of(found), groups.tolist(), strict=True):
            if isinstance(place, Stray):
                strays.append(probability_of(group[OfWord.STRAY] + self.model.offsets.stray))
                first += 1
            else:
                own = slice(first, first := first + len(place.spans))
                opinions.append(self._word(words[index], place, rows[own], instead[own], group, len(words) > 1))
                wrong.append(group[OfWord.WRONG])
        fit = found.score / self.model.costs.edit - float(np.logaddexp.reduce(wrong))
        total, fluency, prosody = map(_percent, utterance[: OfUtterance.ACCURACY].tolist())
        speech = float(utterance[OfUtterance.SPEECH])
        return Opinion(found, opinions, strays, self._measures(inputs), fit, speech, total, fluency, prosody)

    def _word(
        self,
        variants: Sequence[Pronunciation],
        place: AlignedWord,
        rows: Sequence[Sequence[float]],
        instead: Sequence[tuple[Phone | None, bool]],
        whole: Sequence[float],
        in_sentence: bool,
    ) -> WordOpinion:
        offsets = self.model.offsets
        phones = [
            PhoneOpinion(
                _percent(row[OfPhone.RATING]),
                probability_of(row[OfPhone.WRONG] + offsets.phone),
                *other,
                probability_of(row[OfPhone.FOREIGN] + offsets.foreign),
            )
            for row, other in zip(rows, instead, strict=True)
        ]
        extras = [
            self._extra_sound(variants[place.variant], place, index, probability)
            for index, logit in enumerate((*(row[OfPhone.ADDED_BEFORE] for row in rows), rows[-1][OfPhone.ADDED_AFTER]))
            if not place.skipped and (probability := probability_of(logit + offsets.added)) > _FAINTEST_EXTRA
        ]
        variant, stress_logit = _stress_heard(variants, place.variant, [row[OfPhone.STRESSED] for row in rows])
        wrong, other = (
            probability_of(whole[OfWord.WRONG] + offsets.word),
            probability_of(whole[OfWord.OTHER] + offsets.other),
        )
        # The aligner proposes and the rater decides: running speech can all but swallow a word that was said.
        traceless = all(phone.absent and phone.wrong_probability >= 0.5 for phone in phones)
        unsaid = place.skipped or 2 * probability_of(whole[OfWord.UNSAID]) > probability_of(whole[OfWord.OTHER])
        skipped = (place.skipped and wrong >= 0.5) or (unsaid if other >= 0.5 else traceless)
        return WordOpinion(
            replace(place, variant=variant),
            phones,
            _percent(whole[OfWord.RATING]),
            wrong,
            other,
            in_sentence and skipped,
            extras,
            None if stress_logit is None or place.skipped else probability_of(stress_logit + offsets.stress),
        )

    def _extra_sound(self, phones: Pronunciation, place: AlignedWord, index: int, probability: float) -> ExtraSound:
        """Where the aligner put it; or else at the strongest sound, other than its neighbours, within them."""
        start, end = added = place.between[index]
        if start == end:
            start, end = place.spans[max(0, index - 1)][0], place.spans[min(index, len(phones) - 1)][1]
        around = self.posteriors.values[start:end].copy()
        around[:, [SILENCE, *map(class_of, phones[max(0, index - 1) : index + 1])]] = 0
        strongest = around[:, sound := around.sum(axis=0).argmax()]
        if (start, end) != added:
            frames = (start + np.flatnonzero(strongest >= strongest.max() / 2)).tolist()
            start, end = frames[0], frames[-1] + 1
        return ExtraSound(PHONES[sound] if strongest.max() > _NAMED_SHARE else None, index, start, end, probability)

    def _measures(self, inputs: Arrays) -> PhoneMeasures:
        """A posterior over its prior stands for the likelihood, and every phone competes with every other."""
        prompted = inputs["row_classes"] != SILENCE
        units, halves = inputs["row_classes"][prompted], inputs["row_frames"][prompted]
        starts, ends, phones = halves[:, 1, 0], halves[:, 2, 1], np.arange(len(units))
        totals = self.posteriors.totals[:, CLASSES : CLASSES + SILENCE]
        log_posteriors = (totals[ends] - totals[starts]) / (ends - starts)[:, None]
        likelihoods = log_posteriors - self.model.log_priors
        own, posterior = likelihoods[phones, units], log_posteriors[phones, units]
        ratio = (likelihoods > own[:, None]).sum(axis=1) / (len(PHONES) - 1)
        return PhoneMeasures(units, ends - starts, own, posterior, ratio, posterior)


def _said_instead(logits: FloatArray, inputs: Arrays) -> list[tuple[Phone | None, bool]]:
    """For each phone, the likeliest other, and whether that is nothing at all."""
    logits[np.arange(len(logits)), inputs["row_classes"]] = -np.inf
    shares = 1 / np.exp(logits - logits.max(axis=1, keepdims=True)).sum(axis=1)
    return [
        (PHONES[best] if best != SILENCE and share > _NAMED_SHARE else None, best == SILENCE)
        for best, share in zip(logits.argmax(axis=1).tolist(), shares.tolist(), strict=True)
    ]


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
