"""Carrying erasures and expiries through to the class file's free space, its backups, and copies of either."""

from collections.abc import Sequence
from pathlib import Path

from tutor.classroom.errors import DamagedClassFileError
from tutor.classroom.events import Event
from tutor.classroom.parcels import Contents
from tutor.classroom.store import backups, log
from tutor.classroom.store.classfile import CLASS_SUFFIX, ClassFile, is_class_file, is_copy_of
from tutor.classroom.store.database import Database
from tutor.errors import TutorError
from tutor.files import delete, replacing


def finish_deleting(room: Database) -> list[Path]:
    """Returns the files that could not be cleaned. They are tried again the next time, as after a crash."""
    erased = bool(room.note("erasure to finish"))
    if not (erased or room.note("expiry to finish")):
        return []
    events, failed = log.deletions(room, erasures=erased), list[Path]()
    to_clean, to_delete = _copies(room)
    for file in to_clean:
        try:
            _clean(file, events, rebuild=erased)
        except DamagedClassFileError:
            (to_delete if file.parent != room.path.parent else failed).append(file)
        except TutorError:
            failed.append(file)
    for file in to_delete:
        try:
            delete(file)
        except OSError:
            failed.append(file)
    try:
        if erased:
            room.rebuild()
        if room.is_teachers and to_clean and not failed and any(event.fields.get("moved") for event in events):
            backups.back_up(room)  # the older ones have just lost the attempts that were moved since
        elif backups.own_backups(room):
            backups.save_recent_changes(room)
    except TutorError:
        failed.append(room.path)
    if not failed:
        with room.writing():
            room.set_note("erasure to finish", None)
            room.set_note("expiry to finish", None)
    return failed


def _copies(room: Database) -> tuple[list[Path], list[Path]]:
    """The sound ones, and those that cannot be cleaned because they are damaged, half-written or only a part."""
    beside = list(room.path.parent.glob("*"))
    own = backups.backup_folder(room.path).name
    folders = [one for one in beside if room.path.stem in one.name and one.is_dir() and ".backups" in one.name]
    twins = [
        one for one in folders if one.name.startswith(own) or any(room.id[:8] in file.name for file in one.glob("*"))
    ]
    kept = [file for folder in twins for file in folder.rglob("*") if file.is_file()]
    to_clean = backups.copies_beside(room)
    to_delete = [file for file in beside if file.name.startswith(f".{room.path.name}.") and ".part" in file.name]
    for file in kept:
        if ".damaged" in file.name or ".part" in file.name or f"since_{room.id[:8]}" in file.name:
            to_delete.append(file)
        elif room.is_teachers and is_copy_of(room, file):
            to_clean.append(file)
        elif room.id[:8] in file.name and (CLASS_SUFFIX in file.name or is_class_file(file)):
            to_delete.append(file)
    return to_clean, to_delete


def _clean(file: Path, events: Sequence[Event], *, rebuild: bool) -> None:
    with ClassFile.open(file) as copy:
        log.merge(copy, [Contents(list(events))])
        if rebuild:
            # A new file takes a third of the writing that a rebuild in place does. Windows needs the old one closed.
            with replacing(file) as partial, copy:
                copy.copy_to(partial)
