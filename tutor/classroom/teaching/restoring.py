"""Going back to a backup."""

import datetime
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tutor.classroom.errors import ClassError, DamagedClassFileError
from tutor.classroom.events import Fields, Kind
from tutor.classroom.store import backups, figures, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.lessons import lessons
from tutor.classroom.teaching.standards import rerank

_UNSET: dict[Kind, Fields] = {
    Kind.SETTINGS: {"strictness": 0.0, "keep_days": None},
    Kind.PUPIL: {"first_language": "", "number": "", "strictness": None, "excused": []},
    Kind.LESSON: {"removed": False},
    Kind.ASSIGNMENT: {"removed": False},
    Kind.CALIBRATION: {"accepted": []},
}


@dataclass(frozen=True)
class Restored:
    backup: Path
    undone: tuple[tuple[Kind, str], ...]
    """What was put back as it was, each with its name if it has one."""
    complete_until: datetime.datetime | None
    """Where the class file was replaced: anything later is missing."""
    pupils: int
    lessons: int
    attempts: int

    def describe(self) -> list[str]:
        lines = [f"Put back as it was: {kind}{f' “{name}”' if name else ''}." for kind, name in self.undone]
        if self.complete_until:
            lines.append(
                f"Anything after {self.complete_until:%Y-%m-%d %H:%M} is missing, until a sync with the class folder "
                "or collecting bundles again brings it back."
            )
        else:
            lines.append("Nothing that was added since has been dropped.")
        return [*lines, f"Pupils: {self.pupils:,}. Lessons: {self.lessons:,}. Attempts: {self.attempts:,}."]


def restore(class_path: str | Path, backup: Path | None = None) -> Restored:
    """Go back to a backup, by default the newest.

    Its settings, roster, lessons, assignments and calibration are put back as they were; everything added since stays.
    A class file that is damaged or gone is first replaced with the latest that its backups hold, and unless a backup is
    named, that is all.
    """
    class_path = Path(class_path)
    kept = [one.path for one in backups.backups(class_path)]
    if not (kept or backup):
        raise ClassError("There is no backup of {path}.", path=class_path)
    until = None
    if not _is_sound(class_path):
        used, until = _replace(class_path, backup, kept)
    else:
        used = backup = backup or kept[0]
    with ClassFile.open(class_path) as room:
        undone: list[tuple[Kind, str]] = []
        if backup is not None:
            with backups.scratch_copy(backup, class_path) as saved:
                undone = _put_back(room, saved, backup.name)
        counts = len(room.things(Kind.PUPIL)), len(lessons(room)), figures.attempt_count(room)
    return Restored(backup or used, tuple(undone), until, *counts)


def _is_sound(class_path: Path) -> bool:
    with suppress(DamagedClassFileError):
        if class_path.exists():
            with ClassFile.open(class_path) as room:
                room.check()
            return True
    return False


def _replace(class_path: Path, named: Path | None, kept: list[Path]) -> tuple[Path, datetime.datetime]:
    """With the newest backup of the class that is sound itself."""
    candidates = kept
    if named is not None:
        with backups.scratch_copy(named, class_path) as saved:
            arrival = log.last_arrival(saved)
            candidates = [*(one for one in kept if backups.reaches_past(one, saved, arrival)), named]
    for backup in candidates[:-1]:
        with suppress(DamagedClassFileError):
            return backup, backups.replace_class(class_path, backup)
    return candidates[-1], backups.replace_class(class_path, candidates[-1])


def _put_back(room: ClassFile, saved: ClassFile, name: str) -> list[tuple[Kind, str]]:
    """As new events, so that the pupils' machines follow."""
    if saved.id != room.id:
        raise ClassError(
            "{name} is a backup of another class: “{its_class}”.", name=name, its_class=saved.settings.name
        )
    with room.writing():
        changes, undone = [], list[tuple[Kind, str]]()
        for kind, defaults in _UNSET.items():
            before = saved.things(kind)
            for subject, now in room.things(kind).items():
                if subject in before or kind is Kind.CALIBRATION:
                    then = defaults | before.get(subject, {})
                    # A secret that was replaced stays so, and so do the words that a test was sat on. The
                    # shapes follow the roster.
                    kept = {
                        "sealed_key",
                        "code_number",
                        "number_shapes",
                        *(["revision"] if kind is Kind.LESSON or now.get("tries") else []),
                    }
                    fields = {key: then[key] for key in then.keys() - kept if (defaults | now).get(key) != then[key]}
                    if fields:
                        changes.append(log.Change(kind, subject, fields, subject if kind is Kind.PUPIL else None))
                        named = saved.thing(Kind.LESSON, then["lesson"]) if kind is Kind.ASSIGNMENT else then
                        undone.append(
                            (kind, "" if kind is Kind.SETTINGS else named.get("title") or named.get("name", ""))
                        )
        log.write(room, *changes)
    rerank(room)
    return undone
