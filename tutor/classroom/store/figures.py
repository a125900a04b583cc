"""Figures over many attempts: by word, by day and by sound."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from tutor.classroom.events import Kind
from tutor.classroom.mastery import Mastery
from tutor.classroom.records import Day, Entry
from tutor.classroom.store.database import Database
from tutor.engine.assessment import PASS_RANK
from tutor.language.phones import Phone

_ENTRY = msgspec.json.Decoder(Entry)


class Said(NamedTuple):
    """One attempt, with no more than a pupil's history needs."""

    key: str
    id: str
    day: int
    rank: int
    counter: int
    doubtful: bool
    """The pronunciation was guessed, and nobody has rated the take."""
    stored_entry: str

    @property
    def entry(self) -> Entry:
        return _ENTRY.decode(self.stored_entry)


class WordFigures(NamedTuple):
    pupil: str
    key: str
    best_rank: int
    takes: int
    example: int
    """For `entry_of`."""


def history(room: Database, pupil: str) -> list[Said]:
    """In the order of the log."""
    query = """SELECT key, id, day, rank, counter, guessed AND teacher_rank IS NULL, entry FROM attempts
               WHERE pupil = ? ORDER BY counter, id"""
    return list(map(Said._make, room.rows(query, pupil)))


def best_ranks(room: Database, pupil: str) -> dict[str, int]:
    """By `text_key`."""
    return dict(room.rows("SELECT key, max(rank) FROM attempts WHERE pupil = ? GROUP BY key", pupil))


def by_pupil_and_word(room: Database) -> Iterable[WordFigures]:
    query = "SELECT pupil, key, max(rank), count(*), rowid FROM attempts GROUP BY pupil, key"
    return map(WordFigures._make, room.rows(query))


def entry_of(room: Database, example: int) -> Entry:
    """In the same transaction as `by_pupil_and_word`."""
    return _ENTRY.decode(room.value("SELECT entry FROM attempts WHERE rowid = ?", example))


def never_passed(room: Database, pupil: str, count: int) -> list[Entry]:
    """The most tried first, without those whose pronunciation was guessed."""
    query = """SELECT entry FROM attempts WHERE pupil = ? AND NOT guessed GROUP BY key HAVING max(rank) < ?
               ORDER BY count(*) DESC, key LIMIT ?"""
    return list(map(_ENTRY.decode, room.column(query, pupil, PASS_RANK, count)))


def trend(room: Database, pupil: str | None = None) -> list[Day]:
    """Each day with attempts, oldest first; without a pupil, the whole class's."""
    query = f"""SELECT day, count(*), avg(rank), avg(rank >= {PASS_RANK}) FROM attempts
                {"WHERE pupil = ?" if pupil else ""} GROUP BY day ORDER BY day"""
    return [Day(datetime.date.fromordinal(day), *rest) for day, *rest in room.rows(query, *filter(None, [pupil]))]


def mastery(room: Database, pupil: str) -> dict[Phone, Mastery]:
    stored = room.value("SELECT sounds FROM mastery WHERE pupil = ?", pupil)
    return msgspec.json.decode(stored or "{}", type=dict[Phone, Mastery])


def chosen_languages(room: Database) -> dict[str, str]:
    """The first language that each pupil chose for themselves."""
    query = "SELECT pupil, json_extract(fields, '$.first_language') FROM things WHERE kind = ?"
    return {pupil: language for pupil, language in room.rows(query, Kind.PREFERENCES) if isinstance(language, str)}


def lesson_titles(room: Database) -> list[tuple[str, str, bool]]:
    """Every title that each lesson still in the class has had, and whether it has it now; the oldest lesson first."""
    query = """SELECT subject, json_extract(events.fields, '$.title') AS title,
                      json_extract(events.fields, '$.title') = json_extract(things.fields, '$.title')
               FROM things JOIN events USING (kind, subject)
               WHERE kind = ? AND NOT coalesce(json_extract(things.fields, '$.removed'), 0) AND title IS NOT NULL
               ORDER BY born"""
    return room.rows(query, Kind.LESSON)


def attempt_count(room: Database) -> int:
    return int(room.value("SELECT count(*) FROM attempts"))
