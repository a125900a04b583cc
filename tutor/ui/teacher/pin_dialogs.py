"""Choosing a PIN, being given the recovery code, and using it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tutor.classroom.teaching.pin import SHORTEST_PIN, recover, set_pin
from tutor.ui.session import Session
from tutor.ui.teacher.fields import field
from tutor.ui.teacher.forms import Form
from tutor.ui.theme import text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import captioned
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Part, row


class PinForm(Form):
    """Ends in a new PIN, typed twice."""

    def __init__(self, session: Session, parent: QWidget, title: str, action: str, *parts: Part) -> None:
        self.pin = field(tr("New PIN"), hint=tr("{count} or more digits or letters", count=SHORTEST_PIN), secret=True)
        self.again = field(tr("The PIN again"), secret=True)
        super().__init__(session, parent, title, action, *parts, row(captioned(self.pin), captioned(self.again)))
        self.setMinimumWidth(520)

    def submit(self) -> None:
        if len(self.pin.text().strip()) < SHORTEST_PIN:
            self.refuse(tr("A PIN needs at least {count} digits or letters.", count=SHORTEST_PIN))
        elif self.pin.text() != self.again.text():
            self.refuse(tr("The two PINs differ. Type them again."))
        else:
            self.use(self.pin.text())

    def use(self, pin: str) -> None:
        raise NotImplementedError


class NewPinDialog(PinForm):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent, tr("Choose a PIN"), tr("Save"))
        self._window = parent.window()

    def use(self, pin: str) -> None:
        self.store(lambda room: set_pin(room, pin), lambda code: CodeDialog(self._window, code).open())


class RecoveryDialog(PinForm):
    def __init__(self, session: Session, parent: QWidget) -> None:
        self.code = field(tr("Recovery code"), hint="XXXXX-XXXXX-XXXXX-XXXXX")
        about = Label(tr("Type the recovery code that you wrote down when you chose the PIN."), "muted", wrap=True)
        super().__init__(session, parent, tr("Set a new PIN"), tr("Save"), about, captioned(self.code))

    def use(self, pin: str) -> None:
        code = self.code.text()
        self.store(lambda room: recover(room, code, pin))


class CodeDialog(Dialog):
    def __init__(self, parent: QWidget, code: str) -> None:
        self.code = field(tr("Recovery code"), code)
        self.code.setReadOnly(True)
        self.code.setFont(text_font(24, bold=True))
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        why = tr(
            "It replaces a forgotten PIN or a lost computer, and is shown only now. Keep it where pupils cannot see it."
        )
        done = Button(tr("I have written it down"), self.accept, kind="primary")
        super().__init__(
            parent, tr("Write down your recovery code"), Label(why, wrap=True), self.code, row(STRETCH, done)
        )
        self.setMinimumWidth(520)
        done.setDefault(True)
