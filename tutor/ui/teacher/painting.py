"""The text, boxes and small charts that are painted both in tables and on paper."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from tutor.classroom.records import Day
from tutor.ui.teacher.wording import out_of
from tutor.ui.theme import Colours, text_font

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_COUNT_WIDTH = 78


def write(painter: QPainter, area: QRectF, text: str, font: QFont, colour: str, *, centred: bool = False) -> None:
    """One line of plain text, cut short to fit."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    line = QFontMetricsF(font).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter if centred else LEFT, line)


def paint_box(painter: QPainter, area: QRectF, colour: str | QColor, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def paint_progress(painter: QPainter, area: QRectF, count: int, total: int, theme: Colours) -> None:
    """A bar, and the same in figures."""
    bar = QRectF(area.left(), area.center().y() - 4, area.width() - _COUNT_WIDTH - 8, 8)
    paint_box(painter, bar, theme.line, 4)
    if count:
        filled = QRectF(bar.left(), bar.top(), max(8, bar.width() * count / total), 8)
        paint_box(painter, filled, theme.good if count == total else theme.accent, 4)
    figures = area.adjusted(area.width() - _COUNT_WIDTH, 0, 0, 0)
    write(painter, figures, out_of(count, total), text_font(13), theme.muted)


def pooled(days: Sequence[Day], most: int) -> list[Day]:
    """With neighbouring days joined, so that a small chart shows the trend and not each day's luck."""
    size, joined = max(1, ceil(len(days) / most)), []
    for start in range(0, len(days), size):
        run = days[start : start + size]
        counts = [day.attempts for day in run]
        rank, passed = fmean([day.mean_rank for day in run], counts), fmean([day.pass_rate for day in run], counts)
        joined.append(Day(run[-1].date, sum(counts), rank, passed))
    return joined


def paint_trend(painter: QPainter, area: QRectF, days: Sequence[Day], theme: Colours, width: float = 2) -> None:
    """Mean rank by day: rank 1 is the foot of `area` and rank 5 its top."""
    if not days:
        return
    span = (days[-1].date - days[0].date).days
    points = [
        QPointF(
            area.left() + area.width() * ((day.date - days[0].date).days / span if span else 0.5),
            area.bottom() - area.height() * (day.mean_rank - 1) / 4,
        )
        for day in days
    ]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.accent), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(QPolygonF(points))
    painter.setBrush(QColor(theme.accent))
    painter.drawEllipse(points[-1], width, width)
