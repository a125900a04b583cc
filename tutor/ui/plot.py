"""An assessment as an image, for `tutor score --plot`."""

from pathlib import Path

from PySide6.QtCore import QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from tutor.audio.clip import Clip
from tutor.engine.assessment import Assessment
from tutor.errors import TutorError
from tutor.files import replacing
from tutor.ui.headless import ensure_application
from tutor.ui.theme import LIGHT, text_font
from tutor.ui.widgets.spans import paint_spans, phone_spans, span_boxes
from tutor.ui.widgets.stars import paint_stars

PLOT_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".pdf")
_WIDTH, _MARGIN, _HEADING, _ROW, _CAPTION, _PHONE_WIDTH = 1000, 24, 56, 180, 34, 66
_SCALE = 2


def save_plot(clip: Clip, assessment: Assessment, path: Path) -> None:
    """Draw a scored recording word by word, wrapping a long sentence. No display is needed."""
    suffix = path.suffix.lower()
    if suffix not in PLOT_SUFFIXES:
        raise TutorError(f"Cannot draw {path.name}: its name must end in {', '.join(PLOT_SUFFIXES)}.")
    ensure_application()
    areas = _word_areas(assessment)
    size = QSize(_WIDTH, round(max((area.bottom() for area in areas), default=_HEADING)) + _MARGIN)
    with replacing(path) as draft:
        device = _device(suffix, size, draft)
        with QPainter(device) as painter:
            painter.fillRect(QRectF(0, 0, size.width(), size.height()), QColor(LIGHT.card))
            _paint(painter, clip, assessment, areas)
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
    image = QImage(size * _SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SCALE)
    return image


def _word_areas(assessment: Assessment) -> list[QRectF]:
    room = _WIDTH - 2 * _MARGIN
    areas: list[QRectF] = []
    left, top = _MARGIN, _MARGIN + _HEADING
    for word in assessment.words:
        width = room if len(assessment.words) == 1 else min(room, max(2, len(word.phones)) * _PHONE_WIDTH)
        if left + width > _WIDTH - _MARGIN:
            left, top = _MARGIN, top + _ROW + _MARGIN // 2
        areas.append(QRectF(left, top, width, _ROW))
        left += width + _MARGIN
    return areas


def _paint(painter: QPainter, clip: Clip, assessment: Assessment, areas: list[QRectF]) -> None:
    heading = QRectF(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN - 200, 36)
    _write(painter, heading, assessment.message or assessment.text, 28, LIGHT.text)
    paint_stars(painter, QRectF(_WIDTH - _MARGIN - 180, _MARGIN, 180, 32), assessment.rank or 0, LIGHT)
    for word, area in zip(assessment.words, areas, strict=True):
        spans = phone_spans(word)
        paint_spans(painter, clip, spans, span_boxes(spans, area.adjusted(0, 0, 0, -_CAPTION)), LIGHT)
        caption = QRectF(area.left(), area.bottom() - _CAPTION, area.width(), _CAPTION / 2 + 4)
        _write(painter, caption, f"{word.text} · {word.rank}/5", 15, LIGHT.of_rank(word.rank)[0])
        _write(painter, caption.translated(0, 17), f"{word.start:.2f}–{word.end:.2f} s", 12, LIGHT.muted)


def _write(painter: QPainter, area: QRectF, text: str, pixels: int, colour: str) -> None:
    font = text_font(pixels, bold=True)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, shown)
