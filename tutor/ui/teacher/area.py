"""The teacher's side as the window sees it: the way in, then the desk."""

from collections.abc import Callable
from importlib import import_module

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.classroom.exchange.portable import may_be_in_pupils_reach
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.ratings import rating_queue
from tutor.ui.session import Session
from tutor.ui.teacher.absence import AbsenceTimer
from tutor.ui.teacher.classes import ClassesDialog, NewClassDialog
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.gate import Gate
from tutor.ui.teacher.pin_dialogs import CodeDialog
from tutor.ui.teacher.portable import PortableDialog
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.layout import Stage

_AFTER_FIRST_PAINT_MS = 150


class TeacherArea(Stage):
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._covered: list[QWidget] = []
        self.absence = AbsenceTimer(self)
        self.absence.timeout.connect(self._cover)
        session.class_opened.connect(self.lock)
        self.lock()
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, self._warm_up)

    def lock(self) -> None:
        for widget in filter(isValid, self._covered):
            widget.deleteLater()
        self._covered = []
        self._show_gate(self.unlock)

    def unlock(self, page: str = "overview") -> None:
        desk = Desk(self.session, page)
        desk.closed.connect(self.closed)
        desk.restyled.connect(self.unlock)
        desk.classes_wanted.connect(self._choose_class)
        self.present(desk)
        if may_be_in_pupils_reach(self.session.room):
            PortableDialog(self.session, self, self._turn_to).open()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.current is not None:
            self.current.setFocus()

    def _show_gate(self, passed: Callable[[], None]) -> None:
        gate = Gate(self.session)
        gate.passed.connect(passed)
        gate.left.connect(self.closed)
        gate.classes_wanted.connect(self._choose_class)
        gate.new_class_wanted.connect(self._create_class)
        self.present(gate)

    def _cover(self) -> None:
        """Ask for the PIN again. The desk and its dialogs wait behind it, so nothing typed or begun is lost."""
        if not isinstance(desk := self.current, Desk):
            return
        self.session.player.stop()
        self.session.recorder.cancel()
        self._covered = [desk, *(one for one in self.window().findChildren(Dialog) if one.isVisible())]
        for menu_or_dialog in self.window().findChildren(QWidget):
            if menu_or_dialog.isWindow():
                menu_or_dialog.hide()
        if layout := self.layout():
            layout.removeWidget(desk)
        desk.hide()
        self._show_gate(self._uncover)

    def _uncover(self) -> None:
        (desk, *dialogs), self._covered = self._covered, []
        self.present(desk)
        for dialog in filter(isValid, dialogs):
            dialog.show()

    def _choose_class(self) -> None:
        ClassesDialog(self.session, self, self._create_class).open()

    def _create_class(self) -> None:
        NewClassDialog(self.session, self, self._created).open()

    def _created(self, room: ClassFile, code: str) -> None:
        self._turn_to(room)
        CodeDialog(self, code).open()

    def _turn_to(self, room: ClassFile) -> None:
        self.session.use_class(room)
        self.unlock()

    def _warm_up(self) -> None:
        """What is slow only the first time happens while the PIN is typed, and not when a page is asked for."""
        import_module("tutor.ui.widgets.trend")
        room = self.session.room
        self.session.run_scorer(lambda _: rating_queue(room, limit=1), owner=self)
