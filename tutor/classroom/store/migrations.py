"""Bringing a class file of an earlier version up to this one, all or not at all."""

from tutor.classroom.events import Kind
from tutor.classroom.parcels import Contents
from tutor.classroom.store import ledger, log, projection, schema
from tutor.classroom.store.clock import DAY
from tutor.classroom.store.database import Database

_REDATED = """SELECT attempts.id FROM attempts CROSS JOIN events ON events.id = attempts.id
              WHERE made_at != json_extract(fields, '$.made_at')"""


def upgrade(room: Database) -> None:
    room.value("PRAGMA journal_mode = DELETE")  # version 1 has a write-ahead log
    with room.writing():
        if room.value("PRAGMA user_version") == 1:  # unless another program got there first
            _from_version_1(room)
            room.rows(f"PRAGMA user_version = {schema.FORMAT}")
    if not room.is_teachers:
        room.rebuild()


def _from_version_1(room: Database) -> None:
    # An arrival before the class was made, of an attempt made after, was stamped by a wrong clock.
    query = """SELECT attempts.id, made_at, standard,
                      CASE WHEN arrived >= ?1 OR json_extract(fields, '$.made_at') < ?1 THEN arrived END
               FROM attempts CROSS JOIN events ON events.id = attempts.id ORDER BY attempts.rowid"""
    local = room.rows(query, room.settings.created - DAY)
    for table in ("attempts", "seen"):
        room.rows(f"DROP TABLE {table}")
    room.create_tables("attempts", "seen", "unread", *schema.SEALED)
    ledger.forget_folder(room)
    if room.is_teachers:
        _upgrade_teachers(room, local)
    else:
        _seal_pupils(room)


def _upgrade_teachers(room: Database, local: list[tuple[str, float, str | None, float | None]]) -> None:
    """Marks stay as they are: tries keep their order, and assignments the words that they have now."""
    projection.update_attempts(room, [attempt for attempt, *_ in local], None)
    query = "UPDATE attempts SET made_at = ?2, standard = ?3, arrived = ?4 WHERE id = ?1 AND ?4 IS NOT NULL"
    room.run_each(query, local)
    projection.update_attempts(room, room.column(_REDATED), None)
    projection.update(room, log.read_events(room, kind=Kind.LESSON), None)
    room.set_note("clock", room.value("SELECT max(arrived) FROM attempts"))
    log.enrol_strangers(room, dict.fromkeys(room.column("SELECT DISTINCT pupil FROM attempts"), ""))
    lessons = room.things(Kind.LESSON)
    pins = [
        log.Change(Kind.ASSIGNMENT, assignment, {"revision": lessons[fields["lesson"]].get("revision")})
        for assignment, fields in room.things(Kind.ASSIGNMENT).items()
        if fields.get("lesson") in lessons
    ]
    log.write(room, *log.place_tries(room, "counter, id"), *pins)


def _seal_pupils(room: Database) -> None:
    """Everything is sealed for the teacher, whose next bundle gives each pupil their own back."""
    events = log.read_events(room)
    everything = Contents(events, log.read_attachments(room, events))
    for table in ("events", "attachments", "things", "mastery", "untidy", "copies"):
        room.rows(f"DELETE FROM {table}")
    log.merge(room, [everything])
    room.set_note("erasure to finish", True)  # damaged copies that were set aside are unsealed too
