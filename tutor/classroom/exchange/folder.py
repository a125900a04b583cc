"""The class folder: a stick or a share through which machines exchange bundles by themselves.

`teacher/` holds the teacher's bundles, and `pupils/<id>/` each pupil's. Every file has a random name, appears whole and
never changes, so any number of machines can write at once. Only the teacher's machine deletes.
"""

import os
import shutil
import string
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from tutor.classroom.errors import BundleError, ClassError, DamagedBundleError
from tutor.classroom.events import Kind, new_id
from tutor.classroom.exchange import carrying
from tutor.classroom.exchange.bundles import BUNDLE_SUFFIX, Bundle, read_bundle
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile
from tutor.errors import TutorError

FOLDER_PREFIX = "tutor-class-"
TEACHER, PUPILS = "teacher", "pupils"
_MOST_FILES = 100
"""In one subfolder, before they are joined into one, so that a wiped PC has few to open."""
_FILES_AT_ONCE = 500
_UNSENT = "id IN (SELECT event FROM outbox WHERE sent IS NULL OR sent = '')"


@dataclass
class Synced:
    present: bool = False
    """Whether the class has a folder, and it is there."""
    received: int = 0
    """Attempts new to this machine."""
    sent: int = 0
    problems: list[TutorError] = field(default_factory=list)
    """Nothing is lost by any of them."""


def class_folder(room: ClassFile) -> Path | None:
    """Where it is now, or else where it was set. A stick gets another drive letter or mount point from day to day."""
    if not (stored := room.note("folder")):
        return None
    place = Path(stored)
    candidates = [place, Path(os.path.normpath(room.path.parent / (room.note("folder, relative") or place)))]
    if place.drive.endswith(":"):
        candidates += [Path(f"{letter}:/", *place.parts[1:]) for letter in string.ascii_uppercase[2:]]
    return next(filter(os.path.isdir, candidates), place)


def use_folder(room: ClassFile, path: str | Path | None) -> None:
    """Exchange through this class's folder under `path`, which the teacher's machine makes there; None stops it."""
    place = None
    if path is not None:
        place, name = Path(path).resolve(), FOLDER_PREFIX + room.id[:8]
        if place.name != name:
            place /= name
        if not place.parent.is_dir():
            raise ClassError("There is no folder {path}.", path=path)
        if room.is_teachers:
            try:
                (place / TEACHER).mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise ClassError(
                    "Could not make the class folder in {path}: {reason}.", path=path, reason=error.strerror
                ) from error
        elif not place.is_dir():
            raise ClassError("The teacher has not put the folder of this class in {path}.", path=path)
    with room.writing():
        if place != (former := class_folder(room)):
            if former:
                carrying.remember_copy(room, [""], "file", str(former))
            room.set_note("published", None)
        room.set_note("folder", str(place) if place else None)
        on_one_disk = place is not None and place.drive == room.path.drive
        room.set_note("folder, relative", os.path.relpath(str(place), room.path.parent) if on_one_disk else None)


def sync(room: ClassFile, pupil_id: str | None = None) -> Synced:
    """Take what is new in the class folder, and put in it what it lacks.

    The teacher's machine takes everyone's work. A pupil's takes the teacher's bundles, and the work of `pupil_id`.
    """
    result = Synced()
    with _noting_problems(result):
        if not (place := _present(room)):
            return result
        result.present, before = True, room.revision
        _receive(room, place, TEACHER, result)
        for pupil in room.things(Kind.PUPIL) if room.is_teachers else filter(None, [pupil_id]):
            with _noting_problems(result):
                _receive(room, place, f"{PUPILS}/{pupil}", result)
        if room.revision != before:
            carrying.settle(room)
        if room.is_teachers:
            _publish_and_tidy(room, place)
        sent = room.column("SELECT DISTINCT sent FROM outbox WHERE sent != ''")
        lost = [(file,) for file in sent if not (place / file).exists()]
        room.run_each("UPDATE outbox SET sent = NULL WHERE sent = ?", lost)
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


def bundles_in(subfolder: Path) -> list[Path]:
    """Without the hidden companions that macOS writes on sticks."""
    try:
        names = [file for file in subfolder.iterdir() if file.suffix == BUNDLE_SUFFIX]
    except FileNotFoundError:
        return []
    return sorted(file for file in names if not file.name.startswith("."))


def read_or_set_aside(file: Path, class_id: str | None = None) -> Bundle:
    """A damaged file is renamed, so that its sender finds it missing and writes it again."""
    try:
        return read_bundle(file, class_id)
    except DamagedBundleError:
        with suppress(OSError):
            file.rename(file.with_suffix(".damaged"))
        raise


