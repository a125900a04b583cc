"""The practice screen with a real PortAudio input, and without one."""

import time
import weakref

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driving import CLIPS, practise, press, screen_of, settle, shown, spoken, type_key, until
from tutor import Scorer
from tutor.audio import devices, endpointing, microphone
from tutor.audio.clip import Clip
from tutor.classroom.store.classfile import open_home_class
from tutor.classroom.teaching.attempts import attempts
from tutor.ui.learner.summary import SummaryScreen
from tutor.ui.microphone_choice import DeviceChoice, MicrophoneDialog
from tutor.ui.practice import pacer
from tutor.ui.settings import remembered

SENTENCES = ("she-has-a-red-ball", "we-like-to-play-in-the-garden")


def sounding(clip):
    found = np.flatnonzero(np.abs(clip.samples) > 0.01)
    return (found[-1] - found[0]) / clip.rate


def unplug_once_heard(rig, window):
    levels = []
    window.session.recorder.level_changed.connect(levels.append)
    rig.say(spoken("stop"), wait=False)
    until(lambda: max(levels, default=0) > 0.7)
    rig.unplug()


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


def test_a_take_that_was_scored_in_its_pause_is_not_scored_again_at_stop(sound_rig, learner, scorer, monkeypatch):
    screen, scored, score = practise(learner, "seven"), [], scorer.score
    monkeypatch.setattr(scorer, "score", lambda clip, *text, **more: scored.append(clip) or score(clip, *text, **more))
    QTest.keyPress(screen, Qt.Key.Key_Space)
    speaking = sound_rig.say(spoken("seven"), wait=False)
    until(lambda: speaking.poll() is not None and learner.session.recorder.pause and learner.session.idle)
    before = list(scored)
    QTest.keyRelease(screen, Qt.Key.Key_Space)
    assert until(lambda: screen.run.take).clip is before[-1] and scored == before


def test_a_sentence_waits_through_a_pause_and_ends_as_soon_as_its_last_word_is_said(
    sound_rig, signed_in, played, monkeypatch
):
    text, whole = "We like to play in the garden.", spoken("we-like-to-play-in-the-garden")
    cut = round(Scorer().score(whole, text).words[3].end * whole.rate)
    hesitant = Clip(np.insert(whole.samples, cut, np.zeros(round(0.9 * whole.rate))), whole.rate)
    monkeypatch.setattr(endpointing, "SENTENCE_PATIENCE", 60)
    window, pauses = signed_in(), []
    screen = practise(window, text)
    window.session.recorder.paused.connect(pauses.append)
    type_key(window, Qt.Key.Key_Space)
    sound_rig.say(hesitant, wait=False)
    take = until(lambda: screen.run.take)
    assert sounding(take.clip) == pytest.approx(sounding(hesitant), abs=0.05)
    assert take.clip is pauses[-1]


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
    assert not window.banner.isVisible()  # it would cover the button


def test_an_unplugged_microphone_keeps_the_lesson_and_offers_another(sound_rig, learner):
    screen = practise(learner, "stop")
    type_key(learner, Qt.Key.Key_Space)
    assert screen.controls.meter.isVisible()
    unplug_once_heard(sound_rig, learner)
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


def test_the_message_about_a_lost_microphone_goes_when_it_is_back_or_the_lesson_is_left(sound_rig, learner):
    practise(learner, "stop")
    for way_on in (Qt.Key.Key_Space, Qt.Key.Key_Escape):
        unplug_once_heard(sound_rig, learner)
        until(learner.banner.isVisible)
        sound_rig.plug_in()
        type_key(learner, way_on)
        assert not learner.banner.isVisible()


def test_the_microphone_check_stops_listening_when_the_microphone_is_pulled_out(sound_rig, open_window, scorer):
    window = open_window()
    QTest.keyClicks(window.current.name, "Mia")
    press(window, "Start")
    press(window, "Record")
    assert "Listening" in shown(window)
    unplug_once_heard(sound_rig, window)
    until(lambda: "microphone stopped" in shown(window))
    assert "Listening" not in shown(window)


def test_a_microphone_that_refuses_16_khz_hears_a_word_in_a_chattering_room(sound_rig, signed_in, played, monkeypatch):
    backend = devices.portaudio()

    def fussy(*, samplerate, real=backend.InputStream, **options):
        if samplerate != 48_000:
            raise backend.PortAudioError("Invalid sample rate")
        return real(samplerate=samplerate, **options)

    monkeypatch.setattr(backend, "InputStream", fussy)
    talk = [spoken(name, "ljspeech").resampled(16_000).samples for name in SENTENCES]
    room = Clip(0.04 * sum(np.resize(voice, 20 * 16_000) for voice in talk), 16_000)
    screen = practise(window := signed_in(), "seven")
    chattering, noticed = sound_rig.say(room, wait=False), time.monotonic() + 1.5
    until(lambda: time.monotonic() > noticed)
    type_key(window, Qt.Key.Key_Space)
    sound_rig.say(spoken("seven"), wait=False)
    until(lambda: screen.run.take or screen.run.notice)
    take = screen.run.take
    assert not screen.run.notice
    # From the word's end, since a busy machine may be slow to begin it.
    assert chattering.poll() is None and take.clip.duration - take.assessment.words[0].end < 1.5
    assert take.clip.rate == 48_000 and screen.run.passed


def test_enter_while_speaking_ends_the_take_and_does_not_skip_the_word(sound_rig, learner):
    screen = practise(learner, "stop", "seven")
    type_key(learner, Qt.Key.Key_Space)
    type_key(learner, Qt.Key.Key_Return)
    assert until(lambda: screen.run.take).clip.duration < 3 and screen.run.position == 0


def test_hands_free_stops_while_a_recording_is_being_chosen(sound_rig, learner, monkeypatch):
    screen, listening = practise(learner, "stop"), []
    monkeypatch.setattr("tutor.ui.practice.screen.ask_file", lambda *_: listening.append(screen.pacer.hands_free))
    type_key(learner, Qt.Key.Key_H)
    QTest.keySequence(screen, "Ctrl+O")
    assert listening == [False]


def test_closing_in_the_middle_of_a_take_keeps_nothing_and_frees_the_microphone(sound_rig, learner):
    screen = practise(learner, "stop")
    QTest.keyPress(screen, Qt.Key.Key_Space)
    sound_rig.say(spoken("stop"), wait=False)
    until(lambda: learner.session.recorder.pause)
    assert learner.close() and not learner.session.recorder.working
    with open_home_class() as room:
        assert not attempts(room)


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


def test_without_portaudio_the_banner_keeps_no_sitting_that_was_left(learner, monkeypatch):
    def missing():
        raise devices.NoPortAudioError

    monkeypatch.setattr(devices, "portaudio", missing)
    run = weakref.ref(practise(learner, "stop").run)
    assert learner.banner.way_on.isVisible()
    type_key(learner, Qt.Key.Key_Escape)
    until(lambda: run() is None)
