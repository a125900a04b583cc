"""How well a pupil says each sound: the mean of its verdicts, in which recent takes weigh most."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.classroom.marks import Marks, read_sound, write_sound
from tutor.classroom.records import Rating
from tutor.engine.assessment import PASS_RANK, Verdict
from tutor.engine.slips import is_another_word
from tutor.language.phones import PHONES, Phone, bare

WEAK_BELOW = 0.75
_WORTH = {Verdict.GOOD: 1.0, Verdict.CLOSE: 0.7, Verdict.WRONG: 0.0, Verdict.MISSING: 0.0}
_FADING = 0.88
"""What is left of a take's weight after each later take of the same sound."""
_REMEMBERED_TAKES = 30
REMEMBERED_ATTEMPTS = 2_000
_BENEFIT_OF_THE_DOUBT = 0.85
"""One imagined take at this level keeps a single slip from reading as zero."""


@dataclass(frozen=True)
class Mastery:
    level: float
    """0 to 1."""
    takes: int
    heard: Phone | None
    """What was most often said instead."""

    @property
    def is_weak(self) -> bool:
        return self.level < WEAK_BELOW


def counted_sounds(marks: Marks, rating: Rating) -> str:
    """The sounds of a take that count, without stress and as the teacher's rating leaves them.

    A guessed pronunciation may be what is wrong, and other words, or none, say nothing of any one sound.
    """
    forgiven = (rating.rank or 0) >= PASS_RANK
    slips = [word.sounds.count(":wrong") + word.sounds.count(":missing") for word in marks.words]
    other_sentence = is_another_word(sum(":wrong" in word.sounds for word in marks.words), len(marks.words))
    counted = []
    for place, word in enumerate(marks.words):
        if word.guessed:
            continue
        sounds = word.sounds.split()
        recognisable = word.rank > 1 and not (other_sentence or is_another_word(slips[place], len(sounds)))
        for index, sound in enumerate(sounds):
            if rating.phone == (place, index):
                phone, _, heard = read_sound(sound)
                counted.append(_unstressed(write_sound(phone, Verdict.WRONG, heard)))
            elif forgiven:
                counted.append(bare(read_sound(sound)[0]))
            elif recognisable:
                counted.append(_unstressed(sound))
    return f" {' '.join(counted)} "


def mastery_of(counted: Iterable[str]) -> dict[Phone, Mastery]:
    """From the `counted_sounds` of a pupil's attempts, newest first."""
    takes = defaultdict(list)
    for sound in "".join(counted).split():
        takes[sound.partition(":")[0]].append(sound)
    return {phone: _mastery(newest_first) for phone, newest_first in sorted(takes.items()) if phone in PHONES}


def _mastery(newest_first: Sequence[str]) -> Mastery:
    total = weights = 0.0
    weight = 1.0
    instead: Counter[Phone] = Counter()
    for sound in newest_first[:_REMEMBERED_TAKES]:
        _, verdict, heard = _read(sound)
        total += weight * _WORTH[verdict]
        weights += weight
        weight *= _FADING
        if heard and heard in PHONES:
            instead[heard] += 1
    level = (total + weight * _BENEFIT_OF_THE_DOUBT) / (weights + weight)
    return Mastery(round(level, 3), len(newest_first), max(instead, key=instead.__getitem__, default=None))


_read = lru_cache(maxsize=8192)(read_sound)


@lru_cache(maxsize=8192)
def _unstressed(sound: str) -> str:
    phone, verdict, heard = read_sound(sound)
    return write_sound(bare(phone) or phone, verdict, heard and bare(heard))
