import weakref
from contextlib import closing
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from tests.classroom import school
from tests.ui.driving import practise, press, say, screen_of, settle, shown, type_key, until
from tests.ui.scripted import said
from tutor.classroom.store.classfile import open_home_class
from tutor.classroom.teaching.lessons import word_lists
from tutor.classroom.teaching.roster import add_pupil, pupils
from tutor.engine.assessment import Status, Verdict
from tutor.language.lessons import LessonKind, built_in_lessons
from tutor.language.phones import PHONES
from tutor.language.sounds import sound
from tutor.ui import application, theme
from tutor.ui.about import AboutDialog
from tutor.ui.icons import picture
from tutor.ui.learner.progress import SoundSquare
from tutor.ui.learner.voice_card import VoiceCard
from tutor.ui.practice.screen import PracticeScreen
from tutor.ui.profile import Preferences
from tutor.ui.settings import remember
from tutor.ui.widgets.choices import Choices
from tutor.ui.window import Window


def choose(window, name, value):
    box = next(box for box in window.findChildren(Choices) if box.isVisible() and box.accessibleName() == name)
    box.setCurrentIndex(box.findData(value))
    box.activated.emit(box.currentIndex())
    settle(window.session)


def prompts(window):
    return [step.entry.text for step in screen_of(window).run.plan.steps]


def test_the_first_minute_is_a_name_a_microphone_check_and_a_word(open_window, scorer, played):
    window = open_window()
    press(window, "Start")
    assert "Type your name first" in shown(window)
    QTest.keyClicks(window.current.name, "Mia")
    choose(window, "First language", "ko")
    press(window, "Start")
    say(window, said(status=Status.TOO_NOISY))
    assert "too noisy" in shown(window)
    say(window, said())
    press(window, "Say my first word")
    assert isinstance(screen_of(window), PracticeScreen)
    assert [(pupil.name, pupil.first_language) for pupil in pupils(window.session.room)] == [("Mia", "ko")]


def test_a_learner_at_home_comes_back_to_today_and_typing_their_name_again_finds_them(learner, open_window):
    learner.close()
    window = open_window()
    assert "Hello, Mia!" in shown(window)
    press(window, "Change learner")
    window.current.name.setText(" mia ")
    press(window, "Start")
    assert "Hello, Mia!" in shown(window) and len(pupils(window.session.room)) == 1


def test_a_name_is_found_whatever_its_spacing_as_in_the_roster(open_window, scorer):
    room = open_home_class()
    add_pupil(room, "山田 太郎")
    window = open_window(room)
    window.current.search.setText("田太")
    assert not window.current.names.isRowHidden(0)
    window.current.name.setText("山田太郎")
    press(window, "Start")
    assert [window.current.profile.pupil] == pupils(room)


@pytest.mark.parametrize(("free_height", "maximised"), [(728, True), (860, False)])
def test_the_window_fills_a_screen_that_has_no_room_for_its_title_bar(
    qapp, scorer, monkeypatch, free_height, maximised
):
    screen = SimpleNamespace(availableSize=lambda: QSize(1366, free_height))
    monkeypatch.setattr(Window, "screen", lambda _: screen)
    with closing(application.open_window()) as window:
        settle(window.session)
        assert window.isMaximized() == maximised


def test_no_two_sounds_of_the_chart_share_their_example():
    assert len({sound(phone).example for phone in PHONES}) == len(PHONES)


def test_the_banner_is_only_as_wide_as_its_message_and_wraps_a_long_one(learner):
    sizes = []
    for message in ("Lessons added: 2", "Something went wrong. " * 20, "Lessons added: 2"):
        learner.session.notify(message)
        settle(learner.session)
        sizes.append(learner.banner.size())
    short, long, again = sizes
    assert short == again and short.width() < 300 < long.width() < learner.width() and long.height() > short.height()


