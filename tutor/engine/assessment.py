"""The result that a user sees, and its JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from tutor.engine.evidence import Evidence, ExtraSound
from tutor.language.phones import Phone, to_ipa
from tutor.units import Seconds

LOWEST_RANK, PASS_RANK, TOP_RANK = 1, 4, 5


class Status(StrEnum):
    SCORED = "scored"
    NO_SPEECH = "no_speech"
    TOO_NOISY = "too_noisy"
    DISTORTED = "distorted"
    CUT_OFF = "cut_off"
    UNREADABLE = "unreadable"
    TOO_LONG = "too_long"
    BAD_PROMPT = "bad_prompt"

    @property
    def is_error(self) -> bool:
        """The call was at fault; every other unscored status only asks for another take."""
        return self in (Status.UNREADABLE, Status.TOO_LONG, Status.BAD_PROMPT)


class Verdict(StrEnum):
    GOOD = "good"
    CLOSE = "close"
    WRONG = "wrong"
    MISSING = "missing"


@dataclass(frozen=True)
class PhoneAssessment:
    phone: Phone
    start: Seconds
    end: Seconds
    score: float
    verdict: Verdict
    heard: Phone | None
    features: Mapping[str, float]

    @property
    def ipa(self) -> str:
        return to_ipa(self.phone)

    def to_json(self) -> dict[str, Any]:
        return {
            "phone": self.phone,
            "ipa": self.ipa,
            "start": self.start,
            "end": self.end,
            "score": self.score,
            "verdict": self.verdict.value,
            "heard": self.heard,
            "features": dict(self.features),
        }


@dataclass(frozen=True)
class WordAssessment:
    text: str
    rank: int
    score: float
    phones: tuple[PhoneAssessment, ...]
    stress_ok: bool | None = None
    extra_sounds: tuple[ExtraSound, ...] = ()
    guessed: bool = False
    heard_word: str | None = None
    """The `contrast` word that was said instead."""

    @property
    def start(self) -> Seconds:
        return self.phones[0].start

    @property
    def end(self) -> Seconds:
        return self.phones[-1].end

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "rank": self.rank,
            "score": self.score,
            "start": self.start,
            "end": self.end,
            "stress_ok": self.stress_ok,
            "guessed": self.guessed,
            "heard_word": self.heard_word,
            "phones": [phone.to_json() for phone in self.phones],
            "extra_sounds": [
                {"phone": extra.phone, "before": extra.before, "start": extra.start, "end": extra.end}
                for extra in self.extra_sounds
            ],
        }


@dataclass(frozen=True)
class Assessment:
    """Unless `status` is `scored`, there is no rank and `message` says why."""

    text: str
    status: Status
    message: str | None = None
    rank: int | None = None
    score: float | None = None
    fluency: float | None = None
    prosody: float | None = None
    words: tuple[WordAssessment, ...] = ()
    evidence: Evidence | None = None

    @property
    def passed(self) -> bool:
        return self.rank is not None and self.rank >= PASS_RANK

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "status": self.status.value,
            "message": self.message,
            "rank": self.rank,
            "score": self.score,
            "fluency": self.fluency,
            "prosody": self.prosody,
            "words": [word.to_json() for word in self.words],
        }
