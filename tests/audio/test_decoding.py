import shutil
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
import soundfile

from tutor.audio.clip import Clip
from tutor.audio.decoding import decode_clip, encode_opus, read_clip
from tutor.errors import TooLongError, UnreadableAudioError

needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")


def sweep(rate, seconds=2.0):
    time = np.arange(round(rate * seconds)) / rate
    return (0.4 * np.sin(2 * np.pi * (200 + 300 * time) * time)).astype(np.float32)


def likeness(first, second):
    count = min(len(first), len(second))
    return np.corrcoef(first[:count], second[:count])[0, 1]


def convert(source, target, *options):
    subprocess.run(["ffmpeg", "-v", "error", "-i", source, *options, target], check=True)
    return target


@pytest.fixture
def wav(tmp_path):
    soundfile.write(tmp_path / "sweep.wav", sweep(16_000, 6), 16_000)
    return tmp_path / "sweep.wav"


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a.wav", "PCM_U8", 8_000, 1),
        ("a.wav", "PCM_24", 96_000, 6),
        ("a.wav", "DOUBLE", 22_050, 2),
        ("a.wav", "ULAW", 8_000, 1),
        ("a.flac", "PCM_16", 44_100, 2),
        ("a.mp3", "MPEG_LAYER_III", 44_100, 2),
        ("a.ogg", "VORBIS", 32_000, 1),
        ("語 é.ogg", "OPUS", 48_000, 2),
        ("a.aiff", "PCM_16", 11_025, 1),
    ],
)
def test_every_format_gives_the_same_sound(tmp_path, name, subtype, rate, channels):
    soundfile.write(tmp_path / name, np.tile(sweep(rate)[:, None], channels), rate, subtype=subtype)
    clip = read_clip(tmp_path / name)
    assert (clip.rate, clip.samples.dtype, clip.samples.ndim) == (rate, np.float32, 1)
    assert clip.duration == pytest.approx(2.0, abs=0.01)
    assert likeness(clip.samples, sweep(rate)) > 0.99


@pytest.mark.parametrize("name", ["take.raw", "take.m4a", "take"])
def test_content_decides_the_format(wav, name):
    assert read_clip(wav.rename(wav.with_name(name))).duration == 6


@pytest.mark.parametrize("gain, offset", [(-1, 0), (-0.9, 0), (0, 0), (0, 0.6)])
def test_a_dead_or_inverted_channel_costs_nothing(tmp_path, gain, offset):
    sound = sweep(16_000)
    soundfile.write(tmp_path / "a.wav", np.stack([gain * sound + offset, sound], axis=1), 16_000)
    assert np.abs(read_clip(tmp_path / "a.wav").samples) == pytest.approx(np.abs(sound), abs=1e-3)


def test_float_files_come_back_finite_and_in_scale(tmp_path):
    sound = sweep(16_000) * 32_768
    sound[[5, 50, 500]] = np.nan, np.inf, -np.inf
    soundfile.write(tmp_path / "a.wav", sound, 16_000, subtype="FLOAT")
    samples = read_clip(tmp_path / "a.wav").samples
    assert np.abs(samples).max() == 1
    assert likeness(samples, sweep(16_000)) > 0.99


@pytest.mark.parametrize("suffix", ["wav", "flac", "mp3", "ogg", "aiff"])
@pytest.mark.parametrize("kept", [0.3, 0.6, 0.9])
def test_a_truncated_file_is_refused(tmp_path, suffix, kept):
    path = tmp_path / f"a.{suffix}"
    soundfile.write(path, sweep(16_000, 6), 16_000)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(UnreadableAudioError, match="not copied in full"):
        read_clip(path)


@pytest.mark.parametrize(("content", "cause"), [(b"", "is empty"), (b"name,word\n" * 50, "not a recording")])
def test_a_file_without_sound_names_the_cause(tmp_path, content, cause):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(UnreadableAudioError, match=cause):
        read_clip(tmp_path / "a.wav")


def test_a_missing_file_a_folder_and_a_bare_header_name_the_cause(tmp_path):
    soundfile.write(tmp_path / "header.wav", np.zeros(0), 16_000)
    for path, cause in [
        (tmp_path / "gone.wav", "no file"),
        (tmp_path, "folder"),
        (tmp_path / "header.wav", "no sound"),
    ]:
        with pytest.raises(UnreadableAudioError, match=cause):
            read_clip(path)


def test_five_minutes_is_the_limit_unless_lifted(tmp_path):
    soundfile.write(tmp_path / "fits.wav", np.zeros(300 * 8_000), 8_000)
    soundfile.write(tmp_path / "long.wav", np.zeros(301 * 8_000), 8_000)
    assert read_clip(tmp_path / "fits.wav").duration == 300
    assert read_clip(tmp_path / "long.wav", longest=None).duration == 301
    with pytest.raises(TooLongError, match="5 minutes"):
        read_clip(tmp_path / "long.wav")


@needs_ffmpeg
@pytest.mark.parametrize("container", ["wav", "flac", "mp3", "ogg"])
def test_a_file_written_through_a_pipe_has_no_length_yet_is_whole(wav, container):
    command = ["ffmpeg", "-v", "error", "-i", wav, "-q:a", "4", "-f", container, "-"]
    wav.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
    assert read_clip(wav).duration == pytest.approx(6, abs=0.15)


@needs_ffmpeg
@pytest.mark.parametrize("suffix", [".m4a", ".webm"])
def test_phone_recordings_open_through_ffmpeg(wav, suffix, monkeypatch):
    name = "-take 1" if sys.platform == "win32" else "-take: 1"  # like an option, and like a protocol
    path = convert(wav, wav.with_name(name + suffix))
    assert likeness(read_clip(path).resampled(16_000).samples, sweep(16_000, 6)) > 0.9
    with pytest.raises(TooLongError):
        read_clip(path, longest=3)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(UnreadableAudioError, match="not copied in full"):
        read_clip(path)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UnreadableAudioError, match=r"needs the free program ffmpeg\. Install it with `\w+"):
        read_clip(path)


def test_opus_is_compact_and_keeps_times():
    data = encode_opus(Clip(sweep(44_100), 44_100))
    clip = decode_clip(data)
    assert len(data) < 10_000
    assert clip.duration == pytest.approx(2.0, abs=1e-3)
    assert likeness(clip.samples, sweep(clip.rate)) > 0.95


def test_five_minutes_in_stereo_are_never_held_in_both_channels(tmp_path):
    second = np.stack([sweep(48_000, 1), -sweep(48_000, 1)], axis=1)
    with soundfile.SoundFile(tmp_path / "long.wav", "w", 48_000, 2) as file:
        for _ in range(300):
            file.write(second)
    tracemalloc.start()
    try:
        clip = read_clip(tmp_path / "long.wav")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 1.8 * clip.samples.nbytes
    assert np.abs(clip.samples[-48_000:]) == pytest.approx(np.abs(second[:, 0]), abs=1e-3)


@pytest.mark.parametrize("riff_size", [0, 36])
def test_a_wav_whose_length_was_never_written_is_read_to_its_end(tmp_path, riff_size):
    path = tmp_path / "cut off.wav"
    soundfile.write(path, 0.3 * np.sin(np.arange(8000) / 5), 16_000, subtype="PCM_16")
    whole, content = read_clip(path), bytearray(path.read_bytes())
    content[4:8], content[40:44] = riff_size.to_bytes(4, "little"), bytes(4)
    path.write_bytes(content)
    assert np.array_equal(read_clip(path).samples, whole.samples)
