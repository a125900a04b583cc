"""Training the biphone HMMs from transcripts alone: phones from a flat start, then biphones on words cut out."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from tutor.audio.spectrum import FRAME, at_standard_level, power_spectrum
from tutor.engine.classic.hmms import STATES, HmmSet, Mixtures, biphones, unstressed
from tutor.engine.classic.mfcc import cepstra, is_loud, with_derivatives
from tutor.errors import TutorError
from tutor.language.phones import Phone
from tutor.training.aligned import Recording
from tutor.training.classic.baum_welch import doubled, reestimate, single_gaussians
from tutor.training.cutting import MARGINS, cut_aligned
from tutor.training.workspace import Workspace
from tutor.units import FloatArray

log = logging.getLogger(__name__)

_FLAT_START_RECORDINGS = 700
_PHONE_COMPONENTS = (1, 1, 1, 1, 2, 2, 4, 4, 8, 8)
_BIPHONE_COMPONENTS = 16
_SILENCE_TIMES_COMPONENTS = 4
_FEWEST_BIPHONE_SEGMENTS = 60
_MOST_SEGMENTS = 4000  # of one unit; more change little
_QUIET_FRAMES = 6


@dataclass
class _Segments:
    """The frames of each occurrence of each biphone, and those of silence."""

    speech: dict[str, list[FloatArray]] = field(default_factory=lambda: defaultdict(list))
    silence: list[FloatArray] = field(default_factory=list)

    def add_word(self, frames: FloatArray, names: Sequence[str], edges: Sequence[int]) -> None:
        for name, start, end in zip(names, edges, edges[1:], strict=False):
            if len(segment := frames[start:end]) >= STATES:
                self.speech[name].append(segment)

    def add_sentence(self, frames: FloatArray, recording: Recording) -> None:
        end = 0
        for word in recording.words:
            self.silence.append(frames[end : word.edges[0]])
            end = word.edges[-1]
            if word.is_exemplary:
                self.add_word(frames, biphones(word.phones), word.edges)
        self.silence.append(frames[end:])

    def of(self, unit: str) -> list[FloatArray]:
        named = (found for name, found in self.speech.items() if unit in (name, name.rpartition("+")[0]))
        return [segment for found in named for segment in found]


def static_features(samples: FloatArray) -> FloatArray:
    return cepstra(power_spectrum(at_standard_level(samples)))


def train_hmms(recordings: Sequence[Recording], workspace: Workspace, more_phones: Iterable[Phone] = ()) -> HmmSet:
    """Learners' words count only where they were rated well. Any of `more_phones` that nobody says is any speech."""
    static = {recording.samples: static_features(workspace.samples(recording.samples)) for recording in recordings}
    usual_mean = np.concatenate([frames[is_loud(frames)] for frames in static.values()]).mean(axis=0, dtype=np.float64)
    features = {name: with_derivatives(frames, usual_mean) for name, frames in static.items()}
    floor = 0.02 * np.concatenate(list(features.values())[:_FLAT_START_RECORDINGS]).var(axis=0)

    def sentences(aligned: Iterable[Recording]) -> _Segments:
        segments = _Segments()
        for recording in aligned:
            segments.add_sentence(features[recording.samples], recording)
        return segments

    def realigned(hmms: HmmSet, chosen: Iterable[Recording]) -> Iterator[Recording]:
        for recording in chosen:
            if found := hmms.search(hmms.frames(static[recording.samples])).align(recording.pronunciations):
                yield recording.aligned(found)

    said = (p for r in recordings for variants in r.pronunciations for variant in variants for p in variant)
    phones = sorted(set(map(unstressed, chain(said, more_phones))))
    fluent = [r for r in recordings if all(word.is_exemplary for word in r.words)]
    short = sorted(fluent, key=lambda r: len(static[r.samples]))[:_FLAT_START_RECORDINGS]
    hmms = _flat_start(phones, sentences(_evenly_spaced(r, static[r.samples]) for r in short), usual_mean, floor)
    for components in _PHONE_COMPONENTS:
        log.info("Phones with %d Gaussians a state", components)
        hmms = _reestimated(hmms, sentences(realigned(hmms, short)), components, floor)
    log.info("Biphones on sentences")
    segments = sentences(realigned(hmms, recordings))
    hmms = _reestimated(_with_biphones(hmms, segments), segments, _PHONE_COMPONENTS[-1], floor)
    log.info("Biphones on words cut out")
    aligned = list(realigned(hmms, recordings))
    segments = _cut_words(aligned, workspace, usual_mean)
    segments.silence += sentences(aligned).silence
    return _reestimated(hmms, segments, _BIPHONE_COMPONENTS, floor, rounds=4)


