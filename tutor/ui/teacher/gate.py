"""What stands before the teacher's desk: the PIN, or on a computer with no class yet, the way to make one."""

from PySide6.QtCore import Signal

from tutor.classroom.teaching.pin import check_pin, has_pin
from tutor.ui.icons import picture
from tutor.ui.session import Session
from tutor.ui.teacher.fields import Problem, field
from tutor.ui.teacher.page import Leading
from tutor.ui.teacher.pin_dialogs import NewPinDialog, PinForm, RecoveryDialog
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label, Picture
from tutor.ui.widgets.layout import STRETCH, Card, Part, centred, column, row


class Gate(Leading):
    passed = Signal()
    left = Signal()
    classes_wanted = Signal()
    new_class_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        room = session.room
        if room.settings.home:
            parts = self._invitation(
                tr("Set up a class in five minutes: paste your pupils' names and a word list. No network is needed."),
                Button(tr("Create a class"), self.new_class_wanted.emit, kind="primary"),
            )
        elif not room.is_teachers:
            parts = self._invitation(
                tr("This is a pupil's copy of the class. If the teacher's computer is lost, this one can take over."),
                Button(tr("Use the recovery code…"), self._recover),
            )
        elif not has_pin(room):
            parts = self._invitation(
                tr("A PIN keeps pupils out of the teacher's side."),
                Button(tr("Choose a PIN"), self._choose_pin, kind="primary"),
            )
        else:
            parts = self._pin_entry()
        title = ElidedLabel(room.settings.name or tr("For teachers"), "title", centred=True)
        card = Card(row(STRETCH, Picture(picture("school"), 72), STRETCH), title, *parts, spacing=14, margin=28)
        back = Button(tr("Back"), self.left.emit, kind="quiet", icon="arrow-left")
        classes = Button(tr("Classes…"), self.classes_wanted.emit, kind="quiet", icon="folder-open")
        self.setLayout(column(row(back, STRETCH, classes), (centred(card, 440), 1), margin=16))

    def _invitation(self, text: str, button: Button) -> list[Part]:
        self.lead = button
        return [Label(text, "muted", wrap=True, centred=True), button]

    def _pin_entry(self) -> list[Part]:
        self.pin = field(tr("PIN"), hint=tr("Teacher's PIN"), secret=True)
        self.pin.returnPressed.connect(self._check)
        self.problem = Problem()
        self.lead = self.pin
        unlock = Button(tr("Unlock"), self._check, kind="primary")
        return [row((self.pin, 1), unlock), self.problem, Button(tr("I forgot the PIN"), self._recover, kind="quiet")]

    def _check(self) -> None:
        if typed := self.pin.text():
            self.pin.clear()
            self._session.run(lambda room: check_pin(room, typed), self._checked, owner=self, failed=self.problem.tell)

    def _checked(self, right: bool) -> None:
        if right:
            self.passed.emit()
        else:
            self.problem.tell(tr("That is not the PIN."))

    def _choose_pin(self) -> None:
        self._pass_after(NewPinDialog(self._session, self))

    def _recover(self) -> None:
        self._pass_after(RecoveryDialog(self._session, self))

    def _pass_after(self, dialog: PinForm) -> None:
        dialog.accepted.connect(self.passed)
        dialog.open()
