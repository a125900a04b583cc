"""Fields, dialogs that store what is typed in them, and waiting for a slow job."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QProgressBar, QWidget

from tutor.classroom.classfile import ClassFile
from tutor.classroom.records import LONGEST_NAME
from tutor.ui.session import Session
from tutor.ui.teacher.wording import shorten
from tutor.ui.translation import tr
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import Label, as_caption
from tutor.ui.widgets.layout import STRETCH, Part, row

Result = TypeVar("Result")
_UNNOTICED_MS = 300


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


class Form(Dialog):
    """Closes only once what it holds is stored; a refusal is shown in it, and nothing typed is lost."""

    def __init__(self, session: Session, parent: QWidget, title: str, action: str, *parts: Part) -> None:
        self.session = session
        self._storing = False
        self.problem = Problem()
        self.go_on = Button(action, self.submit, kind="primary")
        self.cancel = Button(tr("Cancel"), self.reject)
        self._working = endless_bar()
        self._working.hide()
        super().__init__(
            parent, shorten(title), *parts, self.problem, row(self._working, STRETCH, self.cancel, self.go_on)
        )
        self.go_on.setDefault(True)
        key(self, "Ctrl+Return", self.go_on.click)
        self.accepted.connect(session.class_changed)

    def submit(self) -> None:
        raise NotImplementedError

    def store(self, job: Callable[[ClassFile], Result], done: Callable[[Result], object] | None = None) -> None:
        def stored(result: Result) -> None:
            self._storing = False
            self.accept()
            if done is not None:
                done(result)

        self._set_storing(True)
        self.session.run(job, stored, owner=self, failed=self.refuse)

    def refuse(self, reason: str) -> None:
        self._set_storing(False)
        self.problem.tell(reason)

    def reject(self) -> None:
        """Not while storing: it could no longer be cancelled, and its outcome would go unsaid."""
        if not self._storing:
            super().reject()

    def _set_storing(self, storing: bool) -> None:
        self._storing = storing
        self._working.setVisible(storing)
        self.go_on.setEnabled(not storing)
        self.cancel.setEnabled(not storing)


def endless_bar() -> QProgressBar:
    bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
    bar.setAccessibleName(tr("Progress"))
    return bar


def wait_for(
    session: Session, parent: QWidget, title: str, job: Callable[[ClassFile], Result], done: Callable[[Result], object]
) -> None:
    """Run a job that can take a while in a big class, and say so if it does."""
    waiting = Dialog(parent, title, endless_bar())
    waiting.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    timer = QTimer(waiting, singleShot=True, interval=_UNNOTICED_MS)
    timer.timeout.connect(waiting.open)
    timer.start()

    def finish(then: Callable[[], object]) -> None:
        timer.stop()
        waiting.hide()
        waiting.deleteLater()
        then()

    session.run(
        job,
        lambda result: finish(lambda: done(result)),
        owner=parent,
        failed=lambda reason: finish(lambda: session.notify(reason, "wrong")),
    )
