"""Passing a class between machines as bundle files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

from tutor.classroom import keys, parcels
from tutor.classroom.errors import BundleError, ClassError
from tutor.classroom.events import PUBLIC_KINDS, UNNAMED, Event, Kind, expired_by
from tutor.classroom.exchange.bundles import Bundle, OversizedError, read_bundle, write_bundle
from tutor.classroom.parcels import Contents, Parcel
from tutor.classroom.store import ledger, log, sealed
from tutor.classroom.store.classfile import ClassFile, building, is_class_file
from tutor.classroom.store.database import Database
from tutor.classroom.store.ledger import not_handed_in as not_handed_in
from tutor.classroom.store.log import Collected
from tutor.classroom.store.purging import finish_deleting
from tutor.classroom.store.sealed import Origin
from tutor.classroom.teaching.codes import renew_nameplates
from tutor.classroom.teaching.confirming import confirm_attempts
from tutor.classroom.teaching.numbers import find_owners
from tutor.classroom.teaching.standards import rerank


def publish(room: ClassFile, path: str | Path) -> None:
    """The teacher's bundle: the whole class, each pupil's part of it sealed, but no pupil's recording."""
    destination = _destination(path)
    renew_nameplates(room)
    write_teachers_bundle(room, destination)
    ledger.remember_copy(room, [""], "file", str(destination.resolve()))


def export_work(room: ClassFile, path: str | Path) -> int:
    """All the work done on this machine, so that a lost bundle is made good by the next. Returns how many attempts.

    Where that would be too large, it is the work that the teacher is not known to have.
    """
    path = _destination(path)
    with room.reading():
        waiting = ledger.outbox(room)
        made_here = log.read_events(room, work_by=room.note("device")) if room.is_teachers else []
        events = [event.id for event in made_here] if room.is_teachers else sealed.made_here(room)
    try:
        write_pupils_bundle(room, path, own_work(room, events))
    except OversizedError:
        write_pupils_bundle(room, path, own_work(room, events := list(waiting)))
    with room.writing():
        ledger.mark_sent(room, [event for event, file in waiting.items() if file is None], ledger.BY_HAND)
        ledger.remember_copy(room, {event.pupil or "" for event in made_here}, "file", str(path.resolve()))
    return ledger.count_attempts(room, events)


def collect(room: ClassFile, path: str | Path) -> Collected:
    """Merge a bundle of this class: all of it, or with a BundleError none."""
    bundle = read_bundle(Path(path), room.id, room.glance("key"))
    with room.writing():
        collected = merge_bundles(room, [bundle])
        pupils = [""] if bundle.is_teachers else _whose(room, bundle.events)
        ledger.remember_copy(room, pupils, "file", str(Path(path).resolve()))
    settle(room)
    return collected


def create_from(bundle: Bundle, path: Path) -> ClassFile:
    """A pupil's copy of the class in a teacher's bundle."""
    if not bundle.is_teachers:
        raise BundleError("This bundle holds pupils' work. To join a class, open the teacher's bundle.")
    with building(path, bundle.manifest.class_id) as room, room.writing():
        _merge(room, [bundle])
        room.set_note("erasure to finish", None)
    return ClassFile.open(path)


def merge_bundles(room: ClassFile, bundles: Sequence[Bundle]) -> Collected:
    with room.writing():
        collected = _merge(room, bundles)
        return collected + Collected(-find_owners(room) if room.is_teachers else 0)


