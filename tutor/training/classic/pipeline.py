"""A classic model from start to finish: the shipped one from the public corpora, or one from a researcher's own."""

import logging
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from tutor.audio.checks import survey
from tutor.audio.clip import SPEECH_RATE
from tutor.audio.spectrum import HOP, at_standard_level, power_spectrum
from tutor.engine.alignment import Costs
from tutor.engine.calibration import Calibration, VerdictThresholds
from tutor.engine.calibration.fitting import fit_calibration
from tutor.engine.classic.hmms import HmmSet, Mixtures
from tutor.engine.classic.mfcc import cepstra, is_loud, with_derivatives
from tutor.engine.classic.model import ARRAYS, LEXICON, ClassicModel, Measured, Spectrum
from tutor.engine.evidence import PAPER_FEATURES
from tutor.engine.features import UnitStatistics
from tutor.engine.linear import Linear
from tutor.engine.models import CALIBRATION, model_folder, read_description
from tutor.errors import TutorError
from tutor.language.lexicon import read_lexicon
from tutor.training.aligned import Recording, load_alignments, prepare, save_alignments
from tutor.training.augmenting import Surroundings
from tutor.training.classic.acoustic import align_all, static_features, train_hmms
from tutor.training.classic.baum_welch import doubled, reestimate, single_gaussians
from tutor.training.classic.estimating import fit_estimates, fit_other_word
from tutor.training.corpora import CorpusWord, Utterance
from tutor.training.finishing import RESAMPLES, finish, hear_all, named, write_description
from tutor.training.gating import OPEN_GATE, fit_gate
from tutor.training.material import Material, word_spectra
from tutor.training.statistics import fit_statistics
from tutor.training.workspace import Workspace

log = logging.getLogger(__name__)

COSTS = Costs(edit=70.0, unprompted=4.0, passing=3.0)
# Chen & Jang, section 4.2: these three do best as ranks, the other two as they are.
_SEGMENTED = ("hmmLike", "hmmPost", "likeDis")
_THRESHOLDS = VerdictThresholds(wrong=0.35, close=72.0)
_SPEECH_REFUSED = 0.025  # the HMMs would pass a bark that got through, so the gate is strict
_BALANCE = 0.5
_NATIVE_RECORDINGS = 1000
_NOISE_CLIPS = 2500
_HMMS, _ALIGNMENTS = "hmms.npz", "classic-alignments.json"


def classic_alignments(material: Material, workspace: Workspace) -> tuple[HmmSet, list[Recording]]:
    """The HMMs, and every recording aligned by them; made once for each workspace."""
    if not workspace.path(_HMMS).exists():
        arrays = train_hmms(material.trained(material.recordings), workspace).to_arrays()
        with workspace.writing(_HMMS) as file:
            np.savez(file, allow_pickle=False, **arrays)
    with np.load(workspace.path(_HMMS)) as saved:
        hmms = HmmSet.from_arrays(saved)
    if not workspace.path(_ALIGNMENTS).exists():
        save_alignments(align_all(hmms, material.recordings, workspace), workspace, _ALIGNMENTS)
    return hmms, load_alignments(material.recordings, workspace, _ALIGNMENTS)


def train_shipped(material: Material, workspace: Workspace, folder: Path) -> None:
    hmms, recordings = classic_alignments(material, workspace)
    log.info("Native statistics and rkRatio's bells")
    statistics = _statistics(hmms, recordings, workspace)
    log.info("Estimates of the experts' ratings")
    learners = [recording for recording in material.kept_back(recordings) if not recording.is_native]
    spectra = ((r, Spectrum(hmms, static_features(workspace.samples(r.samples)), COSTS)) for r in learners)
    sentences = [(found, r.utterance) for r, spectrum in spectra if (found := spectrum.measure(r.pronunciations))]
    estimates = fit_estimates(list(_measured_words(hmms, learners, workspace)), sentences, hmms, statistics)
    log.info("Other words and other sounds")
    noise = _noise_model(hmms, material.surroundings(workspace))
    model = ClassicModel("", hmms, noise, statistics, estimates, COSTS, Linear([0.0] * 5, -9), OPEN_GATE)
    kept_back = material.kept_back(recordings)
    fitted: dict[str, Any] = {
        "estimates": estimates,
        "costs": COSTS,
        "other_word": fit_other_word(model, word_spectra(learners, workspace)),
        "gate": fit_gate(model, kept_back, material.surroundings(workspace, kept_back=True), _SPEECH_REFUSED),
    }
    model = _saved(hmms, noise, statistics, {name: asdict(part) for name, part in fitted.items()}, folder)
    log.info("Ranker and mapping")
    heard = hear_all(model, kept_back, workspace)
    calibration = fit_calibration(
        heard.takes,
        features=PAPER_FEATURES,
        segmented=_SEGMENTED,
        thresholds=_THRESHOLDS,
        balance=_BALANCE,
        natives=heard.natives,
        resamples=RESAMPLES,
    )
    finish(folder, calibration, heard, material)


