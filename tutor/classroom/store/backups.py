"""Copies of the teacher's class file, kept in a folder beside it, and the way back from one."""

import datetime
import re
import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from tutor.classroom.errors import ClassError, DamagedClassFileError
from tutor.classroom.events import Fields, Kind, new_id
from tutor.classroom.store import log
from tutor.classroom.store.classfile import CLASS_SUFFIX, ClassFile, companions
from tutor.classroom.teaching.standards import rerank
from tutor.files import replacing

KEPT = 5
_NAME = re.compile(rf"(\d+)_(\d{{4}}-\d\d-\d\d)_([0-9a-f]{{8}}){CLASS_SUFFIX}")
_COUNTER_LEAP = 10**9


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


def own_backups(room: ClassFile) -> list[Backup]:
    """Without those of an earlier class of the same name."""
    return [backup for backup in backups(room.path) if room.id.startswith(backup.class_prefix)]


def back_up(room: ClassFile) -> Backup:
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
    for file in [*(old.path for old in older[KEPT - 1 :]), *cut_short]:
        with suppress(OSError):
            file.unlink()
    return newest


def back_up_if_due(room: ClassFile) -> Backup | None:
    """Once a day, if anything has changed."""
    latest = own_backups(room)[:1]
    if latest and (latest[0].day == datetime.date.today() or room.note("backed up") == log.last_arrival(room)):
        return None
    return back_up(room)


def restore(class_path: str | Path, backup: Path | None = None) -> Path:
    """Go back to a backup, by default the newest, and return it.

    A class file that is damaged or gone is replaced, and must not be open. In one that is sound, the settings, roster,
    lessons, assignments and calibration of the backup are put back as they were; everything added since stays.
    """
    class_path = Path(class_path)
    if backup is None:
        if not (found := backups(class_path)):
            raise ClassError("There is no backup of {path}.", path=class_path)
        backup = found[0].path
    with closing(ClassFile.open(backup, journal=False)) as saved:
        saved.check()
        if class_path.exists():
            with suppress(DamagedClassFileError), ClassFile.open(class_path) as room:
                room.check()
                _put_back(room, saved)
                return backup
        _replace(class_path, saved)
    return backup


def set_aside(class_path: Path) -> None:
    """Move a damaged class file among the backups, where an expert might still save something from it."""
    prefix = new_id()
    for file in filter(Path.exists, [class_path, *companions(class_path)]):
        backup_folder(class_path).mkdir(exist_ok=True)
        file.replace(backup_folder(class_path) / f"{prefix}.damaged{file.name.removeprefix(class_path.name)}")


def _put_back(room: ClassFile, saved: ClassFile) -> None:
    """As new events, so that the pupils' machines follow."""
    if saved.id != room.id:
        raise ClassError(
            "{name} is a backup of another class: “{its_class}”.", name=saved.path.name, its_class=saved.settings.name
        )
    unset: dict[Kind, Fields] = {
        Kind.SETTINGS: {"strictness": 0.0, "keep_days": None},
        Kind.PUPIL: {"first_language": "", "number": "", "picture_code": [], "strictness": None, "excused": []},
        Kind.LESSON: {"removed": False},
        Kind.ASSIGNMENT: {"removed": False},
        Kind.CALIBRATION: {"accepted": []},
    }
    with room.writing():
        changes = []
        for kind, defaults in unset.items():
            before = saved.things(kind)
            for subject, now in room.things(kind).items():
                if subject in before or kind is Kind.CALIBRATION:
                    then = defaults | before.get(subject, {})
                    then.pop("sealed_key", None)
                    if fields := {name: value for name, value in then.items() if (defaults | now).get(name) != value}:
                        changes.append(log.Change(kind, subject, fields, subject if kind is Kind.PUPIL else None))
        log.write(room, *changes)
    rerank(room)


def _replace(class_path: Path, saved: ClassFile) -> None:
    with replacing(class_path) as partial:
        shutil.copyfile(saved.path, partial)
        with closing(ClassFile(partial)) as room, room.writing():
            # Pupils' machines may hold later edits that the backup lacks, and new ones must still win over those.
            room.set_note("teacher's counter", room.note("teacher's counter") + _COUNTER_LEAP)
        set_aside(class_path)
