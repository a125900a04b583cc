"""What must hold on all the teacher's screens, with awkward names everywhere and in every language."""

import os
import socket
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from tests.classroom.school import say
from tests.ui.test_real_window import internet_sockets
from tutor.classroom.exchange import places
from tutor.classroom.records import Entry
from tutor.classroom.teaching import assignments, lessons, ratings, roster
from tutor.ui.settings import remember
from tutor.ui.teacher.assigning import assign_work
from tutor.ui.teacher.desk import PAGES
from tutor.ui.teacher.importing import RosterDialog, WordListDialog
from tutor.ui.teacher.pupil_settings import PupilSettingsDialog
from tutor.ui.teacher.recordings import RecordingsDialog
from tutor.ui.translation import LANGUAGES

AWKWARD = "<b>=1+1</b> & " + "W" * 150
CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit)


@pytest.fixture
def awkward(room, pupils):
    roster.change_settings(room, name=AWKWARD)
    pupil = roster.edit_pupil(room, pupils[0].id, name=AWKWARD)
    work = assignments.assign(room, lessons.save_lesson(room, AWKWARD, [Entry("think", AWKWARD), Entry("ship")]).id)
    for quality in (3, 1, -1, -2):
        take = say(room, pupil, "think", "TH", "S", assignment=work, quality=quality)
    for rater in ("Teacher", AWKWARD):
        ratings.rate(room, take, 3, comment=AWKWARD, rater=rater)
    return pupil


def tour(teacher, pupil):
    session, desk = teacher.session, teacher.desk
    for page in PAGES:
        desk.go(page)
        yield page
    desk.go("rate")
    desk.screen_in_sight.modes.setCurrentIndex(1)
    yield "pairs"
    for page in ("pupils", "lessons"):
        desk.go(page)
        desk.screen_in_sight.table.opened.emit(0, 0)
        yield f"one of the {page}"
    for dialog in (
        RosterDialog(session, desk),
        WordListDialog(session, desk),
        PupilSettingsDialog(session, desk, pupil),
        RecordingsDialog(session, desk, pupil.label, pupil=pupil.id),
    ):
        dialog.open()
        yield type(dialog).__name__
        dialog.reject()
    assign_work(session, desk)
    yield "assigning"


def in_sight(front, kinds=QWidget):
    return [widget for widget in front.findChildren(QWidget) if isinstance(widget, kinds) and widget.isVisible()]


def controls(front):
    """Without the parts that Qt builds its own controls from."""
    found = in_sight(front, CONTROLS)
    return [one for one in found if not isinstance(one, QHeaderView) and not isinstance(one.parent(), CONTROLS)]


def reached_by_tab(front):
    met = []
    while (focused := QApplication.focusWidget()) not in met:
        met.append(focused)
        front.focusNextChild()
    return met


def test_text_stays_text_and_every_control_has_a_name_and_a_tab_stop(at, awkward):
    teacher = at("overview")
    for screen in tour(teacher, awkward):
        teacher.settle()
        assert all(label.textFormat() is Qt.TextFormat.PlainText for label in in_sight(teacher.front, QLabel)), screen
        for table in in_sight(teacher.front, QAbstractItemView):
            index = table.model().index(0, 0)
            if tip := index.data(Qt.ItemDataRole.ToolTipRole):
                assert QTextDocumentFragment.fromHtml(tip).toPlainText().split() == index.data().split(), screen
        reached = reached_by_tab(teacher.front)
        for control in controls(teacher.front):
            assert control.accessibleName() or control.text(), (screen, control)
            assert control in reached or not control.isEnabled(), (screen, control.accessibleName())
    assert teacher.banner == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_small_display(at, awkward, language):
    remember("language", language)
    teacher = at("overview")
    teacher.window.resize(960, 480)
    for screen in tour(teacher, awkward):
        teacher.settle()
        needed = teacher.front.layout().totalMinimumSize()
        assert needed.width() <= 960 and needed.height() <= 480, (screen, needed)
        for area in in_sight(teacher.front, QScrollArea):
            assert area.widget().width() <= area.viewport().width(), screen


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_no_screen_or_export_opens_a_network_connection(at, room, awkward, pick, tmp_path, monkeypatch):
    asked, this = [], SimpleNamespace(pid=os.getpid())
    monkeypatch.setattr(socket.socket, "__init__", lambda *given, **_: asked.append(given))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *given, **_: asked.append(given))
    before, held = internet_sockets(this), set()
    places.use_folder(room, tmp_path)
    teacher = at("overview")
    for entry, name in (("A page for each pupil", "reports.pdf"), ("Gradebook (Excel)", "marks.xlsx")):
        saved = pick(tmp_path / name)
        teacher.pick_from_menu("Export", entry)
        assert saved.exists()
    for _ in tour(teacher, awkward):
        teacher.settle()
        held |= internet_sockets(this)
    assert not asked and held <= before
