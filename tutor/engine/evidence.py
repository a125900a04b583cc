"""What an engine measured in one recording, before any calibration judges it.

An attempt stores this, so that any calibration of the same model can rank it again without the audio.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.language.phones import Phone
from tutor.units import Seconds

PAPER_FEATURES = ("durDis", "hmmLike", "hmmPost", "likeDis", "rkRatio")


@dataclass(frozen=True)
class PhoneEvidence:
    phone: Phone
    start: Seconds
    end: Seconds
    score: float
    """The experts' rating as estimated, 0 to 100."""
    features: Mapping[str, float]
    """Chen & Jang's five scores, by the names in `PAPER_FEATURES`."""
    wrong_probability: float
    """That something else, or nothing, was said."""
    heard: Phone | None = None
    """The likeliest other phone, where one fits."""
    absent: bool = False
    """Whether nothing at all is likelier than another phone."""
    foreign_probability: float = 0.0
    """That no native speaker would have said it so, even if the experts would let it pass."""


@dataclass(frozen=True)
class ExtraSound:
    """Something that may have been said where the prompt has nothing."""

    phone: Phone | None
    before: int
    """The index of the word's phone that it precedes; the number of phones when it follows the last."""
    start: Seconds
    end: Seconds
    probability: float


@dataclass(frozen=True)
class WordEvidence:
    text: str
    phones: tuple[PhoneEvidence, ...]
    """The variant heard."""
    score: float
    features: Mapping[str, float]
    """The ranker's inputs: the phones' mean features, and Franco & Neumeyer's `logPosterior`."""
    wrong_probability: float
    """That it has a slip, or worse."""
    extra_sounds: tuple[ExtraSound, ...] = ()
    wrong_stress_probability: float | None = None
    """None for one syllable, for a prompt that fixes no stress, and for an engine that cannot tell."""
    skipped: bool = False
    """The word was left out of its sentence."""
    guessed: bool = False
    """Its pronunciation comes from the letter-to-sound model."""
    rivals: Mapping[str, float] = field(default_factory=dict)
    """For each `contrast` word, the probability that it was said rather than the prompt."""
    other_probability: float | None = None
    """That another word was said, or none. None in an attempt of format 1, whose engines could not tell."""
    minor: bool = False
    """A function word: its sentence can pass without it."""

    @property
    def is_another(self) -> bool:
        return not self.skipped and (self.other_probability or 0.0) >= 0.5


@dataclass(frozen=True)
class StraySpeech:
    """What may be speech that the prompt lacks."""

    before: int
    """The index of the word that it precedes; the number of words when it follows the last."""
    start: Seconds
    end: Seconds
    probability: float
    reread: bool = False
    """It is an earlier reading of the words that follow it."""
    corrected: bool = False
    """And a worse one."""


@dataclass(frozen=True)
class Evidence:
    model: str
    """The acoustic model's name, which a calibration must match."""
    words: tuple[WordEvidence, ...]
    score: float
    features: Mapping[str, float] = field(default_factory=dict)
    """The sentence ranker's inputs; empty for a word said alone."""
    fluency: float | None = None
    prosody: float | None = None
    strays: tuple[StraySpeech, ...] = ()
    highest_rank: int | None = None
    """Of a sentence stored in format 1, which settled it once and for all. Any other follows its words' ranks."""
