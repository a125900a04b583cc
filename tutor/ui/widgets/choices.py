"""Drop-down lists whose entries have a value."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import column, panel


class Choices(QComboBox):
    """`options` maps each value to its caption."""

    def __init__(
        self, name: str, options: Mapping[str, str], current: str, chosen: Callable[[str], object] | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for value, caption in options.items():
            self.addItem(caption, value)
        self.setCurrentIndex(max(0, self.findData(current)))
        self._chosen = chosen
        self.activated.connect(self._report)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page past it must not change it."""
        event.ignore()

    def _report(self) -> None:
        if self._chosen is not None:
            self._chosen(self.currentData())


def captioned(field: QWidget) -> QWidget:
    """The field under its accessible name."""
    return panel(column(Label(field.accessibleName(), "small"), field, spacing=2))
