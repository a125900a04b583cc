"""The teacher's side as the window sees it: the way in, then the desk."""

from importlib import import_module

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent

from tutor.classroom.classfile import ClassFile
from tutor.classroom.ratings import rating_queue
from tutor.ui.session import Session
from tutor.ui.teacher.classes import ClassesDialog, NewClassDialog
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.gate import Gate
from tutor.ui.teacher.pin_dialogs import CodeDialog
from tutor.ui.widgets.layout import Stage

_AFTER_FIRST_PAINT_MS = 150


class TeacherArea(Stage):
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.class_opened.connect(self.lock)
        self.lock()
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, self._warm_up)

    def lock(self) -> None:
        gate = Gate(self.session)
        gate.passed.connect(self.unlock)
        gate.left.connect(self.closed)
        gate.classes_wanted.connect(self._choose_class)
        gate.new_class_wanted.connect(self._create_class)
        self.present(gate)

    def unlock(self, page: str = "overview") -> None:
        desk = Desk(self.session, page)
        desk.closed.connect(self.closed)
        desk.restyled.connect(self.unlock)
        desk.classes_wanted.connect(self._choose_class)
        self.present(desk)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.current is not None:
            self.current.setFocus()

    def _choose_class(self) -> None:
        ClassesDialog(self.session, self, self._create_class).open()

    def _create_class(self) -> None:
        NewClassDialog(self.session, self, self._created).open()

    def _created(self, room: ClassFile, code: str) -> None:
        self.session.use_class(room)
        self.unlock()
        CodeDialog(self, code).open()

    def _warm_up(self) -> None:
        """What is slow only the first time happens while the PIN is typed, and not when a page is asked for."""
        import_module("tutor.ui.widgets.trend")
        room = self.session.room
        self.session.run_scorer(lambda _: rating_queue(room, limit=1), owner=self)
