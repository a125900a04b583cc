"""Match my ratings: propose a calibration fitted to this class's ratings, which the teacher may accept and undo."""

from collections.abc import Collection

from tutor.classroom.store import attempt_rows
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import attempts_by_id, judgeable_evidence
from tutor.classroom.teaching.ratings import comparisons
from tutor.classroom.teaching.scoring import measure_again
from tutor.classroom.teaching.standards import MATCHED_WITH, current_calibration, shipped_calibrations
from tutor.engine.calibration import Calibration
from tutor.engine.calibration.packing import unpack
from tutor.engine.calibration.retuning import Retuning, retune
from tutor.engine.calibration.strictness import with_strictness
from tutor.engine.calibration.takes import Comparison, RatedTake
from tutor.engine.evidence import Evidence
from tutor.engine.scorer import Scorer


def match_ratings(room: ClassFile, *, equal_priors: bool = False) -> Retuning:
    """Changes no marks: pass the result's calibration to `standards.accept_calibration`."""
    current = current_calibration(room)
    shipped = shipped_calibrations()[current.model]
    rated = attempt_rows.ranked_by_raters(room)
    compared = [(one.better, one.worse) for one in comparisons(room)]
    evidence = _evidence(room, {row[0] for row in rated}.union(*compared), shipped)
    retuning = retune(
        shipped,
        [RatedTake(evidence[take], rank, pupil) for take, rank, pupil in rated if take in evidence],
        [
            Comparison(evidence[better], evidence[worse])
            for better, worse in compared
            if {better, worse} <= evidence.keys()
        ],
        current=with_strictness(current, room.settings.strictness),
        balance=1.0 if equal_priors else None,
    )
    if not retuning.recommended:
        room.set_note(MATCHED_WITH, current.model)
    return retuning


def _evidence(room: ClassFile, takes: Collection[str], shipped: Calibration) -> dict[str, Evidence]:
    """Takes of a model that is gone are measured again, so that ratings outlive an update, those in tests too."""
    evidence = {take: unpack(packed) for take, packed in judgeable_evidence(room, takes, shipped).items()}
    if outdated := [take for take, measured in evidence.items() if measured.model not in shipped_calibrations()]:
        scorer = Scorer()
        for take in attempts_by_id(room, outdated):
            if (result := measure_again(room, scorer, take)) and result.evidence:
                evidence[take.id] = result.evidence
    return evidence
