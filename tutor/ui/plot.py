"""An assessment as an image, for `tutor score --plot`."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from tutor.audio.clip import Clip
from tutor.engine.assessment import Assessment
from tutor.engine.pacing import describe_reading
from tutor.errors import TutorError
from tutor.files import replacing
from tutor.ui.headless import ensure_application
from tutor.ui.theme import LIGHT, text_font
from tutor.ui.widgets.spans import Span, extent, paint_spans, span_boxes
from tutor.ui.widgets.stars import paint_stars
from tutor.ui.widgets.take_spans import phone_spans, word_spans

PLOT_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".pdf")
_WIDTH, _MARGIN, _HEADING, _ROW, _CAPTION, _PHONE_WIDTH = 1000, 24, 60, 180, 34, 66
_SCALE = 2
_TALLEST_SHARP = 8_000  # a taller picture has one pixel to the point: JPEG ends at 65,500, and memory sooner


@dataclass(frozen=True)
class _Panel:
    """A word, or speech beside the words."""

    spans: list[Span]
    caption: str
    colour: str


def save_plot(clip: Clip, assessment: Assessment, path: Path) -> None:
    """Draw a scored recording word by word, wrapping a long sentence. No display is needed."""
    suffix = path.suffix.lower()
    if suffix not in PLOT_SUFFIXES:
        raise TutorError(f"Cannot draw {path.name}: its name must end in {', '.join(PLOT_SUFFIXES)}.")
    ensure_application()
    panels = _panels(assessment)
    areas = _areas(panels)
    size = QSize(_WIDTH, round(max((area.bottom() for area in areas), default=_HEADING)) + _MARGIN)
    with replacing(path) as draft:
        device = _device(suffix, size, draft)
        with QPainter(device) as painter:
            painter.fillRect(QRectF(0, 0, size.width(), size.height()), QColor(LIGHT.card))
            _paint(painter, clip, assessment, panels, areas)
        if isinstance(device, QImage) and not device.save(str(draft), suffix[1:]):  # type: ignore[call-overload]
            raise TutorError(f"Cannot write {path}.")
        del device  # Windows cannot rename the file while Qt has it open


def _device(suffix: str, size: QSize, path: Path) -> QPaintDevice:
    if suffix == ".svg":
        drawing = QSvgGenerator()
        drawing.setFileName(str(path))
        drawing.setViewBox(QRectF(0, 0, size.width(), size.height()))
        return drawing
    if suffix == ".pdf":
        page = QPdfWriter(str(path))
        page.setResolution(72)
        page.setPageSize(QPageSize(QSizeF(size), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
        page.setPageMargins(QMarginsF())
        return page
    scale = _SCALE if size.height() <= _TALLEST_SHARP else 1
    image = QImage(size * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    return image


def _panels(assessment: Assessment) -> list[_Panel]:
    panels = []
    for span in word_spans(assessment):
        if span.index is None:
            panels.append(_Panel([span], span.sign.replace("_", "-") if span.sign else "", LIGHT.accent))
            continue
        word = assessment.words[span.index]
        caption = f"{word.text} · {word.rank}/5" + (f" · {span.sign}" if span.sign else "")
        panels.append(_Panel([span] if span.sign else phone_spans(word), caption, LIGHT.of_rank(word.rank)[0]))
    return panels


def _areas(panels: list[_Panel]) -> list[QRectF]:
    room, metrics = _WIDTH - 2 * _MARGIN, QFontMetricsF(text_font(15, bold=True))
    areas: list[QRectF] = []
    left, top = float(_MARGIN), _MARGIN + _HEADING
    for panel in panels:
        wanted = max(max(2, len(panel.spans)) * _PHONE_WIDTH, metrics.horizontalAdvance(panel.caption) + 2)
        width = room if len(panels) == 1 else min(room, wanted)
        if left + width > _WIDTH - _MARGIN:
            left, top = _MARGIN, top + _ROW + _MARGIN // 2
        areas.append(QRectF(left, top, width, _ROW))
        left += width + _MARGIN
    return areas


def _paint(painter: QPainter, clip: Clip, assessment: Assessment, panels: list[_Panel], areas: list[QRectF]) -> None:
    heading = QRectF(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN - 200, 36)
    _write(painter, heading, assessment.message or assessment.text, 28, LIGHT.text)
    if reading := assessment.reading:
        _write(painter, heading.translated(0, 26), describe_reading(reading), 13, LIGHT.muted)
    paint_stars(painter, QRectF(_WIDTH - _MARGIN - 180, _MARGIN, 180, 32), assessment.rank or 0, LIGHT)
    for panel, area in zip(panels, areas, strict=True):
        paint_spans(painter, clip, panel.spans, span_boxes(panel.spans, area.adjusted(0, 0, 0, -_CAPTION)), LIGHT)
        caption = QRectF(area.left(), area.bottom() - _CAPTION, area.width(), _CAPTION / 2 + 4)
        _write(painter, caption, panel.caption, 15, panel.colour)
        _write(painter, caption.translated(0, 17), "{:.2f}–{:.2f} s".format(*extent(panel.spans)), 12, LIGHT.muted)


def _write(painter: QPainter, area: QRectF, text: str, pixels: int, colour: str) -> None:
    font = text_font(pixels, bold=True)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, shown)
