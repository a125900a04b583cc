"""Noticing that the teacher has walked away from the computer."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QWindow

_PATIENCE_MS = 10 * 60_000
_INPUT = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel, QEvent.Type.TouchBegin)


class AbsenceTimer(QTimer):
    """Times out when no key or button has been pressed for a while, in the window or in any dialog."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_PATIENCE_MS)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._watch)
        self._watch(application.focusWindow())
        self.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.start()
        return False

    def _watch(self, window: QWindow | None) -> None:
        # A filter on the whole application would run Python for every event of every widget.
        if window is not None:
            window.installEventFilter(self)
