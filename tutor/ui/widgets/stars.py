"""A rank as stars."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from tutor.engine.assessment import TOP_RANK
from tutor.ui.theme import Colours, colours
from tutor.ui.translation import tr

_PITCH = 1.12


class Stars(QWidget):
    def __init__(self, rank: int | None = None, size: int = 20) -> None:
        super().__init__()
        self.setFixedSize(round(size * _PITCH * TOP_RANK), size)
        self.set_rank(rank)

    def set_rank(self, rank: int | None) -> None:
        self.rank = rank
        self.setAccessibleName(tr("{rank} of 5 stars", rank=rank) if rank else tr("No stars yet"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_stars(painter, QRectF(self.rect()), self.rank or 0, colours())


def paint_stars(painter: QPainter, area: QRectF, rank: int, theme: Colours) -> None:
    """Five stars as high as `area`, from its left edge. Those not earned are hollow, so colour is not the only cue."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    size = area.height()
    for index in range(TOP_RANK):
        centre = QPointF(area.left() + (index + 0.5) * size * _PITCH, area.top() + 0.54 * size)
        corners = [
            centre + QPointF(sin(corner * pi / 5), -cos(corner * pi / 5)) * size * (0.23 if corner % 2 else 0.46)
            for corner in range(10)
        ]
        colour = QColor(theme.star)
        colour.setAlphaF(1 if index < rank else 0.55)
        painter.setPen(QPen(colour, size / 9, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(colour if index < rank else Qt.GlobalColor.transparent)
        painter.drawPolygon(QPolygonF(corners))
    painter.restore()
