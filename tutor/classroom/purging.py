"""Carrying erasures and expiries through to the class file's journal and its backups."""

from contextlib import closing
from pathlib import Path

from tutor.classroom import log
from tutor.classroom.backups import back_up, backup_folder, own_backups
from tutor.classroom.classfile import ClassFile
from tutor.classroom.errors import DamagedClassFileError
from tutor.errors import TutorError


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
            with closing(ClassFile.open(backup.path, journal=False)) as copy:
                log.merge(copy, events, lambda _: {})
                if not copy.scrub(rebuild=erased):
                    failed.append(backup.path)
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
        if erased and saved and not failed:
            back_up(room)  # the older ones have just lost any attempts that were moved since
    except TutorError:
        failed.append(room.path)
    if not failed:
        with room.writing():
            room.set_note("erasure to finish", None)
            room.set_note("expiry to finish", None)
    return failed
