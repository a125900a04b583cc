"""From a clip and a prompt to evidence: find the learner's take in the recording, and have the model measure it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from statistics import fmean

import numpy as np

from tutor.audio.checks import Span, Stretch, Survey, is_clipped, is_silent, survey
from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.audio.spectrum import FRAME, HOP, STANDARD_LEVEL, at_standard_level, level, power_spectrum
from tutor.engine.acoustic import AcousticModel, Hearing, Opinion, Words, evidence_of, probability_of
from tutor.engine.assessment import Status
from tutor.engine.evidence import Evidence, PhoneEvidence
from tutor.engine.speech_detector import speech_log_odds
from tutor.language.phones import without_stress
from tutor.language.prompt import Prompt
from tutor.units import FloatArray, Seconds

_LEAST_SIGNAL_TO_NOISE = 11.0  # decibels
_ANOTHER_VOICE_UNDER_WORD = 10.0  # decibels
_ANOTHER_VOICE_UNDER_SENTENCE = 20.0  # a sentence's own words differ more
_SURELY_SPEECH = 0.8  # log odds
_DETECTORS_MARGIN = 15  # frames; less than a pause
_FAIR_SCORE = 60.0
_HARDLY_HEARD = 0.25  # the prompted phones' mean posterior
_SMALL_PART = 0.4  # of the recording's energy
_MOST_STRETCHES = 6  # looked through for one word
_LONGEST_SAID_AGAIN = 30  # words; nobody begins a whole passage again
_MOST_PAUSES = 3  # after which a sentence may have been begun again
_LONGEST_PAUSE_IN_WORD = 50  # frames
_STILL_AN_ATTEMPT = 0.55  # of the best stretch's resemblance to the prompt
_SLIVER: Seconds = 0.065
_DOUBT = 0.15


@dataclass(frozen=True)
class _Take:
    start: int
    end: int
    hearing: Hearing
    opinion: Opinion

    @property
    def resemblance(self) -> float:
        return fmean(1 - phone.wrong_probability for word in self.opinion.words for phone in word.phones)

    @property
    def is_whole(self) -> bool:
        """Most of it is the prompt, and no word is left out, nor squeezed in at either end."""
        words = self.opinion.words
        if any(word.place.skipped for word in words) or fmean(word.wrong_probability for word in words) > 0.5:
            return False
        return not any(
            edge.absent and edge.wrong_probability > _DOUBT for edge in (words[0].phones[0], words[-1].phones[-1])
        )


def listen(model: AcousticModel, clip: Clip, prompt: Prompt, rivals: Sequence[Prompt] = ()) -> Evidence | Status:
    """The evidence, or the reason to ask for another recording. Each rival has as many words as the prompt."""
    if is_silent(recorded := clip.resampled(SPEECH_RATE).samples):
        return Status.NO_SPEECH
    samples, words = at_standard_level(recorded), [word.pronunciations for word in prompt.words]
    power = power_spectrum(samples)
    surveyed = survey(samples, power)

    def heard(spans: Iterable[Span]) -> list[tuple[Span, Hearing]]:
        hearings = ((span, model.hear(_at_own_level(samples, power, *span))) for span in spans)
        return [(span, hearing) for span, hearing in hearings if _is_speech(hearing, samples, *span)]

    def judged(speech: Iterable[tuple[Span, Hearing]]) -> list[_Take]:
        return [_Take(*span, hearing, opinion) for span, hearing in speech if (opinion := hearing.opinion(words))]

    limit = _ANOTHER_VOICE_UNDER_WORD if len(words) == 1 else _ANOTHER_VOICE_UNDER_SENTENCE
    near = [stretch for stretch in surveyed.stretches if stretch.decibels > -limit]
    if not (near and (speech := heard(_word_spans(near) if len(words) == 1 else [(near[0].start, near[-1].end)]))):
        return Status.NO_SPEECH
    if is_clipped(clip.samples):
        return Status.DISTORTED
    if not (takes := judged(speech)):
        return Status.CUT_OFF
    if 1 < len(words) <= _LONGEST_SAID_AGAIN and any(word.extra_sounds for word in takes[0].opinion.words):
        # The least hint of a sound too many: one path through a sentence begun twice would blame right words.
        takes += [part for part in judged(heard(_around_pauses(near))) if part.is_whole]
    take = _last_attempt(takes)
    evidence = evidence_of(take.opinion, prompt, model, take.start * FRAME)
    if surveyed.signal_to_noise < _LEAST_SIGNAL_TO_NOISE or _is_imagined(evidence, take, power):
        return Status.TOO_NOISY
    if _is_cut_off(evidence, surveyed, clip.duration):
        return Status.CUT_OFF
    for rival in rivals:
        evidence = _against(evidence, take, words, rival)
    return evidence


def _is_speech(hearing: Hearing, samples: FloatArray, start: int, end: int) -> bool:
    """A model would rate a chime as a fair attempt, so unless it is sure, the detector's odds join its own."""
    odds = hearing.speech_log_odds
    if odds > _SURELY_SPEECH or odds == -np.inf:
        return odds > 0
    around = samples[max(0, start - _DETECTORS_MARGIN) * HOP : (end + _DETECTORS_MARGIN) * HOP]
    return odds + speech_log_odds(at_standard_level(around)) > 0


