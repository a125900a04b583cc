"""What an exported network still needs, all fitted on the speakers kept back: statistics, offsets and a calibration."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path

import numpy as np

from tutor.engine.assessment import PASS_RANK
from tutor.engine.calibration import Calibration, VerdictThresholds
from tutor.engine.calibration.fitting import fit_calibration
from tutor.engine.calibration.takes import TakeTable, is_sentence
from tutor.engine.evidence import PAPER_FEATURES, WordEvidence
from tutor.engine.features import UnitStatistics
from tutor.engine.neural.inputs import class_of
from tutor.engine.neural.model import LISTENER, RATER, NeuralModel, Offsets
from tutor.language.phones import PHONES
from tutor.training.aligned import Recording
from tutor.training.finishing import Heard, finish, hear_all, name_of, write_description
from tutor.training.material import Material, word_spectra
from tutor.training.statistics import RatedMeasures, fit_statistics
from tutor.training.workspace import Workspace
from tutor.units import FloatArray

log = logging.getLogger(__name__)

# The share of learners' words, perfect to all five experts, that each kind of slip may be found in. Most such words
# are the same ones, so that together they hold back about 3%.
_FALSE_ALARMS = Offsets(phone=0.02, word=0.02, added=0.004, stress=0.003)
_THRESHOLDS = VerdictThresholds(wrong=0.5, close=70.0)
_BALANCE = 0.3  # cross-validated by speaker, the rare low ranks gain more from this lean than the plain error loses
_RESAMPLES = 200
_PERFECT_WORDS_FAILED = 0.038
_NATIVE_RECORDINGS, _LEARNER_RECORDINGS = 100, 700


def calibrate(folder: Path, material: Material, recordings: Sequence[Recording], workspace: Workspace) -> None:
    kept_back = material.kept_back(recordings)
    description = {
        "engine": "neural",
        "name": name_of("neural", [folder / LISTENER, folder / RATER]),
        "offsets": {},
        "log_priors": _log_priors(material.trained(recordings)).round(3).tolist(),
        "statistics": {field.name: [1.0] * len(PHONES) for field in fields(UnitStatistics)},
    }
    model = NeuralModel.load(folder, description)

    log.info("Native statistics and rkRatio's bells")
    natives = [recording for recording in kept_back if recording.is_native]
    native = _measured(model, natives[:: 1 + len(natives) // _NATIVE_RECORDINGS], workspace)
    # Not the speakers kept back: the ranker would trust an rkRatio that had been tuned to their own ratings.
    learners = [recording for recording in material.trained(recordings) if not recording.is_native]
    rated = _measured(model, learners[:: 1 + len(learners) // _LEARNER_RECORDINGS], workspace)
    statistics = fit_statistics([measures for measures, _ in native], list(rated), np.arange(len(PHONES)))
    description["statistics"] = {name: values.round(4).tolist() for name, values in asdict(statistics).items()}

    log.info("Offsets, ranker and mapping")
    alone = hear_all(
        model, [recording for recording in kept_back if not recording.is_native], workspace, sentences=False
    )
    description["offsets"] = asdict(_offsets(alone))
    write_description(folder, description)
    heard = hear_all(NeuralModel.load(folder, description), kept_back, workspace)
    calibration = fit_calibration(
        heard.takes,
        features=("score", *PAPER_FEATURES),
        thresholds=_THRESHOLDS,
        balance=_BALANCE,
        natives=heard.natives,
        resamples=_RESAMPLES,
    )
    finish(folder, _sparing_good_words(calibration, heard), heard, material)


def _sparing_good_words(calibration: Calibration, heard: Heard) -> Calibration:
    """With the pass mark as high as it can be while few perfect words fail, those held back by a slip included."""
    takes = zip(heard.takes, heard.ratings, strict=True)
    perfect = TakeTable.of([t.evidence for t, rating in takes if rating == 10 and not is_sentence(t.evidence)])
    held = perfect.ceilings(calibration.thresholds) < PASS_RANK
    spare = max(0, round(_PERFECT_WORDS_FAILED * len(perfect)) - int(held.sum()))
    mark = float(np.sort(perfect.scores(calibration)[~held])[spare]) - 1e-6
    lowest, low, _, top = calibration.words.boundaries
    boundaries = (min(lowest, mark), min(low, mark), mark, max(top, mark))
    return calibration.with_scale(replace(calibration.words, boundaries=boundaries), sentence=False)


def _log_priors(recordings: Iterable[Recording]) -> FloatArray:
    frames: Counter[int] = Counter()
    for word in (word for recording in recordings for word in recording.words):
        for phone, length in zip(word.phones, np.diff(word.edges).tolist(), strict=True):
            frames[class_of(phone)] += length
    counts = np.array([1 + frames[index] for index in range(len(PHONES))])
    priors: FloatArray = np.log(counts / counts.sum())
    return priors


def _measured(model: NeuralModel, recordings: Iterable[Recording], workspace: Workspace) -> Iterator[RatedMeasures]:
    for word, power in word_spectra(recordings, workspace):
        if opinion := model.hear(power).opinion([[word.phones]]):
            yield opinion.measures, word.source.phone_ratings


def _offsets(heard: Heard) -> Offsets:
    """Those that put each kind of slip at even odds where it raises its share of false alarms."""
    takes = zip(heard.takes, heard.ratings, strict=True)
    perfect = [take.evidence.words[0] for take, rating in takes if rating == 10]

    def offset(probability: Callable[[WordEvidence], float], share: float) -> float:
        limit = np.clip(np.quantile([probability(word) for word in perfect], 1 - share), 0.5, 0.999)
        return round(float(np.log(1 / limit - 1)), 3)

    return Offsets(
        offset(lambda word: max(phone.wrong_probability for phone in word.phones), _FALSE_ALARMS.phone),
        offset(lambda word: word.wrong_probability, _FALSE_ALARMS.word),
        offset(lambda word: max((extra.probability for extra in word.extra_sounds), default=0), _FALSE_ALARMS.added),
        offset(lambda word: word.wrong_stress_probability or 0, _FALSE_ALARMS.stress),
    )
