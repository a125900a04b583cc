"""The fields, menus and keys that the teacher's screens are made of."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QWidget

from tutor.classroom.records import LONGEST_NAME
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices
from tutor.ui.widgets.labels import Label, as_caption


def field(name: str, text: str = "", *, hint: str = "", longest: int = LONGEST_NAME, secret: bool = False) -> QLineEdit:
    line = QLineEdit()
    line.setMaxLength(longest)
    line.setText(text)
    line.setPlaceholderText(hint)
    line.setAccessibleName(name)
    if secret:
        line.setEchoMode(QLineEdit.EchoMode.Password)
    return line


def check_box(caption: str, checked: bool = False) -> QCheckBox:
    box = QCheckBox(as_caption(caption))
    box.setChecked(checked)
    return box


def menu_button(caption: str, icon: str, actions: Mapping[str, Callable[[], object]], kind: str = "") -> Button:
    button = Button(caption, icon=icon, kind=kind)
    menu = QMenu(button)
    for name, action in actions.items():
        menu.addAction(as_caption(name), action)
    button.setMenu(menu)
    return button


def key(widget: QWidget, sequence: str, action: Callable[[], object], *, only_in_focus: bool = False) -> None:
    """A key that works anywhere in the window while `widget` is in sight, and does not repeat when held."""
    shortcut = QShortcut(sequence, widget, lambda: action())
    shortcut.setAutoRepeat(False)
    if only_in_focus:
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)


def set_options(choices: Choices, options: Mapping[str, str], current: str | None = None) -> None:
    """Replace what a list offers, keeping its choice where that is still there."""
    current = choices.currentData() if current is None else current
    if [(choices.itemData(at), choices.itemText(at)) for at in range(choices.count())] != list(options.items()):
        choices.clear()
        for value, caption in options.items():
            choices.addItem(caption, value)
    choices.setCurrentIndex(max(0, choices.findData(current)))


def narrow(choices: Choices, letters: int) -> Choices:
    """So that a long name in the list cannot widen the window."""
    choices.setSizeAdjustPolicy(Choices.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choices.setMinimumContentsLength(letters)
    return choices


class Problem(Label):
    """Says what is wrong beside the fields that caused it."""

    def __init__(self) -> None:
        super().__init__(kind="error", wrap=True)
        self.hide()

    def tell(self, message: str) -> None:
        self.show_text(message)
        announce(self, message)
