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
        evidence = packed_evidence(room, [attempt_id]).get(attempt_id)
        if evidence is None:
            raise ClassError("This attempt's recording has not reached this computer yet. Collect it first.")
        take, revision, ratings = (
            log.fields_of(room, attempt_id, kind) for kind in (Kind.ATTEMPT, Kind.REVISION, Kind.RATING)
        )
        take |= {name: revision[name] for name in ("marks", "made_at", "assignment") if revision.get(name)}
        take["provisional"] = False
        audio = attempt_rows.recording(room, attempt_id)
        attachments = {EVIDENCE: evidence} | ({RECORDING: audio} if audio else {})
        moved = id_for(attempt_id, pupil_id)
        # A pupil's machine chooses its attempts' ids, and could have chosen one that stands for something else.
        if log.is_taken(room, subject=old.id, event=moved):
            raise ClassError("This attempt came in a bundle that was tampered with, and cannot be moved.")
        changes = [
            log.Change(Kind.ERASURE, attempt_id, {"moved": True}),
            log.Change(Kind.ATTEMPT, moved, take, pupil_id, attachments, moved),
        ]
        log.write(room, *changes, *([log.Change(Kind.RATING, moved, ratings, pupil_id)] if ratings else []))
        # Bundles and computers hold this voice under the old name, and erasing the new one must name them.
        for kind, place in ledger.copies(room, old.pupil):
            ledger.remember_copy(room, [pupil_id], kind, place)
    rerank(room)
    return attempt(room, moved)
