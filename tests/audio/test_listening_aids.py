import numpy as np
import pytest

from tests.audio.sounds import RATE, clip, silence, vowel
from tutor.audio.pitch import track_pitch
from tutor.audio.spectrogram import spectrogram
from tutor.audio.tempo import slowed


@pytest.mark.parametrize("pitch", [90, 180, 320])
def test_pitch_is_found_where_there_is_a_voice_however_quiet(pitch):
    track = track_pitch(clip(silence(0.5), vowel(0.5, 0.0005, pitch)))
    assert np.isnan(track.hertz[track.times < 0.4]).all()
    assert track.hertz[(track.times > 0.6) & (track.times < 0.9)] == pytest.approx(pitch, rel=0.03)


@pytest.mark.parametrize("rate", [16_000, 44_100])
@pytest.mark.parametrize("speed", [0.5, 0.65, 1.0])
def test_slowing_moves_every_moment_and_keeps_pitch_and_loudness(speed, rate):
    sound = clip(silence(0.3), vowel(0.4, pitch=110), silence(0.3)).resampled(rate)
    slow = slowed(sound, speed)
    assert slow.duration == pytest.approx(1 / speed, abs=1e-3)
    sounding = np.flatnonzero(np.abs(slow.samples) > 0.05) / rate
    assert sounding[[0, -1]] == pytest.approx(np.array([0.3, 0.7]) / speed, abs=0.04)
    middle = slow.between(0.35 / speed, 0.65 / speed)
    assert np.nanmedian(track_pitch(middle).hertz) == pytest.approx(110, rel=0.02)
    assert middle.samples.std() == pytest.approx(sound.between(0.35, 0.65).samples.std(), rel=0.05)


def test_the_spectrogram_puts_a_tone_at_its_time_and_frequency():
    image = spectrogram(clip(silence(0.5), np.sin(2 * np.pi * 2_000 * np.arange(RATE // 2) / RATE)))
    columns, rows = image.decibels.shape
    assert image.decibels[columns * 3 // 4].argmax() / rows * 8_000 == pytest.approx(2_000, abs=70)
    assert image.decibels[: columns * 2 // 5] == pytest.approx(-70)


@pytest.mark.parametrize("length", [0, 1, 100])
def test_the_shortest_clips_are_no_fault(length):
    sound = clip(np.full(length, 0.1))
    assert len(slowed(sound, 0.5).samples) == 2 * length
    assert np.isfinite(spectrogram(sound).decibels).all()
    assert np.isnan(track_pitch(sound).hertz).all()
