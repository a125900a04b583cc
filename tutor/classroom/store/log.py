"""The only way into a class: add events to its log, whether made here or collected."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec

from tutor.classroom import parcels
from tutor.classroom.errors import ClassError
from tutor.classroom.events import (
    HIGHEST_COUNTER,
    PUBLIC_KINDS,
    PUPILS_KINDS,
    RECORDING,
    UNNAMED,
    Attachments,
    Event,
    Fields,
    Kind,
    check_event,
    check_events,
    id_for,
    new_id,
)
from tutor.classroom.parcels import Contents, Parcel
from tutor.classroom.records import MOST_PUPILS, name_key
from tutor.classroom.store import clock, ledger, projection, schema, sealed
from tutor.classroom.store.database import Database, json_text
from tutor.classroom.store.sealed import Origin

# Counted apart, so that no counter in a pupil's bundle can stop the teacher's next edit from winning.
PUPILS_COUNTER, TEACHERS_COUNTER = "pupils' counter", "teacher's counter"
UNKNOWN_PUPIL = "Unknown pupil"
_COLUMNS = "id, counter, device, kind, subject, pupil, fields"
_BY_PUPILS = f"kind IN ({', '.join(repr(kind.value) for kind in sorted(PUPILS_KINDS))})"


@dataclass(frozen=True)
class Change:
    """An event before it has its counter."""

    kind: Kind
    subject: str
    fields: Fields
    pupil: str | None = None
    attachments: Attachments = field(default_factory=dict)
    id: str = field(default_factory=new_id)


@dataclass(frozen=True)
class Collected:
    """What was new to this machine. A pupil's cannot tell which sealed events are attempts, and counts none."""

    attempts: int = 0
    events: int = 0

    def __add__(self, other: "Collected") -> "Collected":
        return Collected(self.attempts + other.attempts, self.events + other.events)


def write(room: Database, *changes: Change) -> None:
    with room.writing():
        if any(change.kind not in PUPILS_KINDS for change in changes):
            room.require_teacher()
        if not (room.is_teachers or room.is_showing_pupil):  # or what is private would reach the disk unsealed
            show_pupil(room)
        events, attachments = _stamped(room, changes), {change.id: change.attachments for change in changes}
        if room.is_teachers:
            merge(room, [Contents(events, attachments)])
            # An event that was dropped, its pupil being erased, is not there to send.
            events = read_events(room, ids=[event.id for event in events if event.kind in PUPILS_KINDS])
        else:
            sealed.keep(room, events, attachments)
            _add(room, [Contents(events, attachments)], None)
            _advance(room, events)
        ledger.add_to_outbox(room, [event.id for event in events])


def merge(room: Database, batches: Sequence[Contents]) -> Collected:
    """Add checked events. Repeating it, or doing it in any order, gives the same class.

    A pupil's copy seals those that are not public.
    """
    with room.writing():
        if not room.is_teachers:
            return _merge_on_pupils_copy(room, batches)
        events = [event for batch in batches for event in batch.events]
        now = clock.believed_time(room) if any(event.kind is Kind.ATTEMPT for event in events) else None
        new, stale, expired = _add(room, batches, now)
        _advance(room, events)
        ledger.mark_untidy(room, stale | expired)
        if expired:
            room.set_note("expiry to finish", True)
        _note_erasures(room, new)
        if arrived := {event.pupil for event in new if event.pupil and event.kind in PUPILS_KINDS}:
            names = {event.pupil: batch.name for batch in batches if batch.name for event in batch.events}
            enrol_strangers(room, {pupil: names.get(pupil, "") for pupil in arrived - {UNNAMED}})
        if any(event.kind in (Kind.ATTEMPT, Kind.ASSIGNMENT) or "assignment" in event.fields for event in new):
            register_attempts(room, now)
    return Collected(sum(event.kind is Kind.ATTEMPT for event in new), len(new))


