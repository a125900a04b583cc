"""A table of records that costs only the rows in sight, however many it holds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tutor.ui.teacher.painting import LEFT, write
from tutor.ui.theme import colours, ipa_font, set_kind, text_font
from tutor.ui.widgets.labels import as_tooltip

Record = TypeVar("Record")
Index: TypeAlias = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_ROW_HEIGHT = 34
_PADDING = 8


@dataclass(frozen=True)
class Column(Generic[Record]):
    title: str
    text: Callable[[Record], str]
    """Shown, or where the cell is painted, spoken by a screen reader."""
    width: int = 0
    """Columns without one share what is left."""
    order: Callable[[Record], Any] | None = None
    colour: Callable[[Record], str | None] | None = None
    """The name of one of the theme's colours."""
    paint: Callable[[QPainter, QRectF, Record], object] | None = None
    strong: bool = False
    ipa: bool = False


class Grid(QTableView):
    """Tab passes through it, Enter opens the current cell, and when it has no rows it says why."""

    opened = Signal(int, int)

    def __init__(self, name: str, empty: str) -> None:
        super().__init__()
        self.empty = empty
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        set_kind(self, "grid")
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.horizontalHeader().setHighlightSections(False)

    def open_cell(self, index: Index) -> None:
        if index.isValid():
            self.opened.emit(index.row(), index.column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_cell(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.model().rowCount():
            super().paintEvent(event)
            return
        with QPainter(self.viewport()) as painter:
            painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.viewport().rect().adjusted(24, 0, -24, 0), flags, self.empty)


class _Rows(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column[Any]], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.records: list[Any] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.records)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = self.columns[index.column()].text(self.records[index.row()])
        return as_tooltip(text) if text and role == Qt.ItemDataRole.ToolTipRole else text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self.columns[section].title if shown else None


class _Cells(QStyledItemDelegate):
    def __init__(self, rows: _Rows, table: QTableView) -> None:
        super().__init__(table)
        self._rows, self._table = rows, table
        self._plain, self._strong, self._ipa = text_font(15), text_font(15, bold=True), ipa_font(18)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, area = colours(), QRectF(option.rect)
        column, record = self._rows.columns[index.column()], self._rows.records[index.row()]
        painter.save()
        painter.fillRect(
            area, QColor(theme.accent_soft if option.state & QStyle.StateFlag.State_Selected else theme.card)
        )
        if index.row() == self._table.currentIndex().row() and index.column() == 0 and self._table.hasFocus():
            painter.fillRect(QRectF(area.left(), area.top(), 3, area.height()), QColor(theme.accent))
        painter.setPen(QPen(QColor(theme.window), 1))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        area.adjust(_PADDING, 0, -_PADDING, 0)
        if column.paint:
            column.paint(painter, area, record)
        else:
            font = self._ipa if column.ipa else self._strong if column.strong else self._plain
            write(
                painter,
                area,
                column.text(record),
                font,
                getattr(theme, (column.colour and column.colour(record)) or "text"),
            )
        painter.restore()


class RecordTable(Grid, Generic[Record]):
    """A row a record. `key` says which record is which, so that the current row survives `show_records`."""

    moved = Signal()
    """Another record is the current one, or none."""

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[Record]],
        *,
        key: Callable[[Record], Hashable] = id,
        empty: str = "",
        sortable: bool = False,
    ) -> None:
        super().__init__(name, empty)
        self._key = key
        self._rows = _Rows(columns, self)
        self.setModel(self._rows)
        self.setItemDelegate(_Cells(self._rows, self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        for at, column in enumerate(columns):
            header.setSectionResizeMode(
                at, QHeaderView.ResizeMode.Interactive if column.width else header.ResizeMode.Stretch
            )
            if column.width:
                header.resizeSection(at, column.width)
        header.setSectionsClickable(sortable)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(sortable)
        header.sortIndicatorChanged.connect(self._sort)
        self.doubleClicked.connect(self.open_cell)
        self.selectionModel().currentRowChanged.connect(self._moved)

    @property
    def records(self) -> list[Record]:
        return self._rows.records

    @property
    def current(self) -> Record | None:
        row = self.currentIndex().row()
        return self.records[row] if 0 <= row < len(self.records) else None

    def show_records(self, records: Sequence[Record]) -> None:
        before, row, scrolled = self.current, self.currentIndex().row(), self.verticalScrollBar().value()
        header, ordered = self.horizontalHeader(), list(records)
        if header.sortIndicatorSection() >= 0:
            column = self._rows.columns[header.sortIndicatorSection()]
            descending = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
            ordered.sort(key=column.order or (lambda record: column.text(record).casefold()), reverse=descending)
        if before is not None:
            wanted = self._key(before)
            row = next((at for at, record in enumerate(ordered) if self._key(record) == wanted), row)
        self._rows.beginResetModel()
        self._rows.records = ordered
        self._rows.endResetModel()
        self.setAccessibleDescription("" if ordered else self.empty)
        if ordered:
            self.go_to(min(max(row, 0), len(ordered) - 1))
            self.verticalScrollBar().setValue(scrolled)
        else:
            self.moved.emit()

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._rows.index(row, 0))

    def _sort(self) -> None:
        self.show_records(self.records)

    def _moved(self) -> None:
        self.viewport().update()
        self.moved.emit()
