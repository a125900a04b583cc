"""Attempts that were recorded on a pupil's machine without their code, which the teacher's machine completes."""

from contextlib import suppress
from functools import cache, partial

from tutor.classroom.events import Fields, Kind
from tutor.classroom.marks import marks_of
from tutor.classroom.records import Assignment, Attempt
from tutor.classroom.store import attempt_rows, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.assignments import assigned_lessons, wants_a_try
from tutor.classroom.teaching.standards import assigned_tests, standard_for
from tutor.engine.calibration import CalibrationError
from tutor.engine.calibration.packing import unpack


def confirm_attempts(room: ClassFile) -> None:
    """Move each to the first assignment that still wants it, and judge those in tests by their pupil's settings.

    Practice needs no judging here, since all of it follows its pupil's standard anyway.
    """
    if not room.is_teachers:
        return
    with room.writing():
        takes, tests = attempt_rows.provisional(room), assigned_tests(room)
        waiting, standard = {take.id for take in takes}, cache(partial(standard_for, room))
        set_work = {work.id: work for work, _ in assigned_lessons(room)} if takes else {}
        changes = []
        for take in takes:
            fields: Fields = {"confirmed": True}
            if (work := _wanting(room, take, set_work, waiting)) != take.assignment:
                fields["assignment"] = work
            if work in tests and (judge := standard(take.pupil, take.model)):
                for found in attempt_rows.measured(room, [take.id]):
                    with suppress(CalibrationError):
                        if (marks := marks_of(judge.judge(unpack(found.evidence), ""))) != found.marks:
                            fields["marks"] = marks
            changes.append(log.Change(Kind.REVISION, take.id, fields, take.pupil))
            waiting.remove(take.id)
            if "assignment" in fields:  # the next take must see it
                log.write(room, changes.pop())
        log.write(room, *changes)


def _wanting(room: ClassFile, take: Attempt, set_work: dict[str, Assignment], waiting: set[str]) -> str | None:
    others = log.fields_of(room, take.id, Kind.ATTEMPT).get("also_for", ())
    candidates = [set_work[one] for one in (take.assignment, *others) if one in set_work]
    if not (others and take.assignment in set_work):
        return take.assignment
    wanting = (work.id for work in candidates if wants_a_try(room, work, take.pupil, take.entry, ignoring=waiting))
    return next(wanting, take.assignment)
