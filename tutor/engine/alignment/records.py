"""What the aligner is given and what it finds. Times are in the acoustic model's frames."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from tutor.language.phones import Pronunciation
from tutor.units import FloatArray, Seconds

Words = Sequence[Sequence[Pronunciation]]
"""The pronunciations that each word of a prompt may have."""
Span = tuple[int, int]
"""The first frame, and the one after the last."""


@dataclass(frozen=True)
class Costs:
    """What departing from the prompt costs, in nats. Each model has its own, as their scores differ in scale."""

    edit: float
    """A phone replaced, left out or added; a run of words skipped; a stretch of other speech."""
    unprompted: float
    """Each frame of a sound that the prompt lacks, against the phone that fits it best."""
    passing: float
    """Each phone of a skipped word, and each sound of other speech."""


@dataclass(frozen=True)
class FrameScores:
    """A recording's log scores. A *unit* is whatever the model scores: a phone or a biphone, with its states."""

    units: Callable[[Pronunciation], Sequence[int]]
    of_units: Callable[[list[int], int, int], FloatArray]
    """Those units' scores from one frame up to another, shaped (units, states, frames)."""
    silence: FloatArray
    phones: FloatArray
    """Of every phone, shaped (frames, phones)."""
    frame: Seconds
    state_frames: int
    """The fewest frames that a state lasts."""
    phone_frames: int
    """And a phone."""


class Edit(IntEnum):
    NONE = 0
    REPLACED = 1
    LEFT_OUT = 2
    """The phone keeps one frame, so that it has a place and can be measured."""


@dataclass(frozen=True)
class AlignedWord:
    variant: int
    """Which of the word's pronunciations was heard."""
    spans: tuple[Span, ...]
    """Of each phone. What lies between two of them, or between them and the word's edge, is an added sound."""
    edits: tuple[Edit, ...]
    start: int
    end: int
    score: float = 0.0

    @property
    def skipped(self) -> bool:
        return self.start == self.end

    @property
    def edges(self) -> tuple[int, ...]:
        """The first frame of each phone, then the frame after the last; an added sound goes with its neighbour."""
        return self.start, *(start for start, _ in self.spans[1:]), self.end

    @property
    def between(self) -> list[Span]:
        """Before each phone and after the last: the added sound's frames, which mostly are none."""
        starts, ends = zip(*self.spans, strict=True)
        return list(zip((self.start, *ends), (*starts, self.end), strict=True))

    @classmethod
    def left_out(cls, phones: int, frame: int) -> "AlignedWord":
        return cls(0, ((frame, frame),) * phones, (Edit.LEFT_OUT,) * phones, frame, frame)


@dataclass(frozen=True)
class Stray:
    """Speech that the prompt lacks."""

    start: int
    end: int
    reread: bool = False
    """It is an earlier reading of the words that follow it."""
    corrected: bool = False
    """And a worse one."""


@dataclass(frozen=True)
class Alignment:
    words: tuple[AlignedWord, ...]
    strays: Mapping[int, Stray]
    """By the index of the word that follows; after the last, by the number of words."""
    score: float