def align_all(hmms: HmmSet, recordings: Iterable[Recording], workspace: Workspace) -> Iterator[Recording]:
    for recording in recordings:
        frames = hmms.frames(static_features(workspace.samples(recording.samples)))
        if found := hmms.search(frames).align(recording.pronunciations):
            yield recording.aligned(found)


def _evenly_spaced(recording: Recording, static: FloatArray) -> Recording:
    """Every phone given the same share of the loud part."""
    energy = static[:, -1]
    loud = np.flatnonzero(energy >= (energy.max() + np.quantile(energy, 0.1)) / 2)
    firsts = np.cumsum([0, *(len(word.pronunciations[0]) for word in recording.words)])
    edges = np.linspace(loud[0], loud[-1] + 1, firsts[-1] + 1).astype(int).tolist()
    words = (
        replace(word, phones=word.pronunciations[0], edges=tuple(edges[first : last + 1]))
        for word, first, last in zip(recording.words, firsts, firsts[1:], strict=False)
    )
    return replace(recording, words=tuple(words))


def _flat_start(phones: Sequence[Phone], segments: _Segments, mean: FloatArray, floor: FloatArray) -> HmmSet:
    any_speech = [segment for found in segments.speech.values() for segment in found]
    if not any_speech or not any(map(len, segments.silence)):
        raise TutorError("The corpus has too little speech, or no silence around it, to train on.")
    speech = _joined([single_gaussians(segments.of(phone) or any_speech, STATES, floor) for phone in phones])
    return HmmSet(tuple(phones), speech, single_gaussians(segments.silence, 1, floor), np.zeros(len(phones)), mean)


def _with_biphones(hmms: HmmSet, segments: _Segments) -> HmmSet:
    """Each common biphone starts as a copy of its phone."""
    common = sorted(name for name, found in segments.speech.items() if len(found) >= _FEWEST_BIPHONE_SEGMENTS)
    sources = [*range(len(hmms.units)), *map(hmms.unit, common)]
    return replace(hmms, units=(*hmms.units, *common), mixtures=_joined([_of_unit(hmms, unit) for unit in sources]))


def _reestimated(hmms: HmmSet, segments: _Segments, components: int, floor: FloatArray, rounds: int = 2) -> HmmSet:
    def improved(mixtures: Mixtures, found: list[FloatArray], size: int) -> Mixtures:
        found = [segment for segment in found if len(segment)]
        found = found[:: 1 + len(found) // _MOST_SEGMENTS]
        while mixtures.weights.shape[1] < size:
            mixtures = reestimate(doubled(mixtures), found, floor, 1)
        return reestimate(mixtures, found, floor, rounds)

    by_unit = [segments.of(unit) for unit in hmms.units]
    counts = np.array([1 + sum(map(len, found)) for found in by_unit])
    return replace(
        hmms,
        mixtures=_joined([improved(_of_unit(hmms, unit), found, components) for unit, found in enumerate(by_unit)]),
        silence=improved(hmms.silence, segments.silence, components * _SILENCE_TIMES_COMPONENTS),
        log_priors=np.log(counts / counts.sum()),
    )


def _cut_words(recordings: Iterable[Recording], workspace: Workspace, usual_mean: FloatArray) -> _Segments:
    segments = _Segments()
    lead = _QUIET_FRAMES + round(MARGINS[0] / FRAME)
    for recording in recordings:
        samples = workspace.samples(recording.samples)
        for word in recording.words:
            if word.is_exemplary and word.edges[0] * FRAME >= MARGINS[0]:
                static = static_features(cut_aligned(samples, word, quiet=_QUIET_FRAMES * FRAME))
                frames = with_derivatives(static, usual_mean)
                segments.add_word(frames, biphones(word.phones), [edge - word.edges[0] + lead for edge in word.edges])
                segments.silence += [frames[:_QUIET_FRAMES], frames[-_QUIET_FRAMES:]]
    return segments


def _of_unit(hmms: HmmSet, unit: int) -> Mixtures:
    states, every = slice(STATES * unit, STATES * (unit + 1)), hmms.mixtures
    return Mixtures(every.weights[states], every.means[states], every.variances[states])


def _joined(parts: Sequence[Mixtures]) -> Mixtures:
    return Mixtures(*map(np.concatenate, zip(*((p.weights, p.means, p.variances) for p in parts), strict=True)))
