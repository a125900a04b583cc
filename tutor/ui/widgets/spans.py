"""A recording drawn as a row of labelled spans, one for each phone, word or finding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from tutor.audio.clip import Clip
from tutor.engine.assessment import Finding, FindingKind, Verdict
from tutor.engine.evidence import ExtraSound
from tutor.ui.theme import Colours, ipa_font, text_font
from tutor.ui.widgets.findings import paint_sign
from tutor.ui.widgets.verdicts import paint_mark
from tutor.units import Seconds

LABEL_HEIGHT = 30
_BAR_PITCH = 4.0
_GAP = 4.0
_NARROWEST = 52.0
_NARROWEST_NOTED = 22.0


@dataclass(frozen=True)
class Span:
    label: str
    start: Seconds
    end: Seconds
    verdict: Verdict | None = None
    is_phone: bool = True
    index: int | None = None
    """Of the prompt's word or phone that it is; None for anything else."""
    sign: FindingKind | None = None
    """Drawn in place of the verdict's mark."""
    about: Finding | ExtraSound | None = None
    remark: str = ""
    """What the sign means, in a sentence."""


def extent(spans: Sequence[Span]) -> tuple[Seconds, Seconds]:
    return min(span.start for span in spans), max(span.end for span in spans)


def span_boxes(spans: Sequence[Span], area: QRectF) -> list[QRectF]:
    """Side by side across `area`. Width follows duration, over a floor that leaves the shortest room for its label."""
    if not spans:
        return []
    gap = min(_GAP, area.width() / len(spans) / 10)
    room = area.width() + gap
    floors = np.array([max(_NARROWEST, _label_width(span) + 34) for span in spans])
    floors *= min(1.0, room / floors.sum())
    # However many words crowd them, slips and findings stay wide enough to see and to click.
    noted = np.array([bool(span.sign) or span.verdict not in (None, Verdict.GOOD) for span in spans])
    floors[noted] = floors[noted].clip(min(_NARROWEST_NOTED, room / 2 / max(1, noted.sum())))
    floors *= min(1.0, room / floors.sum())
    durations = np.array([span.end - span.start for span in spans]) + 1e-3
    widths = floors + (room - floors.sum()) * durations / durations.sum()
    lefts = area.left() + np.cumsum(widths) - widths
    return [QRectF(left, area.top(), width - gap, area.height()) for left, width in zip(lefts, widths, strict=True)]


def paint_spans(painter: QPainter, clip: Clip, spans: Sequence[Span], boxes: Sequence[QRectF], theme: Colours) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    peak = max(1e-4, clip.between(*extent(spans)).peak)
    for span, box in zip(spans, boxes, strict=True):
        strong, soft = (QColor(colour) for colour in theme.of_verdict(span.verdict))
        missing = span.verdict is Verdict.MISSING
        painter.setPen(QPen(strong, 1.5, Qt.PenStyle.DashLine) if missing else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(soft)
        radius = min(10.0, box.width() / 4)
        painter.drawRoundedRect(box.adjusted(0, 1, 0, -1), radius, radius)
        painter.setPen(QPen(strong, 2.4, c=Qt.PenCapStyle.RoundCap))
        if not missing:
            inset = min(3.0, box.width() / 16)
            wave = box.adjusted(inset, 8, -inset, -LABEL_HEIGHT - 2 if span.label else -8)
            painter.drawLines(_bars(clip.between(span.start, span.end), peak, wave))
        if span.label:
            _paint_label(painter, span, QRectF(box.left(), box.bottom() - LABEL_HEIGHT - 2, box.width(), 30), theme)


def _bars(clip: Clip, peak: float, area: QRectF) -> list[QLineF]:
    count = min(max(1, round(area.width() / _BAR_PITCH)), len(clip.samples))
    if count < 1:
        return []
    peaks = np.maximum.reduceat(np.abs(clip.samples), np.arange(count) * len(clip.samples) // count)
    # Compressed, or quiet sounds such as th and f would be a flat line beside the vowel.
    heights = np.clip(peaks / peak, 1e-3, 1) ** 0.6 * area.height() / 2
    positions = area.left() + (np.arange(count) + 0.5) * area.width() / count
    middle = area.center().y()
    return [QLineF(x, middle - height, x, middle + height) for x, height in zip(positions, heights, strict=True)]


def _paint_label(painter: QPainter, span: Span, area: QRectF, theme: Colours) -> None:
    font = _label_font(span)
    mark = 21 if span.verdict or span.sign else 0
    width = _label_width(span)
    scale = min(1.0, (area.width() - 4) / (width + mark))
    if scale < 0.5:
        if area.width() >= 10:
            _paint_mark(painter, area.center(), min(8, area.width() / 2 - 1), span, theme)
        return
    painter.save()
    painter.translate(area.center())
    painter.scale(scale, scale)
    painter.setFont(font)
    painter.drawText(QPointF(-(width + mark) / 2, 6), span.label)
    _paint_mark(painter, QPointF((width + mark) / 2 - 8, 0), 8, span, theme)
    painter.restore()


def _paint_mark(painter: QPainter, centre: QPointF, radius: float, span: Span, theme: Colours) -> None:
    if span.sign:
        paint_sign(painter, centre, radius, span.sign, span.verdict, theme)
    elif span.verdict:
        paint_mark(painter, centre, radius, span.verdict, theme)


def _label_font(span: Span) -> QFont:
    return ipa_font(22) if span.is_phone else text_font(15, bold=True)


def _label_width(span: Span) -> float:
    return QFontMetricsF(_label_font(span)).horizontalAdvance(span.label)
