"""What a pupil's copy holds under seal: parcels, and the recordings that were made on this machine."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from hashlib import sha256

from tutor.classroom import keys, parcels
from tutor.classroom.events import PUPILS_KINDS, RECORDING, Attachments, Event, Kind, expired_by, id_for
from tutor.classroom.parcels import Contents, Parcel
from tutor.classroom.store import ledger
from tutor.classroom.store.database import Database, json_text

_COLUMNS = "pigeonhole, secret, events, box"


class Origin(StrEnum):
    """In the order that they are believed."""

    TEACHER = "teacher"
    HERE = "here"
    PUPILS = "pupils"


def keep(room: Database, events: Sequence[Event], attachments: Mapping[str, Attachments]) -> None:
    """Seal events that are not public: for the teacher, and for their pupil if that is who is signed in."""
    device, others = room.note("device"), defaultdict(list)
    for event in events:
        if event.device == device and event.kind in PUPILS_KINDS:
            _seal(room, event.id, Origin.HERE, [event], attachments)
        else:
            others[event.pupil].append(event)
    for its_events in others.values():
        signed = any(event.kind not in PUPILS_KINDS for event in its_events)
        name = id_for(str(signed), *(event.id for event in its_events))
        _seal(room, name, Origin.TEACHER if signed else Origin.PUPILS, its_events, attachments)
    _expire(room, expired_by(events))


def receive(room: Database, arrived: Iterable[Parcel], origin: Origin) -> int:
    """Keep those that hold something new, in place of any that they cover. Returns how many events were new.

    Their recordings are not kept, since nobody on this machine could play them.
    """
    gone, new = {fields.get("pigeonhole") for fields in room.things(Kind.ERASURE).values()}, 0
    by_pigeonhole, waiting = defaultdict(list), set(ledger.outbox(room))
    for parcel in arrived:
        if parcel.pigeonhole not in gone:
            by_pigeonhole[parcel.pigeonhole].append(parcel)
    query = "SELECT id, origin, events FROM parcels WHERE pigeonhole = ? AND origin IN (?, ?) AND pupil IS NULL"
    for pigeonhole, its_parcels in by_pigeonhole.items():
        rows = room.rows(query, pigeonhole, origin, origin if origin is Origin.TEACHER else Origin.HERE)
        known = {event for _, _, events in rows for event in events.split()}
        held = {one: set(events.split()) for one, its_origin, events in rows if its_origin == origin}
        for parcel in its_parcels:
            if origin is Origin.TEACHER:
                ledger.remove_from_outbox(room, waiting.intersection(parcel.events))
                _expire(room, parcel.expired)
            if news := (events := set(parcel.events)) - known:
                for covered in [one for one, its_events in held.items() if its_events <= events]:
                    room.rows("DELETE FROM parcels WHERE id = ?", covered)
                    del held[covered]
                held[name := sha256(parcel.box).hexdigest()] = events
                _insert(room, name, origin, parcel)
                known |= news
                new += len(news)
    if new:
        room.hide_pupil()
    return new


def copy_in(room: Database, other: Database, events: Iterable[str]) -> list[str]:
    """Those that were made in another pupil's copy, as they are sealed there. Returns the ones that were new."""
    new = [event for event in events if not holds(room, event)]
    for table, column in (("parcels", "id"), ("recordings", "parcel")):
        for row in other.rows(
            f"SELECT * FROM {table} WHERE {column} IN (SELECT value FROM json_each(?))", json_text(new)
        ):
            room.rows(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", *row)
    return new


def erase(room: Database, erasure: Event) -> None:
    doomed = "FROM parcels WHERE pigeonhole = ?1 OR pupil = ?2 OR id = ?2"
    which = erasure.fields.get("pigeonhole"), erasure.subject
    room.rows(f"DELETE FROM recordings WHERE event = ?2 OR parcel IN (SELECT id {doomed})", *which)
    room.rows(f"DELETE FROM outbox WHERE event IN (SELECT id {doomed})", *which)
    room.rows(f"DELETE {doomed}", *which)


def made_here(room: Database) -> list[str]:
    """The events that were, each of which has a parcel of its own."""
    return room.column("SELECT id FROM parcels WHERE origin = ? ORDER BY rowid", Origin.HERE)


def holds(room: Database, event: str) -> bool:
    return bool(room.value("SELECT 1 FROM parcels WHERE id = ?1 OR instr(events, ?1)", event))


def held(room: Database, origin: Origin, pigeonhole: str | None = None) -> Iterator[Parcel]:
    """One pigeonhole's, or else all, with their recordings."""
    if pigeonhole is None:
        return with_recordings(room, room.column("SELECT id FROM parcels WHERE origin = ? ORDER BY rowid", origin))
    query = f"SELECT {_COLUMNS} FROM parcels WHERE pigeonhole = ? AND origin = ? ORDER BY rowid"
    return (_parcel({}, *row) for row in room.rows(query, pigeonhole, origin))


def with_recordings(room: Database, ids: Iterable[str]) -> Iterator[Parcel]:
    for one in ids:
        for row in room.rows(f"SELECT {_COLUMNS} FROM parcels WHERE id = ?", one):
            yield _parcel(dict(room.rows("SELECT event, for_teacher FROM recordings WHERE parcel = ?", one)), *row)


def own_recording(room: Database, attempt: str) -> bytes | None:
    """Of whoever is signed in, if it was made here."""
    ring, box = room.keyring, room.value("SELECT for_pupil FROM recordings WHERE event = ?", attempt)
    for secret in reversed(ring.secrets.values()) if ring and box else ():
        with suppress(ValueError):
            return parcels.unseal_recording(secret, attempt, box)
    return None


def discard_all(room: Database) -> None:
    room.rows("DELETE FROM recordings")
    room.rows("DELETE FROM parcels")


def _seal(room: Database, id: str, origin: Origin, events: list[Event], attachments: Mapping[str, Attachments]) -> None:
    pupil = events[0].pupil
    ring = room.keyring if room.keyring and room.keyring.pupil == pupil and origin is Origin.HERE else None
    attached = {event.id: attachments[event.id] for event in events if attachments.get(event.id)}
    name = room.thing(Kind.NAMEPLATE, pupil or "").get("name", "")
    parcel = parcels.pack(Contents(events, attached, name, parcels.machine_name()), room.id, ring)
    is_attempt = origin is Origin.HERE and events[0].kind is Kind.ATTEMPT
    _insert(room, id, origin, parcel, None if ring else pupil, is_attempt)
    for event, for_teacher in parcel.recordings.items():
        address = ring and keys.address(ring.secrets[ring.newest])
        for_pupil = address and parcels.seal_recording(address, event, attached[event][RECORDING])
        room.rows("INSERT OR IGNORE INTO recordings VALUES (?, ?, ?, ?)", event, id, for_pupil, for_teacher)


def _insert(
    room: Database, id: str, origin: Origin, parcel: Parcel, pupil: str | None = None, is_attempt: bool = False
) -> None:
    row = (id, origin, parcel.pigeonhole, parcel.secret, pupil, is_attempt, " ".join(parcel.events), parcel.box)
    room.rows("INSERT OR IGNORE INTO parcels VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)


def _expire(room: Database, attempts: Sequence[str]) -> None:
    query = "DELETE FROM recordings WHERE event IN (SELECT value FROM json_each(?)) RETURNING 1"
    if attempts and room.rows(query, json_text(attempts)):
        room.set_note("expiry to finish", True)


def _parcel(recordings: dict[str, bytes], pigeonhole: str, secret: str | None, events: str, box: bytes) -> Parcel:
    return Parcel(pigeonhole, secret, tuple(events.split()), box, recordings)
