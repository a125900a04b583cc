"""From the log to the tables that are read: each subject's present fields, attempts, and mastery."""

import datetime
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence

import msgspec

from tutor.classroom.classfile import ClassFile
from tutor.classroom.events import ABOUT_ATTEMPTS, PUPILS_KINDS, RECORDING, Event, Fields, Kind, Revision, Take
from tutor.classroom.mastery import counted_sounds, update_mastery
from tutor.classroom.records import TEACHER, Rating

_DAY = 86_400


def update(room: ClassFile, events: Sequence[Event]) -> set[str]:
    """Bring what these events touch up to date. Returns the pupils of whom something was erased or has expired."""
    stale, changed = set(), set()
    for event in events:
        if event.kind is Kind.ERASURE:
            stale |= _erase(room, event.subject)
            if not event.fields.get("moved"):
                room.set_note("erasure to finish", True)
    for kind, subject, owner in {
        (event.kind, event.subject, event.pupil if event.kind in PUPILS_KINDS else None)
        for event in events
        if event.kind not in ABOUT_ATTEMPTS
    }:
        _update_thing(room, kind, subject, owner)
    created, now = room.settings.created, time.time()
    touched = dict.fromkeys((event.subject, event.pupil or "") for event in events if event.kind in ABOUT_ATTEMPTS)
    for attempt, pupil in touched:
        changed.add(pupil)
        if _update_attempt(room, attempt, created, now):
            stale.add(pupil)
            room.set_note("expiry to finish", True)
    for pupil in changed | stale:
        update_mastery(room, pupil)
    return stale


def _erase(room: ClassFile, subject: str) -> set[str]:
    owned = "FROM events WHERE (pupil = ?1 OR subject = ?1) AND kind != 'erasure'"
    pupils = set(room.column(f"SELECT DISTINCT pupil {owned} AND pupil IS NOT NULL", subject))
    room.rows(f"DELETE FROM attachments WHERE event IN (SELECT id {owned})", subject)
    room.rows(f"DELETE FROM outbox WHERE event IN (SELECT id {owned})", subject)
    room.rows(f"DELETE {owned}", subject)
    room.rows("DELETE FROM things WHERE (pupil = ?1 OR subject = ?1) AND kind != 'erasure'", subject)
    room.rows("DELETE FROM attempts WHERE pupil = ?1 OR id = ?1", subject)
    room.rows("DELETE FROM copies WHERE pupil = ?", subject)
    return pupils


def _update_thing(room: ClassFile, kind: Kind, subject: str, owner: str | None) -> None:
    query = """SELECT id, counter, fields FROM events INDEXED BY events_by_subject
               WHERE subject = ?1 AND kind = ?2 AND (?3 IS NULL OR pupil = ?3) ORDER BY counter, id"""
    history = room.rows(query, subject, kind, owner)
    fields: Fields = {}
    for _, _, changed in history:
        fields |= msgspec.json.decode(changed)
    room.rows("REPLACE INTO things VALUES (?, ?, ?, ?, ?)", kind, subject, owner or "", history[0][1], _json(fields))
    if kind is Kind.MODEL_RECORDING:
        room.run_each("DELETE FROM attachments WHERE event = ?", [(event,) for event, _, _ in history[:-1]])


def _update_attempt(room: ClassFile, attempt: str, created: float, now: float) -> bool:
    """Whether its recording was deleted just now."""
    query = "SELECT kind, counter, pupil, fields FROM events WHERE subject = ? ORDER BY counter, id"
    history = room.rows(query, attempt)
    made = next((row for row in history if row[0] == Kind.ATTEMPT), None)
    if made is None:
        return False
    _, counter, pupil, fields = made
    take = msgspec.json.decode(fields, type=Take)
    since: dict[str, Fields] = defaultdict(dict)
    for kind, _, about, changed in history:
        if kind != Kind.ATTEMPT and about == pupil:
            since[kind] |= msgspec.json.decode(changed)
    revision = msgspec.convert(since[Kind.REVISION], Revision)
    rating = final_rating(msgspec.convert(since[Kind.RATING], dict[str, Rating])) if Kind.RATING in since else Rating()
    marks = revision.marks or take.marks

    recorded = bool(room.value("SELECT 1 FROM attachments WHERE event = ? AND name = ?", attempt, RECORDING))
    if recorded and revision.expired:
        room.rows("DELETE FROM attachments WHERE event = ? AND name = ?", attempt, RECORDING)
    known = room.rows("SELECT arrived, standard FROM attempts WHERE id = ?", attempt)
    arrived, standard = known[0] if known else (now, None)
    made_at = take.made_at if max(_DAY, created - _DAY) <= take.made_at <= arrived + _DAY else arrived
    row = (
        *(attempt, pupil, counter, made_at, datetime.date.fromtimestamp(made_at).toordinal(), arrived),
        *(take.entry.key, take.entry.phones, take.assignment, rating.rank or marks.rank, marks.rank, rating.rank),
        *(Kind.DISPUTE in since, recorded and not revision.expired, all(word.guessed for word in marks.words)),
        *(marks.model, standard, revision.evidence or attempt, counted_sounds(marks, rating)),
        *(_json(take.entry), _json(marks), None if rating == Rating() else _json(rating)),
    )
    room.rows(f"REPLACE INTO attempts VALUES ({', '.join('?' * len(row))})", *row)
    return recorded and revision.expired


def final_rating(ratings: Mapping[str, Rating]) -> Rating:
    """The teacher's own; where they have given no rank, the other raters' consensus."""
    own = ratings.get(TEACHER, Rating())
    others = [rating for _, rating in sorted(ratings.items())]
    ranks = [rating.rank for rating in others if rating.rank]
    rank = own.rank
    if rank is None and ranks:
        from tutor.engine.calibration.agreement import consensus

        rank = consensus(ranks)
    return Rating(
        rank,
        own.comment or next((rating.comment for rating in others if rating.comment), ""),
        own.phone or next((rating.phone for rating in others if rating.phone), None),
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
