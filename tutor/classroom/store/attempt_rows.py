"""Finding attempts, with their evidence, recordings and ratings."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from tutor.classroom.events import EVIDENCE, RECORDING, Kind
from tutor.classroom.marks import Marks
from tutor.classroom.records import Attempt, Entry, Rating, text_key
from tutor.classroom.store import sealed
from tutor.classroom.store.database import Database, json_text
from tutor.language.phones import Phone, bare

_COLUMNS = """id, pupil, entry, made_at, rank, machine_rank, teacher_rank, rating, disputed, assignment, has_recording,
              guessed, model, void"""
_LISTED = "IN (SELECT value FROM json_each(?))"
_ENTRY, _MARKS = msgspec.json.Decoder(Entry), msgspec.json.Decoder(Marks)
_UNRATED = Rating()


class Measured(NamedTuple):
    attempt: str
    marks: Marks
    evidence: bytes
    """Packed."""


def attempts(
    room: Database,
    pupil: str | None = None,
    *,
    text: str | None = None,
    sound: Phone | None = None,
    assignment: str | None = None,
    rated: bool = False,
    commented: bool = False,
    limit: int | None = None,
) -> list[Attempt]:
    """Newest first. With `sound`, the takes that count toward its mastery."""
    filters = {
        "pupil = ?": pupil,
        "key = ?": text and text_key(text),
        "instr(replace(sounds, ':', ' :'), ?)": sound and f" {bare(sound)} ",
        "assignment = ?": assignment,
        "rating IS NOT NULL AND ?": rated or commented or None,
        "json_extract(rating, '$.comment') != ?": "" if commented else None,
    }
    given = {condition: value for condition, value in filters.items() if value is not None}
    return _select(room, " AND ".join(given) or "1", *given.values(), limit=limit)


def attempts_by_id(room: Database, ids: Sequence[str]) -> list[Attempt]:
    """In the order given, without any that are gone."""
    by_id = {one.id: one for one in _select(room, f"id {_LISTED}", json_text(ids))}
    return [by_id[one] for one in ids if one in by_id]


def provisional(room: Database) -> list[Attempt]:
    """Oldest first."""
    return _select(room, "provisional")[::-1]


def measured(room: Database, ids: Iterable[str]) -> list[Measured]:
    """In the order given, for those whose evidence is on this machine."""
    query = """SELECT attempts.id, marks, data FROM json_each(?) CROSS JOIN attempts ON attempts.id = value
               CROSS JOIN attachments ON event = evidence AND name = ?"""
    rows = room.rows(query, json_text(list(ids)), EVIDENCE)
    return [Measured(attempt, _MARKS.decode(marks), packed) for attempt, marks, packed in rows]


def recording(room: Database, attempt: str) -> bytes | None:
    """As Opus. A pupil's copy has only those that the signed-in pupil made on this machine."""
    return room.attachment(attempt, RECORDING) if room.is_teachers else sealed.own_recording(room, attempt)


def tries(room: Database, assignment: str, pupil: str | None = None) -> list[tuple[str, str, str | None, int, str]]:
    """The pupil, text key, phones, rank and id of each that is not void, in the order that the teacher had them."""
    query = f"""SELECT pupil, key, phones, rank, id FROM attempts
                WHERE assignment = ? {"AND pupil = ?" if pupil else ""} AND NOT void
                ORDER BY pupil, key, place NULLS LAST, counter, id"""
    return room.rows(query, assignment, *filter(None, [pupil]))


def is_tried(room: Database, assignment: str) -> bool:
    return bool(room.value("SELECT 1 FROM attempts WHERE assignment = ? LIMIT 1", assignment))


def with_recordings(room: Database, arrived_by: float | None) -> list[tuple[str, str]]:
    """The id and pupil of those that had reached this machine by then, or of all."""
    return room.rows("SELECT id, pupil FROM attempts WHERE has_recording AND (?1 IS NULL OR arrived <= ?1)", arrived_by)


def expired(room: Database) -> set[str]:
    return set(room.column("SELECT id FROM attempts WHERE expired"))


def of_other_models(room: Database, model: str) -> list[tuple[str, str | None]]:
    """The id and assignment of those whose recording is here."""
    return room.rows("SELECT id, assignment FROM attempts WHERE model != ? AND has_recording", model)


def latest_models(room: Database, among: Collection[str], count: int) -> list[str]:
    query = f"SELECT model FROM attempts WHERE model {_LISTED} ORDER BY rowid DESC LIMIT ?"
    return room.column(query, json_text(list(among)), count)


def models_and_pupils(room: Database) -> list[tuple[str, str]]:
    return room.rows("SELECT DISTINCT model, pupil FROM attempts")


def unchecked(room: Database, pupil: str, model: str, standard: str) -> list[tuple[str, str | None]]:
    """The id and assignment of those that this machine has not checked against that standard."""
    query = "SELECT id, assignment FROM attempts WHERE pupil = ? AND model = ? AND standard IS NOT ?"
    return room.rows(query, pupil, model, standard)


def mark_checked(room: Database, ids: Iterable[str], standard: str) -> None:
    room.run_each("UPDATE attempts SET standard = ? WHERE id = ?", [(standard, one) for one in ids])


def latest_recorded(room: Database, pupil: str, count: int) -> list[tuple[str, str, str]]:
    """The id, pupil and text key of each."""
    query = "SELECT id, pupil, key FROM attempts WHERE pupil = ? AND has_recording ORDER BY counter DESC LIMIT ?"
    return room.rows(query, pupil, count)


def disputed(room: Database) -> list[tuple[str, int | None]]:
    """The id and the raters' rank of those that can be listened to, oldest first."""
    return room.rows("SELECT id, teacher_rank FROM attempts WHERE disputed AND has_recording ORDER BY counter")


def ranked_by_raters(room: Database) -> list[tuple[str, int, str]]:
    """The id, the raters' rank and the pupil, by id. The plus keeps SQLite to the index of rated attempts."""
    return room.rows(
        "SELECT id, teacher_rank, pupil FROM attempts WHERE rating IS NOT NULL AND teacher_rank ORDER BY +id"
    )


def all_ratings(room: Database) -> dict[str, dict[str, Rating]]:
    """By attempt, then by rater."""
    query = """SELECT subject, fields FROM attempts CROSS JOIN events ON subject = attempts.id
               WHERE rating IS NOT NULL AND kind = ? ORDER BY events.counter, events.id"""
    decoder = msgspec.json.Decoder(dict[str, Rating])
    found: dict[str, dict[str, Rating]] = defaultdict(dict)
    for attempt, fields in room.rows(query, Kind.RATING):
        found[attempt] |= decoder.decode(fields)
    return dict(found)


def _select(room: Database, condition: str, *values: object, limit: int | None = None) -> list[Attempt]:
    query = f"SELECT {_COLUMNS} FROM attempts WHERE {condition} ORDER BY counter DESC, id DESC LIMIT ?"
    return [_attempt(*row) for row in room.rows(query, *values, -1 if limit is None else limit)]


def _attempt(
    id: str, pupil: str, entry: str, made_at: float, rank: int, machine: int, teacher: int | None, *rest: Any
) -> Attempt:
    rated, disputed, assignment, recorded, guessed, model, void = rest
    rating = msgspec.json.decode(rated, type=Rating) if rated else _UNRATED
    when = datetime.datetime.fromtimestamp(made_at)
    return Attempt(
        id, pupil, _ENTRY.decode(entry), when, rank, machine, teacher, rating.comment, rating.phone,
        bool(disputed), assignment, bool(recorded), bool(guessed), model, bool(void),
    )  # fmt: skip
