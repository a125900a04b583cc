"""How a rehearsed passage went as a whole: its pace, its pauses and its weakest words."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from tutor.engine.assessment import PASS_RANK, Assessment, WordAssessment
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
    pauses: tuple[Pause, ...]
    """Those inside sentences that a listener would notice, in order."""
    words_to_drill: tuple[str, ...]
    """Worst first, and none whose pronunciation is a guess."""


def rehearsal(assessments: Iterable[Assessment]) -> Rehearsal:
    """From one take of each sentence; unscored takes are passed over."""
    count, duration = 0, 0.0
    pauses: list[Pause] = []
    failed: list[WordAssessment] = []
    for assessment in assessments:
        failed += (word for word in assessment.words if word.rank < PASS_RANK and not word.guessed)
        if said := [word for word in assessment.words if not word.omitted]:
            count += len(said)
            duration += said[-1].end - said[0].start
            pauses += _pauses(said, assessment.text)
    worst_first = sorted(failed, key=lambda word: (word.rank, word.score))
    to_drill = {word.text.lower(): word.text for word in worst_first}
    return Rehearsal(60 * count / duration if duration else 0.0, tuple(pauses), tuple(to_drill.values()))


def _pauses(words: list[WordAssessment], text: str) -> Iterable[Pause]:
    place = 0
    for word, following in pairwise(words):
        if (found := text.find(word.text, place)) >= 0:
            place = found + len(word.text)
        at_punctuation = found >= 0 and text[place:].lstrip(" \"'”’").startswith(tuple(",;:.!?—–"))
        if (gap := following.start - word.end) >= (_PAUSE_AT_PUNCTUATION if at_punctuation else _HESITATION):
            yield Pause(word.text, gap)
