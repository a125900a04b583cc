"""What each pupil is judged by: the class's calibration with undo, strictness and excused sounds."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from statistics import mode

from tutor.classroom.errors import ClassError
from tutor.classroom.events import CLASS, Kind, id_for, new_id
from tutor.classroom.marks import marks_of
from tutor.classroom.store import attempt_rows, log
from tutor.classroom.store.classfile import ClassFile
from tutor.engine.assessment import Assessment
from tutor.engine.calibration import Calibration, CalibrationError
from tutor.engine.calibration.judging import judge
from tutor.engine.calibration.packing import unpack
from tutor.engine.calibration.strictness import with_strictness
from tutor.engine.evidence import Evidence
from tutor.engine.models import CALIBRATION, ENGINES, carried_over, lineage, model_folder
from tutor.language.phones import Phone

MATCHED_WITH = "matched with"
"""The note that names the last model for which matching found nothing better."""
_BATCH = 1_000


@dataclass(frozen=True)
class Standard:
    calibration: Calibration
    """With the pupil's strictness in it."""
    excused: tuple[Phone, ...]

    def judge(self, evidence: Evidence, text: str) -> Assessment:
        return judge(evidence, self.calibration, text, excused=self.excused)

    @cached_property
    def id(self) -> str:
        return id_for(repr(self))


@cache
def shipped_calibrations() -> dict[str, Calibration]:
    """By the name of the model, the default one first."""
    found = (Calibration.load(folder / CALIBRATION) for folder in dict.fromkeys(map(model_folder, (None, *ENGINES))))
    return {calibration.model: calibration for calibration in found}


def current_model(room: ClassFile) -> str:
    """Of the models that ship with this version, the one that scored most of the latest attempts, or the default."""
    latest = attempt_rows.latest_models(room, shipped_calibrations(), _BATCH)
    return mode(latest) if latest else next(iter(shipped_calibrations()))


def current_calibration(room: ClassFile) -> Calibration:
    model = current_model(room)
    return class_calibration(room, model) or shipped_calibrations()[model]


def class_calibration(room: ClassFile, model: str) -> Calibration | None:
    """The last that the teacher accepted for this model, else the shipped one; None for a model that is gone."""
    stored = room.thing(Kind.CALIBRATION, _subject(model))
    if accepted := stored.get("accepted"):
        return carried_over(Calibration.from_json(stored.get(accepted[-1], {}).get("calibration")), model)
    return shipped_calibrations().get(model)


def needs_matching_again(room: ClassFile) -> bool:
    """Whether an update has left the teacher's standard behind with the model that it was matched to."""
    matched = {subject for subject, fields in room.things(Kind.CALIBRATION).items() if fields.get("accepted")}
    if not matched or matched & set(map(_subject, shipped_calibrations())):
        return False
    return bool(room.note(MATCHED_WITH) != current_model(room))


def standard_for(room: ClassFile, pupil_id: str, model: str) -> Standard | None:
    calibration = class_calibration(room, model)
    return _standard(room, pupil_id, calibration) if calibration else None


def accept_calibration(room: ClassFile, calibration: Calibration) -> int:
    """Judge by it from now on, and rank earlier practice again. Returns how many ranks changed.

    It was fitted to the teacher's own standard, so the class's strictness goes back to 0 until it is undone.
    """
    name = new_id()
    with room.writing():
        kept = {"calibration": calibration.to_json(), "strictness_before": room.settings.strictness}
        fields = {name: kept, "accepted": [*_accepted(room, calibration.model), name]}
        log.write(
            room,
            log.Change(Kind.CALIBRATION, _subject(calibration.model), fields),
            log.Change(Kind.SETTINGS, CLASS, {"strictness": 0.0}),
        )
    return rerank(room)


def can_undo_calibration(room: ClassFile, model: str) -> bool:
    return bool(_accepted(room, model))


def undo_calibration(room: ClassFile, model: str) -> int:
    """Go back to the calibration before, and in the end to the shipped one. Returns how many ranks changed."""
    with room.writing():
        if not (accepted := _accepted(room, model)):
            raise ClassError("There is nothing to undo: the class uses the calibration that came with the tutor.")
        strictness = room.thing(Kind.CALIBRATION, _subject(model))[accepted[-1]]["strictness_before"]
        log.write(
            room,
            log.Change(Kind.CALIBRATION, _subject(model), {"accepted": accepted[:-1]}),
            log.Change(Kind.SETTINGS, CLASS, {"strictness": strictness}),
        )
    return rerank(room)


def rerank(room: ClassFile) -> int:
    """Judge again, from stored evidence, all practice not yet checked against its pupil's present standard.

    Takes in tests keep their marks, and so do those of a model that is gone. The changes are the teacher's events, so
    every machine shows the same ranks. Returns how many ranks changed.
    """
    if not room.is_teachers:
        return 0
    tests, changed = assigned_tests(room), 0
    by_model = defaultdict(list)
    for model, pupil in attempt_rows.models_and_pupils(room):
        by_model[model].append(pupil)
    for model, pupils in by_model.items():
        if (calibration := class_calibration(room, model)) is None:
            continue
        for pupil in pupils:
            standard = _standard(room, pupil, calibration)
            unchecked = attempt_rows.unchecked(room, pupil, model, standard.id)
            stale = [one for one, assignment in unchecked if assignment not in tests]
            for start in range(0, len(stale), _BATCH):
                changed += _rerank(room, pupil, stale[start : start + _BATCH], standard)
    return changed


def assigned_tests(room: ClassFile) -> set[str]:
    """The assignments that are or were tests."""
    return {assignment for assignment, fields in room.things(Kind.ASSIGNMENT).items() if fields.get("tries")}


def _rerank(room: ClassFile, pupil: str, attempts: list[str], standard: Standard) -> int:
    changes, moved = [], 0
    with room.writing():
        rows = attempt_rows.measured(room, attempts)
        for attempt, before, packed in rows:
            try:
                after = marks_of(standard.judge(unpack(packed), ""))
            except CalibrationError:
                continue
            if after != before:
                changes.append(log.Change(Kind.REVISION, attempt, {"marks": after}, pupil))
                moved += after.rank != before.rank
        log.write(room, *changes)
        attempt_rows.mark_checked(room, [row.attempt for row in rows], standard.id)
    return moved


def _standard(room: ClassFile, pupil_id: str, calibration: Calibration) -> Standard:
    pupil = room.thing(Kind.PUPIL, pupil_id)
    strictness = room.settings.strictness if pupil.get("strictness") is None else pupil["strictness"]
    return Standard(with_strictness(calibration, float(strictness)), tuple(sorted(pupil.get("excused", ()))))


def _subject(model: str) -> str:
    """A teacher's standard outlasts an update whose model measures on the same scales."""
    return id_for(lineage(model))


def _accepted(room: ClassFile, model: str) -> list[str]:
    return list(room.thing(Kind.CALIBRATION, _subject(model)).get("accepted", ()))