def _around_pauses(near: Sequence[Stretch]) -> Iterator[Span]:
    """What comes before and after each of the longest pauses: a sentence without its false start, or a remark."""
    for before, after in sorted(pairwise(near), key=lambda pair: pair[0].end - pair[1].start)[:_MOST_PAUSES]:
        yield from ((near[0].start, before.end), (after.start, near[-1].end))


def _word_spans(near: Sequence[Stretch]) -> Iterator[Span]:
    """Each stretch, and each run of them that a slow word could be."""
    near = near[-_MOST_STRETCHES:]
    for first, stretch in enumerate(near):
        end = stretch.start
        for following in near[first:]:
            if following.start - end > _LONGEST_PAUSE_IN_WORD:
                break
            yield stretch.start, (end := following.end)


def _at_own_level(samples: FloatArray, power: FloatArray, start: int, end: int) -> FloatArray:
    """So that a cough or a knock elsewhere in the recording does not make the take faint."""
    return power[start:end] * np.float32((STANDARD_LEVEL / max(level(samples[start * HOP : end * HOP]), 1e-6)) ** 2)


def _last_attempt(takes: Sequence[_Take]) -> _Take:
    """A prompt said twice is judged on the second time, even a worse one; an "um" or a remark is no attempt at it."""
    if len(takes) == 1:
        return takes[0]
    best = max(takes, key=lambda take: take.opinion.fit)
    attempts = [t for t in takes if t.start >= best.end and t.resemblance >= _STILL_AN_ATTEMPT * best.resemblance]
    if not attempts:
        return best
    last = max(take.start for take in attempts)
    return _last_attempt([take for take in attempts if take.end > last])


def _is_imagined(evidence: Evidence, take: _Take, power: FloatArray) -> bool:
    """A fair score for phones that were hardly heard, in a small part of the sound: they were picked out of chatter."""
    if take.hearing.speech_log_odds > _SURELY_SPEECH or evidence.score < _FAIR_SCORE:
        return False
    if np.exp(take.opinion.measures.context_free_log_posterior).mean() > _HARDLY_HEARD:
        return False
    spans = ((word.phones[0].start / FRAME, word.phones[-1].end / FRAME) for word in evidence.words)
    return bool(sum(power[round(start) : round(end)].sum() for start, end in spans) < _SMALL_PART * power.sum())


def _is_cut_off(evidence: Evidence, surveyed: Survey, duration: Seconds) -> bool:
    """Sound runs into an edge, and the phones that belong there are not whole. A tightly trimmed file is judged."""

    def lost(phones: Sequence[PhoneEvidence]) -> bool:
        slivers = takewhile(lambda phone: phone.absent or phone.end - phone.start < _SLIVER, phones)
        return any(phone.wrong_probability > _DOUBT for phone in slivers)

    phones = [phone for word in evidence.words for phone in word.phones]
    if surveyed.loud_at_start and phones[0].start < _SLIVER and lost(phones):
        return True
    squeezed = [phone.end - phone.start < _SLIVER / 2 for phone in phones[-2:]] == [True, True]
    return surveyed.loud_at_end and phones[-1].end > duration - _SLIVER and (squeezed or lost(phones[::-1]))


def _against(evidence: Evidence, take: _Take, words: Words, rival: Prompt) -> Evidence:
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
        opinion = take.opinion if asked == words else take.hearing.opinion(asked)
        fits.append(opinion.fit if opinion else -np.inf)
    word, name = evidence.words[index], rival.words[index].text
    word = replace(word, rivals={**word.rivals, name: probability_of(fits[1] - fits[0])})
    return replace(evidence, words=(*evidence.words[:index], word, *evidence.words[index + 1 :]))
