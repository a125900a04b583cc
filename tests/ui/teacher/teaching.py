"""Working the teacher's side as a teacher would."""

import subprocess

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from tests.ui import driving


class Teacher:
    def __init__(self, window):
        self.window, self.session, self.played = window, window.session, []

    @property
    def room(self):
        return self.session.room

    @property
    def desk(self):
        return self.window.current.current

    @property
    def screen(self):
        return self.desk.screen_in_sight

    @property
    def dialog(self):
        """The one in front, if any."""
        return next((one for one in reversed(self.window.findChildren(QDialog)) if one.isVisible()), None)

    @property
    def front(self):
        return self.dialog or self.window

    @property
    def shown(self):
        return driving.shown(self.front)

    @property
    def banner(self):
        return self.window.banner.message.text() if self.window.banner.isVisible() else ""

    def settle(self):
        driving.settle(self.session)
        self.front.activateWindow()
        driving.settle(self.session)

    def press(self, name, within=None):
        driving.press(within or self.front, name)
        self.settle()

    def pick_from_menu(self, button, entry):
        menu = next(one for one in driving.buttons(self.front) if one.accessibleName() == button).menu()
        next(action for action in menu.actions() if action.text().startswith(entry)).trigger()
        self.settle()

    def choose(self, choices, caption):
        index = next(at for at in range(choices.count()) if caption in choices.itemText(at))
        choices.setCurrentIndex(index)
        choices.activated.emit(index)
        self.settle()

    def keys(self, *names):
        """Each goes to whatever has the keyboard."""
        for name in names:
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(name))
            self.settle()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.keys("Ctrl+V")
        driving.until(lambda: not self.dialog.pause.isActive())
        self.settle()


def cells(table):
    """The rows of a table as a screen reader is given them."""
    model = table.model()
    return [[model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount())]


def pdf_pages(path):
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8").split("\f")[:-1]
