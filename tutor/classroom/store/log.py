"""The only way into a class: add events to its log, whether made here or collected."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

import msgspec

from tutor.classroom.errors import ClassError
from tutor.classroom.events import (
    HIGHEST_COUNTER,
    PUPILS_KINDS,
    Attachments,
    Event,
    Fields,
    Kind,
    check_event,
    new_id,
)
from tutor.classroom.store import projection
from tutor.classroom.store.classfile import ClassFile, json_text

_COLUMNS = "id, counter, device, kind, subject, pupil, fields"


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
    """What was new to this machine."""

    attempts: int = 0
    events: int = 0

    def __add__(self, other: "Collected") -> "Collected":
        return Collected(self.attempts + other.attempts, self.events + other.events)


def write(room: ClassFile, *changes: Change) -> None:
    with room.writing():
        if any(change.kind not in PUPILS_KINDS for change in changes):
            room.require_teacher()
        device, counters, events = room.note("device"), _counters(room), []
        for change in changes:
            clock = _clock(change.kind)
            counters[clock] = min(counters[clock] + 1, HIGHEST_COUNTER)
            try:
                fields = msgspec.json.decode(msgspec.json.encode(change.fields))
                event = Event(change.id, counters[clock], device, change.kind, change.subject, change.pupil, fields)
                check_event(event, change.attachments)
            except ValueError as error:
                raise ClassError("This cannot be saved: {reason}.", reason=error) from error
            events.append(event)
        attachments = {change.id: change.attachments for change in changes}
        merge(room, events, lambda event: attachments[event.id])
        room.run_each(
            "INSERT OR IGNORE INTO outbox SELECT id, NULL FROM events WHERE id = ?",
            [(event.id,) for event in events if event.kind in PUPILS_KINDS],
        )


def merge(room: ClassFile, events: Sequence[Event], attachments_of: Callable[[Event], Attachments]) -> Collected:
    """Add checked events. Repeating it, or doing it in any order, gives the same class."""
    with room.writing():
        erased = set(room.things(Kind.ERASURE)) | {event.subject for event in events if event.kind is Kind.ERASURE}
        query = "SELECT events.id FROM json_each(?) CROSS JOIN events ON events.id = value"
        known = set(room.column(query, json_text([event.id for event in events])))
        counters, new, completed = _counters(room), [], []
        for event in events:
            counters[_clock(event.kind)] = max(counters[_clock(event.kind)], event.counter)
            if event.kind is not Kind.ERASURE and (event.subject in erased or event.pupil in erased):
                mark_untidy(room, [event.pupil])
            elif event.id not in known:
                known.add(event.id)
                new.append(event)
                _attach(room, event, attachments_of(event))
            elif (attachments := attachments_of(event)) and _lacks_attachments(room, event):
                completed.append(event)
                _attach(room, event, attachments)
        room.run_each(f"INSERT INTO events ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)", map(_row, new))
        for clock, counter in counters.items():
            if counter != room.note(clock):
                room.set_note(clock, counter)
        mark_untidy(room, projection.update(room, new + completed))
    return Collected(sum(event.kind is Kind.ATTEMPT for event in new), len(new))


def read_events(room: ClassFile, condition: str = "1", *values: object) -> list[Event]:
    rows = room.rows(f"SELECT {_COLUMNS} FROM events WHERE {condition} ORDER BY arrival", *values)
    return [
        Event(event, counter, device, Kind(kind), subject, pupil, msgspec.json.decode(fields))
        for event, counter, device, kind, subject, pupil, fields in rows
    ]


def present_fields(room: ClassFile, subject: str, kind: Kind) -> Fields:
    in_order = sorted(read_events(room, "subject = ? AND kind = ?", subject, kind), key=attrgetter("counter", "id"))
    return {name: value for event in in_order for name, value in event.fields.items()}


def read_attachments(room: ClassFile, event: Event) -> Attachments:
    return dict(room.rows("SELECT name, data FROM attachments WHERE event = ?", event.id))


def last_arrival(room: ClassFile) -> int:
    """Grows with every event added here."""
    return int(room.value("SELECT max(arrival) FROM events") or 0)


def mark_untidy(room: ClassFile, pupils: Iterable[str | None]) -> None:
    room.run_each("INSERT OR IGNORE INTO untidy VALUES (?)", [(pupil,) for pupil in pupils if pupil])


def _clock(kind: Kind) -> str:
    # Counted apart, so that no counter in a pupil's bundle can stop the teacher's next edit from winning.
    return "pupils' counter" if kind in PUPILS_KINDS else "teacher's counter"


def _counters(room: ClassFile) -> dict[str, int]:
    return {clock: room.note(clock) or 0 for clock in (_clock(Kind.ATTEMPT), _clock(Kind.LESSON))}


def _row(event: Event) -> tuple[object, ...]:
    return event.id, event.counter, event.device, event.kind, event.subject, event.pupil, json_text(event.fields)


def _lacks_attachments(room: ClassFile, event: Event) -> bool:
    """The teacher's bundle brings attempts without their recordings, which a pupil's bundle may bring later."""
    query = """SELECT 1 FROM attempts WHERE id = ?1 AND pupil = ?2
               AND NOT EXISTS (SELECT 1 FROM attachments WHERE event = ?1)"""
    return event.kind is Kind.ATTEMPT and bool(room.value(query, event.id, event.pupil))


def _attach(room: ClassFile, event: Event, attachments: Attachments) -> None:
    for name, data in attachments.items():
        room.rows("REPLACE INTO attachments VALUES (?, ?, ?)", event.id, name, data)
