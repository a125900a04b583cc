"""Starting the window."""

import signal
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication

from tutor.classroom.classfile import ClassFile, open_home_class
from tutor.classroom.opening import open_class
from tutor.errors import TutorError
from tutor.ui.session import Session
from tutor.ui.settings import remember_class, remembered_class
from tutor.ui.widgets.dialogs import tell
from tutor.ui.window import Window
from tutor.ui.worker import WindowThreadCollector

_ROOMY = QSize(1120, 700)


def run(class_path: Path | None) -> int:
    application = QApplication(["tutor"])
    application.setDesktopFileName("pronunciation-tutor")
    WindowThreadCollector(application)
    try:
        window = open_window(class_path)
    except TutorError as error:
        # Whoever started it from an icon has no terminal to read.
        tell(str(error))
        raise
    signal.signal(signal.SIGINT, lambda *_: window.close_anyway())
    return application.exec()


def open_window(class_path: Path | None = None) -> Window:
    """On that class, bundle or class folder, or else the last class. One that will not open gives way to home."""
    room, problem = _open_room(class_path or remembered_class())
    if class_path and problem is None:
        remember_class(room)
    window = Window(Session(room))
    available = window.screen().availableSize()
    window.resize(_ROOMY.boundedTo(available))
    if _ROOMY.boundedTo(available) == _ROOMY:
        window.show()
    else:
        window.showMaximized()
    if problem is not None:
        window.session.notify(problem, "wrong")
    QTimer.singleShot(0, window, window.session.start)
    return window


def _open_room(path: Path | str | None) -> tuple[ClassFile, str | None]:
    try:
        if path:
            return open_class(path), None
    except TutorError as error:
        return open_home_class(), str(error)
    return open_home_class(), None
