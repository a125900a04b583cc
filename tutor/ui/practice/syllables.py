"""A word's syllables, each under a dot whose size shows its stress."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.language.display import ShownWord
from tutor.ui.theme import colours, text_font
from tutor.ui.translation import tr

_RADIUS = {0: 3.5, 1: 8.0, 2: 5.5}
_GAP = 16


class Syllables(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(42)
        self.parts: list[tuple[str, int]] = []
        self._misplaced = False

    def show_word(self, word: ShownWord | None, *, misplaced: bool = False) -> None:
        """Takes no room for a word of one syllable."""
        syllables = word.syllables if word else ()
        self.parts = [(word.text[one.letters.start : one.letters.stop], one.stress) for one in syllables if word]
        self._misplaced = misplaced
        stressed = ", ".join(letters for letters, stress in self.parts if stress == 1)
        self.setAccessibleName(tr("Stress on {syllable}", syllable=stressed))
        self.setVisible(len(self.parts) > 1 and bool(stressed))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        shown = [letters.upper() if stress == 1 else letters.lower() for letters, stress in self.parts]
        font = text_font(16, bold=True)
        widths = [QFontMetricsF(font).horizontalAdvance(letters) + _GAP for letters in shown]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            scale = min(1.0, self.width() / sum(widths, start=1.0))
            painter.translate(self.width() / 2, 0)
            painter.scale(scale, scale)
            left = -sum(widths) / 2
            for letters, width, (_, stress) in zip(shown, widths, self.parts, strict=True):
                colour = QColor(theme.muted if stress != 1 else theme.wrong if self._misplaced else theme.accent)
                painter.setPen(colour)
                painter.setBrush(colour)
                painter.drawEllipse(QPointF(left + width / 2, 10), _RADIUS[stress], _RADIUS[stress])
                painter.drawText(QRectF(left, 20, width, 22), Qt.AlignmentFlag.AlignCenter, letters)
                left += width
