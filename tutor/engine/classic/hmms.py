"""Right-context biphone GMM-HMMs: which model a phone uses, and how likely each of its states finds a frame."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from tutor.audio.spectrum import FRAME
from tutor.engine.alignment import Costs, FrameScores, Search
from tutor.engine.classic.mfcc import with_derivatives
from tutor.language.phones import Phone, Pronunciation, bare, is_vowel
from tutor.units import FloatArray, IntArray

STATES = 3
WORD_END = "#"
_CHUNK = 512  # frames scored at once, to bound the memory


def log_sum_exp(values: FloatArray, axis: int) -> FloatArray:
    peak = values.max(axis=axis, keepdims=True)
    total: FloatArray = np.log(np.exp(values - peak).sum(axis=axis)) + peak.squeeze(axis)
    return total


def expand(frames: FloatArray) -> FloatArray:
    """Each frame as (x², x, 1), so that diagonal Gaussians' log densities are one matrix product."""
    return np.hstack([frames**2, frames, np.ones((len(frames), 1), frames.dtype)])


@dataclass(frozen=True)
class Mixtures:
    """Diagonal Gaussian mixtures, one for each state."""

    weights: FloatArray
    """Shaped (states, components)."""
    means: FloatArray
    variances: FloatArray
    """Both shaped (states, components, features)."""

    @cached_property
    def _coefficients(self) -> FloatArray:
        weights, means, variances = (part.astype(np.float32) for part in (self.weights, self.means, self.variances))
        constant = np.log(weights + 1e-30) - 0.5 * (np.log(2 * np.pi * variances) + means**2 / variances).sum(axis=2)
        coefficients = np.concatenate([-0.5 / variances, means / variances, constant[..., None]], axis=2)
        return np.ascontiguousarray(coefficients.swapaxes(0, 1))

    def component_scores(self, expanded: FloatArray, states: IntArray | slice = slice(None)) -> FloatArray:
        """Weighted log densities of `expand`ed frames, shaped (components, states, frames)."""
        chosen = self._coefficients[:, states]
        scores: FloatArray = (chosen.reshape(-1, chosen.shape[2]) @ expanded.T).reshape(
            *chosen.shape[:2], len(expanded)
        )
        return scores

    def log_likelihood(self, expanded: FloatArray, states: IntArray | slice = slice(None)) -> FloatArray:
        """Shaped (frames, states)."""
        chunks = (expanded[start : start + _CHUNK] for start in range(0, max(1, len(expanded)), _CHUNK))
        return np.concatenate([log_sum_exp(self.component_scores(chunk, states), 0).T for chunk in chunks])

    def to_arrays(self, name: str) -> dict[str, FloatArray]:
        return {f"{name}_{part.name}": getattr(self, part.name).astype(np.float16) for part in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, FloatArray], name: str) -> "Mixtures":
        return cls(*(arrays[f"{name}_{part.name}"] for part in fields(cls)))


def unstressed(phone: Phone) -> Phone:
    """Digits are stress only on ARPAbet's vowels; in another phone set they may be tones."""
    return bare(phone) if is_vowel(phone) else phone


def biphones(pronunciation: Pronunciation) -> list[str]:
    """Each phone with the one after it, as `TH+IH`. Contexts stop at the word's end, since words are said alone."""
    phones = [*map(unstressed, pronunciation), WORD_END]
    return [f"{phones[index]}+{phones[index + 1]}" for index in range(len(pronunciation))]


@dataclass(frozen=True)
class HmmSet:
    """Three states for each unit. The units are every phone, then the biphones that were common enough to train."""

    units: tuple[str, ...]
    mixtures: Mixtures
    """Unit n has states 3n to 3n + 2."""
    silence: Mixtures
    log_priors: FloatArray
    usual_mean: FloatArray

    @cached_property
    def _index(self) -> dict[str, int]:
        return {unit: index for index, unit in enumerate(self.units)}

    @cached_property
    def phones(self) -> tuple[Phone, ...]:
        return tuple(unit for unit in self.units if "+" not in unit)

    def unit(self, biphone: str) -> int:
        """A rare biphone backs off to its phone."""
        return self._index.get(biphone, self._index[biphone.rpartition("+")[0]])

    @cached_property
    def _by_context(self) -> dict[str, list[int]]:
        units = defaultdict(list)
        for index, unit in enumerate(self.units):
            if "+" in unit:
                units[unit.rpartition("+")[2]].append(index)
        return dict(units)

    def competitors(self, biphone: str) -> IntArray:
        """Its own unit, then the others with its right context. A phone that stands in competes with all phones."""
        own = self.unit(biphone)
        same_context = self._by_context.get(biphone.rpartition("+")[2], [])
        rivals = same_context if own in same_context and len(same_context) > 1 else range(len(self.phones))
        phone = biphone.rpartition("+")[0]
        return np.array([own, *(unit for unit in rivals if unit != own and self.units[unit] != phone)])

    def frames(self, static: FloatArray) -> FloatArray:
        """What the mixtures score, from `cepstra`."""
        return expand(with_derivatives(static, self.usual_mean))

    def state_scores(self, frames: FloatArray, units: IntArray) -> FloatArray:
        """Log likelihoods, shaped (frames, states, units)."""
        states = (STATES * units + np.arange(STATES)[:, None]).ravel()
        return self.mixtures.log_likelihood(frames, states).reshape(len(frames), STATES, len(units))

    def phone_scores(self, frames: FloatArray) -> FloatArray:
        """The log likelihood of each phone's best state, shaped (frames, phones)."""
        best: FloatArray = self.state_scores(frames, np.arange(len(self.phones))).max(axis=1)
        return best

    def search(self, frames: FloatArray, phone_scores: FloatArray | None = None, costs: Costs | None = None) -> Search:
        """Edits need both `phone_scores` and `costs`; without them, the prompt is forced on the frames."""
        silence = self.silence.log_likelihood(frames)
        scores = FrameScores(
            lambda phones: [self.unit(biphone) for biphone in biphones(phones)],
            lambda units, first, last: self.state_scores(frames[first:last], np.array(units)).T,
            silence[:, 0],
            silence if phone_scores is None else phone_scores,
            FRAME,
            state_frames=1,
            phone_frames=STATES,
        )
        return Search(scores, costs)

    def to_arrays(self) -> dict[str, FloatArray]:
        arrays = {"units": np.array(self.units), "log_priors": self.log_priors, "usual_mean": self.usual_mean}
        return arrays | self.mixtures.to_arrays("speech") | self.silence.to_arrays("silence")

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, FloatArray]) -> "HmmSet":
        speech, silence = Mixtures.from_arrays(arrays, "speech"), Mixtures.from_arrays(arrays, "silence")
        return cls(tuple(map(str, arrays["units"])), speech, silence, arrays["log_priors"], arrays["usual_mean"])
