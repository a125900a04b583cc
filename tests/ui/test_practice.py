import gc
import threading
import weakref
from dataclasses import replace

import numpy as np
import pytest
import soundfile
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.rig import wait_until
from tests.ui.driving import practise, press, say, screen_of, settle, shown, spoken, type_key, until
from tests.ui.scripted import said
from tutor.audio.clip import Clip
from tutor.classroom.errors import ClassFileError
from tutor.classroom.records import Entry
from tutor.classroom.store.classfile import open_home_class
from tutor.classroom.teaching.attempts import attempts, own_recording
from tutor.engine.assessment import Status, Verdict
from tutor.language.advice import Slip, SlipKind, advise
from tutor.language.phones import PHONES
from tutor.language.sounds import sound
from tutor.ui.learner.summary import SummaryScreen
from tutor.ui.practice import pacer
from tutor.ui.practice.correction import CorrectionDialog
from tutor.ui.practice.mouth import paint_mouth
from tutor.ui.practice.plans import Plan, Step, plan_entries, plan_sound_check
from tutor.ui.practice.run import Phase


def marked(text, verdict=Verdict.WRONG):
    return [text.text()[mark.letters.start : mark.letters.stop] for mark in text.marks if mark.verdict is verdict]


def test_a_slip_is_marked_in_the_letters_the_ipa_and_the_waveform(learner):
    screen = practise(learner, "think")
    say(learner, said("TH", "S"))
    assert screen.verdict.stars.rank == 3
    assert marked(screen.prompt.text) == ["th"]
    assert marked(screen.prompt.ipa) == ["θ"]
    assert [span.label for span in screen.comparison.own.waveform.spans if span.verdict is Verdict.WRONG] == ["θ"]
    assert "“th”" in screen.verdict.what.text() and "“s”" in screen.verdict.what.text()
    assert screen.verdict.mouth.isVisible() and screen.verdict.mouth.phone == "TH"


def test_the_take_and_the_model_line_up_and_each_plays_by_sound(learner, played):
    screen = practise(learner, "think")
    say(learner, take := said())
    own, model = screen.comparison.own.waveform, screen.comparison.model.waveform
    assert [box.left() for box in own.boxes()] == [box.left() for box in model.boxes()]
    QTest.mouseClick(own, Qt.MouseButton.LeftButton, pos=own.boxes()[1].center().toPoint())
    assert played[-1].duration == pytest.approx(take.duration / 4, abs=0.05)
    QTest.keyClick(model, Qt.Key.Key_Right)
    QTest.keyClick(model, Qt.Key.Key_Return)
    assert played[-1].duration == pytest.approx(model.clip.duration / 4, abs=0.05)


def test_the_model_plays_first_and_slowly_on_request(signed_in, scorer, played):
    window = signed_in(model_first=True)
    practise(window, "think")
    press(window, "Slowly")
    normal, slow = played
    assert slow.duration > 1.3 * normal.duration


def test_advice_changes_when_the_slip_repeats(learner):
    screen = practise(learner, "think")
    tips = set()
    for _ in range(3):
        say(learner, said("TH", "S"))
        tips.add(screen.verdict.how.text())
    assert len(tips) == 3


@pytest.mark.parametrize(("word", "has_model"), [("think", True), ("thimble", False)])
def test_advice_sends_the_learner_to_the_model_only_if_there_is_one(learner, word, has_model):
    screen, tips = practise(learner, word), ""
    for _ in range(7):
        say(learner, said("TH", "S"))
        tips += screen.verdict.how.text()
    assert ("the model" in tips) == has_model


@pytest.mark.parametrize("kind", SlipKind)
def test_every_kind_of_slip_has_advice_that_needs_no_model(kind):
    slip = Slip(kind, "cat", ("K", "AE1", "T"), heard_word="cut" if kind is SlipKind.OTHER_WORD else None)
    assert "model" not in advise(slip, has_model=False).how.template


def test_every_scored_take_is_saved_with_its_recording(learner):
    practise(learner, "think")
    say(learner, said("TH", "S"))
    say(learner, said())
    room, pupil = learner.session.room, learner.current.profile.pupil.id
    assert [attempt.rank for attempt in attempts(room, pupil)] == [5, 3]
    assert own_recording(room, pupil, attempts(room)[0].id).duration == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize("status", [Status.NO_SPEECH, Status.TOO_NOISY, Status.DISTORTED, Status.CUT_OFF])
