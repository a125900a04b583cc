"""A pupil's side of a class."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from tests.classroom import school
from tests.ui.driving import practise, press, say, screen_of, settle, shown, type_key, until
from tests.ui.scripted import said
from tutor.classroom.exchange import carrying, erasure, folder, opening, places
from tutor.classroom.records import Entry
from tutor.classroom.teaching import assignments, attempts, lessons, ratings, roster
from tutor.ui import application
from tutor.ui.class_actions import NotHandedInDialog, enter_class
from tutor.ui.learner.own_takes import play_button
from tutor.ui.learner.picture_code import PictureCodeDialog
from tutor.ui.settings import remembered_class
from tutor.ui.widgets.labels import as_tooltip
from tutor.ui.widgets.stars import Stars

pytestmark = pytest.mark.usefixtures("scorer", "played")


@pytest.fixture
def teacher(tmp_path):
    with school.new_class(tmp_path / "teacher" / "5b.tutorclass") as room:
        yield room


@pytest.fixture
def ana(teacher):
    return roster.pupils(teacher)[0]


@pytest.fixture
def at_school(teacher, ana, signed_in, tmp_path):
    """Signs Ana in on a pupil's copy of the class as it is now."""
    return lambda: signed_in(school.pupils_copy(teacher, tmp_path / "pc.tutorclass"), ana)


def set_work(teacher, words=("think", "ship"), **terms):
    return assignments.assign(teacher, lessons.save_lesson(teacher, "Unit 3", map(Entry, words)).id, **terms)


def pick(window, name):
    names = window.current.names
    place = names.visualItemRect(names.findItems(name, Qt.MatchFlag.MatchExactly)[0]).center()
    QTest.mouseClick(names.viewport(), Qt.MouseButton.LeftButton, pos=place)
    settle(window.session)


def test_a_teachers_bundle_opens_the_class_and_only_the_right_pictures_sign_in(open_window, teacher, ana, tmp_path):
    code = school.card(teacher, ana)
    carrying.publish(teacher, tmp_path / "5b.tutorbundle")
    window = open_window()
    enter_class(window.session, tmp_path / "5b.tutorbundle")
    settle(window.session)
    assert remembered_class() == window.session.room.path
    assert "5B" in shown(window) and not window.current.name.isVisible()
    pick(window, "Ana")
    dialog = window.findChild(PictureCodeDialog)
    for name in school.card(teacher, roster.pupils(teacher)[1]):
        press(dialog, name)
    assert "Not those" in shown(dialog)
    for name in (*code[:2], "cat", "Undo", *code[2:]):
        press(dialog, name)
    assert window.current.profile.pupil.id == ana.id


def test_the_next_pupil_at_a_pc_finds_the_last_ones_work_sealed(teacher, at_school):
    window = at_school()
    practise(window, "think")
    say(window, said())
    type_key(window, Qt.Key.Key_Escape)
    assert len(attempts.attempts(window.session.room)) == 1
    press(window, "Change learner")
    assert attempts.attempts(window.session.room) == [] and window.session.room.keyring is None


def test_on_the_teachers_computer_too_a_name_needs_its_code_and_guessing_pauses(open_window, teacher, ana):
    window = open_window(teacher)
    pick(window, "Ben")
    dialog = window.findChild(PictureCodeDialog)
    for name in school.card(teacher, ana) * 6:
        press(dialog, name)
    assert "Wait 30 seconds" in shown(dialog) and "Pick your name" in shown(window)


def test_a_stick_that_is_pulled_out_is_told_of_and_the_try_is_saved_once_it_is_back(teacher, at_school, monkeypatch):
    window = at_school()
    practise(window, "think")
    path = window.session.room.path
    away = path.rename(path.with_name("pocket"))
    until(lambda: "unplugged" in shown(window.banner))
    away.rename(path)
    with monkeypatch.context() as patched:
        patched.setattr("tutor.classroom.teaching.attempts.encode_opus", lambda *_, **__: path.rename(away) and b"")
        say(window, said())
    window.session.courier.sync()
    settle(window.session)
    assert screen_of(window).run
    away.rename(path)
    press(window, "Save again")
    assert school.carry(window.session.room, teacher).attempts == 1
    type_key(window, Qt.Key.Key_Escape)
    path.rename(away)
    press(window, "Change learner")
    assert "unplugged" in shown(window.current)
    away.rename(path)
    until(lambda: "Pick your name" in shown(window))


