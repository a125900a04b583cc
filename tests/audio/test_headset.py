"""The microphone and the speaker, through a real PortAudio."""

import contextlib
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

from tests.audio.sounds import clip, hiss, silence, vowel
from tests.rig import wait_until
from tutor.audio import devices
from tutor.audio import microphone as microphone_module
from tutor.audio.microphone import Microphone
from tutor.audio.speaker import Speaker

WORD = clip(hiss(0.15), vowel(0.3), silence(0.1), hiss(0.15))


def sounding(take):
    """How long from the first sound to the last."""
    found = np.flatnonzero(np.abs(take.samples) > 0.005)
    return (found[-1] - found[0]) / take.rate


def next_take(microphone):
    return wait_until(lambda: microphone.poll().take, "a take")


@pytest.fixture
def microphone(sound_rig):
    with contextlib.closing(Microphone()) as microphone:
        microphone.open()
        yield microphone


def test_a_take_ends_by_itself_with_the_whole_word(sound_rig, microphone):
    microphone.start_take()
    sound_rig.say(WORD, wait=False)
    assert wait_until(lambda: (reading := microphone.poll()).speaking and reading, "speech").level > 0.7
    assert sounding(next_take(microphone)) == pytest.approx(WORD.duration, abs=0.02)
    after = microphone.poll()
    assert not after.recording and after.take is None


def test_a_late_press_and_an_early_release_lose_nothing(sound_rig, microphone):
    sound_rig.say(WORD, wait=False)
    wait_until(lambda: microphone.poll().level > 0.7, "the vowel")
    microphone.start_take(hold=True)
    wait_until(lambda: microphone.poll().speaking, "speech")
    microphone.stop_take()
    assert sounding(next_take(microphone)) == pytest.approx(WORD.duration, abs=0.02)


def test_a_held_take_outlasts_a_pause_and_ends_at_once_on_release(sound_rig, microphone):
    microphone.start_take(hold=True)
    player = sound_rig.say(clip(vowel(0.2), silence(0.8), vowel(0.2), silence(0.5)), wait=False)
    wait_until(lambda: microphone.poll().recording and player.poll() is not None, "the end of the speech")
    microphone.stop_take()
    assert sounding(microphone.poll().take) == pytest.approx(1.2, abs=0.02)


def test_a_sentence_is_offered_once_at_each_pause_and_goes_on(sound_rig, microphone):
    microphone.start_take(sentence=True)
    sound_rig.say(clip(silence(0.3), vowel(0.3), silence(1.1), vowel(0.3)), wait=False)
    readings = []
    take = wait_until(lambda: readings.append(microphone.poll()) or readings[-1].take, "a take")
    assert [sounding(one.paused) for one in readings if one.paused] == pytest.approx([0.3, 1.7], abs=0.02)
    assert take is [one.paused for one in readings if one.paused][-1]


def test_a_long_take_is_offered_only_at_its_early_pauses_and_ends_at_the_limit(sound_rig, microphone, monkeypatch):
    monkeypatch.setattr(microphone_module, "_LONGEST_PAUSED", 2.0)
    monkeypatch.setattr(microphone_module, "LONGEST_RECORDING", 4.0)
    microphone.start_take(hold=True, pre_roll=0)
    sound_rig.say(clip(silence(0.2), vowel(0.3), silence(1.8), vowel(0.3)), wait=False)
    readings = []
    take = wait_until(lambda: readings.append(microphone.poll()) or readings[-1].take, "a take")
    assert [sounding(one.paused) for one in readings if one.paused] == pytest.approx([0.3], abs=0.02)
    assert take.duration == 4 and sounding(take) == pytest.approx(2.4, abs=0.02)


def test_a_faint_word_after_the_pause_stays_in_a_held_take(sound_rig, microphone):
    microphone.start_take(hold=True)
    player = sound_rig.say(clip(silence(0.3), vowel(0.2), silence(0.5), vowel(0.2, 0.02), silence(0.4)), wait=False)
    paused = wait_until(lambda: microphone.poll().paused, "the pause")
    wait_until(lambda: microphone.poll().recording and player.poll() is not None, "the end of the speech")
    microphone.stop_take()
    assert [sounding(paused), sounding(next_take(microphone))] == pytest.approx([0.2, 0.9], abs=0.02)


