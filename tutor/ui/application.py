"""Starting the window."""

import signal
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication

from tutor.classroom.errors import DamagedClassFileError
from tutor.classroom.exchange.opening import open_class
from tutor.classroom.store.backups import backups
from tutor.classroom.store.classfile import CLASS_SUFFIX, ClassFile, open_home_class
from tutor.classroom.teaching.restoring import Restored, restore
from tutor.errors import TutorError
from tutor.locations import data_folder
from tutor.ui.explanations import explain
from tutor.ui.restoring import describe_restore
from tutor.ui.session import Session
from tutor.ui.settings import remember_class, remembered_class
from tutor.ui.translation import tr, use_language
from tutor.ui.widgets.dates import short_date
from tutor.ui.widgets.dialogs import confirm, tell
from tutor.ui.window import Window
from tutor.ui.worker import WindowThreadCollector

_ROOMY = QSize(1120, 700)
_TITLE_BAR = QSize(0, 40)


def run(class_path: Path | None) -> int:
    application = QApplication(["tutor"])
    application.setDesktopFileName("pronunciation-tutor")
    WindowThreadCollector(application)
    try:
        window = open_window(class_path)
    except TutorError as error:
        # Whoever started it from an icon has no terminal to read.
        tell(explain(error))
        raise
    # Python runs the handler in the middle of whatever slot is running, so the closing waits for the event loop.
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close_anyway))
    return application.exec()


def open_window(class_path: Path | None = None) -> Window:
    """On that class, bundle or class folder, or else the last class. One that will not open gives way to home."""
    use_language()
    restores: list[Restored] = []
    room, problem = _open_room(class_path or remembered_class(), restores.append)
    if class_path and problem is None:
        remember_class(room)
    window = Window(Session(room))
    size = _ROOMY.boundedTo(window.screen().availableSize() - _TITLE_BAR)
    window.resize(size)
    if size == _ROOMY:
        window.show()
    else:
        window.showMaximized()
    if problem is not None:
        window.session.notify(problem, "wrong")
    elif restores:
        window.session.notify(describe_restore(restores[0]), "close")
    QTimer.singleShot(0, window, window.session.start)
    return window


def _open_room(path: Path | None, restored: Callable[[Restored], object]) -> tuple[ClassFile, str | None]:
    problem = None
    if path is not None:
        try:
            return _open_or_restore(path, restored), None
        except TutorError as error:
            problem = explain(error)
    home = data_folder() / f"home{CLASS_SUFFIX}"
    return _open_or_restore(home, restored) if home.exists() else open_home_class(), problem


def _open_or_restore(path: Path, restored: Callable[[Restored], object]) -> ClassFile:
    try:
        return open_class(path)
    except DamagedClassFileError:
        found = backups(path)
        question = tr("{name} is damaged. Go back to its backup of {date}?")
        if not found or not confirm(
            None, question.format(name=path.name, date=short_date(found[0].day)), tr("Restore")
        ):
            raise
    restored(restore(path))
    return open_class(path)
