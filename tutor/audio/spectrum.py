"""Short-time spectra of 16 kHz speech at a standard level: what the checks and both engines start from."""

from functools import cache

import numpy as np

from tutor.audio.clip import SPEECH_RATE
from tutor.units import FloatArray, Seconds

HOP = 160
WINDOW = 400
FRAME: Seconds = HOP / SPEECH_RATE
FREQUENCIES: FloatArray = np.fft.rfftfreq(WINDOW, 1 / SPEECH_RATE)
STANDARD_LEVEL = 0.17

_HANN = np.hanning(WINDOW + 1)[:-1].astype(np.float32)
_LOUDEST_FRAMES = 16
_BLOCK = 256


def level(samples: FloatArray) -> float:
    """The RMS of the loudest 160 ms, which neither pauses nor a click change much."""
    frames = samples[: len(samples) // HOP * HOP].reshape(-1, HOP)
    powers = np.sort(np.einsum("ij,ij->i", frames, frames))[-_LOUDEST_FRAMES:]
    return float(np.sqrt(powers.mean() / HOP)) if len(powers) else 0.0


def at_standard_level(samples: FloatArray) -> FloatArray:
    centred: FloatArray = (samples - samples.mean()).astype(np.float32, copy=False)
    return centred * np.float32(STANDARD_LEVEL / max(level(centred), 1e-9))


def power_spectrum(samples: FloatArray) -> FloatArray:
    """Shaped (frames, `FREQUENCIES`); frame n is centred on the middle of the nth 10 ms."""
    count, lead = len(samples) // HOP, (WINDOW - HOP) // 2
    padded = np.zeros(len(samples) + WINDOW, np.float32)
    padded[lead : lead + len(samples)] = samples
    frames = np.ndarray((count, WINDOW), np.float32, padded, strides=(HOP * padded.itemsize, padded.itemsize))
    return powers(frames, _HANN, WINDOW)


def powers(frames: FloatArray, window: FloatArray, size: int) -> FloatArray:
    """Of each windowed frame's Fourier transform. In blocks, since a minute at once would take 50 MB."""
    power = np.empty((len(frames), size // 2 + 1), np.float32)
    for start in range(0, len(frames), _BLOCK):
        spectrum = np.fft.rfft(frames[start : start + _BLOCK] * window, size)
        power[start : start + _BLOCK] = spectrum.real**2 + spectrum.imag**2
    return power


def white_noise_power(rms: float) -> float:
    """What white noise adds, on average, to every bin of `power_spectrum`."""
    return rms**2 * float(_HANN @ _HANN)


@cache
def mel_filters(bands: int, warp: float = 1.0) -> FloatArray:
    """Triangles of equal area on Slaney's mel scale, shaped (`FREQUENCIES`, bands).

    A `warp` over 1 moves the speech up in frequency, as a shorter vocal tract would.
    """
    knee, per_octave = 15.0, 27 / np.log2(6.4)  # the scale is linear up to 1 kHz, which is mel 15
    top = FREQUENCIES[-1]
    mels = np.linspace(0, knee + per_octave * np.log2(top / 1000), bands + 2)
    edges = np.where(mels < knee, 1000 * mels / knee, 1000 * 2 ** ((mels - knee) / per_octave))
    edges = np.interp(edges, (0, 0.7 * top, top), (0, 0.7 * top / warp, top))
    rising = (FREQUENCIES[:, None] - edges[:-2]) / (edges[1:-1] - edges[:-2])
    falling = (edges[2:] - FREQUENCIES[:, None]) / (edges[2:] - edges[1:-1])
    filters: FloatArray = np.maximum(0, np.minimum(rising, falling)) * 2 / (edges[2:] - edges[:-2])
    return filters.astype(np.float32)