def test_a_damaged_bundle_is_refused_with_its_reason(learner, tmp_path):
    (tmp_path / "5b.tutorbundle").write_bytes(b"PK half a file")
    enter_class(learner.session, tmp_path / "5b.tutorbundle")
    settle(learner.session)
    assert "5b.tutorbundle" in shown(learner.banner) and learner.session.room.settings.home


def test_a_test_limits_the_tries_even_after_leaving_and_takes_no_files(teacher, at_school):
    test = set_work(teacher, tries=2)
    window = at_school()
    press(window, "Unit 3, Test")
    screen = screen_of(window)
    assert not [action for action in screen.more.menu().actions() if "recording" in action.text()]
    for _ in range(3):
        say(window, said("TH", "S"))
    assert "Tries left: 0" in shown(screen) and not screen.controls.record.isEnabled()
    assert len(attempts.attempts(window.session.room, assignment=test.id)) == 2
    type_key(window, Qt.Key.Key_Escape)
    press(window, "Unit 3, Test")
    assert [step.entry.text for step in screen_of(window).run.plan.steps] == ["ship"]


def test_shuffled_work_comes_in_the_pupils_own_order(teacher, ana, at_school):
    set_work(teacher, school.WORDS, shuffled=True)
    window = at_school()
    press(window, "Unit 3")
    order = [step.entry.text for step in screen_of(window).run.plan.steps]
    assert order == [item.entry.text for item in assignments.work_of(teacher, ana.id)[0].items] != list(school.WORDS)


def test_the_teachers_own_recording_is_the_model(teacher, at_school, played):
    lessons.save_model_recording(teacher, Entry("think"), school.TONE)
    window = at_school()
    practise(window, "think")
    press(window, "Listen")
    assert played[-1].duration == pytest.approx(school.TONE.duration, abs=0.03)


def test_a_disputed_rank_reaches_the_teacher_whose_rating_and_comment_come_back(teacher, at_school, tmp_path):
    window = at_school()
    practise(window, "think")
    say(window, said("TH", "S"))
    press(window, "Ask my teacher to listen")
    assert "Teacher asked" in shown(window)
    school.carry(window.session.room, teacher)
    (take,) = attempts.attempts(teacher)
    assert take.disputed
    ratings.rate(teacher, take.id, 4, comment="Good <b>enough</b>!", phone=(0, 2))
    carrying.publish(teacher, tmp_path / "news.tutorbundle")
    type_key(window, Qt.Key.Key_Escape)
    carrying.collect(window.session.room, tmp_path / "news.tutorbundle")
    press(window, "My class")
    assert "Good <b>enough</b>!" in shown(window) and "Work on /ŋ/" in shown(window)
    assert screen_of(window).findChild(Stars).rank == 4


def test_with_a_class_folder_each_attempt_goes_at_once_and_a_wiped_pc_gets_the_marks_back(
    teacher, ana, open_window, tmp_path, monkeypatch, played
):
    roster.set_preferences(teacher, ana.id, welcomed=True, model_first=False)
    places.use_folder(teacher, tmp_path)
    folder.sync(teacher)

    def new_pc(name):
        monkeypatch.setenv("TUTOR_DATA", str(tmp_path / name))
        window = open_window()
        enter_class(window.session, tmp_path)
        settle(window.session)
        pick(window, "Ana")
        for picture in school.card(teacher, ana):
            press(window.findChild(PictureCodeDialog), picture)
        return window

    window = new_pc("monday")
    practise(window, "think")
    say(window, said("TH", "S"))
    say(window, said())
    assert folder.sync(teacher).received == 2
    window.close()
    until(lambda: not window.isVisible())
    window = new_pc("tuesday")
    press(window, "Progress")
    press(window, "think, First")
    assert "not on this computer" in shown(window.banner) and not played
    window.close()
    until(lambda: not window.isVisible())
    window = new_pc("monday")
    press(window, "Progress")
    press(window, "think, First")
    assert played[-1].duration == pytest.approx(1.5, abs=0.05)


