"""A recording whose phones, words and findings can each be clicked and heard."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from tutor.audio.clip import Clip
from tutor.ui.player import Player
from tutor.ui.theme import colours
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.labels import as_tooltip
from tutor.ui.widgets.spans import Span, paint_spans, span_boxes
from tutor.ui.widgets.verdicts import verdict_name
from tutor.units import Seconds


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
        self._boxes: list[QRectF] = []
        self._picture = QPixmap()
        self._pictured: object = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(58)
        player.moved.connect(self._follow)

    def show_clip(self, clip: Clip | None, spans: Sequence[Span] = (), *, under: Sequence[Span] = ()) -> None:
        """With no spans the clip is shown whole. Spans line up with another waveform's of the same, `under`."""
        self.clip = clip
        self.spans = () if clip is None else spans or [Span("", 0.0, clip.duration)]
        self.under = under
        self._pictured = None
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(", ".join(map(_spoken, spans)))
        self.select(None)

    def select(self, index: int | None) -> None:
        self.selected = index
        self.update()

    def boxes(self) -> list[QRectF]:
        area = QRectF(self.rect())
        if [span.index for span in self.under if span.index is not None] != [span.index for span in self.spans]:
            return span_boxes(self.spans, area)
        above = zip(self.under, span_boxes(self.under, area), strict=True)
        return [box for span, box in above if span.index is not None]

    def choose(self, index: int) -> None:
        """Select a span and play it."""
        assert self.clip is not None
        span = self.spans[index]
        self.select(index)
        self._player.play_part(self.clip, span.start, span.end)
        self.chosen.emit(index)

    def sizeHint(self) -> QSize:
        return QSize(420, 110)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.clip is None:
            return
        self._renew_picture(self.clip)
        theme, boxes = colours(), self._boxes
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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
        if (index := self._index_at(event.position())) is not None:
            self.choose(index)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().event(event)
        index = self._index_at(QPointF(event.pos()))
        told = "" if index is None else _spoken(self.spans[index])
        QToolTip.showText(event.globalPos(), told and as_tooltip(told), self)
        return True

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

    def _index_at(self, point: QPointF) -> int | None:
        """The gap between two spans belongs to the nearer."""
        distances = [max(box.left() - point.x(), point.x() - box.right()) for box in self.boxes()]
        return distances.index(min(distances)) if distances and min(distances) <= 2 else None

    def _renew_picture(self, clip: Clip) -> None:
        """Kept, because the playhead moves more often than minutes of sound can be drawn."""
        if (wanted := (self.size(), self.devicePixelRatio(), colours())) == self._pictured:
            return
        self._pictured, self._boxes = wanted, self.boxes()
        self._picture = QPixmap(self.size() * self.devicePixelRatio())
        self._picture.setDevicePixelRatio(self.devicePixelRatio())
        self._picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self._picture) as painter:
            paint_spans(painter, clip, self.spans, self._boxes, colours())

    def _follow(self) -> None:
        playhead = None if self.clip is None else self._player.position_in(self.clip)
        if playhead != self._playhead:
            self._playhead = playhead
            self.update()


def _spoken(span: Span) -> str:
    return span.remark or (f"{span.label} {verdict_name(span.verdict)}" if span.verdict else span.label)
