"""The teacher's part in the class folder: publishing, and writing anew the files that are many or hold too much.

A file's holders are the pupils whose work is in it, or else the teacher.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from tutor.classroom import keys
from tutor.classroom.events import Kind, new_id
from tutor.classroom.exchange import carrying, places
from tutor.classroom.exchange.places import FLAG, TEACHER
from tutor.classroom.store import backups, clock, ledger, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.codes import renew_nameplates
from tutor.files import delete

_MOST_FILES = 100
"""Of one holder, before they are joined into one, so that a wiped PC has few to open."""
_TIME_TO_ARRIVE = 7 * clock.DAY
_ID = re.compile("[0-9a-f]{16}")


def publish_and_tidy(room: ClassFile, place: Path, there: Collection[str], damaged: Collection[str]) -> None:
    """`there` is the folder's listing, all of which has been merged but for what could not be read."""
    renew_nameplates(room)
    with room.reading():
        seen, untidy, arrival = ledger.seen(room), ledger.untidy(room), log.last_arrival(room)
        published = room.note("published") or 0
    counts = Counter(holder for holders in seen.values() for holder in holders)
    stale = untidy | {holder for holder, count in counts.items() if count >= _MOST_FILES}
    while shared := {holder for holders in seen.values() if holders & stale for holder in holders} - stale:
        stale |= shared
    if untidy or not published:
        stale.add(TEACHER)
    if TEACHER in stale or arrival > published:
        file = places.new_file(place, None)
        last = carrying.write_teachers_bundle(room, place / file, after=0 if TEACHER in stale else published)
        with room.writing():
            ledger.mark_seen(room, file, [TEACHER])
            room.set_note("published", last)
    for pupil in stale - {TEACHER}:
        if work := carrying.pupils_work(room, pupil):
            file = places.new_file(place, work[0].pigeonhole)
            carrying.write_pupils_bundle(room, place / file, work)
            ledger.mark_seen(room, file, [pupil])
    replaced = [file for file, holders in seen.items() if holders & stale]
    _delete(place, replaced)
    ledger.forget(room, replaced)
    _sweep(room, place, set(there) - seen.keys(), set(damaged).difference(replaced), untidy)
    _remove_empty_subfolders(room, place, there)
    with room.writing():
        if log.last_arrival(room) == arrival:  # or something may have expired since it was written
            ledger.mark_tidy(room, untidy)


def _sweep(room: ClassFile, place: Path, unread: set[str], damaged: set[str], untidy: set[str]) -> None:
    """Of the files that could not be read, only where they lie tells whose they are."""
    erased = _subfolder_names(room, room.things(Kind.ERASURE)) if unread else set()
    rewritten = _subfolder_names(room, untidy)
    doomed = {
        file
        for file in unread
        if _ids_in(file) & erased
        or (file.endswith(FLAG) and file.removesuffix(FLAG) not in damaged)
        or (file.endswith(".part") and _ids_in(file) & rewritten)
        or (untidy and TEACHER in Path(file).parent.name and (file in damaged or file.endswith(".part")))
    }
    _delete(place, doomed)
    waiting = damaged - doomed
    if (now := clock.believed_time(room) if waiting else 0.0) is not None:
        for file, since in ledger.unread_since(room, waiting, now).items():
            # Among the backups no pupil can read it, and the next expiry or erasure deletes it.
            if now - since > _TIME_TO_ARRIVE or ".damaged" in file:
                backups.move_among_backups(place / file, room.path, f"{new_id()}.damaged.tutorbundle")
                delete(place / f"{file}{FLAG}")


def _remove_empty_subfolders(room: ClassFile, place: Path, there: Collection[str]) -> None:
    """Those of erased pupils, and those that version 1 named with a pupil's id."""
    unwanted = _subfolder_names(room, room.things(Kind.ERASURE)) | room.things(Kind.PUPIL).keys()
    for subfolder in {Path(file).parent for file in there}:
        if unwanted.intersection(_ID.findall(subfolder.name)):
            with suppress(OSError):
                (place / subfolder).rmdir()


def _subfolder_names(room: ClassFile, pupils: Iterable[str]) -> set[str]:
    key = room.key
    return {name for pupil in pupils for name in (pupil, keys.pigeonhole(key, pupil))}


def _ids_in(file: str) -> set[str]:
    return set(_ID.findall(file))


def _delete(place: Path, files: Iterable[str]) -> None:
    for file in files:
        delete(place / file)
        delete(place / f"{file}{FLAG}")
