"""Erasing a pupil, and letting recordings expire while their scores stay."""

import platform
from dataclasses import dataclass
from pathlib import Path

from tutor.classroom import keys
from tutor.classroom.events import Kind
from tutor.classroom.exchange import folder, places
from tutor.classroom.store import attempt_rows, clock, ledger, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.store.purging import finish_deleting
from tutor.classroom.teaching.numbers import number_id
from tutor.classroom.teaching.roster import pupil


@dataclass(frozen=True)
class Unreached:
    """The copies of an erased pupil's data that this machine could not erase."""

    files: tuple[Path, ...]
    """The class file or backups that are in use or read-only. The tutor tries again each time that it opens."""
    folder: Path | None
    """The class folder, if it is absent or read-only. It is cleaned when it is next there."""
    computers: tuple[str, ...]
    """Where the pupil worked. These, and every other PC of the class, erase on getting the teacher's next bundle."""
    bundles: tuple[Path, ...]
    """Bundles, reports and former class folders that this machine knows of. Only deleting them erases them."""

    def describe(self) -> list[str]:
        computers = f" They worked on: {', '.join(self.computers)}." if self.computers else ""
        return [
            *(f"Could not clean {file}; it will be tried again." for file in self.files),
            *([f"The class folder {self.folder} will be cleaned when it is next there."] if self.folder else []),
            f"Other computers erase the pupil when they next read the class folder or a new bundle.{computers}",
            *(f"Delete this, and any copy of it: {bundle}" for bundle in self.bundles),
        ]


def erase_pupil(room: ClassFile, pupil_id: str) -> Unreached:
    """From the class file, its backups and the class folder, for good: no bundle or restore brings them back."""
    with room.writing():
        number, copies = pupil(room, pupil_id).number, ledger.copies(room, pupil_id)
        fields = {"pigeonhole": keys.pigeonhole(room.key, pupil_id), "number": number_id(room, number or pupil_id)}
        log.write(room, log.Change(Kind.ERASURE, pupil_id, fields))
    files = finish_deleting(room)
    folder.sync(room)
    return Unreached(
        tuple(files),
        places.class_folder(room) if pupil_id in ledger.untidy(room) else None,
        tuple(place for kind, place in copies if kind == "computer" and place != platform.node()),
        tuple(Path(place) for kind, place in copies if kind == "file"),
    )


def expire_recordings(room: ClassFile, older_than_days: float) -> int:
    """Delete pupils' recordings on every machine, in the backups and in the class folder. Returns how many.

    Age counts from when a recording reached this machine, since the clock of the one that made it may be wrong.
    While this machine's own cannot be believed, no time passes.
    """
    with room.writing():
        room.require_teacher()
        log.register_attempts(room, now := clock.believed_time(room))
        arrived_by = (now or clock.last_believed(room)) - older_than_days * clock.DAY
        old = attempt_rows.with_recordings(room, arrived_by if older_than_days else None)
        log.write(room, *(log.Change(Kind.REVISION, attempt, {"expired": True}, whose) for attempt, whose in old))
    finish_deleting(room)
    return len(old)