def test_today_mixes_failed_words_with_drills_on_their_sounds(learner):
    practise(learner, "thumb")
    say(learner, said("TH", "S"))
    say(learner, said("TH", "S"))
    type_key(learner, Qt.Key.Key_Escape)
    assert "To say again\nthumb" in shown(learner) and "For your weak sounds" in shown(learner)
    type_key(learner, Qt.Key.Key_Return)
    assert prompts(learner)[0] == "thumb"


def test_a_lesson_goes_in_rounds_that_begin_with_what_is_not_passed(learner):
    press(learner, "Lessons")
    press(learner, "Family")
    first_round = prompts(learner)
    say(learner, said())
    type_key(learner, Qt.Key.Key_Escape)
    press(learner, "Family, 1 / ")
    assert len(first_round) == 10 and prompts(learner)[:9] == first_round[1:]


def test_every_lesson_has_its_picture(qapp):
    pictured = [lesson for lesson in built_in_lessons() if lesson.kind is not LessonKind.PAIRS]
    assert [lesson.id for lesson in pictured if picture(lesson.id).pixmap(32).isNull()] == []


def test_a_typed_list_can_be_practised_kept_edited_and_deleted(learner, monkeypatch):
    press(learner, "My words")
    page = screen_of(learner)
    page.typed.setPlainText("1. think\n2. ice cream, ship")
    page.title.setText("Unit <b>3</b> & more")
    press(learner, "Keep")
    press(learner, "Edit Unit")
    page.typed.appendPlainText("vote")
    press(learner, "Keep")
    press(learner, "Unit <b>3</b> & more")
    assert prompts(learner) == ["think", "ice cream", "ship", "vote"]
    type_key(learner, Qt.Key.Key_Escape)
    monkeypatch.setattr("tutor.ui.learner.own_words.confirm", lambda *_: True)
    press(learner, "Delete Unit")
    assert not word_lists(learner.session.room, learner.current.profile.pupil.id) and "Unit" not in shown(page)


@pytest.mark.parametrize(
    "typed", ["apple 苹果\nice cream 冰淇淋", "apple\t苹果\nice cream\t冰淇淋", "苹果 apple，冰淇淋 ice cream"]
)
def test_a_pasted_list_keeps_its_translations_as_meanings_through_an_edit(learner, typed):
    press(learner, "My words")
    screen_of(learner).typed.setPlainText(typed)
    for button in ("Keep", "Edit apple", "Practise"):
        press(learner, button)
    entries = [step.entry for step in screen_of(learner).run.plan.steps]
    assert [(entry.text, entry.meaning) for entry in entries] == [("apple", "苹果"), ("ice cream", "冰淇淋")]


def test_a_first_language_is_named_in_its_own_script_only_where_a_font_has_it(open_window, monkeypatch):
    monkeypatch.setattr("tutor.ui.learner.languages.QFontDatabase", SimpleNamespace(families=lambda script: []))
    box = open_window().current.first_language
    assert [box.itemText(box.findData(code)) for code in ("hi", "es")] == ["Hindi", "Español · Spanish"]
    assert box.currentIndex() == -1


def test_the_windows_language_is_offered_as_the_first_language(open_window):
    window = open_window()
    choose(window, "Language of the tutor", "zh_CN")
    assert window.current.first_language.currentData() == "zh"


def test_escape_leaves_a_summary(learner):
    practise(learner, "think", "ship")
    say(learner, said())
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Return):
        type_key(learner, key)
    assert "1 of 2 passed" in shown(learner)
    type_key(learner, Qt.Key.Key_Escape)
    assert screen_of(learner) is learner.current.pages["today"]


@pytest.mark.parametrize(
    "typed", ["你好\n再见", "  ", "?!", "你好", "word\n" * 20_001], ids=lambda text: str(len(text))
)
def test_typed_text_that_cannot_be_said_gets_a_message(learner, typed):
    press(learner, "My words")
    screen_of(learner).typed.setPlainText(typed)
    screen_of(learner).practise.click()
    settle(learner.session)
    assert screen_of(learner).problem.isVisible()


