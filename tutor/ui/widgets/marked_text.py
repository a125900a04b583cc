"""Text that grows to fill its room, with some of its letters marked by a verdict."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from tutor.engine.assessment import Verdict
from tutor.ui.theme import colours

_SMALLEST = 11
_LEADING = 1.34


@dataclass(frozen=True)
class Mark:
    letters: range
    verdict: Verdict


class MarkedText(QLabel):
    """A slip is underlined as well as coloured: dotted when it was close, solid when it was wrong."""

    letter_clicked = Signal(int)

    def __init__(self, font_of: Callable[[int], QFont], largest: int, *, muted: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._font_of, self._largest, self._muted = font_of, largest, muted
        self.marks: Sequence[Mark] = ()
        self._pixels = largest
        self._lines: list[range] = []

    def show_text(self, text: str, marks: Sequence[Mark] = (), *, largest: int | None = None) -> None:
        self.marks = marks
        if text != self.text() or largest not in (None, self._largest):
            self._largest = largest or self._largest
            self.setText(text)
            self._fit()
        self.update()

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        lines = min(4, len(self._wrap(self._largest)))
        return QSize(200, round(max(1, lines) * self._largest * _LEADING) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, round(self._largest * 0.8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font_of(self._pixels))
            for number, line in enumerate(self._lines):
                whole = self._box(number, line)
                origin = QPointF(whole.left(), whole.top() + self._pixels)
                text = self.text()[line.start : line.stop]
                painter.setPen(QColor(theme.muted if self._muted else theme.text))
                painter.drawText(origin, text)
                for mark in self.marks:
                    if letters := range(max(line.start, mark.letters.start), min(line.stop, mark.letters.stop)):
                        self._paint_mark(painter, self._box(number, letters), mark.verdict, origin, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number, line in enumerate(self._lines):
            for letter in line:
                if self._box(number, range(letter, letter + 1)).contains(event.position()):
                    self.letter_clicked.emit(letter)
                    return

    def _paint_mark(self, painter: QPainter, box: QRectF, verdict: Verdict, origin: QPointF, line: str) -> None:
        theme = colours()
        strong, soft = theme.of_verdict(verdict)
        painter.save()
        painter.setClipRect(box)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.card if verdict is Verdict.GOOD else soft))
        painter.drawRoundedRect(box, self._pixels / 7, self._pixels / 7)
        painter.setPen(QColor(strong))
        painter.drawText(origin, line)
        if verdict is not Verdict.GOOD:
            width = max(2.0, self._pixels / 16)
            style = Qt.PenStyle.DotLine if verdict is Verdict.CLOSE else Qt.PenStyle.SolidLine
            painter.setPen(QPen(QColor(strong), width, style, Qt.PenCapStyle.RoundCap))
            y = box.bottom() - width
            painter.drawLine(QLineF(box.left() + width * 1.5, y, box.right() - width * 1.5, y))
        painter.restore()

    def _box(self, number: int, letters: range) -> QRectF:
        line, height = self._lines[number], self._pixels * _LEADING

        def reach(stop: int) -> float:
            return self._width(range(line.start, stop), self._pixels)

        left = (self.width() - reach(line.stop)) / 2
        top = (self.height() - len(self._lines) * height) / 2 + number * height
        return QRectF(left + reach(letters.start), top, reach(letters.stop) - reach(letters.start), height)

    def _fit(self) -> None:
        self._pixels = self._largest
        while True:
            self._lines = self._wrap(self._pixels)
            widest = max((self._width(line, self._pixels) for line in self._lines), default=0)
            fits = widest <= self.width() and len(self._lines) * self._pixels * _LEADING <= self.height()
            if fits or self._pixels <= _SMALLEST:
                return
            self._pixels = int(self._pixels * 0.92)

    def _wrap(self, pixels: int) -> list[range]:
        lines: list[range] = []
        for word in re.finditer(r"\S+", self.text()):
            if lines and self._width(range(lines[-1].start, word.end()), pixels) <= self.width():
                lines[-1] = range(lines[-1].start, word.end())
            else:
                lines.append(range(*word.span()))
        return lines

    def _width(self, letters: range, pixels: int) -> float:
        return QFontMetricsF(self._font_of(pixels)).horizontalAdvance(self.text()[letters.start : letters.stop])
