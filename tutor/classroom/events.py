"""The immutable events that a class is a log of, and what each kind may say.

An event sets some fields of one subject. Of two that set the same field, the one with the greater (counter, id) wins,
so any machines that hold the same events hold the same class.
"""

import hashlib
import secrets
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct

from tutor.classroom.keys import Lock
from tutor.classroom.marks import Marks, check_evidence
from tutor.classroom.records import (
    Assignment,
    Count,
    Entry,
    Id,
    Index,
    Lesson,
    Moment,
    Name,
    Pupil,
    Rating,
    Settings,
    Text,
    name_key,
)

HIGHEST_COUNTER = 2**53
CLASS = "0" * 16
"""The subject of the class's own settings."""
UNNAMED = "f" * 16
"""The pupil of an attempt that was handed in under a school number, until the teacher's machine has it."""

RECORDING = "opus"
EVIDENCE = "evidence"
LARGEST_ATTACHMENT = 500_000
Attachments: TypeAlias = dict[str, bytes]
Fields: TypeAlias = dict[str, Any]


class Kind(StrEnum):
    ATTEMPT = "attempt"
    DISPUTE = "dispute"
    WORD_LIST = "word list"
    PREFERENCES = "preferences"
    CORRECTIONS = "corrections"
    SKIPS = "skips"

    SETTINGS = "settings"
    PUPIL = "pupil"
    NAMEPLATE = "nameplate"
    LESSON = "lesson"
    MODEL_RECORDING = "model recording"
    ASSIGNMENT = "assignment"
    CALIBRATION = "calibration"
    RATING = "rating"
    COMPARISON = "comparison"
    REVISION = "revision"
    ERASURE = "erasure"
    """Of a pupil or an attempt. It wins over everything, earlier or later."""


PUPILS_OWN = (Kind.PREFERENCES, Kind.CORRECTIONS, Kind.SKIPS)
PUPILS_KINDS = frozenset({Kind.ATTEMPT, Kind.DISPUTE, Kind.WORD_LIST, *PUPILS_OWN})
"""What a pupil's machine may write. Every other kind is believed only under the teacher's signature."""
PUBLIC_KINDS = frozenset(
    {Kind.SETTINGS, Kind.NAMEPLATE, Kind.LESSON, Kind.MODEL_RECORDING, Kind.ASSIGNMENT, Kind.CALIBRATION, Kind.ERASURE}
)
"""What anyone may read. Every other kind is sealed wherever it lies, but in the teacher's class file."""
ABOUT_ATTEMPTS = frozenset({Kind.ATTEMPT, Kind.DISPUTE, Kind.RATING, Kind.REVISION})


class Event(Struct, frozen=True):
    id: Id
    counter: Annotated[int, Meta(ge=0, le=HIGHEST_COUNTER)]
    device: Id
    kind: Kind
    subject: Id
    pupil: Id | None
    """Whose erasure takes this event with it."""
    fields: Fields


class Listed(Struct, frozen=True):
    """What tells one row of a list of recordings from every other."""

    number: Name
    digest: Name
    """Of the recording's file."""
    occurrence: Count
    """A list that names one recording twice asks for two attempts."""


class Take(Struct, frozen=True, omit_defaults=True):
    """An attempt's one event, whose id is the attempt's."""

    entry: Entry
    marks: Marks
    made_at: Moment
    assignment: Id | None = None
    provisional: bool = False
    """Made on a pupil's machine without their code, and so without knowing their settings or their earlier tries."""
    also_for: Annotated[tuple[Id, ...], Meta(max_length=1_000)] = ()
    """The other assignments that had this word for the pupil."""
    listed: Listed | None = None
    """Where its pupil is `UNNAMED`."""


class Revision(Struct, frozen=True):
    """What the teacher's machine has done to an attempt since."""

    marks: Marks | None = None
    evidence: Id | None = None
    """The revision that the evidence of a rescoring is attached to."""
    expired: bool = False
    made_at: Moment | None = None
    """In place of a date that cannot have been right."""
    counted: bool = False
    """The first event to say so gives a try its place in a test, which no later arrival can take."""
    void: bool = False
    confirmed: bool = False
    """A provisional attempt has been judged by its pupil's settings and given its assignment."""
    assignment: Id | None = None


class Nameplate(Struct, frozen=True):
    """All that a pupil's machine knows of a pupil who is not signed in."""

    name: Name = ""
    namesake: Count = 1
    number: Name = ""
    """Only where the sign-in screen tells namesakes apart by it."""
    code_number: Index = 0
    lock: Lock | None = None


