"""What an exported network still needs, all fitted on the speakers kept back: statistics, offsets and a calibration."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path

import numpy as np

from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.engine.assessment import PASS_RANK
from tutor.engine.calibration import Calibration, VerdictThresholds
from tutor.engine.calibration.fitting import fit_calibration
from tutor.engine.calibration.takes import TakeTable, is_sentence
from tutor.engine.evidence import PAPER_FEATURES, Evidence, WordEvidence
from tutor.engine.features import UnitStatistics
from tutor.engine.listening import listen
from tutor.engine.neural.listener import class_of
from tutor.engine.neural.model import LISTENER, RATER, NeuralModel, Offsets
from tutor.language.phones import PHONES
from tutor.language.prompt import read_prompt
from tutor.training.aligned import Recording
from tutor.training.finishing import RESAMPLES, Heard, finish, hear_all, named, write_description
from tutor.training.gating import OPEN_GATE, fit_gate
from tutor.training.material import Material, word_spectra, words_alone
from tutor.training.neural.aligning import COSTS
from tutor.training.neural.trials import RIGHT_WORD
from tutor.training.statistics import RatedMeasures, fit_statistics
from tutor.training.workspace import Workspace
from tutor.units import FloatArray

log = logging.getLogger(__name__)

# The share of right words in which each kind of slip may be found. They are largely the same words, so that together
# they hold back about 3%. It holds both for learners' words that are perfect to all five experts, and for natives'.
# `foreign` is a share of natives' words, `other` of the words in good sentences, and `stray` of those sentences.
_FALSE_ALARMS = Offsets(phone=0.022, word=0.005, added=0.002, stress=0.0075, foreign=0.12, other=0.004, stray=0.035)
_SPEECH_REFUSED = 0.004
_THRESHOLDS = VerdictThresholds(wrong=0.5, close=70.0)
_BALANCE = 0.3  # cross-validated by speaker, the rare low ranks gain more from this lean than the plain error loses
_PERFECT_WORDS_FAILED = 0.038
_NARROWEST_BAND = 0.2  # of the ranker's score; strictness and retuning move the boundaries by their bands
_NATIVE_RECORDINGS, _LEARNER_RECORDINGS = 100, 700


def calibrate(folder: Path, material: Material, recordings: Sequence[Recording], workspace: Workspace) -> None:
    kept_back = material.kept_back(recordings)
    sentences = [recording for recording in kept_back if len(recording.words) > 1]
    description = {
        "name": "",
        "engine": "neural",
        "costs": asdict(COSTS),
        "offsets": {},
        "gate": asdict(OPEN_GATE),
        "log_priors": _log_priors(r for r in material.trained(recordings) if len(r.words) > 1).round(3).tolist(),
        "statistics": {field.name: [1.0] * len(PHONES) for field in fields(UnitStatistics)},
    }
    model = NeuralModel.load(folder, description)

    log.info("Native statistics and rkRatio's bells")
    natives = [recording for recording in sentences if recording.is_native]
    native = _measured(model, natives[:: 1 + len(natives) // _NATIVE_RECORDINGS], workspace)
    # Not the speakers kept back: the ranker would trust an rkRatio that had been tuned to their own ratings.
    learners = [recording for recording in material.trained(recordings) if not recording.is_native]
    rated = _measured(model, learners[:: 1 + len(learners) // _LEARNER_RECORDINGS], workspace)
    statistics = fit_statistics([measures for measures, _ in native], list(rated), np.arange(len(PHONES)))
    description["statistics"] = {name: values.round(4).tolist() for name, values in asdict(statistics).items()}

    log.info("The speech gate and the offsets")
    description["gate"] = asdict(
        fit_gate(model, sentences, material.surroundings(workspace, kept_back=True), _SPEECH_REFUSED)
    )
    description["offsets"] = asdict(_offsets(model, kept_back, workspace))
    description = named(description, [folder / LISTENER, folder / RATER])
    write_description(folder, description)

    log.info("Ranker and mapping")
    heard = hear_all(NeuralModel.load(folder, description), sentences, workspace)
    calibration = fit_calibration(
        heard.takes,
        features=("score", *PAPER_FEATURES),
        thresholds=_THRESHOLDS,
        balance=_BALANCE,
        natives=heard.natives,
        resamples=RESAMPLES,
    )
    finish(folder, _sparing_good_words(calibration, heard), heard, material)


def _sparing_good_words(calibration: Calibration, heard: Heard) -> Calibration:
    """With the pass mark as high as it can be while few perfect words fail, those held back by a slip included."""
    takes = zip(heard.takes, heard.ratings, strict=True)
    perfect = TakeTable.of([t.evidence for t, rating in takes if rating == 10 and not is_sentence(t.evidence)])
    held = perfect.bounds(calibration)[1] < PASS_RANK
    spare = max(0, round(_PERFECT_WORDS_FAILED * len(perfect)) - int(held.sum()))
    mark = float(np.sort(perfect.scores(calibration)[~held])[spare]) - 1e-6
    lowest, low, _, top = calibration.words.boundaries
    boundaries = (min(lowest, mark - 2 * _NARROWEST_BAND), min(low, mark - _NARROWEST_BAND), mark, max(top, mark))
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


def _offsets(model: NeuralModel, recordings: Sequence[Recording], workspace: Workspace) -> Offsets:
    """Those that put each kind of slip at even odds where it raises its share of false alarms, or at its own odds."""

    def heard(takes: Iterable[tuple[FloatArray, str]]) -> list[Evidence]:
        found = (listen(model, Clip(samples, SPEECH_RATE), read_prompt(text.lower())) for samples, text in takes)
        return [evidence for evidence in found if isinstance(evidence, Evidence)]

    def whole(chosen: Iterable[Recording]) -> list[Evidence]:
        return heard((workspace.samples(recording.samples), recording.utterance.text) for recording in chosen)

    def offset(probabilities: Sequence[float], share: float, least: float) -> float:
        limit = np.clip(np.quantile(probabilities or [0], 1 - share), least, 0.999)
        return round(float(np.log(1 / limit - 1)), 3)

    learners = [recording for recording in recordings if not recording.is_native]
    cut = (
        (samples, word.source.text) for _, word, samples in words_alone(learners, workspace) if word.source.rating == 10
    )
    perfect = [evidence.words[0] for evidence in heard(cut)]
    native = [evidence.words[0] for evidence in whole(r for r in recordings if r.is_native and len(r.words) == 1)]
    good = whole(r for r in learners if min(word.source.rating for word in r.words) >= RIGHT_WORD)

    def for_both(probability: Callable[[WordEvidence], float], share: float) -> float:
        return min(offset([*map(probability, words)], share, 0.5) for words in (perfect, native))

    foreign = offset([max(p.foreign_probability for p in word.phones) for word in native], _FALSE_ALARMS.foreign, 0.01)
    return Offsets(
        for_both(lambda word: max(phone.wrong_probability for phone in word.phones), _FALSE_ALARMS.phone),
        for_both(lambda word: word.wrong_probability, _FALSE_ALARMS.word),
        for_both(lambda word: max((extra.probability for extra in word.extra_sounds), default=0), _FALSE_ALARMS.added),
        for_both(lambda word: word.wrong_stress_probability or 0, _FALSE_ALARMS.stress),
        round(foreign + math.log(_THRESHOLDS.doubtful / (1 - _THRESHOLDS.doubtful)), 3),
        offset([word.other_probability or 0 for take in good for word in take.words], _FALSE_ALARMS.other, 0.1),
        offset([max((s.probability for s in take.strays), default=0) for take in good], _FALSE_ALARMS.stray, 0.1),
    )