def test_a_take_that_cannot_be_judged_gets_a_reason_no_rank_and_a_free_retry(learner, status):
    screen = practise(learner, "think", "ship")
    for _ in range(4):
        say(learner, said(status=status))
    assert not screen.verdict.stars.isVisible()
    assert "doesn't count" in shown(screen) and "Not scored." not in shown(screen)
    assert screen.run.can_speak and not attempts(learner.session.room)


def test_after_three_failed_tries_the_tutor_moves_on_and_brings_the_word_back_once(learner, monkeypatch):
    monkeypatch.setattr(pacer, "FAREWELL_MS", 100)
    screen = practise(learner, "think", "ship")
    for _ in range(3):
        say(learner, said("TH", "S"))
    until(lambda: screen.prompt.text.text() == "ship")
    say(learner, said())
    type_key(learner, Qt.Key.Key_Return)
    assert screen.prompt.text.text() == "think"
    for _ in range(3):
        say(learner, said("TH", "S"))
    summary = until(lambda: isinstance(screen_of(learner), SummaryScreen) and screen_of(learner))
    assert summary.tally.text() == "1 of 2 passed"
    press(learner, "Practise the hard ones")
    assert [step.entry.text for step in screen_of(learner).run.plan.steps] == ["think"]


def test_a_minimal_pair_is_heard_first_and_then_judged_against_its_rival(learner, scorer, played):
    screen = practise(learner, Entry("ship", contrast=("sheep",)))
    assert len(played) == 1 and not screen.prompt.isVisible()
    assert screen.choice.words == ["sheep", "ship"]
    type_key(learner, Qt.Key.Key_1)
    assert "It was “ship”" in shown(screen)
    say(learner, said())
    assert scorer.asked == [("ship", None, ("sheep",))]


def test_a_sentence_shows_its_words_and_opens_each_to_its_phones(learner):
    screen = practise(learner, "We think so.")
    say(learner, said("TH", "S"))
    waveform = screen.comparison.own.waveform
    assert [span.label for span in waveform.spans] == ["We", "think", "so"]
    assert screen.verdict.what.text().startswith("think: ")
    waveform.choose(1)
    assert [span.label for span in waveform.spans] == ["θ", "ɪ", "ŋ", "k"]
    assert marked(screen.prompt.text) == ["th"]
    press(learner, "Whole sentence")
    assert len(waveform.spans) == 3


def test_syllables_show_the_stress_of_the_reading_asked_for(learner):
    screen = practise(learner, "record (noun)", "record (verb)")
    assert (screen.prompt.text.text(), screen.prompt.hint.text()) == ("record", "noun")
    assert [stress for _, stress in screen.prompt.syllables.parts] == [1, 0]
    press(learner, "Skip")
    assert [stress for _, stress in screen.prompt.syllables.parts] == [0, 1]


def test_british_learners_see_british_spelling_and_ipa(signed_in, scorer, played):
    screen = practise(signed_in(british=True), "color")
    assert (screen.prompt.text.text(), screen.prompt.ipa.text()) == ("colour", "/ˈkʌlə/")


def test_a_guessed_pronunciation_can_be_corrected_and_stays_so(learner, scorer):
    screen = practise(learner, "Zhivonna")
    assert "add a voice" in shown(screen)
    press(learner, "Guessed pronunciation")
    dialog = learner.findChild(CorrectionDialog)
    dialog.typed.setText("/!!/")
    press(dialog, "Save")
    assert "“!”" in dialog.problem.text()
    dialog.typed.setText("SH IH0 V AO1 N AH0")
    press(dialog, "Save")
    screen = practise(learner, "Zhivonna")
    assert screen.prompt.ipa.text() == "/ʃɪˈvɔnə/" and not screen.prompt.guess.isVisible()
    say(learner, said())
    assert scorer.asked == [("Zhivonna", "~SH IH0 V AO1 N AH0", ())]
    screen.prompt.correct()
    press(learner.findChild(CorrectionDialog), "Undo my correction")
    assert screen.prompt.guess.isVisible()


