"""Keeping a take, and finding it again."""

import time
from collections.abc import Iterable
from dataclasses import replace

from tutor.audio.clip import LONGEST_RECORDING, Clip
from tutor.audio.decoding import decode_clip, encode_opus
from tutor.classroom.errors import ClassError
from tutor.classroom.events import EVIDENCE, RECORDING, Kind, new_id
from tutor.classroom.marks import assessment_from, marks_of
from tutor.classroom.records import Attempt, Entry
from tutor.classroom.store import attempt_rows, log
from tutor.classroom.store.attempt_rows import attempts as attempts
from tutor.classroom.store.attempt_rows import attempts_by_id as attempts_by_id
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.roster import require_pupil
from tutor.classroom.teaching.standards import standard_for
from tutor.engine.assessment import Assessment
from tutor.engine.calibration import Calibration, CalibrationError
from tutor.engine.calibration.packing import pack, packed_tables, unpack

KILOBITS = 20.0


def judge_for(room: ClassFile, pupil_id: str, assessment: Assessment) -> Assessment:
    """A scorer's result by the class's calibration, and this pupil's strictness and excused sounds."""
    evidence = assessment.evidence
    standard = evidence and standard_for(room, pupil_id, evidence.model)
    return standard.judge(evidence, assessment.text) if evidence and standard else assessment


def save_attempt(
    room: ClassFile, pupil_id: str, entry: Entry, assessment: Assessment, clip: Clip, assignment: str | None = None
) -> Attempt:
    """Keep a take as `judge_for` judged it. It is on the disk when this returns."""
    change = attempt_change(pupil_id, entry, assessment, encode_opus(clip, kilobits=KILOBITS), assignment)
    with room.writing():
        require_pupil(room, pupil_id)
        log.write(room, change)
        return attempt(room, change.id)


def attempt_change(
    pupil_id: str, entry: Entry, assessment: Assessment, opus: bytes, assignment: str | None = None, id: str = ""
) -> log.Change:
    if assessment.evidence is None or assessment.rank is None:
        raise ClassError("A take that could not be judged is not kept.")
    attempt_id = id or new_id()
    fields = {
        "entry": {name: value for name, value in vars(entry).items() if value},
        "marks": marks_of(assessment),
        "made_at": round(time.time(), 1),
        "assignment": assignment,
    }
    attachments = {RECORDING: opus, EVIDENCE: pack(assessment.evidence)}
    return log.Change(Kind.ATTEMPT, attempt_id, fields, pupil_id, attachments, attempt_id)


def attempt(room: ClassFile, attempt_id: str) -> Attempt:
    if not (found := attempts_by_id(room, [attempt_id])):
        raise ClassError("This attempt is no longer in the class.")
    return found[0]


def packed_evidence(room: ClassFile, ids: Iterable[str]) -> dict[str, bytes]:
    """By attempt, in the order given, for those whose evidence is on this machine."""
    return {one.attempt: one.evidence for one in attempt_rows.measured(room, ids)}


def judgeable_evidence(room: ClassFile, ids: Iterable[str], calibration: Calibration) -> dict[str, bytes]:
    """The same, without evidence that claims the calibration's model but lacks a feature of it."""
    packed = packed_evidence(room, ids)
    order = list(packed)
    for indices, table in packed_tables(list(packed.values())):
        try:
            if table.model == calibration.model:
                table.scores(calibration)
        except CalibrationError:
            for index in indices:
                del packed[order[index]]
    return packed


def assessment_of(room: ClassFile, attempt_id: str) -> Assessment | None:
    """The take's sounds and times, under the teacher's rank if rated. None where only its rank reached this machine."""
    for take, found in zip(attempts_by_id(room, [attempt_id]), attempt_rows.measured(room, [attempt_id]), strict=False):
        shown, rank = assessment_from(found.marks, unpack(found.evidence), take.entry.text), take.rank
        words = (replace(shown.words[0], rank=rank),) if len(shown.words) == 1 else shown.words
        return replace(shown, rank=rank, words=words)
    return None


def recording(room: ClassFile, attempt_id: str) -> Clip | None:
    """For the teacher's screens. None once it has expired."""
    room.require_teacher()
    return _decoded(room, attempt_id)


def own_recording(room: ClassFile, pupil_id: str, attempt_id: str) -> Clip | None:
    """For a pupil's screens, which get None for anyone else's, and on a pupil's machine for one made elsewhere."""
    own = any(take.pupil == pupil_id for take in attempts_by_id(room, [attempt_id]))
    return _decoded(room, attempt_id) if own else None


def dispute(room: ClassFile, pupil_id: str, attempt_id: str) -> None:
    """Ask the teacher to listen: the take goes to the front of the rating queue."""
    if attempt(room, attempt_id).pupil != pupil_id:
        raise ClassError("Only your own takes can be sent to the teacher.")
    log.write(room, log.Change(Kind.DISPUTE, attempt_id, {}, pupil_id))


def feedback(room: ClassFile, pupil_id: str) -> list[Attempt]:
    """The pupil's takes that the teacher rated, marked or commented on, newest first."""
    return attempts(room, pupil_id, rated=True)


def _decoded(room: ClassFile, attempt_id: str) -> Clip | None:
    data = attempt_rows.recording(room, attempt_id)
    return decode_clip(data, longest=LONGEST_RECORDING + 1) if data else None