def register_attempts(room: Database, now: float | None) -> None:
    """Put in the log what only the teacher's machine can say of an attempt: its date, and its place in a test.

    Tries that arrive together take their places by date, since a less-used PC has the lower counters.
    """
    with room.writing():
        undated = "SELECT {} FROM attempts WHERE (arrived IS NULL OR misdated) AND arrived IS {}"
        if now is not None:
            projection.update_attempts(room, room.column(undated.format("id", "NULL")), now)
        changes = [
            Change(Kind.REVISION, attempt, {"made_at": made_at}, pupil)
            for attempt, pupil, made_at in room.rows(undated.format("id, pupil, made_at", "NOT NULL"))
        ]
        write(room, *changes, *place_tries(room, "made_at, counter, id"))


def place_tries(room: Database, order: str) -> list[Change]:
    """For the tries in tests that have no place yet, in the order of these columns."""
    query = f"""SELECT id, pupil FROM attempts INDEXED BY attempts_unplaced WHERE place IS NULL AND assignment IN (
                    SELECT subject FROM things WHERE kind = 'assignment' AND json_extract(fields, '$.tries')
                ) ORDER BY {order}"""
    return [Change(Kind.REVISION, attempt, {"counted": True}, pupil) for attempt, pupil in room.rows(query)]


def enrol_strangers(room: Database, names: Mapping[str, str]) -> None:
    """Put on the roster those of these pupils who are not, so that their work shows and can be erased.

    With the lowest counter, so that the roster's own entry wins if it turns up.
    """
    for pupil, name in sorted(names.items()):
        if not room.thing(Kind.PUPIL, pupil) and len(roster := room.things(Kind.PUPIL)) < MOST_PUPILS:
            name = " ".join(name.split()) or UNKNOWN_PUPIL
            taken = [
                one.get("namesake", 1) for one in roster.values() if name_key(one.get("name", "")) == name_key(name)
            ]
            fields = {"name": name, "namesake": max(taken, default=0) + 1}
            _add(room, [Contents([Event(new_id(), 0, room.note("device"), Kind.PUPIL, pupil, pupil, fields)])], None)


def show_pupil(room: Database) -> None:
    """Hide a pupil's copy behind tables in memory, which also hold what the one who is signed in can unseal."""
    with room.reading():
        room.hide_pupil()
        if room.is_teachers:
            return
        room.create_tables(*schema.LOG, in_memory=True)
        for table in ("events", "things"):
            room.rows(f"INSERT INTO temp.{table} SELECT * FROM main.{table}")
        if ring := room.keyring:
            opened = _opened(room, lambda parcel: parcels.unpack_for_pupil(parcel, ring), ring.pigeonhole)
            _add(room, [batch for batch in opened if all(event.pupil == ring.pupil for event in batch.events)], None)


def become_teachers(room: Database, key: bytes) -> None:
    """Unseal a pupil's copy for good."""
    with room.writing():
        room.keyring = None
        room.hide_pupil()
        room.set_note("key", key)
        opened = _opened(room, lambda parcel: parcels.unpacker_for_teacher(key)(parcel), None)
        sealed.discard_all(room)
        merge(room, opened)
        ledger.forget_folder(room)


def become_pupils(room: Database) -> None:
    """Empty the teacher's copy, for the teacher's bundle to fill as it would a new PC's."""
    with room.writing():
        room.rows("DELETE FROM notes WHERE name NOT IN ('class', 'revision', 'folder', 'folder, relative')")
        for table in schema.TABLES.keys() - {"notes"}:
            room.rows(f"DELETE FROM {table}")
        room.set_note("device", new_id())
        room.set_note("erasure to finish", True)  # which clears its free space and its backups


def read_events(
    room: Database,
    *,
    ids: Sequence[str] | None = None,
    subject: str | None = None,
    kind: Kind | None = None,
    after: int | None = None,
    work_of: str | None = None,
    work_by: str | None = None,
) -> list[Event]:
    """In the order that they arrived here. `work_of` a pupil, or `work_by` a device, are those of the pupils' kinds."""
    filters = {
        "id IN (SELECT value FROM json_each(?))": None if ids is None else json_text(ids),
        "subject = ?": subject,
        "kind = ?": kind,
        "arrival > ?": after,
        f"pupil = ? AND {_BY_PUPILS}": work_of,
        f"device = ? AND {_BY_PUPILS}": work_by,
    }
    given = {condition: value for condition, value in filters.items() if value is not None}
    return _events(room, " AND ".join(given) or "1", *given.values())


