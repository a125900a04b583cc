"""Whatever the bytes, a file gives a usable clip or a message."""

import io

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.audio.sounds import RATE, vowel
from tutor.audio.clip import LONGEST_RECORDING
from tutor.audio.decoding import decode_clip
from tutor.errors import TooLongError, UnreadableAudioError

FORMATS = [("WAV", "PCM_16"), ("WAV", "FLOAT"), ("AIFF", None), ("FLAC", None), ("MP3", None), ("OGG", "OPUS")]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("container", "subtype"), FORMATS)
def test_a_corrupted_file(container, subtype):
    file = io.BytesIO()
    soundfile.write(file, np.stack([vowel(0.3), vowel(0.3, pitch=200)], axis=1), RATE, subtype, format=container)
    whole = file.getvalue()
    places = st.integers(0, 63) | st.integers(0, len(whole) - 1)

    @settings(max_examples=150, derandomize=True, deadline=None, database=None)
    @given(
        st.dictionaries(places, st.sampled_from([0, 127, 255]) | st.integers(0, 255), max_size=6), st.none() | places
    )
    def check(changes, cut):
        data = bytes(changes.get(index, byte) for index, byte in enumerate(whole))[:cut]
        try:
            clip = decode_clip(data)
        except (UnreadableAudioError, TooLongError):
            return
        assert clip.samples.dtype == np.float32 and np.abs(clip.samples).max() <= 2
        assert 0 < clip.duration <= LONGEST_RECORDING
        assert np.isfinite(clip.resampled(RATE).samples).all()

    check()
