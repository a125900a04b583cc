"""From a clip and a prompt to evidence: find the learner's take in the recording, and have the model measure it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tutor.audio.checks import Survey, is_clipped, is_silent, survey
from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.audio.spectrum import FRAME, HOP, STANDARD_LEVEL, at_standard_level, level, power_spectrum
from tutor.engine.acoustic import AcousticModel, Hearing, Opinion, evidence_of, probability_of
from tutor.engine.alignment import Words
from tutor.engine.assessment import Status
from tutor.engine.evidence import Evidence
from tutor.engine.speech_gate import Clues
from tutor.language.phones import without_stress
from tutor.language.prompt import Prompt
from tutor.units import Seconds

_LEAST_SIGNAL_TO_NOISE = 11.0  # decibels
_ANOTHER_VOICE = 10.0  # decibels under a word; twice that under a sentence, whose own words differ more
_AT_THE_EDGE: Seconds = 0.065


@dataclass(frozen=True)
class Voice:
    """The part of a recording in which the nearest voice sounds, as a model heard it."""

    start: int
    surveyed: Survey
    hearing: Hearing
    opinion: Opinion
    clues: Clues


def listen(model: AcousticModel, clip: Clip, prompt: Prompt, rivals: Sequence[Prompt] = ()) -> Evidence | Status:
    """The evidence, or the reason to ask for another recording. Each rival has as many words as the prompt."""
    words = [word.pronunciations for word in prompt.words]
    if isinstance(voice := nearest_voice(model, clip, words), Status):
        return voice
    if not model.gate.is_speech(voice.clues):
        return Status.NO_SPEECH
    if is_clipped(clip.samples):
        return Status.DISTORTED
    if voice.surveyed.signal_to_noise < _LEAST_SIGNAL_TO_NOISE:
        return Status.TOO_NOISY
    evidence = evidence_of(voice.opinion, prompt, model, voice.start * FRAME)
    if _is_cut_off(evidence, voice.surveyed, clip.duration):
        return Status.CUT_OFF
    for rival in rivals:
        evidence = _against(evidence, voice, words, rival)
    return evidence


def nearest_voice(model: AcousticModel, clip: Clip, words: Words) -> Voice | Status:
    """Everything from its first sound to its last is heard at once; the aligner finds the prompt in that."""
    if is_silent(recorded := clip.resampled(SPEECH_RATE).samples):
        return Status.NO_SPEECH
    power = power_spectrum(samples := at_standard_level(recorded))
    surveyed = survey(samples, power)
    near = [stretch for stretch in surveyed.stretches if stretch.decibels > -_ANOTHER_VOICE * min(len(words), 2)]
    if not near:
        return Status.NO_SPEECH
    start, end = near[0].start, near[-1].end
    # At its own level, so that a knock elsewhere in the recording does not make it faint.
    gain = STANDARD_LEVEL / max(level(samples[start * HOP : end * HOP]), 1e-6)
    hearing = model.hear(power[start:end] * np.float32(gain**2))
    if (opinion := hearing.opinion(words)) is None:
        return Status.CUT_OFF
    return Voice(start, surveyed, hearing, opinion, Clues(opinion.speech_log_odds, surveyed, samples, start, end))


def _is_cut_off(evidence: Evidence, surveyed: Survey, duration: Seconds) -> bool:
    """Sound runs into an edge, and the phone that belongs there is not whole. A tightly trimmed file is judged."""
    first, last = evidence.words[0].phones[0], evidence.words[-1].phones[-1]
    edges = (surveyed.loud_at_start, first, first.start), (surveyed.loud_at_end, last, duration - last.end)
    return any(
        loud
        and distance < _AT_THE_EDGE
        and (length := phone.end - phone.start) < _AT_THE_EDGE
        and (phone.wrong_probability >= 0.5 or length < _AT_THE_EDGE / 2)
        for loud, phone, distance in edges
    )


def _against(evidence: Evidence, voice: Voice, words: Words, rival: Prompt) -> Evidence:
    """With the probability that the rival was said, on the first word in which it differs."""
    others = [word.pronunciations for word in rival.words]
    differing = [
        i
        for i, (own, other) in enumerate(zip(words, others, strict=True))
        if without_stress(own[0]) != without_stress(other[0])
    ]
    if not differing:
        return evidence
    index = differing[0]
    fits = []
    for own, other in ((words, others), (others, words)):
        # One word's variant can be the other's usual form: a British "cart" is an American "cot".
        distinct = tuple(
            variant for variant in own[index] if without_stress(variant) != without_stress(other[index][0])
        )
        asked = [*own[:index], distinct, *own[index + 1 :]]
        opinion = voice.opinion if asked == words else voice.hearing.opinion(asked)
        fits.append(opinion.fit if opinion else -np.inf)
    word, name = evidence.words[index], rival.words[index].text
    word = replace(word, rivals={**word.rivals, name: probability_of(fits[1] - fits[0])})
    return replace(evidence, words=(*evidence.words[:index], word, *evidence.words[index + 1 :]))