def test_correcting_one_word_of_a_sentence_leaves_the_others_their_variants_and_guesses(learner):
    screen = practise(learner, "Zhivonna saw the car of Brzeczny.")
    before = screen.run.cue.prompt.words
    for typed in ("SH IH0 V AO1 N AH0", "B R EH1 CH N IY0"):
        press(learner, "Guessed pronunciation")
        dialog = learner.findChild(CorrectionDialog)
        dialog.typed.setText(typed)
        press(dialog, "Save")
    after = screen.run.cue.prompt.words
    assert after[1:-1] == before[1:-1] and not screen.run.cue.guessed
    assert [" ".join(after[at].pronunciations[0]) for at in (0, -1)] == ["SH IH0 V AO1 N AH0", "B R EH1 CH N IY0"]


def test_an_unsayable_entry_says_why_and_the_lesson_goes_on(learner):
    screen = practise(learner, "你好", "think")
    assert "cannot be practised" in shown(screen) and not screen.controls.record.isEnabled()
    press(learner, "Skip")
    assert screen.run.can_speak


def test_a_recording_can_be_opened_and_a_bad_file_says_why(learner, tmp_path, monkeypatch):
    path = tmp_path / "take.wav"
    monkeypatch.setattr("tutor.ui.practice.screen.ask_file", lambda *_: path)
    screen = practise(learner, "think")
    path.write_text("not audio")
    screen.open_recording()
    settle(learner.session)
    assert "take.wav" in screen.verdict.what.text() and not screen.verdict.stars.isVisible()
    soundfile.write(path, said().samples, 16_000)
    QTest.keySequence(screen, "Ctrl+O")
    settle(learner.session)
    assert screen.verdict.stars.rank == 5


def test_a_silent_file_is_not_blamed_on_the_microphone(signed_in, played, tmp_path):
    soundfile.write(tmp_path / "silence.wav", [0.0] * 16_000, 16_000)
    screen = practise(window := signed_in(), "think")
    screen.run.submit(tmp_path / "silence.wav")
    settle(window.session)
    assert screen.verdict.what.text() == "There is no clear speech in this recording."


def test_a_held_enter_does_not_press_on_through_the_summary(learner):
    practise(learner, "think", "ship")
    for _ in range(2):
        say(learner, said())
        type_key(learner, Qt.Key.Key_Return)
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, autorep=True)
    QApplication.sendEvent(learner.focusWidget(), held)
    assert isinstance(screen_of(learner), SummaryScreen)


def test_closing_while_a_take_is_scored_keeps_it(learner):
    practise(learner, "think")
    learner.session.recorder.taken.emit(said())
    learner.close()
    until(lambda: not learner.isVisible())
    with open_home_class() as room:
        assert len(attempts(room)) == 1


def test_the_last_try_is_not_followed_by_an_offer_of_another(learner):
    learner.current.practise(Plan("Test", (Step(Entry("think"), tries=1),)))
    settle(learner.session)
    run = screen_of(learner).run
    say(learner, said())
    run.take = replace(run.take, assessment=replace(run.take.assessment, rank=1))
    run.changed.emit()
    assert screen_of(learner).verdict.headline.text() == "Not yet"


def test_the_window_runs_while_a_take_is_scored_and_leaving_keeps_the_take(learner, scorer, monkeypatch):
    screen = practise(learner, "think")
    release, score = threading.Event(), scorer.score
    monkeypatch.setattr(scorer, "score", lambda *given, **more: release.wait(20) and score(*given, **more))
    learner.session.recorder.taken.emit(said())
    until(lambda: "Checking" in shown(screen))
    QTest.keyClick(screen, Qt.Key.Key_Escape)
    until(lambda: "Hello, Mia" in shown(learner))
    release.set()
    settle(learner.session)
    assert len(attempts(learner.session.room)) == 1


def test_a_take_made_before_the_prompt_is_ready_is_scored(learner):
    learner.current.practise(plan_entries("Words", [Entry("think")]))
    assert screen_of(learner).run.phase is Phase.PREPARING
    say(learner, said())
    assert screen_of(learner).verdict.stars.rank == 5


def test_a_take_that_could_not_be_saved_says_so_and_can_be_saved_later(learner, monkeypatch):
    def full(*_):
        raise ClassFileError("The disk is full.")

    practise(learner, "think")
    with monkeypatch.context() as patch:
        patch.setattr("tutor.ui.practice.keeping.save_attempt", full)
        say(learner, said())
    assert "not saved. The disk is full." in shown(learner.banner)
    press(learner, "Save again")
    assert len(attempts(learner.session.room)) == 1