def deletions(room: Database, *, erasures: bool) -> list[Event]:
    """Every expiry, and with `erasures` those too."""
    return _events(
        room, "(? AND kind = 'erasure') OR (kind = 'revision' AND json_extract(fields, '$.expired'))", erasures
    )


def knows(room: Database, attempt: str) -> bool:
    """Whether this machine has ever had it, sealed or not."""
    return bool(room.value("SELECT 1 FROM events WHERE subject = ?", attempt)) or sealed.holds(room, attempt)


def is_taken(room: Database, *, subject: str, event: str) -> bool:
    """Whether something other than an attempt has that subject, or any event that id."""
    return bool(
        room.value("SELECT 1 FROM things WHERE subject = ? UNION SELECT 1 FROM events WHERE id = ?", subject, event)
    )


def fields_of(room: Database, subject: str, kind: Kind, *, until: str | None = None) -> Fields:
    """As they are now, or as that event left them."""
    query = """SELECT id, fields FROM events WHERE subject = ?1 AND kind = ?2
               AND NOT EXISTS (SELECT 1 FROM events AS last WHERE last.id = ?3
                               AND (last.counter, last.id) < (events.counter, events.id))
               ORDER BY counter, id"""
    return projection.folded(room.rows(query, subject, kind, until), kind)


def read_attachments(room: Database, events: Iterable[Event]) -> dict[str, Attachments]:
    """By event, for those that have any."""
    found: dict[str, Attachments] = {}
    query = "SELECT event, name, data FROM json_each(?) CROSS JOIN attachments ON event = value"
    for event, name, data in room.rows(query, json_text([event.id for event in events])):
        found.setdefault(event, {})[name] = data
    return found


def last_arrival(room: Database) -> int:
    """Grows with every event added here."""
    return int(room.value("SELECT max(arrival) FROM events") or 0)


def raise_counter(room: Database, name: str, counter: int) -> None:
    room.set_note(name, min(max(room.note(name) or 0, counter), HIGHEST_COUNTER))


def _stamped(room: Database, changes: Sequence[Change]) -> list[Event]:
    device, events = room.note("device"), []
    counters = {name: room.note(name) or 0 for name in (PUPILS_COUNTER, TEACHERS_COUNTER)}
    signed_in, is_teachers = room.keyring and room.keyring.pupil, room.is_teachers
    if signed_in:  # their work from other machines was sealed when it arrived
        own = room.value(f"SELECT max(counter) FROM events WHERE pupil = ? AND {_BY_PUPILS}", signed_in)
        counters[PUPILS_COUNTER] = max(counters[PUPILS_COUNTER], own or 0)
    for change in changes:
        name = _counter_of(change.kind)
        counters[name] = min(counters[name] + 1, HIGHEST_COUNTER)
        provisional = change.kind is Kind.ATTEMPT and not is_teachers and change.pupil != signed_in
        try:
            fields = msgspec.json.decode(msgspec.json.encode(change.fields))
            fields |= {"provisional": True} if provisional else {}
            event = Event(change.id, counters[name], device, change.kind, change.subject, change.pupil, fields)
            check_event(event, change.attachments)
        except ValueError as error:
            raise ClassError("This cannot be saved: {reason}.", reason=error) from error
        events.append(event)
    return events


