"""A message across the top of the window, with at most one way on."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QColor
from PySide6.QtWidgets import QGraphicsDropShadowEffect, QWidget

from tutor.ui.theme import set_kind
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import Card, row

Tone: TypeAlias = Literal["good", "close", "wrong"]
WayOn: TypeAlias = tuple[str, Callable[[], object]]
_GOOD_NEWS_MS = 6000
_WIDEST = 780
_SHADOW = QColor(0, 0, 0, 90)


class Banner(Card):
    """Good news leaves by itself; trouble stays until it is closed or replaced."""

    def __init__(self, window: QWidget) -> None:
        self.message = Label(wrap=True)
        self.way_on = Button("", self._go_on)
        super().__init__(margin=8)
        self.setParent(window)
        self.setGraphicsEffect(QGraphicsDropShadowEffect(self, blurRadius=24, xOffset=0, yOffset=4, color=_SHADOW))
        self._close = Button("", self.hide, kind="quiet", icon="x", icon_only=True)
        self.body.addLayout(row((self.message, 1), self.way_on, self._close))
        self.message.setIndent(10)
        self._action: Callable[[], object] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_GOOD_NEWS_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, message: str, tone: Tone, way_on: WayOn | None = None) -> None:
        set_kind(self, f"note-{tone}")
        self.message.setText(message)
        caption, self._action = way_on or ("", None)
        self.way_on.set_caption(caption)
        self._close.set_caption(tr("Close"))
        self.way_on.setVisible(way_on is not None)
        self.show()
        self.raise_()
        self.place()
        announce(self, message)
        if tone == "good":
            self._timer.start()
        else:
            self._timer.stop()

    def place(self) -> None:
        """It floats, so that a small screen keeps its layout."""
        self.message.setWordWrap(False)  # so that its hint is the width of its longest line
        self.body.activate()
        width = min(self.sizeHint().width(), _WIDEST)
        self.message.setWordWrap(True)
        self.body.activate()
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        self.setGeometry((self.window().width() - width) // 2, 8, width, height)

    def setVisible(self, visible: bool) -> None:
        if not visible:
            self._action = None  # it may hold a whole screen, and that screen's last take
        super().setVisible(visible)

    def _go_on(self) -> None:
        action = self._action
        self.hide()
        if action is not None:
            action()


def announce(widget: QWidget, message: str) -> None:
    """Have a screen reader speak the message, wherever the focus is."""
    widget.setAccessibleName(message)
    QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.Alert))