def test_the_simple_view_shows_only_the_word_its_stars_its_letters_and_playback(signed_in, scorer, played):
    window = signed_in(simple=True)
    screen = practise(window, "think")
    say(window, said("TH", "S"))
    assert screen.prompt.stars.isVisible() and screen.prompt.stars.rank == 3
    assert marked(screen.prompt.text) == ["th"]
    assert not any(part.isVisible() for part in (screen.prompt.ipa, screen.verdict, screen.comparison))
    press(window, "Hear me")
    assert played[-1].duration == 1.5


def test_the_simple_view_says_which_word_was_heard_and_what_cannot_be_practised(signed_in, scorer, played):
    window = signed_in(simple=True)
    practise(window, Entry("ship", contrast=("sheep",)), "你好")
    type_key(window, Qt.Key.Key_1)
    assert "It was “ship”" in shown(window)
    press(window, "Skip")
    assert "cannot be practised" in shown(window)


def test_spectrogram_and_pitch_are_a_toggle_away(learner):
    screen = practise(learner, "think")
    press(learner, "Spectrogram and pitch")
    spectrum = screen.comparison.model.spectrum
    assert spectrum.isVisible() and spectrum.image.image.ndim == 2
    assert 0 < (spectrum.pitch.yData > 0).sum() < len(spectrum.pitch.yData)
    press(learner, "Spectrogram and pitch")
    assert screen.comparison.model.waveform.isVisible() and not spectrum.isVisible()


def test_of_words_left_out_the_first_is_named_and_none_labels_the_spectrogram(signed_in, played):
    window = signed_in(spectrogram=True)
    screen = practise(window, "We like to play in the garden with all of our neighbours")
    say(window, spoken("we-like-to-play-in-the-garden"))
    assert screen.verdict.what.text() == "I did not hear “with”."
    assert [label for _, label in screen.comparison.own.spectrum.labels][-1] == "garden"


def test_a_spectrogram_labels_only_as_many_words_as_its_width_has_room_for(signed_in, played):
    window, clip = signed_in(spectrogram=True), spoken("we-like-to-play-in-the-garden")
    screen = practise(window, "We like to play in the garden, " * 5)
    say(window, Clip(np.tile(clip.samples, 5), clip.rate))
    narrow = len(screen.comparison.own.spectrum.labels)
    window.resize(3000, 600)
    settle(window.session)
    assert 5 <= narrow < len(screen.comparison.own.spectrum.labels) <= 35


def test_a_take_is_let_go_before_the_next_prompt_is_prepared(signed_in, scorer, played):
    window, clip = signed_in(spectrogram=True), said()
    run = practise(window, "think", "ship").run
    say(window, clip)
    kept = weakref.ref(clip)
    del clip
    run.advance()
    wait_until(lambda: kept() is None, "the take to be freed", 5)
    assert run.phase is Phase.PREPARING


def test_the_sound_check_moves_on_by_itself_and_finds_the_weak_sounds(learner, monkeypatch):
    monkeypatch.setattr(pacer, "GLANCE_MS", 1)
    press(learner, "Sound check")
    run = screen_of(learner).run
    for position in range(len(plan_sound_check().steps)):
        until(lambda position=position: run.position == position and run.cue)
        say(learner, said("TH", "S"))
    until(lambda: "Sounds to work on" in shown(learner))
    press(learner, "/θ/ as in think")
    assert all(step.entry.contrast for step in screen_of(learner).run.plan.steps)
    type_key(learner, Qt.Key.Key_Escape)
    assert "Two minutes" not in shown(learner)


def test_every_sound_has_a_mouth_of_its_own(qapp):
    pictures = {}
    for phone in PHONES:
        image = QImage(200, 200, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            paint_mouth(painter, sound(phone).mouth, "white")
        pictures.setdefault((bytes(image.constBits()), sound(phone).glide), []).append(phone)
    assert [alike for alike in pictures.values() if len(alike) > 1] == []


def test_a_finished_sitting_leaves_nothing_behind(learner):
    def sitting():
        run = practise(learner, "think", "ship").run
        for _ in range(2):
            say(learner, said("TH", "S"))
            type_key(learner, Qt.Key.Key_Return)
        press(learner, "Done")
        return weakref.ref(run)

    sitting()
    children = len(learner.findChildren(QObject))
    run = sitting()
    gc.collect()
    assert run() is None and len(learner.findChildren(QObject)) <= children + 10