def _add(room: Database, batches: Sequence[Contents], now: float | None) -> tuple[list[Event], set[str], set[str]]:
    """Into the log and the tables derived from it, and no others.

    Returns the new events, the pupils of whom something erased was met, and those of whom something expired was.
    """
    events = [event for batch in batches for event in batch.events]
    erased = set(room.things(Kind.ERASURE)) | {event.subject for event in events if event.kind is Kind.ERASURE}
    query = """SELECT events.id, kind, events.pupil, expired FROM json_each(?) CROSS JOIN events ON events.id = value
               LEFT JOIN attempts ON attempts.id = events.id"""
    known = {row[0]: row[1:] for row in room.rows(query, json_text([event.id for event in events]))}
    new, completed, stale = [], [], set()
    for batch in batches:
        for event in batch.events:
            attachments = batch.attachments.get(event.id, {})
            if event.kind is not Kind.ERASURE and (event.subject in erased or event.pupil in erased):
                stale.add(event.pupil or "")
            elif event.id not in known:
                known[event.id] = (event.kind, event.pupil, False)
                new.append(event)
                _attach(room, event, attachments)
            elif event.kind is Kind.ATTEMPT and known[event.id][:2] == (event.kind, event.pupil):
                # The teacher's bundle brings attempts bare, and a pupil's may bring the rest later.
                if known[event.id][2] and RECORDING in attachments:
                    attachments = {name: data for name, data in attachments.items() if name != RECORDING}
                    stale.add(event.pupil or "")
                if _attach(room, event, attachments):
                    completed.append(event)
    room.run_each(f"INSERT INTO events ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)", map(_row, new))
    newly_erased, expired = projection.update(room, new + completed, now)
    return new, stale | newly_erased, expired


def _merge_on_pupils_copy(room: Database, batches: Sequence[Contents]) -> Collected:
    if not any(batch.events for batch in batches):
        return Collected()
    room.hide_pupil()
    public = [
        Contents([shown for event in batch.events if (shown := _public(event))], batch.attachments) for batch in batches
    ]
    new, _, _ = _add(room, public, None)
    _note_erasures(room, new)
    erased = room.things(Kind.ERASURE)
    for batch in batches:
        _advance(room, batch.events)
        private = [event for event in batch.events if event.kind not in PUBLIC_KINDS]
        sealed.keep(room, [one for one in private if not {one.subject, one.pupil} & erased.keys()], batch.attachments)
    for event in new:
        if event.kind is Kind.ERASURE:
            sealed.erase(room, event)
    return Collected(0, len(new))


def _public(event: Event) -> Event | None:
    """Version 1 has no nameplates, so a pupil's copy makes them from the roster's events."""
    if event.kind is Kind.PUPIL and "name" in event.fields:
        fields = {name: value for name, value in event.fields.items() if name in ("name", "namesake")}
        return msgspec.structs.replace(event, id=id_for("nameplate", event.id), kind=Kind.NAMEPLATE, fields=fields)
    return event if event.kind in PUBLIC_KINDS else None


def _opened(room: Database, unpack: Callable[[Parcel], Contents], pigeonhole: str | None) -> list[Contents]:
    """Anyone can put a parcel in a pigeonhole, so those from other pupils' machines are checked, and bad ones left."""
    opened = []
    for origin in Origin:
        for parcel in sealed.held(room, origin, pigeonhole):
            with suppress(ValueError):
                contents = unpack(parcel)
                if origin is Origin.PUPILS:
                    check_events(contents.events, contents.attachments, signed=False)
                opened.append(contents)
    return opened


def _note_erasures(room: Database, new: Iterable[Event]) -> None:
    if any(event.kind is Kind.ERASURE and not event.fields.get("moved") for event in new):
        room.set_note("erasure to finish", True)


def _advance(room: Database, events: Sequence[Event]) -> None:
    for name in {_counter_of(event.kind) for event in events}:
        raise_counter(room, name, max(event.counter for event in events if _counter_of(event.kind) == name))


def _counter_of(kind: Kind) -> str:
    return PUPILS_COUNTER if kind in PUPILS_KINDS else TEACHERS_COUNTER


def _events(room: Database, condition: str, *values: object) -> list[Event]:
    rows = room.rows(f"SELECT {_COLUMNS} FROM events WHERE {condition} ORDER BY arrival", *values)
    return [
        Event(event, counter, device, Kind(kind), subject, pupil, msgspec.json.decode(fields))
        for event, counter, device, kind, subject, pupil, fields in rows
    ]


def _row(event: Event) -> tuple[object, ...]:
    return event.id, event.counter, event.device, event.kind, event.subject, event.pupil, json_text(event.fields)


def _attach(room: Database, event: Event, attachments: Attachments) -> bool:
    """Whether any was new. None replaces what is there."""
    query = "INSERT OR IGNORE INTO attachments VALUES (?, ?, ?) RETURNING 1"
    return bool([name for name, data in attachments.items() if room.rows(query, event.id, name, data)])