def test_a_passage_goes_sentence_by_sentence_and_ends_with_pace_and_words_to_drill(learner):
    press(learner, "My words")
    screen_of(learner).typed.setPlainText("We think it is red. She has a ball.")
    press(learner, "Practise")
    assert prompts(learner) == ["We think it is red.", "She has a ball."]
    for _ in range(2):
        say(learner, said("TH", "S"))
        type_key(learner, Qt.Key.Key_Return)
    assert "180 words a minute" in shown(learner) and "Words to drill\nthink" in shown(learner)
    press(learner, "Practise the hard ones")
    assert prompts(learner) == ["think"]


def test_progress_colours_the_sounds_and_plays_the_first_take_against_the_latest(signed_in, scorer, played):
    room = open_home_class()
    pupil = add_pupil(room, "Mia")
    for faults in (("TH", "S"), ("TH", "S"), ("TH", "S"), ()):
        school.say(room, pupil, "think", *faults)
    window = signed_in(room, pupil)
    press(window, "Progress")
    verdicts = {square.accessibleName().split()[0]: square.verdict for square in window.findChildren(SoundSquare)}
    assert len(verdicts) == 39
    assert (verdicts["/θ/"], verdicts["/k/"], verdicts["/v/"]) == (Verdict.WRONG, Verdict.GOOD, None)
    assert "Average stars by day" in shown(window)
    press(window, "think, First")
    assert len(played) == 1


def test_theme_and_language_change_at_once_and_the_language_leaves_with_the_learner(learner):
    press(learner, "Settings")
    choose(learner, "Colours", "dark")
    assert theme.colours() is theme.DARK
    choose(learner, "Colours", "light")
    choose(learner, "Language of the tutor", "es")
    assert "Ajustes" in shown(learner) and "modelo de lenguaje" in shown(learner)
    press(learner, "Otro alumno")
    assert "Pick your name" in shown(learner)


def test_the_window_speaks_the_first_language_until_another_is_chosen(signed_in, scorer):
    remember("language", None)
    assert "今天" in shown(signed_in(first_language="zh"))


def test_stored_preferences_of_the_wrong_type_are_left_at_their_defaults():
    assert Preferences.from_stored({"simple": "no", "language": 3, "british": True, "x": 1}) == Preferences(
        british=True
    )


def test_a_folder_without_a_voice_says_what_a_voice_is(learner, tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.ui.learner.voice_card.ask_folder", lambda *_: tmp_path)
    press(learner, "Settings")
    press(learner, "Add from a folder")
    assert ".onnx" in shown(learner.banner)


def test_a_download_needs_a_yes_and_ends_when_the_window_closes(learner, monkeypatch):
    calls, answers = [], iter((False, True))

    def endless(progress):
        calls.append(1)
        while True:
            progress(0.5)
            QTest.qSleep(10)

    monkeypatch.setattr("tutor.ui.learner.voice_card.download_voice", endless)
    monkeypatch.setattr("tutor.ui.learner.voice_card.confirm", lambda *_: next(answers))
    press(learner, "Settings")
    press(learner, "Download a voice")
    assert not calls
    card = learner.findChild(VoiceCard)
    card.download.click()
    until(lambda: card._bar.value() == 50)
    assert learner.close()


def test_about_shows_every_licence(learner):
    press(learner, "Settings")
    press(learner, "About")
    about = learner.findChild(AboutDialog)
    texts = []
    for index in range(about.choices.count()):
        about.show_licence(about.choices.itemData(index))
        texts.append(about.text.toPlainText())
    assert "PySide6" in texts[0]
    assert all(any(holder in text for text in texts[1:]) for holder in ("SIL", "Nunito", "Lucide", "Carnegie Mellon"))
    about.accept()


def test_a_take_is_freed_soon_after_its_lesson_is_left(learner):
    practise(learner, "think")
    say(learner, clip := said())
    held = weakref.ref(clip)
    del clip
    assert held() is not None
    type_key(learner, Qt.Key.Key_Escape)
    until(lambda: held() is None)