def _present(room: ClassFile) -> Path | None:
    place = class_folder(room)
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


def _seen(room: ClassFile, subfolder: str) -> set[str]:
    return set(room.column("SELECT file FROM seen WHERE file BETWEEN ?1 || '/' AND ?1 || '/~'", subfolder))


def _new_name(subfolder: str) -> str:
    return f"{subfolder}/{new_id()}{BUNDLE_SUFFIX}"


def _receive(room: ClassFile, place: Path, subfolder: str, result: Synced) -> None:
    there = {f"{subfolder}/{file.name}" for file in bundles_in(place / subfolder)}
    seen = _seen(room, subfolder)
    new, class_id = sorted(there - seen), room.id
    for start in range(0, len(new), _FILES_AT_ONCE):
        bundles = {}
        for file in new[start : start + _FILES_AT_ONCE]:
            try:
                bundles[file] = read_or_set_aside(place / file, class_id)
            except BundleError as error:
                if isinstance(error, DamagedBundleError) or (place / file).exists():  # else joined since the listing
                    result.problems.append(error)
        with room.writing():
            result.received += carrying.merge_bundles(room, list(bundles.values())).attempts
            room.run_each("INSERT OR IGNORE INTO seen VALUES (?)", [(file,) for file in bundles])
    if gone := seen - there:
        with room.writing():
            room.run_each("DELETE FROM seen WHERE file = ?", [(file,) for file in gone])
            if room.is_teachers and not new:
                room.set_note("published", None)
                if subfolder != TEACHER:
                    log.mark_untidy(room, [Path(subfolder).name])


def _send(room: ClassFile, place: Path, result: Synced) -> None:
    for pupil in room.column(f"SELECT DISTINCT pupil FROM events WHERE {_UNSENT}"):
        file = _new_name(f"{PUPILS}/{pupil}")
        _make_subfolder(place, file)
        events = carrying.write_pupils_bundle(room, place / file, f"{_UNSENT} AND +pupil = ?", pupil)
        with room.writing():
            room.rows("INSERT INTO seen VALUES (?)", file)
            if room.is_teachers:
                room.run_each("DELETE FROM outbox WHERE event = ?", [(event.id,) for event in events])
            else:
                room.run_each("UPDATE outbox SET sent = ? WHERE event = ?", [(file, event.id) for event in events])
        result.sent += sum(event.kind is Kind.ATTEMPT for event in events)


def _publish_and_tidy(room: ClassFile, place: Path) -> None:
    untidy, erased = set(room.column("SELECT pupil FROM untidy")), room.things(Kind.ERASURE)
    published, earlier = room.note("published") or 0, _seen(room, TEACHER)
    afresh = bool(untidy) or not published or len(earlier) >= _MOST_FILES
    if afresh or log.last_arrival(room) > published:
        file = _new_name(TEACHER)
        _make_subfolder(place, file)
        last = carrying.write_teachers_bundle(room, place / file, after=0 if afresh else published)
        with room.writing():
            room.rows("INSERT INTO seen VALUES (?)", file)
            room.set_note("published", last)
        if afresh:
            _clear(room, place, TEACHER, earlier)
    for pupil in [*room.things(Kind.PUPIL), *erased]:
        subfolder = f"{PUPILS}/{pupil}"
        earlier = _seen(room, subfolder)
        if pupil in erased:
            with suppress(FileNotFoundError):
                shutil.rmtree(place / subfolder)
            _clear(room, place, subfolder, earlier)
        elif pupil in untidy or len(earlier) >= _MOST_FILES:
            file = _new_name(subfolder)
            _make_subfolder(place, file)
            carrying.write_pupils_bundle(room, place / file, f"pupil = ? AND {carrying.BY_PUPILS}", pupil)
            room.rows("INSERT INTO seen VALUES (?)", file)
            _clear(room, place, subfolder, earlier)
    room.run_each("DELETE FROM untidy WHERE pupil = ?", [(pupil,) for pupil in untidy])


def _make_subfolder(place: Path, file: str) -> None:
    """Never the class folder itself: where a stick was just pulled, that would put the work on the wrong disk."""
    for subfolder in reversed(Path(file).parents[:-1]):
        (place / subfolder).mkdir(exist_ok=True)


def _clear(room: ClassFile, place: Path, subfolder: str, replaced: set[str]) -> None:
    """Delete files whose contents were just written again, and what interrupted writes left behind."""
    litter = [*(place / subfolder).glob("*.damaged"), *(place / subfolder).glob(".*.part")]
    for file in [*(place / name for name in replaced), *litter]:
        file.unlink(missing_ok=True)
    room.run_each("DELETE FROM seen WHERE file = ?", [(file,) for file in replaced])
