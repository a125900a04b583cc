"""From the log to the tables that are read: each subject's present fields, attempts, and mastery."""

import datetime
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence

import msgspec

from tutor.classroom.events import ABOUT_ATTEMPTS, PUPILS_KINDS, RECORDING, Event, Fields, Kind, Revision, Take
from tutor.classroom.mastery import counted_sounds, update_mastery
from tutor.classroom.records import TEACHER, Rating
from tutor.classroom.store.classfile import ClassFile, json_text

_DAY = 86_400
_BATCH = 1_000
_UNRATED = Rating()


def update(room: ClassFile, events: Sequence[Event]) -> set[str]:
    """Bring what these events touch up to date. Returns the pupils of whom something was erased or has expired."""
    stale = set()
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
    touched = [event for event in events if event.kind in ABOUT_ATTEMPTS]
    attempts = list(dict.fromkeys(event.subject for event in touched))
    for start in range(0, len(attempts), _BATCH):
        stale |= _update_attempts(room, attempts[start : start + _BATCH])
    for pupil in stale | {event.pupil or "" for event in touched}:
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
    room.rows(
        "REPLACE INTO things VALUES (?, ?, ?, ?, ?)", kind, subject, owner or "", history[0][1], json_text(fields)
    )
    if kind is Kind.MODEL_RECORDING:
        room.run_each("DELETE FROM attachments WHERE event = ?", [(event,) for event, _, _ in history[:-1]])


def _update_attempts(room: ClassFile, ids: list[str]) -> set[str]:
    """Returns the pupils of whom a recording was deleted just now."""
    since: defaultdict[tuple[str, str], dict[str, Fields]] = defaultdict(dict)
    query = """SELECT subject, pupil, kind, fields FROM json_each(?) CROSS JOIN events ON subject = value
               WHERE kind != 'attempt' ORDER BY counter, events.id"""
    for attempt, pupil, kind, fields in room.rows(query, json_text(ids)):
        since[attempt, pupil].setdefault(kind, {}).update(msgspec.json.decode(fields))
    query = """SELECT events.id, events.pupil, events.counter, fields, coalesce(arrived, ?), standard,
                      EXISTS (SELECT 1 FROM attachments WHERE event = events.id AND name = ?)
               FROM json_each(?) CROSS JOIN events ON events.id = value LEFT JOIN attempts ON attempts.id = events.id
               WHERE kind = 'attempt'"""
    created, rows, expired = room.settings.created, [], {}
    for attempt, pupil, counter, fields, arrived, standard, recorded in room.rows(
        query, time.time(), RECORDING, json_text(ids)
    ):
        take, later = msgspec.json.decode(fields, type=Take), since[attempt, pupil]
        revision = msgspec.convert(later.get(Kind.REVISION, {}), Revision)
        rating = (
            final_rating(msgspec.convert(later[Kind.RATING], dict[str, Rating])) if Kind.RATING in later else _UNRATED
        )
        marks = revision.marks or take.marks
        if recorded and revision.expired:
            expired[attempt] = pupil
        made_at = take.made_at if max(_DAY, created - _DAY) <= take.made_at <= arrived + _DAY else arrived
        row = (
            *(attempt, pupil, counter, made_at, datetime.date.fromtimestamp(made_at).toordinal(), arrived),
            *(take.entry.key, take.entry.phones, take.assignment, rating.rank or marks.rank, marks.rank, rating.rank),
            *(Kind.DISPUTE in later, recorded and not revision.expired, all(word.guessed for word in marks.words)),
            *(marks.model, standard, revision.evidence or attempt, counted_sounds(marks, rating)),
            *(json_text(take.entry), json_text(marks), None if rating == _UNRATED else json_text(rating)),
        )
        rows.append(row)
    if rows:
        room.run_each(f"REPLACE INTO attempts VALUES ({', '.join('?' * len(rows[0]))})", rows)
    if expired:
        room.run_each("DELETE FROM attachments WHERE event = ? AND name = ?", [(one, RECORDING) for one in expired])
        room.set_note("expiry to finish", True)
    return set(expired.values())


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
