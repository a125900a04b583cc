"""Text that grows to fill its room, with some of its letters marked by a verdict or a finding."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from tutor.engine.assessment import Finding, FindingKind, Verdict
from tutor.engine.evidence import ExtraSound
from tutor.ui.theme import colours
from tutor.ui.widgets.findings import paint_sign
from tutor.ui.widgets.labels import as_tooltip

_SMALLEST = 11
_MOST_SMALL_LINES = 16
_LEADING = 1.34
_SIGN_RADII = (6.0, 13.0)
_SIGN_ROOM = 13  # beside a line


@dataclass(frozen=True)
class Mark:
    letters: range
    """Empty for the place between two letters, where something was added."""
    verdict: Verdict | None
    sign: FindingKind | None = None
    about: Finding | ExtraSound | None = None
    remark: str = ""
    """What the sign means, in a sentence."""


class MarkedText(QLabel):
    """A slip is underlined as well as coloured: dotted when it was close, solid when it was wrong.

    What was left out has a dashed outline, and a finding has its sign.
    """

    letter_clicked = Signal(int)
    sign_clicked = Signal(object)
    """With what the mark is `about`."""

    def __init__(
        self, font_of: Callable[[int], QFont], largest: int, *, muted: bool = False, centred: bool = True
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._font_of, self._largest, self._muted, self._centred = font_of, largest, muted, centred
        self._metrics: dict[int, QFontMetricsF] = {}
        self._spaced = False
        self.marks: Sequence[Mark] = ()
        self._pixels = largest
        self._lines: list[range] = []

    def show_text(self, text: str, marks: Sequence[Mark] = (), *, largest: int | None = None) -> None:
        self.marks = marks
        self.setAccessibleDescription(" ".join(mark.remark for mark in marks if mark.remark))
        spaced = any(mark.sign and not mark.letters for mark in marks)
        if text != self.text() or largest not in (None, self._largest) or spaced != self._spaced:
            self._largest, self._spaced, self._metrics = largest or self._largest, spaced, {}
            self.setText(text)
            self._fit()
            self.updateGeometry()
        self.update()

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        lines = min(4, len(self._wrap(self._largest)))
        passage = min(_MOST_SMALL_LINES, len(self._wrap(_SMALLEST))) * _SMALLEST
        return QSize(200, round(max(max(1, lines) * self._largest, passage) * _LEADING) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, round(self._largest * 0.8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._muted and len(self._lines) * self._pixels * _LEADING > self.height():
            return  # a side line is better left out than cut through
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font(self._pixels))
            for number, line in enumerate(self._lines):
                whole = self._box(number, line)
                origin = QPointF(whole.left(), whole.top() + self._pixels)
                text = self.text()[line.start : line.stop]
                painter.setPen(QColor(theme.muted if self._muted else theme.text))
                painter.drawText(origin, text)
                for mark in self.marks:
                    if letters := range(max(line.start, mark.letters.start), min(line.stop, mark.letters.stop)):
                        self._paint_mark(painter, self._box(number, letters), mark.verdict, origin, text)
            for mark, centre in self.signs():
                assert mark.sign is not None
                paint_sign(painter, centre, _sign_radius(self._pixels), mark.sign, mark.verdict, theme)

    def signs(self) -> Iterator[tuple[Mark, QPointF]]:
        """A word's sign sits on its top corner, and that of something added under its place, as a caret would."""
        radius = _sign_radius(self._pixels)
        for mark in self.marks:
            if mark.sign and self._lines:
                at = mark.letters.stop
                number = max(0, bisect_right(self._lines, at, key=lambda line: line.start) - 1)
                box = self._box(number, range(at, at))
                if mark.letters:
                    x, y = box.left(), box.top() + 0.6 * radius
                else:
                    x, y = box.left() + self._outwards(at) * radius, box.bottom() - radius
                yield mark, QPointF(min(max(x, radius), self.width() - radius), max(y, radius))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (letter := self._letter_at(event.position())) is not None and not self._sign_at(event.position()):
            self.letter_clicked.emit(letter)
        if mark := self._signed_at(event.position()):
            self.sign_clicked.emit(mark.about)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().event(event)
        mark = self._signed_at(QPointF(event.pos()))
        QToolTip.showText(event.globalPos(), as_tooltip(mark.remark) if mark else "", self)
        return True

    def _font(self, pixels: int) -> QFont:
        """With room between the words for a sign, if one stands there."""
        font = self._font_of(pixels)
        font.setWordSpacing(max(0.0, 2 * _sign_radius(pixels) - pixels / 4) * self._spaced)
        return font

    def _outwards(self, place: int) -> float:
        """How far, in its own radii, a sign moves to clear the word that starts or ends there."""
        before, after = self.text()[:place][-1:].strip(), self.text()[place:][:1].strip()
        return 0.0 if before and after else 1.0 if before else -1.0

    def _letter_at(self, point: QPointF) -> int | None:
        for number, line in enumerate(self._lines):
            if self._box(number, line).contains(point):
                return next((at for at in line if self._box(number, range(at, at + 1)).contains(point)), None)
        return None

    def _sign_at(self, point: QPointF) -> Mark | None:
        reach = _sign_radius(self._pixels) + 3
        return next((mark for mark, centre in self.signs() if QLineF(centre, point).length() <= reach), None)

    def _signed_at(self, point: QPointF) -> Mark | None:
        """The mark whose sign is there, or else whose letters are, if it has a sign."""
        letter = self._letter_at(point)
        return self._sign_at(point) or next((mark for mark in self.marks if mark.sign and letter in mark.letters), None)

    def _paint_mark(self, painter: QPainter, box: QRectF, verdict: Verdict | None, origin: QPointF, line: str) -> None:
        theme = colours()
        strong, soft = theme.of_verdict(verdict)
        painter.save()
        painter.setClipRect(box)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.card if verdict is Verdict.GOOD else soft))
        painter.drawRoundedRect(box, self._pixels / 7, self._pixels / 7)
        painter.setPen(QColor(strong))
        painter.drawText(origin, line)
        if verdict is Verdict.MISSING:
            painter.setPen(QPen(QColor(strong), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), self._pixels / 7, self._pixels / 7)
        elif verdict is not Verdict.GOOD:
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

        left = (self.width() - reach(line.stop)) / 2 if self._centred else _SIGN_ROOM
        top = max(0.0, self.height() - len(self._lines) * height) / 2 + number * height
        return QRectF(left + reach(letters.start), top, reach(letters.stop) - reach(letters.start), height)

    @property
    def _room(self) -> int:
        return self.width() - 2 * _SIGN_ROOM

    def _fit(self) -> None:
        self._pixels = self._largest
        while True:
            self._lines = self._wrap(self._pixels)
            widest = max((self._width(line, self._pixels) for line in self._lines), default=0)
            fits = widest <= self._room and len(self._lines) * self._pixels * _LEADING <= self.height()
            if fits or self._pixels <= _SMALLEST:
                return
            self._pixels = int(self._pixels * 0.92)

    def _wrap(self, pixels: int) -> list[range]:
        lines: list[range] = []
        for word in re.finditer(r"\S+", self.text()):
            if lines and self._width(range(lines[-1].start, word.end()), pixels) <= self._room:
                lines[-1] = range(lines[-1].start, word.end())
            else:
                lines.append(range(*word.span()))
        return lines

    def _width(self, letters: range, pixels: int) -> float:
        if pixels not in self._metrics:
            self._metrics[pixels] = QFontMetricsF(self._font(pixels))
        return self._metrics[pixels].horizontalAdvance(self.text()[letters.start : letters.stop])


def _sign_radius(pixels: int) -> float:
    return min(max(pixels / 4.4, _SIGN_RADII[0]), _SIGN_RADII[1])
