"""The class folder: a stick or a share through which machines exchange bundles by themselves.

`teacher/` holds the teacher's bundles, and `pupils/<pigeonhole>/` each pupil's. Every file has a random name and never
changes, so any number of machines can write at once. A sync tool may deliver a file by halves, rename it or copy it, so
a file is known by what it holds, and one that cannot be read is left where it is and tried again.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from tutor.classroom.errors import BundleError, ClassError, DamagedBundleError
from tutor.classroom.exchange import carrying, places, tidying
from tutor.classroom.exchange.bundles import FORMAT, Bundle, read_bundle
from tutor.classroom.exchange.places import FLAG, TEACHER
from tutor.classroom.store import ledger, log
from tutor.classroom.store.classfile import ClassFile
from tutor.errors import TutorError
from tutor.files import delete

_BYTES_AT_ONCE = 20_000_000


@dataclass
class Synced:
    present: bool = False
    """Whether the class has a folder, and it is there."""
    received: int = 0
    """Attempts new to the teacher's machine."""
    sent: int = 0
    problems: list[TutorError] = field(default_factory=list)
    """Nothing is lost by any of them."""


def sync(room: ClassFile) -> Synced:
    """Take what is new in the class folder, and put in it what it lacks.

    The teacher's machine takes everything. A pupil's takes the teacher's bundles, and those of whoever is signed in.
    """
    result = Synced()
    with _noting_problems(result):
        if not (place := _present(room)):
            return result
        result.present = True
        with _noting_problems(result):  # new work still goes out
            (_exchange_as_teacher if room.is_teachers else _fetch_as_pupil)(room, place, result)
        _recall_lost(room, place)
        _send(room, place, result)
    return result


def hand_in(room: ClassFile) -> Synced:
    """Put this machine's new work in the class folder, if it is there. Never raises for the folder's sake."""
    result = Synced()
    with _noting_problems(result):
        if place := _present(room):
            result.present = True
            _send(room, place, result)
    return result


def read_or_flag(file: Path, class_id: str | None = None, key: bytes | None = None) -> Bundle:
    """A file that is not whole is flagged, so that its writer can write it again."""
    try:
        return read_bundle(file, class_id, key)
    except DamagedBundleError:
        if places.is_named_as_bundle(file.name):
            with suppress(OSError):
                Path(f"{file}{FLAG}").touch(exist_ok=False)
        raise


def _present(room: ClassFile) -> Path | None:
    place = places.class_folder(room)
    return place if place and place.is_dir() else None


@contextmanager
def _noting_problems(result: Synced) -> Iterator[None]:
    try:
        yield
    except TutorError as error:
        result.problems.append(error)
    except OSError as error:
        result.problems.append(
            ClassError(
                "Could not use the class folder: {reason}. The work is safe on this computer.", reason=error.strerror
            )
        )


def _fetch_as_pupil(room: ClassFile, place: Path, result: Synced) -> None:
    before, ring = room.revision, room.keyring
    for within in (TEACHER, *([ring.pigeonhole] if ring else [])):
        there = places.listing(place, within)
        seen = {file for file, holders in ledger.seen(room).items() if within in holders}
        for bundles in _read(room, place, [file for file in there if file not in seen], result, set()):
            with room.writing():
                carrying.merge_bundles(room, list(bundles.values()))
                for file in bundles:
                    ledger.mark_seen(room, file, [within])
        ledger.forget(room, seen.difference(there))
    if room.revision != before:
        carrying.settle(room)


def _exchange_as_teacher(room: ClassFile, place: Path, result: Synced) -> None:
    before, seen, there = room.revision, ledger.seen(room), places.listing(place)
    flagged = {file.removesuffix(FLAG) for file in there if file.endswith(FLAG)}
    # The teacher's first, since they know which tries have counted and which recordings have expired.
    new = sorted((file for file in there if file not in seen or file in flagged), key=lambda file: TEACHER not in file)
    brought, damaged = defaultdict(set), set[str]()
    for bundles in _read(room, place, new, result, damaged):
        with room.writing():
            result.received += carrying.merge_bundles(room, list(bundles.values())).attempts
            for file, bundle in bundles.items():
                holders = {TEACHER} if bundle.is_teachers else {event.pupil or TEACHER for event in bundle.events}
                ledger.mark_seen(room, file, holders or [TEACHER])
                if bundle.manifest.format < FORMAT:  # and so not sealed
                    ledger.mark_untidy(room, holders or [TEACHER])
                for event in bundle.events:
                    brought[TEACHER if bundle.is_teachers else event.pupil].add(event.id)
    if lost := (seen.keys() - set(there)) | (seen.keys() & damaged):
        with room.writing():
            for holder in set().union(*(seen[file] for file in lost)):
                # Another teacher's machine may have joined them into a file that was read just now.
                its_events = log.read_events(room, work_of=None if holder == TEACHER else holder)
                if not brought[holder].issuperset(event.id for event in its_events):
                    ledger.mark_untidy(room, [holder])
            ledger.forget(room, lost - damaged)
    if room.revision != before:
        carrying.settle(room)
    tidying.publish_and_tidy(room, place, there, damaged)


def _read(
    room: ClassFile, place: Path, files: Sequence[str], result: Synced, damaged: set[str]
) -> Iterator[dict[str, Bundle]]:
    """A batch at a time, by file. Adds to `damaged`. What is no bundle, and is not named as one, is passed over."""
    bundles, size, class_id, key = {}, 0, room.id, room.glance("key")
    for file in files:
        if places.is_being_written(file) or file.endswith(FLAG):
            continue
        try:
            size += (place / file).stat().st_size
            bundles[file] = read_or_flag(place / file, class_id, key)
        except FileNotFoundError:  # joined into another since the listing
            continue
        except DamagedBundleError:
            if places.is_named_as_bundle(file):
                damaged.add(file)
                result.problems.append(
                    BundleError("{name} is damaged, or is still arriving. It will be read again.", name=Path(file).name)
                )
        except BundleError as error:
            if places.is_named_as_bundle(file) and (place / file).exists():
                result.problems.append(error)
        if size > _BYTES_AT_ONCE:
            yield bundles
            bundles, size = {}, 0
    if bundles:
        yield bundles


def _recall_lost(room: ClassFile, place: Path) -> None:
    """Work goes out again if its file went missing or was flagged before the teacher had it."""
    by_file = defaultdict(list)
    for event, file in ledger.outbox(room).items():
        if file:
            by_file[place / file].append(event)
    for path, events in by_file.items():
        if (flagged := (flag := Path(f"{path}{FLAG}")).exists()) or not path.exists():
            ledger.mark_sent(room, events, None)
        if flagged:
            with suppress(BundleError):
                try:
                    read_bundle(path)  # if it is whole here, it may still get through
                except DamagedBundleError:
                    delete(path)
            delete(flag)


def _send(room: ClassFile, place: Path, result: Synced) -> None:
    by_pigeonhole = defaultdict(list)
    for parcel in carrying.own_work(room, [event for event, file in ledger.outbox(room).items() if not file]):
        by_pigeonhole[parcel.pigeonhole].append(parcel)
    for pigeonhole, work in by_pigeonhole.items():
        file, events = places.new_file(place, pigeonhole), [event for parcel in work for event in parcel.events]
        carrying.write_pupils_bundle(room, place / file, work)
        with room.writing():
            if room.is_teachers:
                ledger.mark_seen(room, file, {event.pupil or "" for event in log.read_events(room, ids=events)})
                ledger.remove_from_outbox(room, events)
            else:
                ledger.mark_sent(room, events, file)
        result.sent += ledger.count_attempts(room, events)