def train_own(utterances: Sequence[Utterance], lexicon_file: Path, workspace: Workspace, folder: Path) -> None:
    """Native speech has no ratings, so the estimates and the calibration are the shipped English model's."""
    lexicon = read_lexicon(lexicon_file)
    recordings = prepare(utterances, workspace, lexicon)
    if unknown := sorted({word.text for u in utterances for word in u.words if word.text.lower() not in lexicon}):
        lacking = f"the lexicon lacks {len(unknown)} words, such as {', '.join(unknown[:5])}"
        if not recordings:
            raise TutorError(f"No recording can be used: {lacking}.")
        log.warning("%d of %d recordings are left out: %s", len(utterances) - len(recordings), len(utterances), lacking)
    phones = {phone for variants in lexicon.values() for variant in variants for phone in variant}
    hmms = train_hmms(recordings, workspace, phones)
    statistics = _statistics(hmms, list(align_all(hmms, recordings, workspace)), workspace)
    english = model_folder("classic")
    estimates = replace(ClassicModel.load(english, read_description(english)).estimates, phone_offsets={})
    noise = _noise_model(hmms, Surroundings((), (), (), workspace))
    model = _saved(hmms, noise, statistics, {"estimates": asdict(estimates)}, folder)
    if lexicon_file.resolve() != (folder / LEXICON).resolve():
        shutil.copyfile(lexicon_file, folder / LEXICON)
    replace(Calibration.load(english / CALIBRATION), model=model.name).save(folder / CALIBRATION)
    speakers = sorted({recording.utterance.speaker for recording in recordings} - {""})
    write_description(folder, read_description(folder) | {"trained_speakers": speakers})


def _measured_words(
    hmms: HmmSet, recordings: Iterable[Recording], workspace: Workspace
) -> Iterator[tuple[Measured, CorpusWord]]:
    for word, power in word_spectra(recordings, workspace):
        if measured := Spectrum(hmms, cepstra(power), COSTS).measure([[word.phones]]):
            yield measured, word.source


def _statistics(hmms: HmmSet, recordings: Sequence[Recording], workspace: Workspace) -> UnitStatistics:
    natives = [recording for recording in recordings if recording.is_native]
    native = _measured_words(hmms, natives[:: 1 + len(natives) // _NATIVE_RECORDINGS], workspace)
    rated = _measured_words(hmms, (recording for recording in recordings if not recording.is_native), workspace)
    return fit_statistics(
        [measured.measures for measured, _ in native],
        [(measured.measures, word.phone_ratings) for measured, word in rated],
        np.array([hmms.phones.index(unit.partition("+")[0]) for unit in hmms.units]),
    )


def _noise_model(hmms: HmmSet, surroundings: Surroundings) -> Mixtures:
    """Of steady noises, and above all of the bursts that the recording checks take for a voice."""
    random, segments = Random(0), []
    for _ in range(_NOISE_CLIPS):
        samples = at_standard_level(surroundings.not_speech(2 * SPEECH_RATE, random))
        spans = [(found.start, found.end) for found in survey(samples, power_spectrum(samples)).stretches]
        for start, end in spans or [(0, 12)]:
            static = static_features(samples[start * HOP : end * HOP])
            segments.append(with_derivatives(static, hmms.usual_mean)[is_loud(static)])
    segments = [segment for segment in segments if len(segment)]
    floor = 0.3 * hmms.mixtures.variances.astype(np.float32).mean(axis=(0, 1))  # broad, for noises that it has not met
    mixtures = single_gaussians(segments, 1, floor)
    for _ in range(7):
        mixtures = reestimate(doubled(mixtures), segments, floor, 3)
    return mixtures


def _saved(
    hmms: HmmSet, noise: Mixtures, statistics: UnitStatistics, fitted: Mapping[str, Any], folder: Path
) -> ClassicModel:
    """The model as it is read back, with its name."""
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / ARRAYS, allow_pickle=False, **hmms.to_arrays(), **noise.to_arrays("noise"), **asdict(statistics))
    description = named({"engine": "classic", **fitted}, [folder / ARRAYS])
    write_description(folder, description)
    return ClassicModel.load(folder, description)