def _merge(room: Database, bundles: Sequence[Bundle]) -> Collected:
    with room.writing():
        if room.is_teachers and any(bundle.parcels for bundle in bundles):
            raise ClassError("This computer has just become the teacher's. Try again.")
        collected = log.merge(room, [contents for bundle in bundles for contents in bundle.contents])
        teachers = [bundle for bundle in bundles if bundle.is_teachers]
        if teachers:
            confirmed = {event.id for bundle in teachers for event in bundle.events}
            ledger.remove_from_outbox(room, confirmed.intersection(ledger.outbox(room)))
            log.raise_counter(room, log.PUPILS_COUNTER, max(bundle.manifest.counter for bundle in teachers))
        pupils = [bundle for bundle in bundles if not bundle.is_teachers]
        if room.is_teachers:
            by_machine = defaultdict[str, list[Event]](list)
            for contents in (contents for bundle in pupils for contents in bundle.contents if contents.machine):
                by_machine[contents.machine] += contents.events
            for machine, events in by_machine.items():
                ledger.remember_copy(room, _whose(room, events), "computer", machine)
            return collected
        for origin, some in ((Origin.TEACHER, teachers), (Origin.PUPILS, pupils)):
            collected += Collected(0, sealed.receive(room, [one for bundle in some for one in bundle.parcels], origin))
        return collected


def settle(room: ClassFile) -> None:
    """What follows any merge: work judged by an older standard is ranked again, and erasures are carried through."""
    rerank(room)
    confirm_attempts(room)
    finish_deleting(room)


def write_teachers_bundle(room: ClassFile, path: Path, *, after: int = 0) -> int:
    """Of the events that arrived here after the given one. Returns the last that is in it."""
    key = room.key
    with room.reading():
        events, last, counter = (
            log.read_events(room, after=after),
            log.last_arrival(room),
            room.note(log.PUPILS_COUNTER),
        )
        public = [event for event in events if event.kind in PUBLIC_KINDS]
        contents = Contents(public, log.read_attachments(room, public))
    private = _sealed(room, [event for event in events if event.kind not in PUBLIC_KINDS], bare=True)
    write_bundle(path, room.id, room.settings.name, private, contents, key=key, counter=counter or 0)
    return last


def write_pupils_bundle(room: ClassFile, path: Path, work: Iterable[Parcel]) -> None:
    write_bundle(path, room.id, room.settings.name, work)


def own_work(room: ClassFile, events: Sequence[str]) -> Iterator[Parcel]:
    """Those events, which were made on this machine, with all that is attached to them."""
    if room.is_teachers:
        return _sealed(room, log.read_events(room, ids=events), machine=parcels.machine_name())
    return sealed.with_recordings(room, events)


def pupils_work(room: ClassFile, pupil: str) -> list[Parcel]:
    """All that the teacher has of one pupil's own making."""
    return list(_sealed(room, log.read_events(room, work_of=pupil)))


def _sealed(room: ClassFile, events: Iterable[Event], *, bare: bool = False, machine: str = "") -> Iterator[Parcel]:
    """A parcel for each pupil, in an order that does not tell whose it is. `bare` attempts have no attachments."""
    key, roster, by_pupil = room.key, room.things(Kind.PUPIL), defaultdict(list)
    for event in events:
        by_pupil[event.pupil or ""].append(event)
    for pupil in sorted(by_pupil, key=lambda pupil: keys.pigeonhole(key, pupil)):
        its_events, fields = by_pupil[pupil], roster.get(pupil, {})
        attached = log.read_attachments(room, (one for one in its_events if not bare or one.kind is not Kind.ATTEMPT))
        ring = keys.keyring(key, pupil, fields.get("code_number", 0)) if pupil else None
        parcel = parcels.pack(Contents(its_events, attached, fields.get("name", ""), machine), room.id, ring)
        yield msgspec.structs.replace(parcel, expired=expired_by(its_events))


def _whose(room: Database, events: Iterable[Event]) -> set[str]:
    """For an erasure to name their copies. Work that came under a school number counts as anyone's."""
    pupils = {event.pupil or "" for event in events}
    return (pupils & room.things(Kind.PUPIL).keys()) | ({""} if UNNAMED in pupils else set())


def _destination(path: str | Path) -> Path:
    """Two names on a command line are easily swapped, and a bundle must never be written over a class."""
    path = Path(path)
    if is_class_file(path):
        raise ClassError("{path} is a class file. Give the bundle another name.", path=path)
    return path
