"""Match my ratings: propose a calibration fitted to this class's ratings, which the teacher may accept and undo."""

from tutor.classroom.attempts import judgeable_evidence
from tutor.classroom.classfile import ClassFile
from tutor.classroom.errors import ClassError
from tutor.classroom.ratings import comparisons
from tutor.classroom.standards import class_calibration, current_model, shipped_calibrations
from tutor.engine.calibration.packing import unpack
from tutor.engine.calibration.retuning import Retuning, retune
from tutor.engine.calibration.strictness import with_strictness
from tutor.engine.calibration.takes import Comparison, RatedTake


def match_ratings(room: ClassFile, *, equal_priors: bool = False) -> Retuning:
    """Changes nothing: pass the result's calibration to `standards.accept_calibration`."""
    model = current_model(room)
    if model is None:
        raise ClassError(
            "There are no takes here that this version's model has scored. Collect some, or score the old ones again."
        )
    shipped = shipped_calibrations()[model]
    rated = room.rows(
        "SELECT id, teacher_rank, pupil FROM attempts WHERE rating IS NOT NULL AND teacher_rank ORDER BY id"
    )
    compared = [(one.better, one.worse) for one in comparisons(room)]
    wanted = {row[0] for row in rated}.union(*compared)
    evidence = {take: unpack(packed) for take, packed in judgeable_evidence(room, wanted, shipped).items()}
    return retune(
        shipped,
        [RatedTake(evidence[take], rank, pupil) for take, rank, pupil in rated if take in evidence],
        [
            Comparison(evidence[better], evidence[worse])
            for better, worse in compared
            if {better, worse} <= evidence.keys()
        ],
        current=with_strictness(class_calibration(room, model) or shipped, room.settings.strictness),
        balance=1.0 if equal_priors else None,
    )
