"""Rows, columns, cards and pages, written as nested calls."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from tutor.ui.theme import set_kind

Part: TypeAlias = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, one with its stretch factor, or `STRETCH`."""
STRETCH = None
_Box = TypeVar("_Box", bound=QBoxLayout)


def row(*parts: Part, spacing: int = 10, margin: int = 0) -> QHBoxLayout:
    return _box(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 10, margin: int = 0) -> QVBoxLayout:
    return _box(QVBoxLayout(), parts, spacing, margin)


def grid(widgets: Iterable[QWidget], columns: int, *, spacing: int = 12) -> QGridLayout:
    """Equally wide columns, filled row by row."""
    layout = QGridLayout()
    layout.setSpacing(spacing)
    for index in range(columns):
        layout.setColumnStretch(index, 1)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, columns))
    return layout


def centred(widget: QWidget, width: int) -> QVBoxLayout:
    widget.setFixedWidth(width)
    return column(STRETCH, row(STRETCH, widget, STRETCH), STRETCH)


def panel(layout: QLayout) -> QWidget:
    """A layout as one widget, so that it can be hidden or stacked."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Card(QFrame):
    """A rounded column. Kinds: card, note, note-good, note-close, note-wrong."""

    def __init__(self, *parts: Part, kind: str = "card", spacing: int = 10, margin: int = 16) -> None:
        super().__init__()
        set_kind(self, kind)
        self.body = column(*parts, spacing=spacing, margin=margin)
        self.setLayout(self.body)


class ScrollPage(QScrollArea):
    """A page that scrolls when it is taller than the window, and is redrawn whole by `fill`."""

    def __init__(self, *parts: Part, margin: int = 24) -> None:
        super().__init__()
        self._margin = margin
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.fill(*parts)

    def fill(self, *parts: Part) -> None:
        # Later, because the button whose click asked for this may be among the old widgets.
        if (old := self.takeWidget()) is not None:
            old.setParent(self)
            old.deleteLater()
        content = panel(column(*parts, spacing=14, margin=self._margin))
        self.setWidget(content)
        content.setAutoFillBackground(False)


class Stage(QWidget):
    """Shows one screen at a time, gives it the keyboard, and deletes the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.current: QWidget | None = None
        self._holder = column()
        self.setLayout(self._holder)

    def present(self, screen: QWidget | None) -> None:
        self.current = screen
        refill(self._holder, *([screen] if screen else []))
        if screen is not None:
            screen.show()
            screen.setFocus()


def refill(layout: QBoxLayout, *parts: Part) -> None:
    """Replace all that a row or column holds."""
    _clear(layout)
    _add(layout, parts)


def _clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            _clear(inner)
            inner.deleteLater()


def _box(layout: _Box, parts: Iterable[Part], spacing: int, margin: int) -> _Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    _add(layout, parts)
    return layout


def _add(layout: QBoxLayout, parts: Iterable[Part]) -> None:
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, stretch)
        else:
            layout.addLayout(item, stretch)
