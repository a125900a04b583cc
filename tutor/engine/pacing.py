"""How a rehearsed passage went as a whole: its pace, its pauses and its weakest words."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from tutor.engine.assessment import OTHER_WORD_RANK, PASS_RANK, Assessment, FindingKind, Reading, WordAssessment
from tutor.language.grammar import is_function_word
from tutor.units import Seconds

_HESITATION: Seconds = 0.4
_PAUSE_AT_PUNCTUATION: Seconds = 1.0


@dataclass(frozen=True)
class Pause:
    after_word: str
    seconds: Seconds


@dataclass(frozen=True)
class Rehearsal:
    words_per_minute: float
    """From each sentence's first sound to its last, pauses included; 0 when nothing was said."""
    words: int
    correct: int
    """As `Reading` counts them."""
    pauses: tuple[Pause, ...]
    """The silences inside sentences that a listener would notice, in order."""
    words_to_drill: tuple[str, ...]
    """Worst first, without guessed pronunciations and function words that were only left out."""


def rehearsal(assessments: Iterable[Assessment]) -> Rehearsal:
    """From one take of each sentence; unscored takes are passed over."""
    scored = [assessment for assessment in assessments if assessment.words]
    readings = [assessment.reading or _reading_of(assessment.words[0]) for assessment in scored]
    said = [word for assessment in scored for word in assessment.words if not word.omitted]
    seconds = sum(reading.seconds for reading in readings)
    failed = (word for assessment in scored for word in assessment.words if _needs_drill(word))
    to_drill = {word.text.lower(): word.text for word in sorted(failed, key=lambda word: (word.rank, word.score))}
    return Rehearsal(
        60 * len(said) / seconds if seconds else 0.0,
        sum(reading.words for reading in readings),
        sum(reading.correct for reading in readings),
        tuple(pause for assessment in scored for pause in _pauses(assessment)),
        tuple(to_drill.values()),
    )


def describe_reading(reading: Reading) -> str:
    """For the command line and its files."""
    rate = f"{reading.correct_per_minute:.0f} correct a minute"
    return f"{reading.correct} of {reading.words} words correct in {reading.seconds:.1f} s, {rate}"


def _needs_drill(word: WordAssessment) -> bool:
    return word.rank < PASS_RANK and not word.guessed and not (word.omitted and is_function_word(word.text))


def _reading_of(word: WordAssessment) -> Reading:
    """A sentence of one word has no reading of its own, but is a part of its passage's."""
    return Reading(1, int(word.rank > OTHER_WORD_RANK), word.end - word.start, 0.0)


def _pauses(assessment: Assessment) -> Iterable[Pause]:
    text, place = assessment.text, 0
    findings = [finding for finding in assessment.findings if finding.kind is not FindingKind.OMITTED]
    for word, following in pairwise(word for word in assessment.words if not word.omitted):
        if (found := text.find(word.text, place)) >= 0:
            place = found + len(word.text)
        at_punctuation = found >= 0 and text[place:].lstrip(" \"'”’").startswith(tuple(",;:.!?—–"))
        spoken = [(one.start, one.end) for one in findings if word.end <= one.start < one.end <= following.start]
        stretches = pairwise([(word.start, word.end), *spoken, (following.start, following.end)])
        silence = max(start - end for (_, end), (start, _) in stretches)
        if silence >= (_PAUSE_AT_PUNCTUATION if at_punctuation else _HESITATION):
            yield Pause(word.text, silence)