def test_a_problem_with_the_class_folder_is_told_in_the_pupils_language(teacher, ana, signed_in, tmp_path):
    places.use_folder(teacher, tmp_path)
    folder.sync(teacher)
    window = signed_in(opening.open_class(tmp_path), ana, language="es")
    (places.class_folder(teacher) / places.TEACHER / "cut-short.tutorbundle").write_bytes(b"PK")
    window.session.courier.sync()
    settle(window.session)
    gist, detail = window.banner.message.text().splitlines()
    assert "carpeta de la clase" in gist and "cut-short.tutorbundle está dañado" in detail


def test_work_not_handed_in_is_shown_and_spoken_of_on_closing(teacher, at_school, tmp_path, monkeypatch):
    window = at_school()
    practise(window, "think")
    say(window, said())
    type_key(window, Qt.Key.Key_Escape)
    assert "Not handed in: 1" in shown(window)
    window.close()
    dialog = until(lambda: window.findChild(NotHandedInDialog))
    assert window.isVisible()
    monkeypatch.setattr("tutor.ui.class_actions.ask_new_file", lambda *_: tmp_path / "gone" / "work.tutorbundle")
    press(dialog, "Hand in as a file")
    assert window.isVisible() and "work.tutorbundle" in shown(window.banner)
    monkeypatch.setattr("tutor.ui.class_actions.ask_new_file", lambda *_: tmp_path / "work 2.1")
    dialog.save.click()
    until(lambda: not window.isVisible())
    assert carrying.collect(teacher, tmp_path / "work 2.1.tutorbundle").attempts == 1


def test_a_pupils_screens_play_only_their_own_recordings(teacher, ana, signed_in, played):
    ben = roster.pupils(teacher)[1]
    for _ in range(2):
        bens = school.say(teacher, ben, "banana")
    ratings.rate(teacher, bens, 5, comment="Well done, Ben")
    window = signed_in(teacher, ana)
    for page in ("Progress", "My class"):
        press(window, page)
        assert "banana" not in shown(window) and "Ben" not in shown(window)
    play_button(window.current.profile, attempts.attempt(teacher, bens), "Play").click()
    settle(window.session)
    assert not played


def test_a_pupil_who_is_erased_is_signed_out(teacher, ana, signed_in):
    window = signed_in(teacher, ana)
    erasure.erase_pupil(teacher, ana.id)
    until(lambda: "no longer in the class" in shown(window))
    assert "Pick your name" in shown(window)


def test_markup_in_names_and_words_stays_text(teacher, signed_in):
    pupil = roster.add_pupil(teacher, "<b>R&D</b> {name}")
    assignments.assign(teacher, lessons.save_lesson(teacher, "<i>=1+1</i>", [Entry("think", "<h1>想</h1>")]).id)
    window = signed_in(teacher, pupil)
    assert "Hello, <b>R&D</b> {name}!" in shown(window)
    press(window, "<i>=1+1</i>")
    assert "<h1>想</h1>" in shown(window)
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert QTextDocumentFragment.fromHtml(as_tooltip(pupil.name)).toPlainText() == pupil.name


@pytest.mark.parametrize("restored", [True, False])
def test_a_damaged_class_is_restored_from_its_backup_or_gives_way_to_home(open_window, teacher, monkeypatch, restored):
    open_window(teacher).close()
    teacher.path.write_bytes(b"\xff" * 8192)
    monkeypatch.setattr(application, "confirm", lambda *_: restored)
    window = application.open_window(teacher.path)
    settle(window.session)
    assert ("5B" if restored else "damaged") in shown(window)
    window.close()
