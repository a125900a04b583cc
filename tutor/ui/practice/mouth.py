"""How a sound is made: the mouth cut through from the side, facing left, and the lips from the front."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tutor.language.phones import Phone, to_ipa
from tutor.language.sounds import Air, Lips, Mouth, Tip, sound
from tutor.ui.theme import colours
from tutor.ui.translation import tr

Point = tuple[float, float]

# All is drawn in a square of this side.
_SIDE = 200
_SKIN, _HOLLOW, _TONGUE, _LIP, _TEETH, _AIR = "#e9b995", "#5d2a44", "#f4778c", "#d4596b", "#ffffff", "#6fd6ff"
_PALATE: Sequence[Point] = ((62, 88), (72, 86), (84, 73), (108, 67), (134, 70), (152, 80))
_WIDEST_JAW = 20
_GLIDE_MS = 1400


class MouthDiagram(QWidget):
    """A sound that moves, such as a diphthong, is shown moving."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.phone: Phone | None = None
        self._glide = QVariantAnimation(self, startValue=-0.4, endValue=1.6, duration=_GLIDE_MS)
        self._glide.setLoopCount(4)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._glide.valueChanged.connect(self._redraw)
        self._glide.finished.connect(self._rewind)

    def show_sound(self, phone: Phone) -> None:
        if phone != self.phone:
            self.phone = phone
            self.setAccessibleName(tr("The mouth saying {sound}", sound=to_ipa(phone)))
            self._rewind()
            if sound(phone).glide is not None:
                self._glide.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._rewind()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.phone is None:
            return
        made = sound(self.phone)
        share = min(1.0, max(0.0, self._glide.currentValue() or 0.0))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / _SIDE, self.height() / _SIDE)
            paint_mouth(painter, _between(made.mouth, made.glide or made.mouth, share), colours().card)

    def _rewind(self) -> None:
        self._glide.stop()
        self._glide.setCurrentTime(0)
        self.update()

    def _redraw(self) -> None:
        self.update()


def paint_mouth(painter: QPainter, mouth: Mouth, background: str) -> None:
    frame = QPainterPath()
    frame.addRoundedRect(QRectF(0, 0, _SIDE, _SIDE), 18, 18)
    painter.fillPath(frame, QColor(background))
    painter.setClipPath(frame)
    drop = mouth.jaw * _WIDEST_JAW
    upper_lip, lower_lip = _lips(mouth, drop)
    hollow = [(50, 80), (90, 56), (190, 56), (190, 210), (140, 210), (116, 162 + drop), (52, 135 + drop)]
    painter.fillPath(_curve(hollow, 0), QColor(_HOLLOW))
    painter.fillPath(_curve(_tongue(mouth, drop)), QColor(_TONGUE))
    for outline in (_head(), _chin(drop, lower_lip)):
        painter.fillPath(_curve(outline), QColor(_SKIN))
    painter.setPen(QPen(QColor(_SKIN), 13, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(QPointF(52, 77), upper_lip.center() + QPointF(1, -2))
    painter.drawLine(QPointF(56, 131 + drop), lower_lip.center() + QPointF(1, 3))
    _paint_nose_passage(painter, open_to_throat=mouth.nasal)
    for tooth in ([(54, 84), (63, 86), (58, 103), (55, 102)], [(59, 124), (68, 124), (63, 107), (60, 107)]):
        lowered = drop if tooth[0][1] > 100 else 0
        painter.fillPath(_curve([(x, y + lowered) for x, y in tooth], 0.08), QColor(_TEETH))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_LIP))
    for lip in (upper_lip, lower_lip):
        painter.drawEllipse(lip)
    _paint_breath(painter, mouth, (upper_lip.bottom() + lower_lip.top()) / 2, upper_lip.left())
    _paint_front(painter, mouth, background)


def _head() -> list[Point]:
    face = [(66, -20), (58, 18), (40, 42), (27, 59), (32, 69), (45, 73), (43, 84), (48, 95), (54, 88)]
    soft_palate = [(160, 94), (164, 84), (176, 90), (177, 140), (176, 220)]
    return [*face, *_PALATE, *soft_palate, (230, 220), (230, -20)]


def _chin(drop: float, lip: QRectF) -> list[Point]:
    front = [(lip.left() + 4, lip.center().y()), (50, 127 + drop), (47, 144 + drop), (60, 157 + drop)]
    floor = [(150, 172), (116, 150 + drop / 2), (76, 138 + drop), (68, 123 + drop), (57, 121 + drop)]
    return [*front, (100, 163 + drop), (120, 184 + drop / 2), (124, 220), (152, 220), *floor]


def _lips(mouth: Mouth, drop: float) -> tuple[QRectF, QRectF]:
    pout = {Lips.ROUNDED: 8.0, Lips.SPREAD: -2.0}.get(mouth.lips, 0.0)
    upper = QRectF(38 - pout, 85, 16 + pout, 14)
    lower = QRectF(40 - pout, 108 + drop, 18 + pout, 15)
    if mouth.lips is Lips.CLOSED:
        upper.setBottom(104)
        lower.setTop(101)
    elif mouth.lips is Lips.ON_TEETH:
        lower = QRectF(45, 101, 17, 20 + drop)
    elif mouth.lips is Lips.ROUNDED:
        upper.setBottom(101)
        lower.setTop(106 + drop * 0.7)
    return upper, lower


