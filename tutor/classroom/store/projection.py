"""From the log to the tables that are read: each subject's present fields, attempts, and mastery."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence

import msgspec

from tutor.classroom.events import ABOUT_ATTEMPTS, PUPILS_KINDS, RECORDING, Event, Fields, Kind, Revision, Take
from tutor.classroom.mastery import REMEMBERED_ATTEMPTS, counted_sounds, mastery_of
from tutor.classroom.records import TEACHER, Rating
from tutor.classroom.store.clock import DAY, last_believed
from tutor.classroom.store.database import Database, json_text

_BATCH = 1_000
_FAR_FUTURE = 3e10  # about the year 2900, past which Windows has no dates
_UNRATED = Rating()
_ERASABLE = ", ".join(repr(kind.value) for kind in Kind if kind is not Kind.ERASURE)
"""Listed, so that the index passes over the erasures, of which a class may have one for each attempt."""


def update(room: Database, events: Sequence[Event], now: float | None) -> tuple[set[str], set[str]]:
    """Bring what these events touch up to date. `now` dates new attempts' arrival, if the time is known.

    Returns the pupils of whom something was erased, and those of whom a recording has expired.
    """
    erased: set[str] = set()
    for event in events:
        if event.kind is Kind.ERASURE:
            erased |= _erase(room, event.subject)
    for kind, subject, owner in {
        (event.kind, event.subject, event.pupil if event.kind in PUPILS_KINDS else None)
        for event in events
        if event.kind not in ABOUT_ATTEMPTS
    }:
        _update_thing(room, kind, subject, owner)
    touched = [event for event in events if event.kind in ABOUT_ATTEMPTS]
    expired = update_attempts(room, list(dict.fromkeys(event.subject for event in touched)), now)
    for pupil in erased | {event.pupil or "" for event in touched}:
        _update_mastery(room, pupil)
    return erased, expired


def update_attempts(room: Database, ids: list[str], now: float | None) -> set[str]:
    """Returns the pupils of whom a recording was deleted just now."""
    return set().union(*(_update_attempts(room, ids[at : at + _BATCH], now) for at in range(0, len(ids), _BATCH)))


def folded(history: Sequence[tuple[str, str]], kind: Kind) -> Fields:
    """The fields that a subject has after these events, each given as its id and its JSON."""
    fields: Fields = {}
    for event, stored in history:
        fields |= (changed := msgspec.json.decode(stored))
        if kind is Kind.LESSON and changed.keys() & {"title", "entries"}:
            fields["revision"] = event
    return fields


def _erase(room: Database, subject: str) -> set[str]:
    owned = "FROM events WHERE (pupil = ?1 OR subject = ?1) AND kind != 'erasure'"
    pupils = set(room.column(f"SELECT DISTINCT pupil {owned} AND pupil IS NOT NULL", subject))
    room.rows(f"DELETE FROM attachments WHERE event IN (SELECT id {owned})", subject)
    room.rows(f"DELETE FROM outbox WHERE event IN (SELECT id {owned})", subject)
    room.rows(f"DELETE {owned}", subject)
    room.rows(f"DELETE FROM things WHERE (pupil = ?1 OR subject = ?1) AND kind IN ({_ERASABLE})", subject)
    room.rows("DELETE FROM attempts WHERE pupil = ?1 OR id = ?1", subject)
    room.rows("DELETE FROM copies WHERE pupil = ?", subject)
    return pupils


def _update_thing(room: Database, kind: Kind, subject: str, owner: str | None) -> None:
    query = """SELECT id, fields, counter FROM events INDEXED BY events_by_subject
               WHERE subject = ?1 AND kind = ?2 AND (?3 IS NULL OR pupil = ?3) ORDER BY counter, id"""
    history = room.rows(query, subject, kind, owner)
    fields = json_text(folded([row[:2] for row in history], kind))
    room.rows("REPLACE INTO things VALUES (?, ?, ?, ?, ?)", kind, subject, owner or "", history[0][2], fields)
    if kind is Kind.MODEL_RECORDING:
        room.run_each("DELETE FROM attachments WHERE event = ?", [(event,) for event, _, _ in history[:-1]])


def _update_attempts(room: Database, ids: list[str], now: float | None) -> set[str]:
    since: defaultdict[tuple[str, str], dict[str, Fields]] = defaultdict(dict)
    places: dict[str, int] = {}
    query = """SELECT subject, pupil, kind, counter, fields FROM json_each(?) CROSS JOIN events ON subject = value
               WHERE kind != 'attempt' ORDER BY counter, events.id"""
    for attempt, pupil, kind, counter, stored in room.rows(query, json_text(ids)):
        since[attempt, pupil].setdefault(kind, {}).update(changed := msgspec.json.decode(stored))
        if kind == Kind.REVISION and changed.get("counted"):
            places.setdefault(attempt, counter)
    query = """SELECT events.id, events.pupil, events.counter, fields, arrived, made_at, standard,
                      EXISTS (SELECT 1 FROM attachments WHERE event = events.id AND name = ?)
                      OR EXISTS (SELECT 1 FROM recordings WHERE event = events.id AND for_pupil IS NOT NULL)
               FROM json_each(?) CROSS JOIN events ON events.id = value LEFT JOIN attempts ON attempts.id = events.id
               WHERE kind = 'attempt'"""
    created, latest, rows, expired = room.settings.created, last_believed(room), [], {}
    for attempt, pupil, counter, fields, arrived, dated, standard, recorded in room.rows(
        query, RECORDING, json_text(ids)
    ):
        take, later = msgspec.json.decode(fields, type=Take), since[attempt, pupil]
        revision = msgspec.convert(later.get(Kind.REVISION, {}), Revision)
        rating = (
            final_rating(msgspec.convert(later[Kind.RATING], dict[str, Rating])) if Kind.RATING in later else _UNRATED
        )
        marks = revision.marks or take.marks
        if recorded and revision.expired:
            expired[attempt] = pupil
        if arrived is None:
            arrived, dated = now, take.made_at if _is_possible(take.made_at, created, now) else now or latest
        made_at = min(max(dated if revision.made_at is None else revision.made_at, DAY), _FAR_FUTURE)
        row = (
            *(attempt, pupil, counter, made_at, datetime.date.fromtimestamp(made_at).toordinal(), arrived),
            *(revision.made_at is None and made_at != take.made_at, take.entry.key, take.entry.phones),
            *(revision.assignment or take.assignment, places.get(attempt), revision.void),
            *(take.provisional and not revision.confirmed, rating.rank or marks.rank, marks.rank, rating.rank),
            *(Kind.DISPUTE in later, recorded and not revision.expired, revision.expired),
            *(all(word.guessed for word in marks.words), marks.model, standard, revision.evidence or attempt),
            *(counted_sounds(marks, rating), json_text(take.entry), json_text(marks)),
            None if rating == _UNRATED else json_text(rating),
        )
        rows.append(row)
    if rows:
        room.run_each(f"REPLACE INTO attempts VALUES ({', '.join('?' * len(rows[0]))})", rows)
    room.run_each("DELETE FROM attachments WHERE event = ? AND name = ?", [(one, RECORDING) for one in expired])
    return set(expired.values())


def _is_possible(made_at: float, created: float, arrived: float | None) -> bool:
    """An arrival before the class was made is itself the wrong date, and cannot judge another."""
    earliest = max(DAY, created - DAY)
    return made_at >= earliest and (arrived is None or arrived < earliest or made_at <= arrived + DAY)


def _update_mastery(room: Database, pupil: str) -> None:
    query = "SELECT sounds FROM attempts WHERE pupil = ? ORDER BY counter DESC, id DESC LIMIT ?"
    if levels := mastery_of(room.column(query, pupil, REMEMBERED_ATTEMPTS)):
        room.rows("REPLACE INTO mastery VALUES (?, ?)", pupil, json_text(levels))
    else:
        room.rows("DELETE FROM mastery WHERE pupil = ?", pupil)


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