def test_the_learner_is_told_from_a_neighbour_after_the_microphone_is_opened_again(sound_rig, microphone):
    microphone.start_take()
    sound_rig.say(WORD, wait=False)
    next_take(microphone)
    microphone.open()
    microphone.start_take()
    sound_rig.say(clip(silence(0.6), vowel(0.3, 0.02), silence(0.9), vowel(0.3)), wait=False)
    assert sounding(next_take(microphone)) == pytest.approx(1.5, abs=0.05)


def test_a_muted_microphone_says_so_and_its_take_still_ends(sound_rig, microphone, monkeypatch):
    monkeypatch.setattr(microphone_module, "_MUTED_AFTER", 0.5)
    monkeypatch.setattr(microphone_module, "LONGEST_WAIT", 1.0)
    sound_rig.mute()
    microphone.start_take()
    sound_rig.say(WORD, wait=False)
    assert not next_take(microphone).samples.any()
    assert microphone.poll().muted


def test_a_microphone_pulled_out_mid_word_gives_no_take_and_works_again_when_back(sound_rig, microphone):
    microphone.start_take()
    sound_rig.say(clip(silence(0.5), vowel(3)), wait=False)
    wait_until(lambda: microphone.poll().speaking, "speech")
    sound_rig.unplug()
    with pytest.raises(devices.MicrophoneLostError):
        next_take(microphone)
    with pytest.raises(devices.MicrophoneBusyError):
        microphone.open()
    devices.rescan()
    with pytest.raises(devices.NoMicrophoneError):
        microphone.open()
    with pytest.raises(devices.NoSpeakerError):
        Speaker().play(WORD)

    sound_rig.plug_in()
    devices.rescan()
    microphone.start_take()
    sound_rig.say(WORD, wait=False)
    assert sounding(next_take(microphone)) == pytest.approx(WORD.duration, abs=0.02)


def test_a_stream_that_will_not_close_is_left_behind(sound_rig, monkeypatch):
    backend, unstuck = devices.portaudio(), threading.Event()
    close = backend.InputStream.close
    monkeypatch.setattr(backend.InputStream, "close", lambda stream: (unstuck.wait(30), close(stream)))
    monkeypatch.setattr(devices, "_LONGEST_CLOSE", 0.05)
    microphone = Microphone()
    microphone.open()
    microphone.close()
    left = [thread for thread in threading.enumerate() if thread.name == "closing-stream"]
    unstuck.set()
    assert len(left) == 1 and not microphone.is_open
    left[0].join()


def test_a_microphone_that_takes_one_format_only_is_used_in_that_format(sound_rig, monkeypatch):
    backend = devices.portaudio()
    real = backend.InputStream

    def fussy(*, samplerate, channels, **options):
        if (samplerate, channels) != (48_000, 1):
            raise backend.PortAudioError("Invalid sample rate")
        return real(samplerate=samplerate, channels=channels, **options)

    monkeypatch.setattr(backend, "InputStream", fussy)
    with contextlib.closing(Microphone("A headset left at home")) as microphone:
        microphone.open()
        assert (microphone.rate, microphone.name) == (48_000, devices.input_names()[0])


def test_without_portaudio_the_message_says_what_to_install():
    script = "import ctypes.util as u, sys; u.find_library = lambda name: None; import platform as p;"
    script += "p.system = lambda: 'Linux'; from tutor.audio.microphone import Microphone; Microphone().open()"
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert "NoPortAudioError" in done.stderr and "apt install libportaudio2" in done.stderr


def test_the_speaker_plays_a_whole_clip_in_place_of_the_last(sound_rig):
    speaker = Speaker()
    with sound_rig.heard() as heard:
        speaker.play(clip(silence(5), vowel(1)))
        speaker.play(WORD)
        wait_until(lambda: (speaker.position or 0) > 0.2, "playback")
        wait_until(lambda: speaker.position is None, "the end of playback")
        wait_until(lambda: heard().samples.any() and not heard().samples[-4_800 * 2 :].any(), "silence")
        assert sounding(heard()) == pytest.approx(WORD.duration, abs=0.02)
