"""Decides, as the sound arrives, when the learner has finished.

The learner is taken to be the loudest voice. Everything is measured against that voice and against what the room
sounded like before it, so neither the microphone's gain nor a chattering class needs a setting.
`benchmarks/endpointing.py` measures the constants here.
"""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from tutor.audio.clip import SPEECH_RATE
from tutor.units import BoolArray, FloatArray, Hertz, Seconds

FRAME: Seconds = 0.01
WORD_PATIENCE: Seconds = 0.42
"""Longer than any silence inside a word, and short enough for a result 600 ms after the last sound."""
SENTENCE_PATIENCE: Seconds = 1.5
DOUBTFUL_PATIENCE: Seconds = 2.0
"""After a voice that may be a neighbour's."""

_HOP = round(FRAME * SPEECH_RATE)
_WINDOW = np.hanning(512)
_BAND_EDGES: tuple[Hertz, ...] = (100, 900, 2_200, 4_000, 7_600)  # the upper bands keep a faint final "s" or "t"
_PITCH_LAGS = slice(SPEECH_RATE // 500, SPEECH_RATE // 75)
_PERIODIC = 0.6
_VOWEL_FRAMES = 6  # a key click is shorter, and a breath has no pitch
_LONGEST_CLOSURE = 22
_LONGEST_CODA = 90
_ROOM_FRAMES = 800
_FEWEST_ROOM_FRAMES = 20
_TALKING_FRAMES = 50  # running speech has a vowel this often
_SPILL_FRAMES = 30  # a loud vowel's consonants and echo lie this near it

# In decibels.
_SILENCE = -90.0
_VOICE_OVER_ROOM = 3.0
_SURE_OVER_ROOM = 6.0
_SURE_UNDER_USUAL = 9.0
_SOUND_OVER_ROOM = 4.0
_SAME_VOICE = 7.0
_WEAKEST_VOWEL = 13.0
_FAINTEST_SOUND = 32.0


@dataclass(frozen=True)
class Speech:
    """The loudest voice of a take so far."""

    level: float
    """Of its loudest vowel, in decibels under full scale."""
    silence: Seconds
    """Since its last sound."""
    sure: bool
    """That it is the learner's."""

    def is_over(self, *, sentence: bool) -> bool:
        patience = SENTENCE_PATIENCE if sentence else WORD_PATIENCE
        return self.silence >= (patience if self.sure else DOUBTFUL_PATIENCE)


class Endpointer:
    """Hears the room all the time, and the learner between `start_take` and `end_take`."""

    def __init__(self, rate: Hertz, usual_level: float | None = None) -> None:
        self._resampler = soxr.ResampleStream(rate, SPEECH_RATE, 1, quality="QQ" if rate == SPEECH_RATE else "LQ")
        self._unframed: FloatArray = np.zeros(0, dtype=np.float32)
        self._bands: FloatArray = np.zeros((0, len(_BAND_EDGES) - 1))
        self._voiced: BoolArray = np.zeros(0, dtype=bool)
        self._take_start: int | None = None
        self.usual_level = usual_level
        """The learner's, from earlier takes."""

    def hear(self, samples: FloatArray) -> None:
        self._unframed = np.concatenate([self._unframed, self._resampler.resample_chunk(samples)])
        if len(self._unframed) < len(_WINDOW):
            return
        bands, voiced = _measure(sliding_window_view(self._unframed, len(_WINDOW))[::_HOP])
        self._unframed = self._unframed[len(bands) * _HOP :]
        kept = slice(-_ROOM_FRAMES if self._take_start is None else 0, None)
        self._bands = np.concatenate([self._bands, bands])[kept]
        self._voiced = np.concatenate([self._voiced, voiced])[kept]

    def start_take(self, *, already: Seconds = 0.0) -> None:
        """`already` is how much of what was heard belongs to the take."""
        self._take_start = max(0, len(self._bands) - round(already / FRAME))

    def end_take(self) -> None:
        """Remembers how loud the learner is, to tell them from a neighbour next time."""
        if speech := self.speech():
            if self.usual_level is not None:
                self.usual_level = (self.usual_level + speech.level) / 2
            elif speech.sure:
                self.usual_level = speech.level
        self._take_start = None

    def speech(self) -> Speech | None:
        """None until a voice has risen over the room."""
        start = self._take_start
        if start is None or len(self._bands) - start < _VOWEL_FRAMES:
            return None
        levels = _decibels(self._bands.sum(axis=1))
        vowels = sliding_window_view(np.where(self._voiced, levels, _SILENCE)[start:], _VOWEL_FRAMES)
        vowel_levels = np.sort(vowels, axis=1)[:, 1]  # forgiving one frame
        level = float(vowel_levels.max())
        if level <= _SILENCE:
            return None
        room = self._room(levels, level, onset=start + int(np.argmax(vowel_levels > level - _SAME_VOICE)))
        room_level = float(_decibels(np.percentile(room.sum(axis=1), 95)))
        if level < room_level + _VOICE_OVER_ROOM:
            return None

        weakest_vowel = np.clip(room_level + _SURE_OVER_ROOM, level - _WEAKEST_VOWEL, level - _SAME_VOICE)
        last_vowel = start + np.flatnonzero(vowel_levels > weakest_vowel)[-1] + _VOWEL_FRAMES - 1
        audible = np.maximum(_decibels(np.percentile(room, 98, axis=0)) + _SOUND_OVER_ROOM, level - _FAINTEST_SOUND)
        last_sound = last_vowel + _coda_frames(_decibels(self._bands[last_vowel:][:_LONGEST_CODA]) > audible)
        sure = level >= room_level + _SURE_OVER_ROOM and self._is_like_learner(levels, level, start)
        return Speech(level, FRAME * int(len(levels) - 1 - last_sound), sure)

    def _is_like_learner(self, levels: FloatArray, voice_level: float, start: int) -> bool:
        """Until the learner has been heard, a voice that was talking as the take began may be a neighbour's."""
        if self.usual_level is not None:
            return voice_level >= self.usual_level - _SURE_UNDER_USUAL
        talking = self._voiced & (levels > voice_level - _SAME_VOICE)
        return not (talking[:start][-_TALKING_FRAMES:].any() and talking[start:][:_TALKING_FRAMES].any())

    def _room(self, levels: FloatArray, voice_level: float, *, onset: int) -> FloatArray:
        """The band powers of the frames that hold only the room."""
        before = slice(0, max(0, onset - _SPILL_FRAMES // 2))
        # Earlier takes, a breath and the model's voice are as loud as the learner, and are not the room.
        learner_level = max(voice_level, self.usual_level or _SILENCE)
        near_voice = _widened(levels > learner_level - _SAME_VOICE, _SPILL_FRAMES)
        room: FloatArray = self._bands[before][~near_voice[before]]
        if len(room) < max(_FEWEST_ROOM_FRAMES, before.stop // 4):
            room = self._bands[levels <= np.percentile(levels, 50 if before.stop > _FEWEST_ROOM_FRAMES else 10)]
        return room


def _coda_frames(over_room: BoolArray) -> int:
    """How long fainter sounds follow a vowel, given (frames, bands). After a gap they are the room's."""
    sounding = np.concatenate([[0], np.flatnonzero(over_room.any(axis=1))])
    gaps = np.flatnonzero(np.diff(sounding) > _LONGEST_CLOSURE)
    return int(sounding[gaps[0] if len(gaps) else -1])


def _measure(frames: FloatArray) -> tuple[FloatArray, BoolArray]:
    """Each frame's power by band, and whether it has a pitch."""
    size = 2 * len(_WINDOW)
    centred = frames - frames.mean(axis=1, keepdims=True)
    power = np.abs(np.fft.rfft(centred * _WINDOW, size)) ** 2 * (2 / size / (_WINDOW**2).sum())
    edges = [edge * size // SPEECH_RATE for edge in _BAND_EDGES]
    bands = np.add.reduceat(power, edges, axis=1)[:, :-1]
    # Boersma's (1993) autocorrelation, of the two bands that hold a voice's harmonics.
    power[:, : edges[0]] = power[:, edges[2] :] = 0
    correlation = np.fft.irfft(power)
    of_window = np.fft.irfft(np.abs(np.fft.rfft(_WINDOW, size)) ** 2)
    peak = (correlation[:, _PITCH_LAGS] * (of_window[0] / of_window[_PITCH_LAGS])).max(axis=1)
    return bands, (peak > _PERIODIC * correlation[:, 0]) & (bands[:, :2].sum(axis=1) > bands[:, 2:].sum(axis=1))


def _decibels(power: FloatArray) -> FloatArray:
    return np.asarray(10 * np.log10(power + 1e-12))


def _widened(flags: BoolArray, frames: int) -> BoolArray:
    return np.convolve(flags, np.ones(2 * frames + 1))[frames:-frames] > 0
