"""The column of pages down the side of the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from tutor.ui.theme import set_kind
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.layout import STRETCH, column


class Rail(QFrame):
    """`head` and `foot` are columns for whatever belongs above and below the pages."""

    def __init__(self, go: Callable[[str], object]) -> None:
        super().__init__()
        set_kind(self, "rail")
        self.setFixedWidth(204)
        self._go = go
        self.buttons: dict[str, Button] = {}
        self.head, self._pages, self.foot = column(), column(spacing=2), column(spacing=2)
        self.setLayout(column(self.head, self._pages, STRETCH, self.foot, spacing=14, margin=12))

    def add_page(self, name: str, title: str, icon: str) -> None:
        button = self.buttons[name] = Button(title, partial(self._go, name), kind="nav", icon=icon)
        button.setCheckable(True)
        self._pages.addWidget(button)

    def mark(self, name: str) -> None:
        for each, button in self.buttons.items():
            button.setChecked(each == name)
