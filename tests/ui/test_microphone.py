"""The practice screen with a real PortAudio input, and without one."""

import time

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driving import CLIPS, practise, press, screen_of, settle, shown, spoken, type_key, until
from tutor import Scorer
from tutor.audio import devices, microphone
from tutor.audio.clip import Clip
from tutor.classroom.attempts import attempts
from tutor.ui.learner.summary import SummaryScreen
from tutor.ui.microphone_choice import DeviceChoice, MicrophoneDialog
from tutor.ui.practice import pacer
from tutor.ui.settings import remembered


def sounding(clip):
    found = np.flatnonzero(np.abs(clip.samples) > 0.01)
    return (found[-1] - found[0]) / clip.rate


def test_a_tap_on_space_records_the_whole_word_and_stops_by_itself(sound_rig, learner):
    screen, levels = practise(learner, "stop"), []
    learner.session.recorder.level_changed.connect(levels.append)
    press(learner, "Listen")
    type_key(learner, Qt.Key.Key_Space)
    sound_rig.say(spoken("stop"), wait=False)
    take = until(lambda: screen.run.take)
    assert sounding(take.clip) == pytest.approx(sounding(spoken("stop")), abs=0.03)
    assert max(levels) > 0.7


def test_a_held_key_records_through_a_pause_until_it_is_let_go(sound_rig, learner):
    screen = practise(learner, "stop")
    QTest.keyPress(screen, Qt.Key.Key_Space)
    speaking = sound_rig.say(spoken("stop"), wait=False)
    until(lambda: speaking.poll() is not None)
    pause_ends = time.monotonic() + 0.8
    until(lambda: time.monotonic() > pause_ends)
    assert learner.session.recorder.recording
    QTest.keyRelease(screen, Qt.Key.Key_Space)
    assert until(lambda: screen.run.take).assessment.rank


def test_a_sentence_waits_through_a_pause_and_ends_as_soon_as_its_last_word_is_said(sound_rig, signed_in, played):
    text, whole = "We like to play in the garden.", spoken("we-like-to-play-in-the-garden")
    cut = round(Scorer().score(whole, text).words[3].end * whole.rate)
    hesitant = Clip(np.insert(whole.samples, cut, np.zeros(round(0.9 * whole.rate))), whole.rate)
    window, pauses = signed_in(), []
    screen = practise(window, text)
    window.session.recorder.paused.connect(pauses.append)
    type_key(window, Qt.Key.Key_Space)
    sound_rig.say(hesitant, wait=False)
    take = until(lambda: screen.run.take)
    assert sounding(take.clip) == pytest.approx(sounding(hesitant), abs=0.05)
    assert len(pauses) == 2 and take.clip is pauses[1]


def test_hands_free_runs_a_lesson_without_a_key_press(sound_rig, learner, monkeypatch):
    monkeypatch.setattr(pacer, "GLANCE_MS", 10)
    run = practise(learner, "stop", "seven").run
    press(learner, "Hands-free")
    for position, word in enumerate(("stop", "seven")):
        until(lambda position=position: run.position == position and learner.session.recorder.recording)
        sound_rig.say(spoken(word), wait=False)
    until(lambda: isinstance(screen_of(learner), SummaryScreen))
    settle(learner.session)
    assert len(attempts(learner.session.room)) == 2
    assert not learner.session.recorder.working


def test_a_muted_microphone_is_named_and_hands_free_gives_up(sound_rig, signed_in, played, monkeypatch):
    monkeypatch.setattr(microphone, "LONGEST_WAIT", 0.3)
    monkeypatch.setattr(pacer, "GLANCE_MS", 10)
    sound_rig.mute()
    window = signed_in()
    screen = practise(window, "stop")
    press(window, "Hands-free")
    until(lambda: "Hands-free is paused" in shown(window))
    assert "muted" in screen.verdict.what.text()
    assert not screen.pacer.hands_free and not attempts(window.session.room)


def test_an_unplugged_microphone_keeps_the_lesson_and_offers_another(sound_rig, learner):
    screen = practise(learner, "stop")
    type_key(learner, Qt.Key.Key_Space)
    sound_rig.say(spoken("stop"), wait=False)
    until(lambda: screen.controls.meter.isVisible() and screen.controls.meter.value() > 70)
    sound_rig.unplug()
    until(lambda: "microphone stopped" in shown(learner.banner))
    assert screen.run.take is None and screen.run.can_speak
    sound_rig.plug_in()
    press(learner, "Microphone and speaker")
    dialog = learner.findChild(MicrophoneDialog)
    box = dialog.findChild(DeviceChoice).microphone
    box.textActivated.emit(box.currentText())
    assert remembered("microphone") == box.currentText() != ""
    press(dialog, "Done")
    screen.run.press()
    learner.session.recorder.release()
    sound_rig.say(spoken("stop"), wait=False)
    assert until(lambda: screen.run.take).assessment.rank


def test_playing_a_sound_drops_the_take_that_would_hear_it_and_hands_free_goes_on(sound_rig, learner):
    screen = practise(learner, "stop")
    type_key(learner, Qt.Key.Key_H)
    until(lambda: learner.session.recorder.recording)
    screen.comparison.model.waveform.choose(0)
    assert not learner.session.recorder.recording and screen.run.take is None
    until(lambda: learner.session.recorder.recording)


def test_with_no_microphone_there_is_a_message_and_a_way_on(learner):
    screen = practise(learner, "stop")
    assert "No microphone was found" in shown(learner.banner) and learner.banner.height() > 30
    learner.banner.hide()
    type_key(learner, Qt.Key.Key_Space)
    assert learner.banner.way_on.isVisible() and screen.run.take is None


def test_without_portaudio_the_message_says_what_to_install(learner, monkeypatch):
    def missing():
        raise devices.NoPortAudioError

    monkeypatch.setattr(devices, "portaudio", missing)
    screen = practise(learner, "stop")
    assert "apt install libportaudio2" in shown(learner.banner)
    monkeypatch.setattr("tutor.ui.practice.screen.ask_file", lambda *_: CLIPS / "stop-john.flac")
    press(learner, "Open a recording")
    settle(learner.session)
    assert screen.run.take is not None
