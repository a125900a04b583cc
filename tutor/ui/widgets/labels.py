"""Text that stays text: Qt would otherwise read `<b>` in a name as markup, and `&` as a shortcut."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from tutor.ui.theme import set_kind


class Label(QLabel):
    """Plain text, in one of the kinds that `theme.qss` lists."""

    def __init__(self, text: str = "", kind: str = "", *, wrap: bool = False, centred: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        set_kind(self, kind)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if kind.startswith("tag"):
            self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str | None) -> None:
        """Show the text, or take no room when there is none."""
        self.setText(text or "")
        self.setVisible(bool(text))


class ElidedLabel(Label):
    """One line that ends in an ellipsis rather than widen the window."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Picture(QWidget):
    """An icon as decoration, sharp at any scale."""

    def __init__(self, icon: QIcon, size: int) -> None:
        super().__init__()
        self._icon = icon
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


def as_tooltip(text: str) -> str:
    """Text for `setToolTip`, which has no plain mode."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>"


def as_caption(text: str) -> str:
    """Text for a button, tab, check box or menu entry."""
    return text.replace("&", "&&")
