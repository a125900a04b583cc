"""Plays one clip at a time, without blocking."""

import numpy as np

from tutor.audio.clip import Clip
from tutor.audio.devices import Stream, find_device
from tutor.units import FloatArray, Seconds

_FADE: Seconds = 0.005  # a phone cut out of its word would click at both ends
_TAIL: Seconds = 0.1  # some sound servers drop what is still buffered when a stream ends


class Speaker:
    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self._stream: Stream | None = None
        self._samples: FloatArray = np.zeros(0, dtype=np.float32)
        self._sent = 0

    def play(self, clip: Clip) -> None:
        """Replace whatever is playing. Raises a `SoundError` when there is nothing to play it on."""
        self.stop()
        stream = Stream(find_device("output", self.name), self._fill)
        self._samples = np.pad(_faded(clip.resampled(stream.rate)), (0, round(_TAIL * stream.rate)))
        self._sent = 0
        stream.start()
        self._stream = stream

    @property
    def position(self) -> Seconds | None:
        """How far into the clip the listener is; None when nothing plays."""
        if self._stream is None or not self._stream.active:
            self.stop()
            return None
        rate = self._stream.rate
        return max(0.0, min(self._sent / rate - self._stream.latency, len(self._samples) / rate - _TAIL))

    def stop(self) -> None:
        if self._stream is not None:
            self._stream.close()
            self._stream = None

    def close(self) -> None:
        self.stop()

    def _fill(self, block: FloatArray) -> bool:
        piece = self._samples[self._sent : self._sent + len(block)]
        block[: len(piece)] = piece[:, None]
        block[len(piece) :] = 0
        self._sent += len(block)
        return self._sent < len(self._samples)


def _faded(clip: Clip) -> FloatArray:
    index = np.arange(len(clip.samples))
    gain = np.minimum(1.0, np.minimum(index, index[::-1]) / (_FADE * clip.rate))
    return np.clip(clip.samples * gain, -1.0, 1.0).astype(np.float32)
