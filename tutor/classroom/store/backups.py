"""Copies of the teacher's class file in a folder beside it: one a day, and what has happened since the newest."""

import datetime
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tutor.classroom.errors import ClassFileError, DamagedClassFileError
from tutor.classroom.events import Kind, new_id
from tutor.classroom.parcels import Contents
from tutor.classroom.store import ledger, log, sealed
from tutor.classroom.store.classfile import CLASS_SUFFIX, ClassFile, building, companions, is_copy_of
from tutor.classroom.store.database import Database, fault, json_text
from tutor.files import delete, patiently, replacing

KEPT = 5
_NAME = re.compile(rf"(\d+)_(\d{{4}}-\d\d-\d\d)_([0-9a-f]{{8}}){CLASS_SUFFIX}")
_CONFLICT = r" \(\d+\)| \(.*conflict.*\)|\.sync-conflict-.*|-[A-Z][A-Z0-9-]*"
"""What Google Drive, Dropbox, Syncthing and OneDrive add to a file's name."""
_COUNTER_LEAP = 10**9
_EVENTS_AT_ONCE = 2_000
_WORTH_KEEPING = ("pin", "folder", "folder, relative")
"""Notes."""


@dataclass(frozen=True)
class Backup:
    number: int
    """Backups are ordered by this, since a clock can be wrong."""
    day: datetime.date
    class_prefix: str
    path: Path


def backup_folder(class_path: Path) -> Path:
    return class_path.with_name(f"{class_path.name}.backups")


def backups(class_path: str | Path) -> list[Backup]:
    """Newest first. They can be listed even when the class file is damaged or gone."""
    named = [(file, _NAME.fullmatch(file.name)) for file in backup_folder(Path(class_path)).glob("*")]
    found = [Backup(int(name[1]), datetime.date.fromisoformat(name[2]), name[3], file) for file, name in named if name]
    return sorted(found, key=lambda backup: -backup.number)


def own_backups(room: Database) -> list[Backup]:
    """Without those of an earlier class of the same name."""
    return [backup for backup in backups(room.path) if room.id.startswith(backup.class_prefix)]


def recent_changes(class_path: Path, class_id: str) -> Path:
    return backup_folder(class_path) / f"since_{class_id[:8]}.changes"


def back_up(room: Database) -> Backup:
    number = max((backup.number for backup in backups(room.path)), default=0) + 1
    path = backup_folder(room.path) / f"{number:04}_{datetime.date.today()}_{room.id[:8]}{CLASS_SUFFIX}"
    arrival = log.last_arrival(room)
    with replacing(path) as partial:
        path.parent.mkdir(exist_ok=True)
        room.copy_to(partial)
    room.set_note("backed up", arrival)
    newest, *older = own_backups(room)
    # A copy that a crash cut short is named after its number, and one with a lower number is not being written.
    cut_short = [file for file in path.parent.glob(".*.part*") if file.name < f".{number:04}"]
    for file in [*(old.path for old in older[KEPT - 1 :]), *cut_short, recent_changes(room.path, room.id)]:
        with suppress(OSError):
            delete(file)
    return newest


def keep_backed_up(room: Database) -> None:
    """A whole copy on each day with changes; after that only the new events, which takes no time."""
    if not room.is_teachers:
        return
    latest = own_backups(room)[:1]
    if not latest or (latest[0].day != datetime.date.today() and room.note("backed up") != log.last_arrival(room)):
        back_up(room)
    else:
        save_recent_changes(room)


def save_recent_changes(room: Database) -> None:
    path, after = recent_changes(room.path, room.id), room.note("backed up") or 0
    if after == log.last_arrival(room):
        return
    try:
        _append(room, path, after)
    except DamagedClassFileError:
        for file in (path, *companions(path)):
            delete(file)
        _append(room, path, after)


@contextmanager
def scratch_copy(backup: Path, class_path: Path) -> Iterator[ClassFile]:
    """A checked copy to read, so that the backup is left as it is even if it is of an earlier version."""
    copy = class_path.with_name(f".{class_path.name}.{new_id()}.part")
    try:
        with _copy_of(backup, copy) as saved:
            yield saved
    finally:
        delete(copy)


def replace_class(class_path: Path, backup: Path) -> datetime.datetime:
    """Put a backup and the changes since in the place of a damaged or lost class file. Returns how late they reach."""
    with replacing(class_path) as partial:
        with _copy_of(backup, partial) as room, room.writing():
            room.set_note("backed up", log.last_arrival(room))
            sources = [backup]
            with suppress(ClassFileError), Database(recent_changes(class_path, room.id)) as recent:
                recent.check()
                room.run_each("REPLACE INTO copies VALUES (?, ?, ?)", recent.rows("SELECT * FROM copies"))
                for name in _WORTH_KEEPING:
                    room.set_note(name, recent.note(name))
                take_in(room, recent)
                sources.append(recent.path)
            # Pupils' machines may hold later edits that the backup lacks, and new ones must still win over those.
            log.raise_counter(room, log.TEACHERS_COUNTER, room.note(log.TEACHERS_COUNTER) + _COUNTER_LEAP)
            ledger.forget_folder(room)
        set_aside(class_path)
    return datetime.datetime.fromtimestamp(max(source.stat().st_mtime for source in sources))


