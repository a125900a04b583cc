"""Asking a teacher whose class lies in the portable folder whether pupils use that folder too."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tutor.classroom.exchange.portable import keep_in_portable_folder, move_to_this_computer
from tutor.classroom.store.classfile import ClassFile
from tutor.ui.session import Session
from tutor.ui.teacher.forms import Form
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, row


class PortableDialog(Form):
    def __init__(self, session: Session, parent: QWidget, moved: Callable[[ClassFile], object]) -> None:
        self._moved = moved
        why = tr(
            "Your class lies in the tutor's own folder, where anyone who opens it can read every mark, code and "
            "recording. If pupils use this stick or share, move the class to a computer of your own that is never "
            "wiped. They keep a sealed copy here, and their work still reaches you."
        )
        stay = Button(tr("Only I use this folder"), lambda: self.store(keep_in_portable_folder))
        title, action = tr("Do pupils use this folder too?"), tr("Move my class to this computer")
        super().__init__(session, parent, title, action, Label(why, wrap=True), row(stay, STRETCH))

    def submit(self) -> None:
        self.store(move_to_this_computer, self._moved)
