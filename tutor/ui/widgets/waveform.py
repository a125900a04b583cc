"""A recording whose phones or words can each be clicked and heard."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.audio.clip import Clip
from tutor.ui.player import Player
from tutor.ui.theme import colours
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.spans import Span, paint_spans, span_boxes
from tutor.ui.widgets.verdicts import verdict_name
from tutor.units import Seconds

_CONTEXT: Seconds = 0.02
"""Played on either side of a span: a stop is not recognisable without the start of what follows."""


class Waveform(QWidget):
    """By keyboard, the arrows move from span to span and Enter plays one."""

    chosen = Signal(int)

    def __init__(self, player: Player, name: str) -> None:
        super().__init__()
        self._player = player
        self._name = name
        self.clip: Clip | None = None
        self.spans: Sequence[Span] = ()
        self.under: Sequence[Span] = ()
        self.selected: int | None = None
        self._playhead: Seconds | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(58)
        player.moved.connect(self._follow)

    def show_clip(self, clip: Clip | None, spans: Sequence[Span] = (), *, under: Sequence[Span] = ()) -> None:
        """With no spans the clip is shown whole. Spans line up with another waveform's, `under`, if as many."""
        self.clip = clip
        self.spans = () if clip is None else spans or [Span("", 0.0, clip.duration)]
        self.under = under
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(", ".join(map(_spoken, spans)))
        self.select(None)

    def select(self, index: int | None) -> None:
        self.selected = index
        self.update()

    def boxes(self) -> list[QRectF]:
        return span_boxes(self.under if len(self.under) == len(self.spans) else self.spans, QRectF(self.rect()))

    def choose(self, index: int) -> None:
        """Select a span and play it."""
        assert self.clip is not None
        span = self.spans[index]
        self.select(index)
        self._player.play(self.clip, (max(0.0, span.start - _CONTEXT), span.end + _CONTEXT))
        self.chosen.emit(index)

    def sizeHint(self) -> QSize:
        return QSize(420, 110)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.clip is None:
            return
        theme, boxes = colours(), self.boxes()
        with QPainter(self) as painter:
            paint_spans(painter, self.clip, self.spans, boxes, theme)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if self.selected is not None or self.hasFocus():
                index = self.selected or 0
                outline = theme.text if self.hasFocus() else theme.of_verdict(self.spans[index].verdict)[0]
                painter.setPen(QPen(QColor(outline), 2))
                painter.drawRoundedRect(boxes[index].adjusted(1, 1, -1, -1), 10, 10)
            painter.setPen(QPen(QColor(theme.text), 2))
            for span, box in zip(self.spans, boxes, strict=True):
                if self._playhead is not None and span.start <= self._playhead < span.end:
                    x = box.left() + box.width() * (self._playhead - span.start) / (span.end - span.start)
                    painter.drawLine(QLineF(x, box.top() + 4, x, box.bottom() - 4))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, box in enumerate(self.boxes()):
            if box.adjusted(-2, 0, 2, 0).contains(event.position()):
                self.choose(index)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if self.spans and step:
            index = ((self.selected or 0) + step) % len(self.spans)
            self.select(index)
            announce(self, f"{self._name}: {_spoken(self.spans[index])}")
        elif self.spans and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.choose(self.selected or 0)
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        playhead = None if self.clip is None else self._player.position_in(self.clip)
        if playhead != self._playhead:
            self._playhead = playhead
            self.update()


def _spoken(span: Span) -> str:
    return f"{span.label} {verdict_name(span.verdict)}" if span.verdict else span.label
