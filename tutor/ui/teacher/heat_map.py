"""Pupils by words or by sounds. Every cell shows its figure, so that colour is never the only cue."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from tutor.classroom.reports.summaries import HeatMap, MapCell
from tutor.engine.assessment import Verdict
from tutor.ui.teacher.painting import paint_box, write
from tutor.ui.teacher.tables import ROOT, Grid, Index
from tutor.ui.theme import Colours, colours, text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.labels import as_tooltip

_ROW_HEIGHT, _NAME_WIDTH, _HEADING_HEIGHT = 30, 150, 40
_FRAME, _WIDEST, _EXAMPLE_HEIGHT = 26, 160, 14


@dataclass(frozen=True)
class Look:
    """How one kind of map is drawn."""

    heading: Callable[[Any], str]
    font: QFont
    column_width: int
    figure: Callable[[float], str]
    verdict: Callable[[float], Verdict]
    example: Callable[[Any], str] | None = None
    """Shown under each heading."""


def cell_colours(verdict: Verdict, theme: Colours) -> tuple[str, str]:
    """Of the figure and of its background. What is wrong is solid, so that it stands out in grey too."""
    strong, soft = theme.of_verdict(verdict)
    return (theme.card, strong) if verdict is Verdict.WRONG else (strong, soft)


class _Cells(QAbstractTableModel):
    def __init__(self, view: "HeatMapView") -> None:
        super().__init__(view)
        self.map: HeatMap[Any] = HeatMap([], [], {})
        self.look: Look | None = None

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.map.pupils) if self.map.columns else 0

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.map.columns) if self.map.pupils else 0

    def heading(self, section: int, orientation: Qt.Orientation) -> str:
        if orientation is Qt.Orientation.Vertical:
            return self.map.pupils[section].label
        return self.look.heading(self.map.columns[section]) if self.look else ""

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        count = self.rowCount() if orientation is Qt.Orientation.Vertical else self.columnCount()
        return _for_role(role, lambda: self.heading(section, orientation)) if 0 <= section < count else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return _for_role(role, lambda: self._described(index.row(), index.column()))

    def _described(self, row: int, column: int) -> str:
        where = f"{self.heading(row, Qt.Orientation.Vertical)} · {self.heading(column, Qt.Orientation.Horizontal)}"
        if (cell := self.map.cell(row, column)) is None or self.look is None:
            return f"{where}: {tr('not tried yet')}"
        parts = [f"{where}: {self.look.figure(cell.value)}", tr("Tries: {count}", count=cell.takes)]
        return "\n".join(parts + [tr("Extra tries: {count}", count=cell.extra_tries)] * bool(cell.extra_tries))


def _for_role(role: int, text: Callable[[], str]) -> str | None:
    if role == Qt.ItemDataRole.ToolTipRole:
        return as_tooltip(text())
    return text() if role == Qt.ItemDataRole.DisplayRole else None


class _Headings(QHeaderView):
    """Of a fixed size: Qt's own would measure a thousand words to find it."""

    def __init__(self, orientation: Qt.Orientation, cells: _Cells, view: "HeatMapView") -> None:
        super().__init__(orientation, view)
        self._cells, self._view = cells, view
        self._names, self._examples = text_font(14, bold=True), text_font(11)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(_ROW_HEIGHT)

    def sizeHint(self) -> QSize:
        return QSize(_NAME_WIDTH, _HEADING_HEIGHT)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, across, current = colours(), self.orientation() is Qt.Orientation.Horizontal, self._view.currentIndex()
        colour = theme.accent if section == (current.column() if across else current.row()) else theme.text
        look = self._cells.look if across else None
        font, area = look.font if look else self._names, QRectF(rect).adjusted(1 if across else 8, 0, -1, 0)
        if look and look.example:
            example = look.example(self._cells.map.columns[section])
            below = area.adjusted(-1, area.height() - _EXAMPLE_HEIGHT, 1, 0)
            write(painter, below, example, self._examples, theme.muted, centred=True)
            area.setBottom(below.top())
        write(painter, area, self._cells.heading(section, self.orientation()), font, colour, centred=across)


class _Squares(QStyledItemDelegate):
    def __init__(self, cells: _Cells, view: "HeatMapView") -> None:
        super().__init__(view)
        self._cells, self._view = cells, view
        self._font = text_font(13, bold=True)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, area = colours(), QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        cell, look = self._cells.map.cell(index.row(), index.column()), self._cells.look
        painter.save()
        if cell is None or look is None:
            paint_box(painter, area, theme.window, 6)
        else:
            self._paint_cell(painter, area, cell, look)
        if self._view.hasFocus() and index == self._view.currentIndex():
            painter.setPen(QPen(QColor(theme.text), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area, 6, 6)
        painter.restore()

    def _paint_cell(self, painter: QPainter, area: QRectF, cell: MapCell, look: Look) -> None:
        ink, paper = cell_colours(look.verdict(cell.value), colours())
        paint_box(painter, area, paper, 6)
        if cell.extra_tries:
            corner = area.topRight() + QPointF(-2, 2)
            painter.setBrush(QColor(colours().text))
            painter.drawPolygon([corner, corner + QPointF(-10, 0), corner + QPointF(0, 10)])
        write(painter, area, look.figure(cell.value), self._font, ink, centred=True)


class HeatMapView(Grid):
    def __init__(self) -> None:
        super().__init__(tr("Heat map"), tr("Results appear here as soon as pupils have spoken."))
        self._cells = _Cells(self)
        self.setHorizontalHeader(_Headings(Qt.Orientation.Horizontal, self._cells, self))
        self.setVerticalHeader(_Headings(Qt.Orientation.Vertical, self._cells, self))
        self.setModel(self._cells)
        self.setItemDelegate(_Squares(self._cells, self))
        self.setSelectionMode(Grid.SelectionMode.NoSelection)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.open_cell)
        self.selectionModel().currentChanged.connect(self._mark_headings)

    @property
    def map(self) -> HeatMap[Any]:
        return self._cells.map

    def show_map(self, heat_map: HeatMap[Any], look: Look, *, keep_place: bool) -> None:
        current, bars = self.currentIndex(), (self.horizontalScrollBar(), self.verticalScrollBar())
        place = (current.row(), current.column(), *(bar.value() for bar in bars)) if keep_place else (0, 0, 0, 0)
        self._cells.beginResetModel()
        self._cells.map, self._cells.look = heat_map, look
        self._cells.endResetModel()
        self._spread()
        self.setCurrentIndex(self._cells.index(max(0, place[0]), max(0, place[1])))
        for bar, value in zip(bars, place[2:], strict=True):
            bar.setValue(value)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread()

    def _spread(self) -> None:
        """A few columns share the width."""
        if (look := self._cells.look) and self.map.columns:
            share = (self.width() - _NAME_WIDTH - _FRAME) // len(self.map.columns)
            self.horizontalHeader().setDefaultSectionSize(max(look.column_width, min(share, _WIDEST)))

    def _mark_headings(self) -> None:
        self.horizontalHeader().viewport().update()
        self.verticalHeader().viewport().update()
