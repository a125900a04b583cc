"""Photograph every screen that a teacher sees, on a made-up class.

python -m scripts.teacher_screenshots FOLDER [--language ja] [--theme dark] [--size 960 480]
python -m scripts.teacher_screenshots --docs        renews the pictures in docs/images
"""

import argparse
import os
import shutil
import subprocess
import tempfile
from itertools import chain
from pathlib import Path

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from scripts.example_class import NAMES, example_class
from tests.ui.driving import settle
from tutor.classroom.store.classfile import open_home_class
from tutor.classroom.teaching import pin, roster
from tutor.ui.session import Session
from tutor.ui.settings import remember
from tutor.ui.teacher.assigning import assign_work
from tutor.ui.teacher.classes import NewClassDialog
from tutor.ui.teacher.importing import RosterDialog, WordListDialog
from tutor.ui.teacher.lessons import BuiltInDialog
from tutor.ui.teacher.model_recording import ModelRecordingDialog
from tutor.ui.teacher.pdf import write_picture_codes, write_reports
from tutor.ui.teacher.pupil_settings import PupilSettingsDialog
from tutor.ui.window import Window
from tutor.ui.worker import WindowThreadCollector

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
FOR_DOCS = ("codes", "first-steps", "word-list", "editor", "assign", "overview", "sounds", "rate", "match", "report")
ROSTER = "Class 5B, autumn term\nNo.\tFirst name\tLast name\n" + "\n".join(
    f"{number}\t" + name.replace(" ", "\t") for number, name in enumerate(NAMES[:-1], 1)
)
WORD_LIST = """Unit 3 My family
colour (n.) 颜色
look after sb. 照顾
go – went – gone
read 读
Zorblat

Unit 4 Music
record
I like to sing."""


def setting_up(window):
    window.open_teachers_area()
    area, session = window.current, window.session
    yield "no-class"
    area.current.new_class_wanted.emit()
    dialog = window.findChild(NewClassDialog)
    dialog.name.setText("Example class 5A")
    for line in (dialog.pin, dialog.again):
        line.setText("2468")
    yield "new-class"
    dialog.submit()
    yield "recovery-code"
    close_dialogs(window)
    roster.add_pupil(session.room, NAMES[0])
    session.class_changed.emit()
    yield "first-steps"
    for name, kind, text in (("roster", RosterDialog, ROSTER), ("word-list", WordListDialog, WORD_LIST)):
        dialog = kind(session, area)
        dialog.open()
        dialog.pasted.setPlainText(text)
        dialog.refresh()
        yield name
        dialog.submit()
        settle(session)
        window.banner.hide()
    area.current.go("lessons")
    yield "lessons"
    area.current.screen_in_sight.table.opened.emit(0, 0)
    settle(session)
    editor = area.current.screen_in_sight
    editor.next_to_check.click()
    yield "editor"
    ModelRecordingDialog(session, editor, editor.table).open()
    yield "model"
    close_dialogs(window)
    area.current.go("lessons")
    BuiltInDialog(session, area).open()
    yield "built-in"
    close_dialogs(window)
    assign_work(session, area)
    yield "assign"
    close_dialogs(window)


def in_term(window, folder):
    area, session, room = window.current, window.session, example_class()
    pin.set_pin(room, "2468")
    session.use_class(room)
    yield "pin"
    area.current.classes_wanted.emit()
    yield "classes"
    close_dialogs(window)
    area.unlock()
    desk = area.current
    for page in ("overview", "work", "share", "settings", "standard", "pupils"):
        desk.go(page)
        yield page
    desk.pages["pupils"].table.go_to(4)
    desk.pages["pupils"].findChild(QMenu).actions()[1].trigger()
    yield "code-shown"
    desk.pages["pupils"].table.opened.emit(4, 0)
    yield "pupil"
    PupilSettingsDialog(session, area, roster.edit_pupil(room, roster.pupils(room)[4].id, excused=["S"])).open()
    yield "pupil-settings"
    close_dialogs(window)
    desk.go("results")
    yield "sounds"
    results = desk.pages["results"]
    results.choose(list(results.facts.options)[2])
    yield "words"
    results.view.opened.emit(4, 0)
    yield "recordings"
    close_dialogs(window)
    desk.go("rate")
    settle(session)
    desk.pages["rate"].queue.panel.give(3)
    yield "rate"
    desk.pages["rate"].modes.setCurrentIndex(1)
    yield "compare"
    desk.go("standard")
    desk.pages["standard"].match.click()
    yield "match"
    close_dialogs(window)
    write_reports(room, folder / "report.pdf", [roster.pupils(room)[4].id])
    write_picture_codes(room, folder / "codes.pdf")
    for name in ("report", "codes"):
        subprocess.run(
            ["pdftoppm", "-png", "-singlefile", "-r", "80", folder / f"{name}.pdf", folder / name], check=True
        )


def dialogs(window):
    return [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]


def close_dialogs(window):
    for dialog in dialogs(window):
        dialog.reject()
    settle(window.session)


def photograph(window, path):
    """With any dialog over the dimmed window, as a desktop would show it."""
    settle(window.session)
    window.banner.hide()
    picture = window.grab()
    with QPainter(picture) as painter:
        for dialog in dialogs(window):
            painter.fillRect(window.rect(), QColor(20, 20, 40, 110))
            painter.drawPixmap(window.rect().center() - dialog.rect().center(), dialog.grab())
    picture.save(str(path))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--docs", action="store_true")
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", default="light", choices=("light", "dark"))
    parser.add_argument("--size", nargs=2, type=int, default=(1024, 600))
    options = parser.parse_args()
    if not (options.folder or options.docs):
        parser.error("give a FOLDER, or --docs")
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"TUTOR_DATA": name, "QT_QPA_PLATFORM": "offscreen"}
        folder = options.folder or Path(name)
        folder.mkdir(parents=True, exist_ok=True)
        WindowThreadCollector(QApplication(["tutor"]))
        remember("language", options.language)
        remember("theme", options.theme)
        window = Window(Session(open_home_class()))
        window.resize(*options.size)
        window.show()
        for screen in chain(setting_up(window), in_term(window, folder)):
            photograph(window, folder / f"{screen}.png")
        window.close_anyway()
        for screen in FOR_DOCS if options.docs else ():
            IMAGES.mkdir(exist_ok=True)
            shutil.copyfile(folder / f"{screen}.png", IMAGES / f"teacher-{screen}.png")


if __name__ == "__main__":
    main()