def _tongue(mouth: Mouth, drop: float) -> list[Point]:
    x = 142 - 44 * mouth.tongue_front
    roof = float(np.interp(x, *np.array(_PALATE).T))
    y = roof + (1 - mouth.tongue_height) * 50
    tips: dict[Tip, list[Point]] = {
        Tip.LOW: [(76, 128 + drop), (69, 117 + drop), ((x + 62) / 2, (y + 113 + drop) / 2 - 4)],
        Tip.BETWEEN_TEETH: [(70, 113 + drop / 2), (50, 111), (44, 107), (52, 103), (74, 102)],
        Tip.RIDGE: [(79, 114), (66, 96), (69, 86), (79, 91)],
        Tip.NEAR_RIDGE: [(77, 117), (66, 101), (69, 93), (80, 94)],
        Tip.BEHIND_RIDGE: [(83, 118), (74, 100), (79, 87), (89, 82)],
        Tip.CURLED: [(86, 120), (81, 98), (89, 81), (97, 87), (102, 99)],
    }
    tip = tips[mouth.tip]
    root = 168 - 14 * mouth.tongue_front
    back = [(x + (root - x) * 0.72, y + (140 - y) * 0.32), (root, 144), (152, 182)]
    return [(112, 160 + drop / 2), (80, 142 + drop), *tip, (max(x, tip[-1][0] + 14), y), *back]


def _paint_nose_passage(painter: QPainter, *, open_to_throat: bool) -> None:
    passage = QPainterPath(QPointF(41, 65))
    passage.cubicTo(70, 36, 150, 36, 166, 66)
    if open_to_throat:
        passage.quadTo(171, 78, 170, 100)
    painter.strokePath(passage, QPen(QColor(_HOLLOW), 11, c=Qt.PenCapStyle.RoundCap))
    if open_to_throat:
        painter.strokePath(passage, QPen(QColor(_AIR), 3.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))


def _paint_breath(painter: QPainter, mouth: Mouth, y: float, lips: float) -> None:
    """Streaks before the lips for a hiss or a burst, and a buzz at the throat for a voiced sound."""
    if mouth.air is not Air.FREE:
        spread, length = (9, 9) if mouth.air is Air.BURST else (2, 20)
        painter.setPen(QPen(QColor(_AIR).darker(125), 3.5, c=Qt.PenCapStyle.RoundCap))
        for side in (-1, 0, 1):
            painter.drawLine(QPointF(lips - 7, y + 6 * side), QPointF(lips - 7 - length, y + (6 + spread) * side))
    if mouth.voiced:
        painter.setPen(QPen(QColor(colours().star), 3.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline([QPointF(148 + 5.3 * step, 186 + 5 * (-1) ** step) for step in range(7)])


def _paint_front(painter: QPainter, mouth: Mouth, background: str) -> None:
    painter.setPen(QPen(QColor(background), 4))
    painter.setBrush(QColor(_SKIN).lighter(112))
    painter.drawRoundedRect(QRectF(3, 153, 66, 44), 15, 15)
    painter.translate(34, 156)
    painter.scale(0.88, 0.88)
    painter.setPen(Qt.PenStyle.NoPen)
    half_width = {Lips.ROUNDED: 9.0, Lips.SPREAD: 25.0}.get(mouth.lips, 19.0)
    half_height = {Lips.CLOSED: 0.8, Lips.ROUNDED: 5 + 5 * mouth.jaw}.get(mouth.lips, 3.5 + 8 * mouth.jaw)
    centre = QPointF(2, 22)
    painter.setBrush(QColor(_LIP))
    painter.drawEllipse(centre, half_width + 6, half_height + 6)
    opening = QPainterPath()
    opening.addEllipse(centre, half_width, half_height)
    painter.fillPath(opening, QColor(_HOLLOW))
    if mouth.lips not in (Lips.CLOSED, Lips.ROUNDED):
        painter.save()
        painter.setClipPath(opening)
        painter.fillRect(QRectF(-30, 22 - half_height, 64, 12 if mouth.lips is Lips.ON_TEETH else 4.5), QColor(_TEETH))
        painter.restore()
    if mouth.tip is Tip.BETWEEN_TEETH:
        painter.setBrush(QColor(_TONGUE).lighter(115))
        painter.drawEllipse(centre + QPointF(0, 4), 11, 4.5)


def _between(start: Mouth, end: Mouth, share: float) -> Mouth:
    return replace(
        start if share < 0.5 else end,
        tongue_front=start.tongue_front + share * (end.tongue_front - start.tongue_front),
        tongue_height=start.tongue_height + share * (end.tongue_height - start.tongue_height),
        jaw=start.jaw + share * (end.jaw - start.jaw),
    )


def _curve(points: Sequence[Point], roundness: float = 1 / 6) -> QPainterPath:
    """A closed Catmull-Rom spline through the points; a roundness of 0 gives their polygon."""
    corners = [QPointF(*point) for point in points]
    path = QPainterPath(corners[0])
    for index, corner in enumerate(corners):
        before, after, beyond = (corners[(index + step) % len(corners)] for step in (-1, 1, 2))
        path.cubicTo(corner + (after - before) * roundness, after - (beyond - corner) * roundness, after)
    return path
