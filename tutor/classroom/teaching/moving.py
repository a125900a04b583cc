"""Moving an attempt that was made under the wrong name."""

from tutor.classroom.errors import ClassError
from tutor.classroom.events import EVIDENCE, RECORDING, Kind, id_for
from tutor.classroom.records import Attempt
from tutor.classroom.store import attempt_rows, ledger, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import attempt, packed_evidence
from tutor.classroom.teaching.roster import require_pupil
from tutor.classroom.teaching.standards import rerank


def move_attempt(room: ClassFile, attempt_id: str, pupil_id: str) -> Attempt:
    """Returns it under its new name and id, with its recording and ratings.

    The old one is erased and a copy takes its place, so that erasing either pupil later takes the right voice away.
    """
    room.require_teacher()
    with room.writing():
        require_pupil(room, pupil_id)
        if (old := attempt(room, attempt_id)).pupil == pupil_id:
            return old
        moved = id_for(attempt_id, pupil_id)
        if EVIDENCE not in (copy := copy_of(room, attempt_id, pupil_id, moved)).attachments:
            raise ClassError("This attempt's recording has not reached this computer yet. Collect it first.")
        copy.fields["provisional"] = False
        # A pupil's machine chooses its attempts' ids, and could have chosen one that stands for something else.
        if log.is_taken(room, subject=old.id, event=moved):
            raise ClassError("This attempt came in a bundle that was tampered with, and cannot be moved.")
        changes = [log.Change(Kind.ERASURE, attempt_id, {"moved": True}), copy]
        ratings = log.fields_of(room, attempt_id, Kind.RATING)
        log.write(room, *changes, *([log.Change(Kind.RATING, moved, ratings, pupil_id)] if ratings else []))
        # Bundles and computers hold this voice under the old name, and erasing the new one must name them.
        for kind, place in ledger.copies(room, old.pupil):
            ledger.remember_copy(room, [pupil_id], kind, place)
    rerank(room)
    return attempt(room, moved)


def copy_of(room: ClassFile, attempt_id: str, pupil_id: str, new_id: str) -> log.Change:
    """The attempt as it is now, under another name and id, with what this machine has of its attachments."""
    take, revision = (log.fields_of(room, attempt_id, kind) for kind in (Kind.ATTEMPT, Kind.REVISION))
    take |= {name: revision[name] for name in ("marks", "made_at", "assignment") if revision.get(name)}
    attached = {
        EVIDENCE: packed_evidence(room, [attempt_id]).get(attempt_id),
        RECORDING: attempt_rows.recording(room, attempt_id),
    }
    return log.Change(
        Kind.ATTEMPT, new_id, take, pupil_id, {name: data for name, data in attached.items() if data}, new_id
    )
