"""Carrying erasures and expiries through to the class file's journal and its backups."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tutor.classroom.errors import DamagedClassFileError
from tutor.classroom.events import Event
from tutor.classroom.store import log
from tutor.classroom.store.backups import back_up, backup_folder, own_backups
from tutor.classroom.store.classfile import ClassFile
from tutor.errors import TutorError
from tutor.files import replacing


def finish_deleting(room: ClassFile) -> list[Path]:
    """Returns the files that could not be cleaned. They are tried again the next time, as after a crash."""
    erased = bool(room.note("erasure to finish"))
    if not (erased or room.note("expiry to finish")):
        return []
    expiries = "kind = 'revision' AND json_extract(fields, '$.expired')"
    events = log.read_events(room, f"kind = 'erasure' OR {expiries}" if erased else expiries)
    folder, saved, failed = backup_folder(room.path), own_backups(room), []
    unreadable = [*folder.glob("*.damaged*"), *folder.glob(".*.part*")] if erased else []
    for backup in saved:
        try:
            _clean(backup.path, events, rebuild=erased)
        except DamagedClassFileError:
            unreadable.append(backup.path)
        except TutorError:
            failed.append(backup.path)
    for file in unreadable:
        try:
            file.unlink(missing_ok=True)
        except OSError:
            failed.append(file)
    try:
        if not room.scrub(rebuild=erased):
            failed.append(room.path)
        if saved and not failed and any(event.fields.get("moved") for event in events):
            back_up(room)  # the older ones have just lost the attempts that were moved since
    except TutorError:
        failed.append(room.path)
    if not failed:
        with room.writing():
            room.set_note("erasure to finish", None)
            room.set_note("expiry to finish", None)
    return failed


def _clean(backup: Path, events: Sequence[Event], *, rebuild: bool) -> None:
    with closing(ClassFile.open(backup, journal=False)) as copy:
        copy.value("PRAGMA journal_mode = DELETE")  # refused while someone has it open as a class
        log.merge(copy, events, lambda _: {})
        if rebuild:
            # A new file takes a third of the writing that a rebuild in place does. Windows needs the old one closed.
            with replacing(backup) as partial, copy:
                copy.copy_to(partial)
