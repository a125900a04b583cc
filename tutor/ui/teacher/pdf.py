"""What the teacher prints: a page for each pupil, and the picture codes to cut out."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QDate, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QPen
from PySide6.QtSvg import QSvgRenderer

from tutor.classroom.errors import ClassError
from tutor.classroom.records import CODE_LENGTH
from tutor.classroom.reports.summaries import pupil_report
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.store.ledger import remember_copy
from tutor.classroom.teaching.codes import note_handed_out, picture_code
from tutor.classroom.teaching.roster import pupils
from tutor.files import replacing
from tutor.locations import shipped
from tutor.ui.headless import ensure_application
from tutor.ui.teacher.painting import write
from tutor.ui.teacher.report_page import HEIGHT, MARGIN, WIDTH, ReportPage
from tutor.ui.theme import LIGHT, text_font
from tutor.ui.translation import tr

_SLIP_COLUMNS, _SLIP_ROWS = 2, 7
_PICTURE_STEP = 62


def write_reports(room: ClassFile, path: str | Path, pupil_ids: Collection[str] | None = None) -> None:
    """One page for each of those pupils, or for everyone. No display is needed."""
    chosen = [pupil.id for pupil in pupils(room) if pupil_ids is None or pupil.id in pupil_ids]
    if not chosen:
        raise ClassError(tr("There are no pupils in this class yet."))
    name = room.settings.name
    with _document(Path(path), name) as (writer, painter):
        for number, pupil in enumerate(chosen):
            if number:
                writer.newPage()
            ReportPage(painter, pupil_report(room, pupil)).paint(f"{name} · {QLocale().toString(QDate.currentDate())}")
    remember_copy(room, chosen, "file", str(Path(path).resolve()))


def write_picture_codes(room: ClassFile, path: Path, pupil_ids: Collection[str] | None = None) -> None:
    """A card for each of those pupils, or for everyone."""
    coded = [pupil for pupil in pupils(room) if pupil_ids is None or pupil.id in pupil_ids]
    if not coded:
        raise ClassError(tr("There are no pupils in this class yet."))
    width, height = (WIDTH - 2 * MARGIN) / _SLIP_COLUMNS, (HEIGHT - 2 * MARGIN) / _SLIP_ROWS
    with _document(path, room.settings.name) as (writer, painter):
        for number, pupil in enumerate(coded):
            row, column = divmod(number % (_SLIP_COLUMNS * _SLIP_ROWS), _SLIP_COLUMNS)
            if number and not (row or column):
                writer.newPage()
            slip = QRectF(MARGIN + column * width, MARGIN + row * height, width, height)
            painter.setPen(QPen(QColor(LIGHT.muted), 0.5, Qt.PenStyle.DashLine))
            painter.drawRect(slip)
            name = QRectF(slip.left() + 8, slip.top() + 12, width - 16, 30)
            write(painter, name, pupil.label, text_font(17, bold=True), LIGHT.text, centred=True)
            left = slip.center().x() - _PICTURE_STEP * CODE_LENGTH / 2
            for at, shown in enumerate(picture_code(room, pupil)):
                box = QRectF(left + _PICTURE_STEP * at + 5, slip.top() + 48, _PICTURE_STEP - 10, _PICTURE_STEP - 10)
                drawing = QSvgRenderer(str(shipped("resources", "icons", "pictures", f"{shown}.svg")))
                drawing.render(painter, box)
                under = QRectF(box.left(), box.bottom() + 4, box.width(), 20)
                write(painter, under, str(at + 1), text_font(14, bold=True), LIGHT.muted, centred=True)
    note_handed_out(room, coded)
    remember_copy(room, [pupil.id for pupil in coded], "file", str(path.resolve()))


@contextmanager
def _document(path: Path, title: str) -> Iterator[tuple[QPdfWriter, QPainter]]:
    """On A4 or Letter, as the country has it, with the painter scaled so that a page is WIDTH by HEIGHT."""
    ensure_application()
    letter = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    # In memory, because Qt says nothing when a write to a file fails.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        scale = min(writer.width() / WIDTH, writer.height() / HEIGHT)
        painter.translate((writer.width() - scale * WIDTH) / 2, 0)
        painter.scale(scale, scale)
        yield writer, painter
    with replacing(path) as partial:
        partial.write_bytes(buffer.data().data())
