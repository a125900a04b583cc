"""How a take was judged, in the few bytes that every machine of the class keeps for every attempt."""

from collections.abc import Iterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tutor.classroom.records import Index, Name, Rank
from tutor.engine.assessment import (
    LOWEST_RANK,
    OTHER_WORD_RANK,
    TOP_RANK,
    Assessment,
    PhoneAssessment,
    Status,
    Verdict,
    WordAssessment,
)
from tutor.engine.calibration import CalibrationError
from tutor.engine.calibration.packing import packed_tables, unpack
from tutor.engine.calibration.takes import is_sentence
from tutor.engine.evidence import Evidence, WordEvidence
from tutor.language.phones import Phone

_SOUND = r"[^\s:]{1,12}(?::(?:close|wrong|missing)(?::[^\s:]{1,12})?)?"


class WordMarks(Struct, frozen=True, omit_defaults=True):
    rank: Rank
    sounds: Annotated[str, Meta(pattern=rf"\A{_SOUND}(?: {_SOUND})*\Z", max_length=4_000)]
    """Each phone, then its verdict unless good, then what was heard: `TH:wrong:S IH1 NG K:close`."""
    guessed: bool = False
    stress_ok: bool | None = None
    extra_sounds: tuple[Index, ...] = ()
    """Which of the evidence's extra sounds counted."""
    heard_word: Name | None = None


class Marks(Struct, frozen=True):
    model: Name
    rank: Rank
    words: Annotated[tuple[WordMarks, ...], Meta(min_length=1, max_length=1_000)]


def write_sound(phone: Phone, verdict: Verdict, heard: Phone | None) -> str:
    return phone if verdict is Verdict.GOOD else ":".join(filter(None, (phone, verdict.value, heard)))


def read_sound(sound: str) -> tuple[Phone, Verdict, Phone | None]:
    phone, *rest = sound.split(":")
    return phone, Verdict(rest[0]) if rest else Verdict.GOOD, rest[1] if len(rest) > 1 else None


def marks_of(assessment: Assessment) -> Marks:
    assert assessment.evidence is not None and assessment.rank is not None
    words = tuple(
        WordMarks(
            int(word.rank),
            " ".join([write_sound(phone.phone, phone.verdict, phone.heard) for phone in word.phones]),
            bool(word.guessed),
            None if word.stress_ok is None else bool(word.stress_ok),
            tuple(index for index, extra in enumerate(measured.extra_sounds) if extra in word.extra_sounds),
            word.heard_word,
        )
        for word, measured in zip(assessment.words, assessment.evidence.words, strict=True)
    )
    return Marks(assessment.evidence.model, int(assessment.rank), words)


def check_evidence(packed: bytes) -> None:
    """Raises ValueError unless it is whole, of the right types and finite, so that no later judging can trip on it."""
    try:
        evidence = msgspec.json.decode(msgspec.json.encode(unpack(packed)), type=Evidence)
        ((_, columns),) = packed_tables([packed])
    except (CalibrationError, LookupError, RecursionError) as error:
        raise ValueError("an attempt's measurements cannot be read") from error
    if not (evidence.words and all(word.phones for word in evidence.words)):
        raise ValueError("an attempt's measurements are incomplete")
    # The limits are not worked out again: another version may have set them by another rule.
    possible = 0 <= columns.limit("slip")[0] <= 1 and LOWEST_RANK <= columns.limit("highest")[0] <= TOP_RANK
    if not possible or columns.sentence != is_sentence(evidence):
        raise ValueError("an attempt's measurements contradict each other")


def assessment_from(marks: Marks, evidence: Evidence, text: str) -> Assessment:
    """The assessment as it was shown. It needs no calibration, so it outlives the model that made it."""
    words = tuple(_word(*both) for both in zip(marks.words, evidence.words, strict=False))
    return Assessment(
        text, Status.SCORED, None, marks.rank, evidence.score, evidence.fluency, evidence.prosody, words, evidence
    )


def _word(marks: WordMarks, word: WordEvidence) -> WordAssessment:
    def phones() -> Iterator[PhoneAssessment]:
        for sound, phone in zip(marks.sounds.split(), word.phones, strict=False):
            _, verdict, heard = read_sound(sound)
            yield PhoneAssessment(phone.phone, phone.start, phone.end, phone.score, verdict, heard, phone.features)

    extras = tuple(extra for index, extra in enumerate(word.extra_sounds) if index in marks.extra_sounds)
    said = marks.guessed, marks.heard_word, word.is_another and marks.rank <= OTHER_WORD_RANK
    return WordAssessment(word.text, marks.rank, word.score, tuple(phones()), marks.stress_ok, extras, *said)
