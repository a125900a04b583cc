"""The one big button, with the microphone's level as a halo around it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QProgressBar

from tutor.ui.icons import symbol
from tutor.ui.recorder import Recorder
from tutor.ui.theme import colours
from tutor.ui.translation import tr

_FALL = 0.85
"""How much of the level shown is left after each reading, so that the meter sinks rather than flickers."""


class RecordButton(QAbstractButton):
    """A tap records until the speaker stops; holding it records until it is let go."""

    def __init__(self, recorder: Recorder, size: int = 104) -> None:
        super().__init__()
        self._recorder = recorder
        self._level = 0.0
        self.setFixedSize(size, size)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        recorder.level_changed.connect(self._show_level)
        recorder.changed.connect(self._show_state)
        self._show_state()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, recording = colours(), self._recorder.recording
        colour = QColor(theme.line if not self.isEnabled() else theme.wrong if recording else theme.accent)
        centre, radius = QRectF(self.rect()).center(), self.width() * 0.36
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            halo = QColor(colour)
            halo.setAlphaF(0.25)
            painter.setBrush(halo)
            reach = radius + (self.width() / 2 - radius) * (0.35 + 0.65 * self._level)
            painter.drawEllipse(centre, reach, reach)
            painter.setBrush(colour.darker(115) if self.isDown() else colour)
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                painter.setPen(QPen(QColor(theme.text), 3))
            painter.drawEllipse(centre, radius, radius)
            painter.setPen(Qt.PenStyle.NoPen)
            if recording:
                painter.setBrush(QColor(theme.on_accent))
                side = radius * 0.7
                painter.drawRoundedRect(QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side), 5, 5)
            else:
                size = round(radius)
                name = "mic" if self._recorder.working else "mic-off"
                painter.drawPixmap(centre - QPointF(size, size) / 2, symbol(name, theme.on_accent, size))

    def _show_level(self, level: float) -> None:
        level = round(max(level, self._level * _FALL - 0.01), 2)
        if level != self._level:
            self._level = level
            self.update()

    def _show_state(self) -> None:
        self.setAccessibleName(tr("Stop") if self._recorder.recording else tr("Record"))
        self.update()


class LevelMeter(QProgressBar):
    def __init__(self, recorder: Recorder) -> None:
        super().__init__()
        self.setTextVisible(False)
        self.setValue(0)
        self.setAccessibleName(tr("Microphone level"))
        recorder.level_changed.connect(self._show_level)

    def _show_level(self, level: float) -> None:
        self.setValue(int(max(level * 100, self.value() * _FALL)))