def reaches_past(backup: Path, saved: Database, arrival: int) -> bool:
    """Whether that is a later backup of the same class."""
    with suppress(ClassFileError), Database(backup) as other:
        return other.id == saved.id and log.last_arrival(other) > arrival
    return False


def set_aside(class_path: Path) -> None:
    """Move a damaged class file among the backups, where an expert might still save something from it."""
    prefix = new_id()
    for file in filter(Path.exists, [class_path, *companions(class_path)]):
        move_among_backups(file, class_path, f"{prefix}.damaged{file.name.removeprefix(class_path.name)}")


def move_among_backups(file: Path, class_path: Path, name: str) -> None:
    backup_folder(class_path).mkdir(exist_ok=True)
    patiently(lambda: shutil.move(file, backup_folder(class_path) / name))


def copies_beside(room: Database) -> list[Path]:
    """Those under a name like its own. Of a pupil's copy only a sync tool's, since any other is another PC's."""
    like = [file for file in room.path.parent.glob("*") if room.path.stem in file.name and file.is_file()]
    named = (file for file in like if not file.name.startswith(".") and (room.is_teachers or _conflicts(room, file)))
    return sorted(file for file in named if is_copy_of(room, file))


def merge_conflicted_copies(room: Database) -> None:
    """A sync tool that finds the class changed on two computers keeps both files, and each has work of its own."""
    for file in copies_beside(room):
        if _conflicts(room, file) and room.note(merged := f"merged {file.name}") != file.stat().st_mtime:
            with suppress(ClassFileError), ClassFile.open(file) as other:  # one that is still arriving waits
                other.check()
                (take_in if room.is_teachers else _take_in_sealed)(room, other)
                room.set_note(merged, file.stat().st_mtime)


def take_in(room: Database, other: Database) -> None:
    """What another teacher's file of the class has, and this one lacks."""
    known = set(room.column("SELECT id FROM events"))
    missing = [event for event in other.column("SELECT id FROM events ORDER BY arrival") if event not in known]
    for start in range(0, len(missing), _EVENTS_AT_ONCE):
        events = log.read_events(other, ids=missing[start : start + _EVENTS_AT_ONCE])
        log.merge(room, [Contents(events, log.read_attachments(other, events))])


def _take_in_sealed(room: Database, other: Database) -> None:
    """The work that another pupil's copy has yet to get to the teacher."""
    with room.writing():
        ledger.add_to_outbox(room, sealed.copy_in(room, other, ledger.outbox(other)))
        for erasure in log.read_events(room, kind=Kind.ERASURE):
            sealed.erase(room, erasure)
        log.raise_counter(room, log.PUPILS_COUNTER, other.note(log.PUPILS_COUNTER) or 0)
        room.hide_pupil()


def _conflicts(room: Database, file: Path) -> bool:
    return bool(re.fullmatch(f"{re.escape(room.path.stem)}(?:{_CONFLICT}){re.escape(room.path.suffix)}", file.name))


def _copy_of(backup: Path, copy: Path) -> ClassFile:
    if not backup.is_file():
        raise ClassFileError("There is no class file at {path}.", path=backup)
    with Database(backup) as original:  # so that an error names it
        original.check()
    with replacing(copy) as partial:
        shutil.copyfile(backup, partial)
    try:
        return ClassFile.open(copy)
    except DamagedClassFileError:
        raise fault(sqlite3.SQLITE_NOTADB, backup.name) from None


def _append(room: Database, path: Path, after: int) -> None:
    """Only the log and the notes: the rest is derived."""
    if not path.exists():
        with building(path, room.id):
            pass
    with Database(path) as recent:
        if recent.note("revision of the class") == (revision := room.revision):
            return
        known = set(recent.column("SELECT id FROM events"))
        missing = [one for one in room.column("SELECT id FROM events WHERE arrival > ?", after) if one not in known]
        with recent.writing():
            for start in range(0, len(missing), _EVENTS_AT_ONCE):
                listed = json_text(missing[start : start + _EVENTS_AT_ONCE])
                query = """SELECT id, counter, device, kind, subject, pupil, fields FROM events
                           WHERE id IN (SELECT value FROM json_each(?)) ORDER BY arrival"""
                recent.run_each("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", room.rows(query, listed))
                query = "SELECT * FROM attachments WHERE event IN (SELECT value FROM json_each(?))"
                recent.run_each("REPLACE INTO attachments VALUES (?, ?, ?)", room.rows(query, listed))
            recent.run_each("REPLACE INTO copies VALUES (?, ?, ?)", room.rows("SELECT * FROM copies"))
            for name in _WORTH_KEEPING:
                recent.set_note(name, room.note(name))
            recent.set_note("revision of the class", revision)
