"""Whether a sound is someone speaking, however poorly: one probability, fitted on speakers and sounds kept back."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from typing import Any

import numpy as np

from tutor.audio.checks import Survey
from tutor.audio.spectrum import HOP, at_standard_level
from tutor.engine.linear import Linear
from tutor.engine.speech_detector import speech_log_odds
from tutor.units import FloatArray

_DETECTORS_MARGIN = 15  # frames; less than a pause
_SURE = 4.0  # log odds beyond which the detector is not worth its time


@dataclass(frozen=True)
class Clues:
    model_log_odds: float
    surveyed: Survey
    samples: FloatArray
    start: int
    end: int
    """The frames of the samples that the model heard."""

    def at_hand(self) -> FloatArray:
        """A room's chatter fills the recording, and hardly rises above its own background."""
        edges = self.surveyed.loud_at_start + self.surveyed.loud_at_end
        rise, share = log(min(self.surveyed.signal_to_noise, 40)), (self.end - self.start) * HOP / len(self.samples)
        return np.array([self.model_log_odds, rise, edges, share])

    def with_detector(self) -> FloatArray:
        around = self.samples[max(0, self.start - _DETECTORS_MARGIN) * HOP : (self.end + _DETECTORS_MARGIN) * HOP]
        return np.append(self.at_hand(), speech_log_odds(at_standard_level(around)))


@dataclass(frozen=True)
class SpeechGate:
    at_hand: Linear
    with_detector: Linear
    """Both give log odds, from the `Clues` of that name."""

    def is_speech(self, clues: Clues) -> bool:
        return bool(self.at_hand.value(clues.at_hand()) > _SURE or self.with_detector.value(clues.with_detector()) > 0)

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "SpeechGate":
        return cls(Linear(**fields["at_hand"]), Linear(**fields["with_detector"]))
