"""A mono recording in memory."""

from dataclasses import dataclass

import numpy as np
import soxr

from tutor.units import FloatArray, Hertz, Seconds

SPEECH_RATE: Hertz = 16_000
LONGEST_RECORDING: Seconds = 300.0


@dataclass(frozen=True, eq=False)
class Clip:
    """Mono float32 samples, full scale at 1."""

    samples: FloatArray
    rate: Hertz

    @property
    def duration(self) -> Seconds:
        return len(self.samples) / self.rate

    @property
    def peak(self) -> float:
        return float(max(self.samples.max(initial=0), -self.samples.min(initial=0)))

    def resampled(self, rate: Hertz) -> "Clip":
        if rate == self.rate:
            return self
        return Clip(soxr.resample(self.samples, self.rate, rate).astype(np.float32, copy=False), rate)

    def between(self, start: Seconds, end: Seconds) -> "Clip":
        return Clip(self.samples[max(0, round(start * self.rate)) : max(0, round(end * self.rate))], self.rate)
