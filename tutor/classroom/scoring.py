"""Scoring recordings into a class: those made elsewhere, and stored ones after the model has changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.audio.decoding import encode_opus, read_clip
from tutor.classroom import log
from tutor.classroom.assignments import assigned_lessons, work_item
from tutor.classroom.attempts import KILOBITS, attempt, attempt_change, attempts, judge_for, recording
from tutor.classroom.classfile import ClassFile
from tutor.classroom.errors import ClassError
from tutor.classroom.events import EVIDENCE, Kind, new_id
from tutor.classroom.marks import marks_of
from tutor.classroom.records import Assignment, Entry
from tutor.classroom.roster import find_pupil, pupils
from tutor.classroom.standards import assigned_tests
from tutor.engine.assessment import Assessment, Status
from tutor.engine.batch import ScorerChoice, map_rows, score_row
from tutor.engine.calibration.packing import pack
from tutor.engine.lists import ListRow
from tutor.errors import UnreadableAudioError

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer


def record_list(
    room: ClassFile, rows: Sequence[ListRow], choice: ScorerChoice | None = None, jobs: int | None = None
) -> Iterator[tuple[ListRow, Assessment]]:
    """Score each row, and keep it as a new attempt by its `pupil`. A bad row gets its error and the rest go on.

    A take counts toward the first of the pupil's assignments that has its text and still wants a try at it.
    """
    roster, ids, faults = pupils(room), dict[str, str](), dict[str, str]()
    for name in {row.pupil for row in rows}:
        try:
            ids[name] = find_pupil(roster, name).id
        except ClassError as error:
            faults[name] = str(error)
    rows = [replace(row, fault=row.fault or faults.get(row.pupil)) for row in rows]
    work = assigned_lessons(room)
    keys = [{entry.key for entry in lesson.entries} for _, lesson in work]
    for row, (scored, opus) in zip(rows, map_rows(_score_and_encode, rows, choice, jobs), strict=True):
        if scored.status is Status.SCORED:
            pupil, entry = ids[row.pupil], Entry(row.text, phones=row.phones, contrast=row.contrast)
            having = [one for (one, _), its in zip(work, keys, strict=True) if entry.key in its and one.is_for(pupil)]
            wanting = next((one.id for one in having if _wants_a_try(room, one, pupil, entry)), None)
            scored = judge_for(room, pupil, scored)
            log.write(room, attempt_change(pupil, entry, scored, opus, wanting))
        yield row, scored


def outdated_attempts(room: ClassFile, model: str) -> list[str]:
    """Practice that another model scored, and whose recording is here. Takes in tests keep their marks."""
    tests = assigned_tests(room)
    rows = room.rows("SELECT id, assignment FROM attempts WHERE model != ? AND has_recording", model)
    return [one for one, assignment in rows if assignment not in tests]


def rescore(room: ClassFile, scorer: "Scorer", attempt_id: str) -> bool:
    """Score a stored recording again. Where the new model cannot judge it, it keeps its marks and this is False."""
    take = attempt(room, attempt_id)
    try:
        clip = recording(room, attempt_id)
    except UnreadableAudioError:
        return False
    if clip is None:
        return False
    entry = take.entry
    result = judge_for(room, take.pupil, scorer.score(clip, entry.text, phones=entry.phones, contrast=entry.contrast))
    if result.status is not Status.SCORED or result.evidence is None:
        return False
    event = new_id()
    fields = {"marks": marks_of(result), "evidence": event}
    log.write(room, log.Change(Kind.REVISION, take.id, fields, take.pupil, {EVIDENCE: pack(result.evidence)}, event))
    return True


def _score_and_encode(scorer: "Scorer", row: ListRow) -> tuple[Assessment, bytes]:
    scored = score_row(scorer, row)
    return scored, encode_opus(read_clip(row.path), kilobits=KILOBITS) if scored.status is Status.SCORED else b""


def _wants_a_try(room: ClassFile, work: Assignment, pupil: str, entry: Entry) -> bool:
    earlier = attempts(room, pupil, text=entry.text, assignment=work.id)
    item = work_item(work, entry, [one.rank for one in reversed(earlier)])
    return not item.passed and item.tries_left != 0
