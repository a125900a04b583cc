"""Passing a class between machines as bundle files."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from tutor.classroom.errors import BundleError, ClassError
from tutor.classroom.events import PUPILS_KINDS, Attachments, Event, Kind
from tutor.classroom.exchange.bundles import Bundle, OversizedError, read_bundle, write_bundle
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.store.log import Collected
from tutor.classroom.store.purging import finish_deleting
from tutor.classroom.teaching.standards import rerank

BY_PUPILS = f"kind IN ({', '.join(repr(kind.value) for kind in sorted(PUPILS_KINDS))})"
_UNCONFIRMED = "id IN (SELECT event FROM outbox)"


def publish(room: ClassFile, path: str | Path) -> None:
    """The teacher's bundle: the whole class, but no pupil's recording."""
    write_teachers_bundle(room, _destination(path))
    remember_copy(room, [""], "file", str(Path(path).resolve()))


def export_work(room: ClassFile, path: str | Path) -> int:
    """All the work done on this machine, so that a lost bundle is made good by the next. Returns how many attempts.

    Where that would be too large, it is the work that the teacher is not known to have.
    """
    path = _destination(path)
    try:
        events = write_pupils_bundle(room, path, f"{BY_PUPILS} AND device = ?", room.note("device"))
    except OversizedError:
        events = write_pupils_bundle(room, path, _UNCONFIRMED)
    with room.writing():
        room.run_each("UPDATE outbox SET sent = '' WHERE event = ? AND sent IS NULL", [(one.id,) for one in events])
        remember_copy(room, {event.pupil or "" for event in events}, "file", str(path.resolve()))
    return sum(event.kind is Kind.ATTEMPT for event in events)


def not_handed_in(room: ClassFile) -> int:
    """How many attempts exist only on this pupil's machine."""
    query = "SELECT count(*) FROM outbox CROSS JOIN attempts ON attempts.id = event WHERE sent IS NULL"
    return 0 if room.is_teachers else int(room.value(query))


def collect(room: ClassFile, path: str | Path) -> Collected:
    """Merge a bundle of this class: all of it, or with a BundleError none."""
    bundle = read_bundle(Path(path), room.id)
    with room.writing():
        collected = merge_bundles(room, [bundle])
        pupils = [""] if bundle.is_teachers else room.things(Kind.PUPIL).keys() & {one.pupil for one in bundle.events}
        remember_copy(room, pupils, "file", str(Path(path).resolve()))
    settle(room)
    return collected


def create_from(bundle: Bundle, path: Path) -> ClassFile:
    """A pupil's copy of the class in a teacher's bundle."""
    if not bundle.is_teachers:
        raise BundleError("This bundle holds pupils' work. To join a class, open the teacher's bundle.")
    with ClassFile.building(path, bundle.manifest.class_id) as room:
        merge_bundles(room, [bundle])
        room.set_note("erasure to finish", None)
    return ClassFile.open(path)


def merge_bundles(room: ClassFile, bundles: Sequence[Bundle]) -> Collected:
    events = [event for bundle in bundles for event in bundle.events]
    # By the event itself and not its id, so that no bundle can attach anything to another's event.
    attached = {id(event): bundle.attachments.get(event.id, {}) for bundle in bundles for event in bundle.events}
    with room.writing():
        collected = log.merge(room, events, lambda event: attached[id(event)])
        waiting, pupils = set(room.column("SELECT event FROM outbox")), room.things(Kind.PUPIL).keys()
        for bundle in bundles:
            if bundle.is_teachers:
                confirmed = [(event.id,) for event in bundle.events if event.id in waiting]
                room.run_each("DELETE FROM outbox WHERE event = ?", confirmed)
            else:
                present = pupils & {event.pupil for event in bundle.events}
                remember_copy(room, present, "computer", bundle.manifest.machine)
    return collected


def settle(room: ClassFile) -> None:
    """What follows any merge: work judged by an older standard is ranked again, and erasures are carried through."""
    rerank(room)
    finish_deleting(room)


def write_teachers_bundle(room: ClassFile, path: Path, *, after: int = 0) -> int:
    """Of the events that arrived here after the given one. Returns the last that is in it."""
    room.require_teacher()
    with room.reading():
        attached = set(room.column("SELECT event FROM attachments WHERE event NOT IN (SELECT id FROM attempts)"))

        def attachments(event: Event) -> Attachments:
            return log.read_attachments(room, event) if event.id in attached and event.kind is not Kind.ATTEMPT else {}

        events = log.read_events(room, "arrival > ?", after)
        write_bundle(path, room.id, room.settings.name, events, attachments, key=room.note("key"))
        return log.last_arrival(room)


def write_pupils_bundle(room: ClassFile, path: Path, condition: str, *values: object) -> list[Event]:
    with room.reading():
        events = log.read_events(room, condition, *values)
        write_bundle(path, room.id, room.settings.name, events, lambda event: log.read_attachments(room, event))
    return events


def remember_copy(room: ClassFile, pupils: Iterable[str], kind: Literal["file", "computer"], place: str) -> None:
    """So that an erasure can name it. An empty pupil stands for them all."""
    room.run_each("INSERT OR IGNORE INTO copies VALUES (?, ?, ?)", [(pupil, kind, place) for pupil in pupils])


def _destination(path: str | Path) -> Path:
    """Two names on a command line are easily swapped, and a bundle must never be written over a class."""
    path = Path(path)
    if ClassFile.is_at(path):
        raise ClassError("{path} is a class file. Give the bundle another name.", path=path)
    return path
