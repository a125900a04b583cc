"""A list's columns, each with a choice of what it holds."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Signal

from tutor.classroom.importing import ListColumn
from tutor.classroom.importing.columns import UNUSED
from tutor.ui.teacher.fields import narrow
from tutor.ui.translation import tr
from tutor.ui.widgets.choices import Choices
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, ScrollPage, row


class ColumnPicker(ScrollPage):
    changed = Signal()

    def __init__(self, roles: Mapping[str, str]) -> None:
        super().__init__(margin=0)
        self.picked: dict[int, str] = {}
        self.choices: list[Choices] = []
        self._roles = {**roles, UNUSED: tr("Not used")}
        self._shown: list[tuple[int, str]] = []
        self.hide()

    def show_columns(self, columns: Sequence[ListColumn]) -> None:
        """The lists are kept while the columns are, so that the one in use keeps the keyboard."""
        captions = [(one.index, f"{one.letter}  {one.heading or one.example}") for one in columns]
        if captions != self._shown:
            self._shown = captions
            self.choices = [
                narrow(Choices(caption, self._roles, UNUSED, partial(self._pick, index)), 6)
                for index, caption in captions
            ]
            rows = (row((ElidedLabel(one.accessibleName()), 1), (one, 1)) for one in self.choices)
            self.fill(Label(tr("What each column holds"), "small"), *rows, STRETCH)
        for choices, column in zip(self.choices, columns, strict=True):
            choices.setCurrentIndex(choices.findData(column.role))
        self.setVisible(len(columns) > 1 or bool(self.picked))

    def _pick(self, column: int, role: str) -> None:
        self.picked[column] = role
        self.changed.emit()
