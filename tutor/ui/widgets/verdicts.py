"""A verdict as a word and as a mark, so that colour is never the only cue."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from tutor.engine.assessment import Verdict
from tutor.ui.theme import Colours
from tutor.ui.translation import tr


def verdict_name(verdict: Verdict) -> str:
    return {
        Verdict.GOOD: tr("good"),
        Verdict.CLOSE: tr("nearly"),
        Verdict.WRONG: tr("needs work"),
        Verdict.MISSING: tr("left out"),
    }[verdict]


def paint_mark(painter: QPainter, centre: QPointF, radius: float, verdict: Verdict, theme: Colours) -> None:
    """A disc with a tick (good), a wave (close), a cross (wrong) or a dash (missing)."""
    with on_disc(painter, centre, radius, theme.of_verdict(verdict)[0], theme.card):
        match verdict:
            case Verdict.GOOD:
                painter.drawPolyline([QPointF(-4.5, 0.3), QPointF(-1.3, 3.5), QPointF(4.5, -3.2)])
            case Verdict.CLOSE:
                wave = QPainterPath(QPointF(-5.2, 1.2))
                wave.cubicTo(-2, -7, 2, 7, 5.2, -1.2)
                painter.drawPath(wave)
            case Verdict.WRONG:
                painter.drawLines([QLineF(-3.5, -3.5, 3.5, 3.5), QLineF(-3.5, 3.5, 3.5, -3.5)])
            case Verdict.MISSING:
                painter.drawLine(QLineF(-4.5, 0, 4.5, 0))


@contextmanager
def on_disc(
    painter: QPainter, centre: QPointF, radius: float, fill: str, ink: str, *, stroke: float = 2.6
) -> Iterator[None]:
    """Paint a disc, and draw on it as if it lay at the origin with a radius of 10."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(radius / 10, radius / 10)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawEllipse(QPointF(0, 0), 10, 10)
    painter.setPen(QPen(QColor(ink), stroke, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    yield
    painter.restore()