class Comparison(Struct, frozen=True):
    better: Id
    worse: Id
    rater: Name


class Calibrations(Struct, frozen=True):
    """Of one acoustic model. Every other field, named by an id, holds a calibration and the strictness before it."""

    accepted: tuple[Id, ...] = ()
    """The last is in use; an undo goes back to the one before."""


class Erasure(Struct, frozen=True):
    moved: bool = False
    """The subject is an attempt that lives on under another name; else it is a pupil."""
    pigeonhole: Id | None = None
    number: Id | None = None
    """Stands for the pupil's school number, under which their work may yet arrive."""


class _Empty(Struct, forbid_unknown_fields=True):
    pass


_Preference: TypeAlias = Text | bool | int | float | list[Name] | None
_RECORDS: dict[Kind, Any] = {
    Kind.SETTINGS: Settings,
    Kind.PUPIL: Pupil,
    Kind.LESSON: Lesson,
    Kind.WORD_LIST: Lesson,
    Kind.ASSIGNMENT: Assignment,
}
_FIELDS: dict[Kind, Any] = {
    Kind.ATTEMPT: Take,
    Kind.DISPUTE: _Empty,
    Kind.NAMEPLATE: Nameplate,
    Kind.PREFERENCES: dict[Name, _Preference],
    Kind.CORRECTIONS: dict[Text, str | None],
    Kind.SKIPS: dict[Text, bool],
    Kind.MODEL_RECORDING: dict[str, Id | None],
    Kind.CALIBRATION: Calibrations,
    Kind.RATING: dict[Name, Rating],
    Kind.COMPARISON: Comparison,
    Kind.REVISION: Revision,
    Kind.ERASURE: Erasure,
}
_ATTACHMENTS = {Kind.ATTEMPT: (RECORDING, EVIDENCE), Kind.MODEL_RECORDING: (RECORDING,), Kind.REVISION: (EVIDENCE,)}


def new_id() -> str:
    return secrets.token_hex(8)


def id_for(*parts: str) -> str:
    """The id that every machine gives to the same thing."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def listed_id(pupil: str, entry: Entry, row: Listed) -> str:
    """Of the attempt that any machine makes of that row."""
    whose = f"school number {name_key(row.number)}" if pupil == UNNAMED else pupil
    return id_for(id_for(whose, entry.key, row.digest), str(row.occurrence))


def expired_by(events: Iterable[Event]) -> tuple[str, ...]:
    """The attempts whose recordings these events delete."""
    return tuple(event.subject for event in events if event.kind is Kind.REVISION and event.fields.get("expired"))


class TeachersOnlyError(ValueError):
    """Its argument is a kind of event that came without the teacher's signature."""


def check_events(events: Iterable[Event], attachments: Mapping[str, Attachments], *, signed: bool) -> None:
    for event in events:
        if not signed and event.kind not in PUPILS_KINDS:
            raise TeachersOnlyError(event.kind)
        check_event(event, attachments.get(event.id, {}))


def check_event(event: Event, attachments: Attachments) -> None:
    """Raises ValueError for an event that this version could not have written."""
    if event.kind in _RECORDS:
        msgspec.convert({**event.fields, "id": event.subject}, _RECORDS[event.kind])
    else:
        msgspec.convert(event.fields, _FIELDS[event.kind])
    if event.pupil is None and (event.kind in PUPILS_KINDS or event.kind in ABOUT_ATTEMPTS):
        raise ValueError(f"an event of the kind '{event.kind}' names no pupil")
    if (event.kind is Kind.ATTEMPT and event.subject != event.id) or (
        event.kind in PUPILS_OWN and event.subject != event.pupil
    ):
        raise ValueError(f"an event of the kind '{event.kind}' is about something else")
    if event.pupil == UNNAMED and event.kind in PUPILS_KINDS:
        # The teacher's machine will erase this id, so it must be one that nobody was free to choose.
        take = msgspec.convert(event.fields, Take) if event.kind is Kind.ATTEMPT else None
        if not (take and take.listed and event.id == listed_id(UNNAMED, take.entry, take.listed)):
            raise ValueError(f"an event of the kind '{event.kind}' names no pupil")
    for name, data in attachments.items():
        if name not in _ATTACHMENTS.get(event.kind, ()) or len(data) > LARGEST_ATTACHMENT:
            raise ValueError(f"an event of the kind '{event.kind}' has an attachment that it cannot have")
        if name == EVIDENCE:
            check_evidence(data)
