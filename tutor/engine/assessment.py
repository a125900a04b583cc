"""The result that a user sees, and its JSON form."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from tutor.engine.evidence import Evidence, ExtraSound, StraySpeech
from tutor.language.phones import Phone, to_ipa
from tutor.units import Seconds

LOWEST_RANK, OTHER_WORD_RANK, PASS_RANK, TOP_RANK = 1, 2, 4, 5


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


class FindingKind(StrEnum):
    OMITTED = "omitted"
    REPLACED = "replaced"
    INSERTED = "inserted"
    REPEATED = "repeated"
    SELF_CORRECTED = "self_corrected"


@dataclass(frozen=True)
class Finding:
    """Something about a take that is larger than a sound."""

    kind: FindingKind
    word: int | None
    """The index of the word left out or replaced, the word after what was inserted, or the first word read again."""
    start: Seconds
    end: Seconds
    """For words read again, the reading that was not judged."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"kind": self.kind.value}


@dataclass(frozen=True)
class Reading:
    """Counted as in schools' reading tests: what is inserted, repeated or put right is no error."""

    words: int
    correct: int
    """Those read as that word, if with a slip."""
    seconds: Seconds
    correct_per_minute: float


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
    replaced: bool = False
    """Another word was said."""

    @property
    def omitted(self) -> bool:
        return not self.replaced and all(phone.verdict is Verdict.MISSING for phone in self.phones)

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

    @property
    def findings(self) -> tuple[Finding, ...]:
        """In the order of the prompt."""
        return tuple(self._miscues())

    @property
    def reading(self) -> Reading | None:
        """None for one word."""
        if len(self.words) < 2:
            return None
        correct = sum(word.rank > OTHER_WORD_RANK and not word.omitted for word in self.words)
        spans = [(word.start, word.end) for word in self.words] + [(found.start, found.end) for found in self.findings]
        times = [time for start, end in spans if start < end for time in (start, end)]
        seconds = max(times) - min(times) if times else 0.0
        return Reading(
            len(self.words), correct, round(seconds, 2), round(60 * correct / seconds, 1) if seconds else 0.0
        )

    def _miscues(self) -> Iterator[Finding]:
        strays = {stray.before: stray for stray in self.evidence.strays} if self.evidence else {}
        for index, word in enumerate((*self.words, None)):
            if (stray := strays.get(index)) and stray.probability >= 0.5:
                yield Finding(_kind_of(stray), index if word else None, stray.start, stray.end)
            if word and (word.replaced or word.omitted):
                yield Finding(
                    FindingKind.OMITTED if word.omitted else FindingKind.REPLACED, index, word.start, word.end
                )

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
            "findings": [finding.to_json() for finding in self.findings],
            "reading": asdict(reading) if (reading := self.reading) else None,
        }


def _kind_of(stray: StraySpeech) -> FindingKind:
    if not stray.reread:
        return FindingKind.INSERTED
    return FindingKind.SELF_CORRECTED if stray.corrected else FindingKind.REPEATED
