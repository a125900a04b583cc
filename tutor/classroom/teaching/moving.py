"""Moving an attempt that was made under the wrong name."""

from tutor.classroom.errors import ClassError
from tutor.classroom.events import EVIDENCE, RECORDING, Kind, id_for
from tutor.classroom.records import Attempt
from tutor.classroom.store import log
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
            log.present_fields(room, attempt_id, kind) for kind in (Kind.ATTEMPT, Kind.REVISION, Kind.RATING)
        )
        take["marks"] = revision.get("marks") or take["marks"]
        audio = room.attachment(attempt_id, RECORDING)
        attachments = {EVIDENCE: evidence} | ({RECORDING: audio} if audio else {})
        moved = id_for(attempt_id, pupil_id)
        # A pupil's machine chooses its attempts' ids, and could have chosen one that stands for something else.
        if room.value("SELECT 1 FROM things WHERE subject = ? UNION SELECT 1 FROM events WHERE id = ?", old.id, moved):
            raise ClassError("This attempt came in a bundle that was tampered with, and cannot be moved.")
        changes = [
            log.Change(Kind.ERASURE, attempt_id, {"moved": True}),
            log.Change(Kind.ATTEMPT, moved, take, pupil_id, attachments, moved),
        ]
        log.write(room, *changes, *([log.Change(Kind.RATING, moved, ratings, pupil_id)] if ratings else []))
        # Bundles and computers hold this voice under the old name, and erasing the new one must name them.
        room.rows("INSERT OR IGNORE INTO copies SELECT ?, kind, place FROM copies WHERE pupil = ?", pupil_id, old.pupil)
    rerank(room)
    return attempt(room, moved)
